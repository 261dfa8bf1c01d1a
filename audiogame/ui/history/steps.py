"""A reviewed hand, a trick at a time, with a question for each of its moves."""

from functools import partial

from audiogame.ai.search import SearchService
from audiogame.history.review import HandReview
from audiogame.history.why_did import PastMove
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.words import _, sentence
from audiogame.ui.commands import POSITION_KEYS, Command
from audiogame.ui.controls import Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect

_KEYS: dict[str | None, int] = {Command.RIGHT: 1, Command.LEFT: -1, Command.NEXT: 1}


def waiting(search: SearchService) -> str:
    """What a review says until its search has answered."""
    return _("Thinking.") if search.worker.ready else _("The coach is warming up.")


class Steps(Menu):
    """The screen that steps through a reviewed hand, with a question for each move.

    The answer to a question takes the place of the step's own lines. The review below this screen
    drives the search.
    """

    def __init__(self, listener: Listener, review: HandReview, search: SearchService) -> None:
        super().__init__(listener)
        self._review, self._search = review, search
        self._steps, self._number = review.steps(), 0
        self._verdicts = len(review.verdicts)
        """How many verdicts there were when the steps were made."""
        self._answer: list[str] = []
        self._has_told_keys = False
        self.title = self._steps[0][0].heading

    @property
    def past_moves(self) -> list[PastMove]:
        """The moves of the current step that can be asked about."""
        return self._steps[self._number][1]

    @property
    def busy(self) -> bool:
        """Whether a move that was asked about is still to be judged."""
        return self._review.asked is not None

    def entries(self) -> list[Control]:
        """This step's lines or the coach's answer, Next, Previous, and the moves to ask about."""
        lines = [*map(say, self._answer or self._steps[self._number][0].lines)]
        cursor = min(self.cursor, len(lines) - 1)
        entries: list[Control] = [
            Reader(id="part", label=self.title, lines=lines, cursor=cursor),
            button("next", _("Next"), lambda: [self._step(1)]),
            button("previous", _("Previous"), lambda: [self._step(-1)]),
        ]
        for n, move in enumerate(self.past_moves):
            entries.append(button(f"why_{n}", move.question, partial(self._ask_about, move)))
        if self._answer:
            entries.append(button("again", _("Read this step again"), lambda: [self._step(0)]))
        return entries

    def opened(self) -> list[Message]:
        """Say how to step through the hand, and read the first step."""
        keys = _("Right and Left step through the hand. Up and Down read a line.")
        by_tab = _("Or Tab to Next.") if self.listener.uses_tab is not False else ""
        return [reply(self.key_tip(keys), self.key_tip(by_tab), self.by_focus(self._part()))]

    def reword(self) -> None:
        """Word the steps afresh, and stay at the same one."""
        self._steps, self._answer = self._review.steps(), []
        self.title = self._steps[self._number][0].heading

    def closed(self) -> None:
        """Withdraw any question that the coach has not answered."""
        self._review.asked = None

    def handle(self, press: Press) -> list[Effect]:
        """Step through the hand, or ask about a move by its number. Other keys act as in a menu."""
        if press.command in _KEYS:
            return [self._step(_KEYS[press.command])]
        if press.command is Command.POSITION and press.key in POSITION_KEYS:
            place = POSITION_KEYS.index(press.key)
            return [self.ask(self.past_moves[place]) if self.past_moves[place:] else self.edge()]
        return super().handle(press)

    def tick(self, attended: bool) -> list[Message]:
        """Tell the coach's judgement of the move that was asked about, once it is ready."""
        move = self._review.asked
        if not (move and attended and self._review.judgement(move)):
            return []
        return [news(self._go_on(move, told=len(move.scene())))]

    def ask(self, move: PastMove) -> Message:
        """Ask the coach about a past move.

        The reply sets the scene at once, and the verdict follows as soon as it can.
        """
        self._review.asked, self.cursor = move, 0
        self._review.advance(self._search.evaluate)
        return reply(self._go_on(move, told=0))

    def _ask_about(self, move: PastMove) -> list[Effect]:
        return [self.ask(move)]

    def _go_on(self, move: PastMove, told: int) -> Line:
        """The lines of the answer that are ready, after those that have been told."""
        if judgement := self._review.judgement(move):
            lines, self._review.asked = [*move.scene(), *judgement, *move.knew()], None
        else:
            lines = [*move.scene(), waiting(self._search)]
        if self.listener.front_end.prints:
            return say("\n".join(lines[told:]))
        self._answer = lines
        return join(*map(say, lines[told:]))

    def _step(self, step: int) -> Message:
        if self._number + step not in range(len(self._steps)):
            end = _("That is the end of the hand.") if step > 0 else _("That is the start.")
            return reply(sound(Sound.EDGE), say(end))
        if self._verdicts != len(self._review.verdicts):
            self._steps, self._verdicts = self._review.steps(), len(self._review.verdicts)
        self._number += step
        self._answer, self._review.asked = [], None
        self.title, self.cursor = self._steps[self._number][0].heading, 0
        return reply(self.by_focus(self._part()), self._keys())

    def _part(self) -> Line:
        return join(say(sentence(self.title)), *map(say, self._steps[self._number][0].lines))

    def _keys(self) -> Line:
        """How to ask about a move, at the first step that has any."""
        if self._has_told_keys or not self.past_moves:
            return Line()
        self._has_told_keys = True
        return self.key_tip(
            _("Tab reaches a question about each move, and 1 asks about the first.")
        )
