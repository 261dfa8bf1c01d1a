"""The table screen, in one column or two."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from audiogame.frontends.window.display.boxes import Box, flow, in_rows, padded, row, stack, widened
from audiogame.frontends.window.display.cards import hand, shown_name, tricks
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import SMALLEST, text, width_of
from audiogame.frontends.window.display.widgets import Focus, heading, panel, reader, widget
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, commas
from audiogame.ui.controls import CardControl, Control, Reader
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen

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


MAIN_SHARE = 0.62
LOG_EMS = 13


class TablePage:
    def __init__(self, screen: TableScreen, look: Look, focus: Focus) -> None:
        self._look, self._focus, self._narrator = look, focus, screen.table.narrator
        self._where, self._asked = screen.guide.heading().speech, screen.guide.question().speech
        groups = screen.groups()
        self._readers = {c.id: c for group in groups for c in group if isinstance(c, Reader)}
        self._cards = [c for group in groups for c in group if isinstance(c, CardControl)]
        # A group goes by its place in the Tab order, so that a new button needs no change here.
        firsts = [group[0] for group in groups]
        review = next(i for i, first in enumerate(firsts) if first.group)
        self._actions = [c for g in groups[:review] for c in g if not isinstance(c, CardControl)]
        self._buttons = [g for g in groups[review:] if g[0].id not in (Id.PLAYERS, Id.LOG)]

    def one_column(self, width: int) -> Box:
        look = self._look
        review, *others = (self._group(group, width) for group in self._buttons)
        log = self._log(width, min(look.tallest, LOG_EMS * look.em))
        parts = (self._tricks(width), self._yours(width), review, self._players(width), log)
        return stack((self._title(width), *parts, *others), look.pad)

    def two_columns(self, width: int) -> Box:
        look, main = self._look, round(width * MAIN_SHARE)
        side = width - main - look.pad
        scores = self._players(side)
        # With large text, a players table beside the trick would push it far from the hand.
        if beside := scores.height <= look.tallest * 0.6:
            played = self._tricks(main, scores.height)
            above = row((played, scores._replace(height=played.height)), look.pad)
        else:
            above = self._tricks(width)
        top = stack((self._title(width), above, self._yours(width)), look.pad)
        buttons = stack((self._group(group, main) for group in self._buttons), look.gap)
        height = min(look.tallest, max(buttons.height, look.tallest - top.height - look.pad))
        log = self._log(side, height)
        records = log if beside else stack((scores, log), look.pad)
        return stack((top, row((widened(buttons, main, 0), records), look.pad)), look.pad)

    def _title(self, width: int) -> Box:
        look, where = self._look, self._where
        return text(where, round(look.em * 1.2), look.colours.ink, width, look.tallest // 3)

    def _tricks(self, width: int, height: int = 0) -> Box:
        played = tricks(self._narrator, self._look, width - 2 * self._look.pad)
        return self._felt(played, height)

    def _yours(self, width: int) -> Box:
        """The hand, what is wanted of you, and the buttons that do it."""
        look, inner = self._look, width - 2 * self._look.pad
        prompt = text(self._asked, look.em, look.colours.ink, inner, centred=True)
        summaries = [
            reader(control, look, inner, min(look.tallest, LOG_EMS * look.em), self._focus)
            for control in self._actions
            if isinstance(control, Reader)
        ]
        buttons = [self._button(c, inner) for c in self._actions if not isinstance(c, Reader)]
        cards = hand(self._cards, self._narrator, look, inner)
        asked = widened(flow((prompt, *buttons), inner, look.pad, centred=True), inner)
        return self._felt(stack((cards, *summaries, asked), look.pad))

    def _felt(self, content: Box, height: int = 0) -> Box:
        look = self._look
        plate = Plate(None, look.colours.rule, radius=12)
        if not look.plain:
            plate = plate._replace(fill=look.colours.felt)
        box = padded(content, look.pad, max(look.pad, (height - content.height) // 2), plate)
        return box._replace(height=max(height, box.height))

    def _players(self, width: int) -> Box:
        focused = self._focus.id == Id.PLAYERS
        return players(self._readers[Id.PLAYERS], self._narrator, self._look, width, focused)

    def _log(self, width: int, height: int) -> Box:
        return reader(self._readers[Id.LOG], self._look, width, height, self._focus, fill=True)

    def _group(self, group: Sequence[Control], width: int) -> Box:
        """Each row of buttons is stretched to the full width."""
        look, controls = self._look, {control.id: control for control in group}
        rows = [heading(group[0].group, look, width)]
        for boxes in in_rows([self._button(control, width) for control in group], width, look.gap):
            share, odd = divmod(width - row(boxes, look.gap).width, len(boxes))
            stretched = (
                self._button(controls[box.control], width, share + (i < odd))
                for i, box in enumerate(boxes)
            )
            rows.append(row(stretched, look.gap))
        return stack(rows, look.gap)

    def _button(self, control: Control, width: int, extra: int = 0) -> Box:
        return widget(control, self._look, width, control.id == self._focus.id, True, extra)
