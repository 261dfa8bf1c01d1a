"""Lays out the whole window: the caption and any notice, and the page that scrolls between."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from audiogame.frontends.window.display.boxes import Box, in_middle, padded, row, stack, widened
from audiogame.frontends.window.display.cover import cover
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.table import TablePage
from audiogame.frontends.window.display.text import SMALLEST, line_height, text, wrapped
from audiogame.frontends.window.display.widgets import DrawnFocus, heading, panel, reader, widget
from audiogame.narration.words import _
from audiogame.ui.controls import Control, Reader
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen

TWO_COLUMNS_ABOVE = 1024
SMALLEST_WINDOW = (320, 240)
"""The least size that is laid out. A window smaller still shows a corner of this one."""


class Layout(NamedTuple):
    """The window, laid out: any notice above, the scrolling body, and the caption below."""

    look: Look
    above: Box
    body: Box
    below: Box

    @property
    def viewport(self) -> pygame.Rect:
        """The rectangle of the window in which the body scrolls."""
        return pygame.Rect(0, self.above.height, self.body.width, self.look.room)


def lay_out(
    screen: Screen,
    size: tuple[int, int],
    focus: DrawnFocus,
    caption: str,
    trouble: str,
    scale: float = 1,
) -> Layout:
    """Lay out the whole window for a screen, with its caption and any notice of trouble."""
    settings = screen.listener.settings
    width, height = size = max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])
    look = Look.of(settings, size, scale)
    # In large text, focus on a button scrolls the note away, so the caption must keep its words.
    is_scrolled = settings.text_size > 100 and screen.focused.group
    pinned = screen.guide.pinned() if isinstance(screen, TableScreen) and not is_scrolled else []
    for line in pinned:
        caption = caption.replace(line.speech, "").replace("  ", " ").strip()
    below, whole = caption_bar(caption, look, (width, height // (11 if pinned else 6)))
    above, too_long = trouble_notice(trouble, look, width), Box(0, 0)
    if above.height > height // 5:
        above, too_long = too_long, above
    look = look._replace(room=height - above.height - below.height)
    margin = look.pad + look.gap
    inner = width - 2 * margin
    two_columns = settings.columns == 2 and width > TWO_COLUMNS_ABOVE * scale
    if isinstance(screen, TableScreen):
        content = TablePage(screen, look, inner, focus).laid_out(two_columns)
    elif isinstance(screen, MainMenu):
        content = main_menu(screen, look, inner, focus, two_columns)
    else:
        content = menu(screen.title, screen.controls(), look, inner, focus)
    if not whole:
        content = stack((content, _in_full(caption, look, inner)), look.pad)
    body = stack((too_long, padded(content, margin, look.pad, width=width)))
    return Layout(look, above, body, below)


def _in_full(caption: str, look: Look, width: int) -> Box:
    inner = width - 2 * look.pad
    words = text(caption, look.em, look.colours.ink, inner)
    return panel(stack((heading(_("Last message"), look, inner), words), look.gap), look, width)


MENU_EMS = 34
READER_EMS = 46


def menu(title: str, controls: Sequence[Control], look: Look, width: int, focus: DrawnFocus) -> Box:
    """Lay out a menu: its title above one centred column of controls."""
    readers = [control for control in controls if isinstance(control, Reader)]
    column = min(width, look.em * (READER_EMS if readers else MENU_EMS))
    top = text(title, round(look.em * 1.7), look.colours.ink, column, look.tallest // 2)
    top = padded(top, 0, look.gap // 2)
    entries = {
        control.id: widget(control, look, column, control.id == focus.id)
        for control in controls
        if not isinstance(control, Reader)
    }
    spare = look.tallest - sum(box.height + look.gap for box in (top, *entries.values()))
    for each in readers:
        height = max(spare // len(readers), look.tallest * 2 // 3)
        entries[each.id] = reader(each, look, column, height, focus)
    boxes, group = [top], ""
    for control in controls:
        if control.group != group:
            group = control.group
            boxes.append(heading(group, look, column))
        boxes.append(entries[control.id])
    return widened(stack(boxes, look.gap), width)


def main_menu(
    screen: MainMenu, look: Look, width: int, focus: DrawnFocus, two_columns: bool
) -> Box:
    """Lay out the main menu, with the cover beside its entries or above them."""
    if not two_columns:
        top = cover(look, min(width, look.em * MENU_EMS), look.tallest // 3)
        entries = menu(screen.title, screen.controls(), look, width, focus)
        return stack((top, entries), look.pad, centred=True)
    column = min(width * 3 // 5, max(width * 2 // 5, 16 * look.em))
    entries = menu(screen.title, screen.controls(), look, column, focus)
    picture = cover(look, width - column - 3 * look.pad, look.tallest)
    return row((picture, in_middle(entries, column, look.tallest)), 3 * look.pad)


def caption_bar(caption: str, look: Look, room: tuple[int, int]) -> tuple[Box, bool]:
    """The bar that shows the latest message, and whether that caption is whole in it.

    Its height never depends on the words, or the page would jump at every key.
    """
    colours, (width, most) = look.colours, room
    em = round(look.em * 1.1)
    rows = 2 if width > 40 * em else 3
    height, inner = min(most, rows * line_height(em)), width - 4 * look.pad
    # Someone who asked for large text is not served by a whole caption in small text.
    least = max(SMALLEST, min(em * 2 // 3, height // 3))
    whole = len(wrapped(caption, least, inner)) * line_height(least) <= height
    if not whole:
        caption = _ending(caption, least, inner, height // line_height(least))
    words = text(caption, em, colours.ink, inner, height, smallest=least)
    place = (2 * look.pad, look.gap + (height - words.height) // 2, words)
    bar = Box(width, height + 2 * look.gap, Plate(colours.panel, radius=0), (place,))
    return stack((Box(width, 2, Plate(colours.edge, radius=0)), bar)), whole


def _ending(caption: str, size: int, width: int, rows: int) -> str:
    """As much of a caption's end as fits. The prompt and the focused card are at the end."""
    kept = "".join(wrapped(caption, size, width)[-rows:])
    while kept and len(wrapped(_("… {end}", end=kept), size, width)) > rows:
        kept = kept.partition(" ")[2] or kept[1:]
    return _("… {end}", end=kept)


def trouble_notice(trouble: str, look: Look, width: int) -> Box:
    """The warning banner for the top of the window. It is empty if there is no trouble."""
    if not trouble:
        return Box(0, 0)
    colours = look.colours
    words = text(trouble, look.em, colours.on_warning, width - 4 * look.pad, look.room // 8)
    return padded(words, 2 * look.pad, look.gap, Plate(colours.warning, radius=0), width)
