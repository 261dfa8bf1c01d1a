"""Lays out the whole window: what stays put, and the page that scrolls between."""

from typing import NamedTuple

import pygame

from audiogame.frontends.window.display.boxes import Box, padded, stack
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.menus import menu
from audiogame.frontends.window.display.notices import caption_bar, trouble_notice
from audiogame.frontends.window.display.readers import Focus
from audiogame.frontends.window.display.table import TablePage
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.widgets import heading, panel
from audiogame.narration.words import _
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.screen import Screen

TWO_COLUMNS_ABOVE = 1024
SMALLEST_WINDOW = (320, 240)
"""A window smaller still shows a corner of this one."""


class Page(NamedTuple):
    look: Look
    above: Box
    body: Box
    below: Box

    @property
    def viewport(self) -> pygame.Rect:
        return pygame.Rect(0, self.above.height, self.body.width, self.look.room)


def lay_out(
    screen: Screen,
    size: tuple[int, int],
    focus: Focus,
    caption: str,
    trouble: str,
    scale: float = 1,
) -> Page:
    settings = screen.context.settings
    width, height = size = max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])
    look = Look.of(settings, size, scale)
    below, whole = caption_bar(caption, look, size)
    above, too_long = trouble_notice(trouble, look, width), Box(0, 0)
    if above.height > height // 5:
        above, too_long = too_long, above
    look = look._replace(room=height - above.height - below.height)
    margin = look.pad + look.gap
    inner = width - 2 * margin
    if not isinstance(screen, TableScreen):
        content = menu(screen.title, screen.controls(), look, inner, focus)
    elif settings.columns == 2 and width > TWO_COLUMNS_ABOVE * scale:
        content = TablePage(screen, look, focus).two_columns(inner)
    else:
        content = TablePage(screen, look, focus).one_column(inner)
    if not whole:
        content = stack((content, _in_full(caption, look, inner)), look.pad)
    body = stack((too_long, padded(content, margin, look.pad, width=width)))
    return Page(look, above, body, below)


def _in_full(caption: str, look: Look, width: int) -> Box:
    inner = width - 2 * look.pad
    words = text(caption, look.em, look.colours.ink, inner)
    return panel(stack((heading(_("Last message"), look, inner), words), look.gap), look, width)
