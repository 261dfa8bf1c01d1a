"""The table screen: the seats, the trick, what is asked, your hand, and a few large buttons."""

from audiogame.frontends.by_sight import SIGNS
from audiogame.frontends.window.display import seating
from audiogame.frontends.window.display.boxes import (
    Box,
    apart,
    flow,
    in_middle,
    padded,
    row,
    stack,
    widened,
)
from audiogame.frontends.window.display.faces import PRINTED
from audiogame.frontends.window.display.hand import chosen, hand
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.seats import Seats
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import line_height, opening, text
from audiogame.frontends.window.display.widgets import DrawnFocus, pill, reader
from audiogame.narration.words import _
from audiogame.ui.controls import Button, CardControl, Control, Reader
from audiogame.ui.table.guide import Shown
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen

RING_EMS = 60
"""The least width of a table that has its players in a ring and its buttons in a bar."""
SIDE_EMS = 19
"""The width of the column beside the ring, for a note or an open reader."""
PAGE_EMS = 44
"""The greatest width of a note or a reader that is not in that column."""
NOTE_LINES = 3
"""How many lines of a note come before the trick, where there is no room for all of both."""
NOTHING = Box(0, 0)


class TablePage:
    """Lays out the table screen.

    No size here depends on the room that is left. What does not fit is scrolled to instead.
    """

    def __init__(
        self, screen: TableScreen, look: Look, width: int, focus: DrawnFocus, answer: str
    ) -> None:
        """`answer` is what a question has just been told, if the caption has no room for it."""
        self._look, self._width, self._focus = look, width, focus
        self._inner = width - 2 * look.pad
        self._is_wide = width >= RING_EMS * look.em
        self._guide, self._narrator = screen.guide, screen.table.narrator
        self._has_hints = screen.has_hints
        pinned = [line.speech for line in screen.guide.pinned()]
        self.has_the_answer = bool(answer) and not self._is_wide
        """Whether the answer's start is by the focus, so that the caption can have its end."""
        self._is_answer = self.has_the_answer and not any(each in answer for each in pinned)
        self._words = answer if self._is_answer else " ".join(pinned)
        self._shown = screen.guide.shown()
        cards, actions, readers, tools = screen.groups()
        self._cards = [each for each in cards if isinstance(each, CardControl)]
        self._result = next((each for each in actions if isinstance(each, Reader)), None)
        self._actions = [each for each in actions if not isinstance(each, Reader)]
        self._tools = [*readers, *tools]
        opened = (each for each in readers if isinstance(each, Reader) and each.id == focus.id)
        self._opened = next(opened, None)
        has_scores = self._shown >= Shown.SCORES
        self._seats = Seats(self._narrator, look, bool(self._result), has_scores)

    def laid_out(self, two_columns: bool) -> Box:
        """The whole screen as one box. With `two_columns`, notes and readers go beside the ring."""
        look, yours = self._look, self._hand()
        if not self._is_wide:
            return self._in_large_text(yours)
        bar = self._bar()
        height = look.room - bar.height - 2 * look.gap - yours.height - 3
        stage = self._round_the_table(height, two_columns) or self._in_rows(height)
        return stack((bar, padded(stack((stage, yours), 3), look.pad, look.gap)))

    def _round_the_table(self, height: int, two_columns: bool) -> Box | None:
        """The ring of players, with any note or reader beside it. None if they have no room."""
        look, seats, side = self._look, self._seats, SIDE_EMS * self._look.em
        if self._shown < Shown.TRICK or height < seating.ring_height(seats, look):
            return None
        aside = [self._note(side)]
        # A hint's place is kept for it, so that the table stays still when one comes.
        has_side = aside[0].height or self._opened or (self._has_hints and two_columns)
        width = self._inner - (side + look.pad if has_side else 0)
        middle = prompt = NOTHING
        if seats.has_trick:
            prompt = self._asked(
                (width - seating.own_plate(seats, width).width) // 2 - 2 * look.gap
            )
            if prompt.height > seating.PLATE_EMS * look.em + look.gap:
                width, prompt = self._inner - side - look.pad, NOTHING
                aside.append(self._asked(side))
        else:
            room = height - 2 * round(seating.PLATE_EMS * look.em + look.gap)
            middle = self._middle(seating.middle_width(look, width), room)
            if middle.height > room and aside[0].height and not self._result:
                middle = self._buttons(seating.middle_width(look, width))
                aside.append(self._question(side))
        column = stack(aside, look.gap, centred=True)
        if self._opened:
            column = stack((self._reader(side, height - column.height), column), look.gap, True)
        if column.height and not two_columns:
            return None
        if has_side and not column.height:
            column = self._place_for_a_hint(side)
        ring = seating.ring(seats, look, (width, height), middle, prompt)
        return widened(row((ring, column), look.pad, centred=True), self._inner, 0)

    def _middle(self, width: int, height: int) -> Box:
        """What is asked when there is no trick, under any scores or marked cards that fit."""
        look, prompt, top = self._look, self._narrator.view.prompt, NOTHING
        if self._result:
            top = self._seats.tiles(width)
        elif prompt and any(each.id == Id.CONFIRM for each in self._actions):
            top = chosen(self._cards, prompt.count, look)
        asked = self._asked(width, height - top.height - 2 * look.pad)
        both = stack((top, asked), look.pad + 4, centred=True)
        return both if both.height <= height else self._asked(width, height)

    def _in_rows(self, height: int) -> Box:
        """The same parts one above another, in the middle of at least this height."""
        look, width = self._look, self._inner
        page = min(width, PAGE_EMS * look.em)
        opened = self._reader(page, height // 2)
        parts = (opened, *self._players(), self._note(page), self._asked(page, height * 2 // 3))
        return in_middle(stack(parts, look.pad, centred=True), width, height)

    def _in_large_text(self, yours: Box) -> Box:
        """The screen as a page that scrolls, with the buttons last.

        Boxes are nested by what should be in view together, since scrolling shows whole boxes.
        """
        look, width, gap, focus = self._look, self._inner, self._look.gap, self._focus.id
        title = text(self._guide.heading().speech, look.small, look.colours.ink, width)
        title = apart(
            title,
            self._seats.trick_title(width) if self._shown >= Shown.TRICK else NOTHING,
            width,
            gap,
        )
        board, trick = self._players()
        note, asked = self._note(width), self._asked(width, look.tallest)
        buttons = [self._tool(each) for each in self._tools]
        tools, tool = flow(buttons, width, gap, centred=True), NOTHING
        if sum(box.height + look.pad for box in (trick, asked, note, yours, tools)) > look.room:
            # The tool that has the focus comes up to the cards, or they would scroll away.
            tool = next((box for box in buttons if box.control == focus), NOTHING)
            tools = flow([box for box in buttons if box is not tool], width, gap, centred=True)
        whole = NOTHING
        if not note.height:
            turn = stack((self._beside(asked, tool), yours), 2, centred=True)
        elif any(each.id == focus for each in self._actions):
            turn = stack((stack((note, asked), gap, centred=True), yours), 2, centred=True)
        else:
            above = trick.height + asked.height + 2 * gap
            is_tight = above + tool.height + note.height + yours.height + 2 * gap > look.room
            turn, is_whole = self._with_a_note(yours, tool, has_trick=is_tight)
            whole = NOTHING if is_whole else note
            turn = stack((asked, turn), gap, centred=True)
        play = stack((trick._replace(whole=True), turn), 0, centred=True)
        table = stack((title, board, play), gap, centred=True)
        above_tools = look.tallest - tools.height - look.pad
        table = in_middle(table, width, above_tools if table.height < above_tools else look.tallest)
        opened = self._reader(width, look.tallest)
        page = stack((table, whole, tools, opened), look.pad, centred=True)
        if not tool.height and not self._opened and any(box.control == focus for box in buttons):
            together = stack((play, whole, tools), look.pad, centred=True)
            page = stack((title, board, together), gap, centred=True)
        return padded(widened(page, width), look.pad, look.pad)

    def _with_a_note(self, yours: Box, tool: Box, has_trick: bool) -> tuple[Box, bool]:
        """Any focused tool, as much of the note as fits, and your hand; and whether that is all.

        With `has_trick`, the trick is there too in one line, unless too little of the note is left.
        An answer is cut only for the focus, but a hint is cut for the cards that it names.
        """
        look, width, gap = self._look, self._inner, self._look.gap
        note, top = self._note(width), tool
        room = look.room - 2 * gap - (0 if self._is_answer and tool.height else yours.height)
        if has_trick and self._shown >= Shown.TRICK and not self._is_answer:
            cards = self._seats.trick_in_a_line(width - tool.width - look.pad - gap)
            both = self._beside(cards, tool)
            least = min(note.height, NOTE_LINES * line_height(look.em) + 2 * look.pad)
            top = both if both.height + gap + least <= room else tool
        start = self._note(width, room - (top.height + gap if top.height else 0))
        words = stack((top, start), gap, centred=True)
        return stack((words, yours), gap // 2, centred=True), start == note

    def _beside(self, box: Box, tool: Box) -> Box:
        """A box with a tool after it, or under it if they are too wide for one row."""
        gap = self._look.pad + self._look.gap
        both = row((box, tool), gap, centred=True)
        return both if both.width <= self._inner else stack((box, tool), gap, centred=True)

    def _players(self) -> tuple[Box, Box]:
        if self._shown < Shown.TRICK:
            return NOTHING, NOTHING
        return seating.in_a_row(self._seats, self._look, self._inner, bool(self._words))

    def _hand(self) -> Box:
        """Your hand, unless the result has its place or a lesson is not about it."""
        has_focus = any(card.id == self._focus.id for card in self._cards)
        if not has_focus and (self._result or self._shown < Shown.HAND):
            return NOTHING
        return hand(self._cards, self._narrator, self._look, self._inner, self._focus.id)

    def _bar(self) -> Box:
        """The wooden bar along the top: where the game stands, and the buttons."""
        look, colours = self._look, self._look.colours
        tools = row(map(self._tool, self._tools), look.gap)
        room, where = self._inner - tools.width - look.pad, self._guide.heading().speech
        title = text(where, look.em, colours.ink, max(room, 8 * look.em))
        if title.height > tools.height:
            title = text(where, look.small, colours.ink, max(room, 8 * look.em))
        content = apart(title, tools, self._inner, look.gap)
        bar = padded(content, look.pad, look.gap, Plate(colours.wood, radius=0))
        return stack((bar, Box(self._width, 2, Plate(colours.trim, radius=0))))

    def _tool(self, control: Control) -> Box:
        """The button for a tool, or for a reader, which is drawn only while it has the focus."""
        colours = self._look.colours
        plate, ink = Plate(colours.knob, colours.trim), colours.ink
        if control.id == self._focus.id:
            plate, ink = Plate(colours.accent), colours.on_accent
        elif isinstance(control, Reader):
            plate = Plate(colours.wood, colours.rail)
        # A reader's lines would make a poor key for the cache of buttons.
        label = Control(id=control.id, label=control.label)
        box = pill(label, self._look, self._inner, plate, ink, SIGNS.get(control.id, ()))
        return box._replace(control="") if control is self._opened else box

    def _action(self, control: Control, width: int) -> Box:
        colours = self._look.colours
        plate, ink = Plate(PRINTED.paper, PRINTED.edge), PRINTED.black
        if control.id == self._focus.id:
            plate, ink = Plate(colours.accent), colours.on_accent
        elif isinstance(control, Button) and control.unavailable:
            plate, ink = Plate(colours.mat, colours.edge), colours.quiet
        return pill(control, self._look, width, plate, ink)

    def _buttons(self, width: int) -> Box:
        actions = [self._action(each, width) for each in self._actions]
        return flow(actions, width, self._look.gap, centred=True)

    def _question(self, width: int) -> Box:
        look = self._look
        size = look.em * (11 if self._seats.has_trick else 13) // 9 if self._is_wide else look.em
        return text(self._guide.question().speech, size, look.colours.ink, width, centred=True)

    def _asked(self, width: int, height: int = 0) -> Box:
        """What is wanted of you, or else the hand's result, and the buttons that go on from it."""
        look, buttons = self._look, self._buttons(width)
        if self._result:
            room = height - buttons.height - look.pad
            result = reader(self._result, look, width, room, self._focus, headline=True)
            return stack((result._replace(art=self._outlined()), buttons), look.pad, centred=True)
        question = self._question(width)
        one_row = row((question, buttons), look.pad + look.gap, centred=True)
        if one_row.width <= width and (self._seats.has_trick or not self._is_wide):
            return one_row
        return stack((question, buttons), look.pad, centred=True)

    def _note(self, width: int, most: int | None = None) -> Box:
        """A long answer or the guide's words, such as a hint, cut short if taller than `most`."""
        look, words = self._look, self._words
        if not words:
            return NOTHING
        is_alone = self._shown < Shown.TRICK and self._is_wide
        size = look.em * 4 // 3 if is_alone else look.em
        inner = width - 2 * look.pad - 8
        if most is not None:
            words = opening(words, size, inner, max(1, (most - 2 * look.pad) // line_height(size)))
        box = text(words, size, look.colours.ink, inner)
        return padded(box, look.pad + 4, look.pad, self._outlined())

    def _place_for_a_hint(self, width: int) -> Box:
        look, outline = self._look, Plate(None, self._look.colours.inlay, 2, 14)
        words = _("The coach's hints appear here.")
        box = text(words, look.em, look.colours.ink, width - 2 * look.pad, centred=True)
        return in_middle(box, width, 6 * look.em, outline)

    def _reader(self, width: int, height: int) -> Box:
        if not self._opened:
            return NOTHING
        return reader(self._opened, self._look, width, height, self._focus)

    def _outlined(self) -> Plate:
        return Plate(self._look.colours.panel, self._look.colours.trim, 2, 14)
