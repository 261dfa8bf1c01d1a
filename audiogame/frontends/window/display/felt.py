"""The table's cloth, and the backs of the cards that the others hold."""

from math import cos, hypot, radians, sin
from random import Random
from typing import NamedTuple

import pygame

from audiogame.frontends.artwork.portraits import RED
from audiogame.frontends.window.display.boxes import Box
from audiogame.frontends.window.display.faces import PRINTED, TALLNESS
from audiogame.frontends.window.display.pictures import pictures
from audiogame.frontends.window.display.shapes import Plate

WEAVE = 128
"""The side of the square of grain that is repeated over the cloth, in pixels."""
LATTICE = "#d9636a"
SPREAD = 5.5
"""The angle between two cards in a fan of backs, in degrees."""


class Cloth(NamedTuple):
    """Felt that is lit at its middle and shaded towards its corners."""

    lit: str
    shade: str

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(_cloth(self, rect.size), rect)


@pictures.keeps
def _cloth(cloth: Cloth, size: tuple[int, int]) -> pygame.Surface:
    light, lit = pygame.Surface((25, 25)), pygame.Color(cloth.lit)
    for x in range(25):
        for y in range(25):
            light.set_at((x, y), lit.lerp(cloth.shade, min(1, hypot(x - 12, y - 11) / 17) ** 2))
    image = pygame.transform.smoothscale(light, size)
    grain = pygame.Surface((WEAVE, WEAVE))
    threads = pygame.image.frombytes(Random(0).randbytes(WEAVE * WEAVE), grain.size, "P")
    threads.set_palette([(n % 6,) * 3 for n in range(256)])
    grain.blit(threads, (0, 0))
    for x in range(0, size[0], WEAVE):
        for y in range(0, size[1], WEAVE):
            image.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return image


class Backs(NamedTuple):
    """A fan of cards seen from behind: how many, and the width of each."""

    cards: int
    width: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(_fan(self, rect.size), rect)


def backs(count: int, width: int) -> Box:
    """The box for a fan of backs. Its size does not depend on how many are left."""
    return Box(round(width * 4.1), round(width * 1.85), Backs(count, width) if count else None)


@pictures.keeps
def _fan(fan: Backs, size: tuple[int, int]) -> pygame.Surface:
    image, arm = pygame.Surface(size, pygame.SRCALPHA), fan.width * 2.2
    for n in range(fan.cards):
        lean = (n - (fan.cards - 1) / 2) * SPREAD
        x, y = arm * sin(radians(lean)), arm * (1 - cos(radians(lean))) * 0.7
        turned = leaning(_back(fan.width), lean)
        image.blit(turned, turned.get_rect(center=(size[0] / 2 + x, fan.width * 0.74 + y)))
    return image


@pictures.keeps
def _back(width: int) -> pygame.Surface:
    """The back of one card: a red lattice in a white border."""
    image = pygame.Surface((2 * width, 2 * width * TALLNESS), pygame.SRCALPHA)
    rect = image.get_rect()
    Plate(PRINTED.paper, PRINTED.edge, 2, width // 5).paint(image, rect)
    field = rect.inflate(-width // 4, -width // 4)
    Plate(RED, radius=width // 8).paint(image, field)
    image.set_clip(field.inflate(-6, -6))
    for x in range(-rect.height, rect.width, max(4, width // 3)):
        pygame.draw.line(image, LATTICE, (x, 0), (x + rect.height, rect.height), 2)
        pygame.draw.line(image, LATTICE, (x + rect.height, 0), (x, rect.height), 2)
    return pygame.transform.smoothscale_by(image, 0.5)


def leaning(card: pygame.Surface, degrees: float) -> pygame.Surface:
    """The picture of a card, turned clockwise. A clear border lets its edges turn smoothly."""
    bordered = pygame.Surface((card.width + 4, card.height + 4), pygame.SRCALPHA)
    bordered.blit(card, (2, 2))
    return pygame.transform.rotozoom(bordered, -degrees, 1)
