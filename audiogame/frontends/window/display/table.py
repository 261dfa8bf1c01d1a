"""The table screen. What play needs fills the window, and all else has the room that is left."""

from collections.abc import Sequence
from itertools import groupby

from audiogame.frontends.window.display import seats
from audiogame.frontends.window.display.boxes import (
    Box,
    flow,
    in_middle,
    in_rows,
    padded,
    row,
    stack,
)
from audiogame.frontends.window.display.hand import hand
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import line_height, text
from audiogame.frontends.window.display.widgets import Focus, chip, fitted, heading, reader, widget
from audiogame.ui.controls import CardControl, Control, Reader
from audiogame.ui.table.screen import TableScreen

LEAST_ROOM = 380
"""In a window with less, the table keeps a size that can be read, and scrolls."""
SIDE_EMS = 16
LOG_EMS = 13


class TablePage:
    def __init__(self, screen: TableScreen, look: Look, width: int, focus: Focus) -> None:
        self._look, self._width, self._focus = look, width, focus
        self._guide, self._narrator = screen.guide, screen.table.narrator
        self._pinned = " ".join(line.speech for line in screen.guide.pinned())
        # A control goes by its place in the Tab order, so that a new one needs no change here.
        controls = screen.controls()
        first = next(i for i, control in enumerate(controls) if control.group)
        yours, others = controls[:first], controls[first:]
        self._cards = [c for c in yours if isinstance(c, CardControl)]
        self._results = [c for c in yours if isinstance(c, Reader)]
        self._actions = [c for c in yours if not isinstance(c, CardControl | Reader)]
        self._readers = [c for c in others if isinstance(c, Reader)]
        self._buttons = [c for c in others if not isinstance(c, Reader)]

    def laid_out(self, two_columns: bool) -> Box:
        look, width = self._look, self._width
        height = look.tallest if look.tallest >= LEAST_ROOM else max(LEAST_ROOM, 14 * look.em)
        buttons = self._chips(self._buttons)
        if buttons.height <= height // 4:
            height -= buttons.height + look.pad
        side = SIDE_EMS * look.em if two_columns and width >= 3.4 * SIDE_EMS * look.em else 0
        parts = [self._stage(height, side), buttons]
        if self._note(look).height > self._note_room(height):
            parts.append(self._note(look))  # Once more, at the size that the player chose.
        if not side:
            column = (width - look.pad) // 2 if two_columns else width
            tall = min(look.tallest, LOG_EMS * look.em)
            readers = [reader(each, look, column, tall, self._focus) for each in self._readers]
            last = seats.last_trick(self._narrator, look, column)
            parts.append(flow([*readers, last], width, look.pad))
        return stack(parts, look.pad)

    def _stage(self, height: int, side: int) -> Box:
        """Each part has a share of the height, and the seats have the rest."""
        look, width = self._look, self._width
        note = fitted(self._note, look, self._note_room(height))
        left = height - (note.height + look.gap if note.height else 0)
        asked = self._asked(left)
        if self._results:
            tall = min(look.tallest, (left - asked.height) * 11 // 20)
            results = (self._result(each, tall // len(self._results)) for each in self._results)
            yours = stack((*results, asked), look.pad)
        else:
            cards = hand(self._cards, self._narrator, look, (width, left * 7 // 20), self._focus.id)
            yours = stack((asked, cards), look.gap)
        tall, wide = left - yours.height - look.gap, width - (side + look.pad if side else 0)
        felt = seats.table(self._narrator, self._guide.heading().speech, look, wide, tall)
        top = row((felt, self._side(side, tall)), look.pad) if side else felt
        return stack((note, top, yours), look.gap)

    def _note_room(self, height: int) -> int:
        return height * 9 // 25

    def _note(self, look: Look) -> Box:
        if not self._pinned:
            return Box(0, 0)
        colours, size = look.colours, look.em * 10 // 9
        words = text(self._pinned, size, colours.ink, self._width - 4 * look.gap)
        plate = Plate(colours.panel, colours.accent, 2, 12)
        return padded(words, 2 * look.gap, look.gap, plate, self._width)

    def _asked(self, room: int) -> Box:
        """What is wanted of you, and the buttons that do it."""
        width, question = self._width, self._guide.question().speech

        def make(look: Look) -> Box:
            prompt = text(question, look.em * 5 // 4, look.colours.ink, width, centred=True)
            buttons = (widget(c, look, width, c.id == self._focus.id, True) for c in self._actions)
            return flow((prompt, *buttons), width, look.pad, centred=True)

        # One row has the same height with a button or without, so that nothing above it moves.
        usual = min(line_height(self._look.em) + 2 * self._look.gap - 6, room // 7)
        box = fitted(make, self._look, usual)
        if box.height > usual or len(self._actions) > 3 or self._pinned:
            box = fitted(make, self._look, room // 4)
        return in_middle(box, width, usual)

    def _result(self, control: Reader, height: int) -> Box:
        def make(look: Look) -> Box:
            return reader(control, look, self._width, height, self._focus, headline=True)

        look = self._look
        box = fitted(make, look._replace(em=min(look.em, max(18, height // 6))), height)
        return box._replace(art=Plate(look.colours.panel, look.colours.accent, 2, 12))

    def _side(self, width: int, height: int) -> Box:
        """One reader is open: the one with focus, or else the last. The rest show their names."""
        look, focus = self._look._replace(em=self._look.small), self._focus
        opened = next((each for each in self._readers if each.id == focus.id), self._readers[-1])
        closed = (Control(id=each.id, label=each.label) for each in self._readers)
        boxes = {each.id: chip(each, look, width, False, width) for each in closed}
        room = height - sum(boxes[c.id].height + look.gap for c in self._readers if c is not opened)
        last = seats.last_trick(self._narrator, look, width)
        if opened.id == focus.id or last.height > room:
            last = Box(0, 0)
        room -= last.height + look.gap if last.height else 0
        look = look._replace(room=max(room - line_height(look.em), 3 * look.em))
        box = reader(opened, look, width, room, focus, fill=True)
        if box.height <= room or opened.id == focus.id:
            boxes[opened.id] = box
        elif boxes[opened.id].height > room:
            last = Box(0, 0)
        return stack((last, *boxes.values()), look.gap)

    def _chips(self, controls: Sequence[Control]) -> Box:
        """Each group follows its name, and each row but the last is stretched to the full width."""
        look, width = self._look, self._width
        gap, by_id = look.ring + 2, {control.id: control for control in controls}

        def button(control: Control, extra: int = 0) -> Box:
            return chip(control, look, width, control.id == self._focus.id, extra)

        boxes = []
        for group, members in groupby(controls, lambda control: control.group):
            boxes += [heading(group, look, width)] * bool(group) + list(map(button, members))
        *full, last = in_rows(boxes, width, gap)
        for each in full:
            places = [n for n, box in enumerate(each) if box.control]
            share, odd = divmod(width - row(each, gap).width, max(1, len(places)))
            for order, n in enumerate(places):
                each[n] = button(by_id[each[n].control], share + (order < odd))
        return stack((row(each, gap, centred=True) for each in (*full, last)), gap)
