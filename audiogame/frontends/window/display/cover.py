"""The game's name and its picture, for the main menu."""

from math import cos, radians, sin
from typing import NamedTuple

import pygame

from audiogame.engine.cards import cards
from audiogame.frontends.window.display.boxes import Box, in_middle, row, stack
from audiogame.frontends.window.display.faces import PRINTED, Face, card_image
from audiogame.frontends.window.display.felt import leaning
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.pictures import pictures
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import line, text
from audiogame.frontends.window.frame import TITLE
from audiogame.narration.words import _

FAN = tuple(zip(cards("JC QH KS AD"), (-27, -9, 9, 27), strict=True))
"""Each card, with how far it leans, in degrees."""
FAN_TALLNESS = 0.56
RAIL = 6


class Fan(NamedTuple):
    """The main menu's picture of four fanned cards."""

    width: int

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(_fan(self.width), rect)


@pictures.keeps
def _fan(width: int) -> pygame.Surface:
    image = pygame.Surface((width, width * FAN_TALLNESS), pygame.SRCALPHA)
    size, arm = max(8, round(width * 0.27)), width * 0.64
    for card, lean in FAN:
        turned = leaning(card_image(Face(card, None, False, PRINTED, size, size)), lean)
        x, y = width / 2 + arm * sin(radians(lean)), width * 0.87 - arm * cos(radians(lean))
        image.blit(turned, turned.get_rect(center=(x, y)))
    return image


def cover(look: Look, width: int, height: int) -> Box:
    """The main menu's cover: the game's name, its motto and a fan of cards, on felt.

    The picture is above the name, or beside it where the room is low.
    """
    colours, inner, tall = look.colours, width - 4 * look.pad, height - 2 * look.pad
    beside = width > 2 * height
    across = int(
        min(inner * (0.4 if beside else 0.92), tall / FAN_TALLNESS * (1 if beside else 0.6))
    )
    fan = Box(across, int(across * FAN_TALLNESS), Fan(across))
    room = inner - across - look.pad if beside else inner
    size = min(room // 7, tall // 3)
    # Letter by letter, since the font's kerning leaves holes at this size.
    name = row(line(letter, size, colours.accent) for letter in TITLE)
    motto = _("A card table that you play by ear")
    below = text(motto, look.em * 5 // 4, colours.ink, room, centred=True)
    words = stack((name, below), centred=True)
    content = (row if beside else stack)((fan, words), look.pad, centred=True)
    radius = min(36, height // 6)
    felt = Plate(colours.felt, colours.rail, min(RAIL, radius), radius)
    outline = Plate(None, colours.edge, 2, radius)
    return in_middle(content, width, height, outline if look.plain else felt)
