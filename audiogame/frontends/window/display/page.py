"""Lays out the whole window: the caption and any notice, and the page that scrolls between."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame

from audiogame.frontends.window.display.boxes import Box, in_middle, padded, row, stack, widened
from audiogame.frontends.window.display.cover import cover
from audiogame.frontends.window.display.felt import Cloth
from audiogame.frontends.window.display.guests import curtain, invitation
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.table import TablePage
from audiogame.frontends.window.display.text import line, line_height, opening, text, wrapped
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
    cloth: Cloth | None = None
    """What lies behind the body at a table, and does not scroll."""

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
    is_answer: bool = False,
    hiding: str = "",
) -> Layout:
    """Lay out the whole window for a screen, with its caption and any notice of trouble.

    A long caption shows its end, where news has its question. If it `is_answer`, its start shows.
    With words for `hiding`, nothing is drawn that could show the player's cards.
    """
    caption = "" if hiding else caption
    settings = screen.listener.settings
    width, height = size = max(size[0], SMALLEST_WINDOW[0]), max(size[1], SMALLEST_WINDOW[1])
    look = Look.of(settings, size, scale)
    bar = partial(caption_bar, caption, look, (width, height // 5))
    below, whole = bar(is_answer)
    above, too_long = trouble_notice(trouble, look, width), Box(0, 0)
    if above.height > height // 5:
        above, too_long = too_long, above
    above = stack((above, invitation(screen.invitation, look, (width, height * 2 // 5))))
    look = look._replace(room=height - above.height - below.height)
    margin = look.pad + look.gap
    inner = width - 2 * margin
    two_columns = settings.columns == 2 and width > TWO_COLUMNS_ABOVE * scale
    rest = Box(0, 0)
    if not whole:
        rest = padded(_in_full(caption, look, inner), margin, look.pad)
    cloth = None if look.plain else Cloth(look.colours.lit, look.colours.shade)
    if hiding and screen.may_show_cards:
        return Layout(look, above, curtain(screen, hiding, look, width), below, cloth)
    if isinstance(screen, TableScreen):
        table = TablePage(screen, look, width, focus, caption if is_answer and not whole else "")
        content = table.laid_out(two_columns)
        if table.has_the_answer:
            below, whole = bar(False)
        return Layout(look, above, stack((too_long, content, rest)), below, cloth)
    if isinstance(screen, MainMenu) and settings.text_size <= 100:  # Large text needs the room.
        content = main_menu(screen, look, inner, focus, two_columns)
    else:
        content = menu(screen.title, screen.controls(), look, inner, focus)
    body = stack((too_long, padded(content, margin, look.pad, width=width), rest))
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
    top = text(title, round(look.em * 1.7), look.colours.ink, column)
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
    if readers and focus.id != readers[0].id:
        boxes = _with_reader_in_view(boxes, readers[0], look, column, focus)
    return widened(stack(boxes, look.gap), width)


def _with_reader_in_view(
    boxes: list[Box], page: Reader, look: Look, width: int, focus: DrawnFocus
) -> list[Box]:
    """A menu's boxes, arranged so that its reader is in view with a focused button below it.

    A button may put its answer in the reader. If they are too far apart, the reader comes to it.
    """
    ids = [box.control for box in boxes]
    if focus.id not in ids or (first := ids.index(page.id)) > (last := ids.index(focus.id)):
        return boxes
    passed, together = [], stack(boxes[first : last + 1], look.gap)
    if together.height > look.tallest:
        passed, room = boxes[first + 1 : last], look.tallest - boxes[last].height - look.gap
        together = stack((reader(page, look, width, room, focus), boxes[last]), look.gap)
    return [*boxes[:first], *passed, together, *boxes[last + 1 :]]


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


def caption_bar(
    caption: str, look: Look, room: tuple[int, int], from_its_start: bool
) -> tuple[Box, bool]:
    """The bar that shows the latest message, and whether that caption is whole in it.

    Its height never depends on the words, or the page would jump at every key.
    """
    colours, (width, most), size = look.colours, room, look.small
    rows = max(1, min(2 if width > 22 * size else 3, most // line_height(size)))
    inner = width - 2 * look.pad
    whole = len(wrapped(caption, size, inner)) <= rows
    shown = (
        caption if whole else (opening if from_its_start else _ending)(caption, size, inner, rows)
    )
    words = stack(
        (line(each.rstrip(), size, colours.ink) for each in wrapped(shown, size, inner)), 0, True
    )
    bar = in_middle(words, width, rows * line_height(size) + 6, Plate(colours.ground, radius=0))
    return stack((Box(width, 1, Plate(colours.edge, radius=0)), bar)), whole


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
    words = text(trouble, look.em, colours.on_warning, width - 4 * look.pad)
    return padded(words, 2 * look.pad, look.gap, Plate(colours.warning, radius=0), width)
