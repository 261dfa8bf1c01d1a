"""What the window shows to guests in the room: a QR code, and a table without the host's cards."""

from typing import NamedTuple

import pygame

from audiogame.frontends.qr import squares
from audiogame.frontends.window.display import seating
from audiogame.frontends.window.display.boxes import Box, in_middle, row, stack
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.seats import Seats
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.widgets import pill
from audiogame.narration.words import _
from audiogame.ui.controls import Control
from audiogame.ui.screen import Screen
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen

WAY_OUT = Id.MENU
"""The id of the curtain's one button, which is drawn as focused wherever the focus is."""


class Code(NamedTuple):
    """A QR code, always black on white, which paints itself into a square box."""

    rows: tuple[str, ...]

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw it to fill the rectangle."""
        shades = bytes(255 * (square == "0") for square in "".join(self.rows) for _colour in "RGB")
        image = pygame.image.frombytes(shades, (len(self.rows),) * 2, "RGB")
        surface.blit(pygame.transform.scale(image, rect.size), rect)


def invitation(link: str, look: Look, size: tuple[int, int]) -> Box:
    """The band across the window that holds a link's QR code. It is empty if there is no link."""
    if not link:
        return Box(0, 0)
    rows, (width, most) = squares(link), size
    side = max(2, (most - 2 * look.gap) // len(rows)) * len(rows)
    room = min(16 * look.em, width - side - 3 * look.pad)
    words = text(_("Scan this with a phone's camera to sit down."), look.em, look.colours.ink, room)
    fits = room > 6 * look.em and words.height <= side
    content = row((Box(side, side, Code(rows)), words if fits else Box(0, 0)), look.pad, True)
    return in_middle(content, width, side + 2 * look.gap, Plate(look.colours.panel, radius=0))


def curtain(screen: Screen, words: str, look: Look, width: int) -> Box:
    """What stands in for a screen that has the host's cards. It has only what everyone knows."""
    colours, inner, parts = look.colours, width - 2 * look.pad, list[Box]()
    button = Box(1, 1)._replace(control=WAY_OUT)
    if isinstance(screen, TableScreen):
        seats = Seats(screen.table.narrator, look, is_scored=False, has_scores=False)
        parts += seating.in_a_row(seats, look, inner, False)
        menu = Control(id=WAY_OUT, label=_("Game menu"))
        button = pill(menu, look, inner, Plate(colours.accent), colours.on_accent)
    notice = text(words, look.em, colours.ink, min(inner, 34 * look.em), centred=True)
    return in_middle(stack((*parts, notice, button), look.pad, centred=True), width, look.room)
