"""The players table, as a table. Its rows are the lines of the reader, in the same order."""

from functools import lru_cache
from typing import Any, NamedTuple

from audiogame.frontends.window.display.boxes import Box, padded, row, stack, widened
from audiogame.frontends.window.display.cards import shown_name
from audiogame.frontends.window.display.fonts import width_of
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import SMALLEST, text
from audiogame.frontends.window.display.widgets import panel
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, commas
from audiogame.ui.controls import Reader

NAME_EMS = 6


def _titles() -> tuple[str, ...]:
    return _("Tricks"), _("Points"), _("Score")


class Cells(NamedTuple):
    name: str
    note: str
    figures: tuple[int | str, ...]


def players(control: Reader, narrator: Narrator[Any], look: Look, width: int, focused: bool) -> Box:
    entries = narrator.players()
    rows = (
        Cells(
            shown_name(narrator, seat), commas(each.roles), (each.tricks, each.points, each.score)
        )
        for seat, each in zip(narrator.seats, entries, strict=True)
    )
    sums = (sum(each.tricks for each in entries), sum(each.points for each in entries), "")
    total = Cells(narrator.total().speech.removesuffix("."), "", sums)
    cursor = control.cursor if focused else None
    return _table((*rows, total), look, width, cursor)._replace(control=control.id)


@lru_cache(maxsize=16)
def _table(rows: tuple[Cells, ...], look: Look, width: int, cursor: int | None) -> Box:
    colours, inner = look.colours, width - 2 * look.pad - 2 * look.gap
    boxes = [_line(Cells(_("Player"), "", _titles()), look, inner, look.small, colours.quiet)]
    for index, cells in enumerate(rows):
        current, strong = index == cursor, index in (0, len(rows) - 1)
        box = _line(cells, look, inner, look.em, colours.on_accent if current else colours.ink)
        rule = Plate(colours.edge if strong else colours.rule, radius=0)
        boxes.append(Box(box.width, 2 if strong else 1, rule))
        boxes.append(box._replace(art=Plate(colours.accent), cursor=True) if current else box)
    return panel(stack(boxes), look, width)


def _line(cells: Cells, look: Look, width: int, size: int, ink: str) -> Box:
    column = min(width // 3, max(width_of(title, look.small) for title in _titles()) + look.em)
    # Where there is no room for a column of names, each goes above its figures.
    beside = width - 3 * column >= NAME_EMS * look.em
    room, height = width - 3 * column if beside else width, look.tallest // 3
    quiet = look.colours.quiet if ink == look.colours.ink else ink
    name = text(cells.name, size, ink, room, height)
    note = text(cells.note, look.small, quiet, room, height // 2)
    who = row((name, note), look.gap, centred=True)
    who = widened(who if who.width <= room else stack((name, note)), room, 0)
    # The figures shrink together, so that they share a baseline.
    words, cell = [str(n) for n in cells.figures], column - max(4, size // 3)
    while size > SMALLEST and max(width_of(each, size) for each in words) > cell:
        size -= 1
    figures = row(widened(text(each, size, ink, column - 4, height), column, 1) for each in words)
    content = (
        row((who, figures), centred=True) if beside else stack((who, widened(figures, width, 1)))
    )
    return padded(content, look.gap, 3)
