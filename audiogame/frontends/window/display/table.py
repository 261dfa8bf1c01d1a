"""The table screen: the seats, the trick, what is asked, your hand, and a few large buttons."""

from audiogame.frontends.window.display import seating
from audiogame.frontends.window.display.boxes import (
    Box,
    apart,
    flow,
    in_middle,
    padded,
    row,
    stack,
)
from audiogame.frontends.window.display.faces import PRINTED
from audiogame.frontends.window.display.hand import chosen, hand
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.seats import Seats
from audiogame.frontends.window.display.shapes import AGAIN, BARS, BUBBLE, BULB, CAP, Plate, Shape
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.widgets import DrawnFocus, pill, reader
from audiogame.ui.commands import Command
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
SIGNS: dict[str, Shape] = {
    Id.COACH: CAP,
    Id.MENU: BARS,
    Id.QUESTIONS: BUBBLE,
    Command.REPEAT: AGAIN,
    Command.HINT: BULB,
}
NOTHING = Box(0, 0)


class TablePage:
    """Lays out the table screen.

    No size here depends on the room that is left. What does not fit is scrolled to instead.
    """

    def __init__(self, screen: TableScreen, look: Look, width: int, focus: DrawnFocus) -> None:
        self._look, self._width, self._focus = look, width, focus
        self._inner = width - 2 * look.pad
        self._guide, self._narrator = screen.guide, screen.table.narrator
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
        if self._width < RING_EMS * look.em:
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
        width = self._inner - (side + look.pad if aside[0].height or self._opened else 0)
        middle = prompt = NOTHING
        if seats.has_trick:
            prompt = self._asked(
                (width - seating.own_plate(seats, width).width) // 2 - 2 * look.gap
            )
            if prompt.height > seating.PLATE_EMS * look.em + look.gap:
                width, prompt = self._inner - side - look.pad, NOTHING
                aside.append(self._asked(side))
        else:
            room = height - 2 * round(seating.PLATE_EMS * look.em + 2 * look.gap)
            between = seating.middle_width(look, width)
            top = seats.tiles(between) if self._result else self._chosen()
            asked = self._asked(between, room - top.height - look.pad)
            middle = stack((top, asked), look.pad + 4, centred=True)
            if middle.height > room + 2 * look.gap:
                middle = self._asked(between, room)
        column = stack(aside, look.gap, centred=True)
        if self._opened:
            column = stack((self._reader(side, height - column.height), column), look.gap, True)
        if column.height and not two_columns:
            return None
        ring = seating.ring(seats, look, (width, height), middle, prompt)
        return row((ring, column), look.pad, centred=True)

    def _chosen(self) -> Box:
        prompt = self._narrator.view.prompt
        is_wanted = any(each.id == Id.CONFIRM for each in self._actions)
        return chosen(self._cards, prompt.count, self._look) if prompt and is_wanted else NOTHING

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
        tools = flow([self._tool(each) for each in self._tools], width, gap, centred=True)
        if any(each.id == focus for each in self._tools) and not self._opened:
            note, tools = NOTHING, stack((note, tools), gap, centred=True)
        if note.height and any(each.id == focus for each in self._actions):
            turn = stack((stack((note, asked), gap, centred=True), yours), 2, centred=True)
        else:
            turn = stack((note, stack((asked, yours), 2, centred=True)), gap, centred=True)
        play = stack((trick, turn), gap, centred=True)
        table = in_middle(stack((title, board, play), gap, centred=True), width, look.tallest)
        opened = self._reader(width, look.tallest)
        return padded(stack((table, tools, opened), look.pad, centred=True), look.pad, look.pad)

    def _players(self) -> tuple[Box, Box]:
        if self._shown < Shown.TRICK:
            return NOTHING, NOTHING
        return seating.in_a_row(self._seats, self._look, self._inner, bool(self._guide.pinned()))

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

    def _asked(self, width: int, height: int = 0) -> Box:
        """What is wanted of you, or else the hand's result, and the buttons that go on from it."""
        look = self._look
        buttons = flow([self._action(each, width) for each in self._actions], width, look.gap, True)
        if self._result:
            room = height - buttons.height - look.pad
            result = reader(self._result, look, width, room, self._focus, headline=True)
            return stack((result._replace(art=self._outlined()), buttons), look.pad, centred=True)
        is_large = self._width < RING_EMS * look.em
        size = look.em if is_large else look.em * (11 if self._seats.has_trick else 13) // 9
        prompt = text(self._guide.question().speech, size, look.colours.ink, width, centred=True)
        one_row = row((prompt, buttons), look.pad, centred=True)
        if one_row.width <= width and (is_large or self._seats.has_trick):
            return one_row
        return stack((prompt, buttons), look.pad, centred=True)

    def _note(self, width: int) -> Box:
        """The guide's pinned words, such as a hint or a lesson's step."""
        look, words = self._look, " ".join(line.speech for line in self._guide.pinned())
        if not words:
            return NOTHING
        is_alone = self._shown < Shown.TRICK and self._width >= RING_EMS * look.em
        size = look.em * 4 // 3 if is_alone else look.em
        box = text(words, size, look.colours.ink, width - 2 * look.pad - 8)
        return padded(box, look.pad + 4, look.pad, self._outlined())

    def _reader(self, width: int, height: int) -> Box:
        if not self._opened:
            return NOTHING
        return reader(self._opened, self._look, width, height, self._focus)

    def _outlined(self) -> Plate:
        return Plate(self._look.colours.panel, self._look.colours.trim, 2, 14)
