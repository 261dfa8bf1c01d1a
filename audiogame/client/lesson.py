"""A table at which a lesson sets out the cards and makes the others' moves."""

from dataclasses import replace

from audiogame.client.client import Table
from audiogame.coach.lessons import Cards
from audiogame.engine.cards import cards
from audiogame.engine.deals import Deal
from audiogame.engine.events import Asked
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.host.host import Moment
from audiogame.narration.message import Line, join
from audiogame.narration.words import _


class LessonTable(Table):
    """No bot moves here, and nothing is saved."""

    answered = False
    """The table rests, until the player goes on to the next step."""

    @property
    def view(self) -> View:
        view = self._sitting.view
        return replace(view, prompt=None) if self.answered else view

    @property
    def paused(self) -> bool:
        return self.answered

    @property
    def running(self) -> bool:
        return False

    def tick(self, now: float, quiet: bool) -> Line:
        return Line()

    def set_out(self, dealt: Cards, moves: str) -> None:
        """Join a prepared deal after these moves, without a word."""
        terms = self.setup.game.rules.terms({"players": len(dealt.hands)}, dealt.number, False)
        self._sitting.standing = self.standing.afresh()
        self._sitting.deal_these(terms, Deal(tuple(map(cards, dealt.hands)), cards(dealt.blind)))
        self._make(moves.split())

    def play(self, choice: Choice, others: str) -> Line:
        """The player's move, if there is one, and the others' that follow it."""
        moments = self._make([*choice, *others.split()])
        return join(*self._tell([m for m in moments if not isinstance(m.event, Asked)]))

    def note(self, line: Line) -> None:
        self.log.append(line.without_cues())

    def _hand_heading(self, number: int) -> str:
        return _("The lesson")

    def _make(self, words: list[str]) -> list[Moment]:
        moments = []
        while words:
            turn = self._sitting.view.turn
            assert turn, "the lesson has moves after the end of the hand"
            moments += self._sitting.make(tuple(words[: turn.count]))
            del words[: turn.count]
        return moments
