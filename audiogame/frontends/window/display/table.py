"""The table screen. What play needs fills the window, and all else has the room that is left."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from textwrap import shorten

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
from audiogame.frontends.window.display.text import SMALLEST, line_height, text
from audiogame.frontends.window.display.widgets import (
    DrawnFocus,
    chip,
    fitted,
    heading,
    reader,
    widget,
)
from audiogame.narration.message import say
from audiogame.ui.controls import CardControl, Control, Reader
from audiogame.ui.table.screen import TableScreen

LEAST_ROOM = 380
"""The least height of the table, in pixels.

In a window with less, the table keeps a size that can be read, and scrolls.
"""
RING_EMS = 27
"""The height, in ems, that seats round the table need. The buttons never take from it."""
FELT_EMS = 36
SIDE_EMS = 17
COACH_EMS = 23
"""The side column's width, in ems, where it may have a coach's note to hold."""
LOG_EMS = 13


class TablePage:
    """Lays out the table screen: the felt, the prompt, the hand, the readers and the buttons."""

    def __init__(self, screen: TableScreen, look: Look, width: int, focus: DrawnFocus) -> None:
        self._look, self._width, self._focus = look, width, focus
        self._guide, self._narrator = screen.guide, screen.table.narrator
        self._usual_size = screen.listener.settings.text_size <= 100
        self._pinned = " ".join(line.speech for line in screen.guide.pinned())
        # A control goes by its place in the Tab order, so that a new one needs no change here.
        cards, actions, readers, tools = screen.groups()
        yours, others = [*cards, *actions], [*readers, *tools]
        self._cards = [c for c in yours if isinstance(c, CardControl)]
        self._results = [c for c in yours if isinstance(c, Reader)]
        self._actions = [c for c in yours if not isinstance(c, CardControl | Reader)]
        self._readers = [c for c in others if isinstance(c, Reader)]
        self._buttons = [c for c in others if not isinstance(c, Reader)]

    def laid_out(self, two_columns: bool) -> Box:
        """The whole table screen as one box. With `two_columns`, readers may go beside the felt."""
        look, width = self._look, self._width
        height = look.tallest if look.tallest >= LEAST_ROOM else max(LEAST_ROOM, 14 * look.em)
        buttons = self._chips(self._buttons)
        if self._usual_size and height - buttons.height >= RING_EMS * look.em:
            height -= buttons.height + look.pad
        side = look.em * (COACH_EMS if self._narrator.teaching else SIDE_EMS)
        side = side if two_columns and width - side >= FELT_EMS * look.em else 0
        # Beside the table, a note moves no seat. One that is too long for that goes above.
        if side and (stage := self._stage(height, side, Box(0, 0))).height <= height:
            return stack((stage, buttons), look.pad)
        whole = self._note(look, width)
        note = fitted(partial(self._note, width=width), look, height * 9 // 25)
        parts = [self._stage(height, side, note), buttons]
        if note != whole:
            parts.append(whole)
        if not side:
            column = (width - look.pad) // 2 if two_columns else width
            tall = min(look.tallest, LOG_EMS * look.em)
            readers = [reader(each, look, column, tall, self._focus) for each in self._readers]
            last = seats.last_trick(self._narrator, look, column)
            parts.append(flow([*readers, last], width, look.pad))
        return stack(parts, look.pad)

    def _stage(self, height: int, side: int, note: Box) -> Box:
        """The note, the felt, the prompt and the hand.

        Each part has a share of the height, and the seats have the rest.
        """
        look, width = self._look, self._width
        left = height - (note.height + look.gap if note.height else 0)
        asked = self._asked(left)
        if self._results:
            tall = min(look.tallest, (left - asked.height) * 11 // 20)
            results = (self._result(each, tall // len(self._results)) for each in self._results)
            yours = padded(stack((*results, asked), look.pad), 0, look.gap // 2)
        else:
            room = width, (left - asked.height) * (10 if note.height else 9) // 25
            yours = stack(
                (asked, hand(self._cards, self._narrator, look, room, self._focus.id)), look.gap
            )
        tall, wide = left - yours.height - look.gap, width - (side + look.pad if side else 0)
        felt = seats.table(self._narrator, self._guide.heading().speech, look, wide, tall)
        if side:
            felt = row(
                (felt, self._side(side, tall, bool(self._pinned and not note.height))), look.pad
            )
        return stack((note, felt, yours), look.gap)

    def _note(self, look: Look, width: int) -> Box:
        if not self._pinned:
            return Box(0, 0)
        words = text(self._pinned, look.em, look.colours.ink, width - 2 * look.pad)
        return padded(words, look.pad, look.gap, self._outlined(), width)

    def _outlined(self) -> Plate:
        return Plate(self._look.colours.panel, self._look.colours.accent, 2, 12)

    def _asked(self, room: int) -> Box:
        """What is wanted of you, and the buttons that do it."""
        width, question = self._width, self._guide.question().speech

        def make(look: Look) -> Box:
            prompt = text(question, look.em + 4, look.colours.ink, width, centred=True)
            buttons = [widget(c, look, width, c.id == self._focus.id, True) for c in self._actions]
            if (one := row((prompt, *buttons), look.pad, centred=True)).width <= width:
                return one
            return stack((prompt, flow(buttons, width, look.gap, centred=True)), look.gap, True)

        # One row has the same height with a button or without, so that nothing above it moves.
        look, border = self._look, 2 * self._look.gap - 6
        usual = min(line_height(look.em) + border, max(36, room // 7))
        while line_height(look.em) + border > usual and look.em > SMALLEST:
            look = look._replace(em=look.em - 1)
        one_row = make(look._replace(em=max(SMALLEST, look.em * 3 // 4))).height <= usual
        box = fitted(make, look, usual if one_row else room * 2 // 7)
        return in_middle(box, width, usual)

    def _result(self, control: Reader, height: int) -> Box:
        def make(look: Look) -> Box:
            return reader(control, look, self._width, height, self._focus, headline=True)

        look = self._look
        box = fitted(make, look._replace(em=min(look.em, max(18, height // 6))), height)
        return box._replace(art=self._outlined())

    def _side(self, width: int, height: int, with_note: bool) -> Box:
        """The column beside the felt.

        One reader is open: the one with focus, or else the last. The rest show their names.
        """
        look, focus = self._look._replace(em=self._look.small), self._focus
        opened = next((each for each in self._readers if each.id == focus.id), self._readers[-1])
        closed = (Control(id=each.id, label=each.label) for each in self._readers)
        boxes = {each.id: chip(each, look, width, False, width) for each in closed}
        room = height - stack(boxes.values(), look.gap).height - look.gap
        if with_note:
            top = self._note(self._look, width)
            top = top if top.height <= room else self._note(look, width)
        else:
            top = seats.last_trick(self._narrator, look, width)
            top = Box(0, 0) if opened.id == focus.id or top.height > room else top
        room += boxes[opened.id].height + (-top.height if top.height else look.gap)
        look = look._replace(room=max(room - line_height(look.em), 3 * look.em))
        box = reader(opened, look, width, room, focus, fill=True)
        if box.height > room and opened.id != focus.id and opened.lines:
            # An entry that is too long for the room shows its start, until it has focus.
            letters = (room // line_height(look.em) - 3) * (width // look.em) * 3 // 2
            start = say(shorten(opened.lines[0].speech, max(1, letters), placeholder="…"))
            box = reader(replace(opened, lines=[start]), look, width, room, focus, fill=True)
        if box.height <= room or opened.id == focus.id:
            boxes[opened.id] = box
        return stack((top, *boxes.values()), look.gap)

    def _chips(self, controls: Sequence[Control]) -> Box:
        """The rows of small buttons.

        Each group follows its name, and each row but the last is stretched to the full width.
        """
        look, width = self._look, self._width
        gap, by_id = look.ring + 2, {control.id: control for control in controls}

        def button(control: Control, extra: int = 0) -> Box:
            return chip(control, look, width, control.id == self._focus.id, extra)

        boxes: list[Box] = []
        for group, members in groupby(controls, lambda control: control.group):
            first, *rest = map(button, members)
            boxes += [flow((heading(group, look, width), first), width, gap, centred=True), *rest]
        *full, last = in_rows(boxes, width, gap)
        for each in full:
            places = [n for n, box in enumerate(each) if box.control]
            share, odd = divmod(width - row(each, gap).width, max(1, len(places)))
            for order, n in enumerate(places):
                each[n] = button(by_id[each[n].control], share + (order < odd))
        return stack((row(each, gap, centred=True) for each in (*full, last)), gap)
