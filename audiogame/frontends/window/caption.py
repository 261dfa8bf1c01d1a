"""Draws the last message, as large as it will fit."""

import pygame

BACKGROUND = pygame.Color("#10231b")
INK = pygame.Color("#ffffff")
WARNING = pygame.Color("#ffd75e")
MARGIN = 32
SIZES = (72, 60, 48, 40, 32, 26, 20)


def draw(surface: pygame.Surface, caption: str, trouble: str) -> None:
    surface.fill(BACKGROUND)
    room = surface.get_rect().inflate(-2 * MARGIN, -2 * MARGIN)
    if trouble:
        text = _fitted(trouble, WARNING, room.width, room.height // 4)
        surface.blit(text, text.get_rect(bottomleft=room.bottomleft))
        room.height -= text.get_height() + MARGIN
    surface.blit(_fitted(caption, INK, room.width, room.height), room)


def _fitted(text: str, colour: pygame.Color, width: int, height: int) -> pygame.Surface:
    for size in SIZES:
        image = pygame.Font(None, size).render(text, True, colour, wraplength=max(width, 1))
        if image.get_height() <= height:
            break
    return image
