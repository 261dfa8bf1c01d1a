"""The bots of a live table. Each move takes a fixed time, so its speed gives no hand away."""

from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

from audiogame.ai.search import SearchService, WorkerLostError, best
from audiogame.engine import wire
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.table.opponents import Decision, Opponents
from audiogame.table.setup import Setup

WARM_UP = 60.0
"""For how many seconds a table waits for Expert to start, before Sharp stands in."""
LONGEST_BEAT = 6.0

_Question = tuple[int, bytes]
"""A move's seed and its seat's events, which together decide Expert's answer."""


class _Beat(NamedTuple):
    """A move that is being held back until its time is up."""

    question: _Question
    ends_at: float
    choice: Choice
    """The move of the table's bot, or at Expert, of Sharp."""


class OnTheBeat(Opponents):
    """Gives each bot's move only once its fixed time, the beat, is up.

    If Expert is late for a beat's end, Sharp moves. The beat is then longer from the next hand on.
    """

    def __init__(self, setup: Setup, search: SearchService) -> None:
        super().__init__(setup, search)
        self._seconds = setup.etiquette.experts_beat if self._search else setup.etiquette.beat
        self._beat: _Beat | None = None
        self._answers: dict[_Question, Choice] = {}
        self._asked: tuple[_Question, View] | None = None
        self._waits_until = inf
        self._was_late = False

    def new_hand(self) -> None:
        if self._was_late:
            self._seconds = min(2 * self._seconds, LONGEST_BEAT)
        self._beat, self._answers, self._was_late = None, {}, False

    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        if self._beat is None or self._beat.question[0] != seed:
            if self._waits_for_expert(view, seed, standing, now):
                return None
            choice = self._bot(view, Random(seed))
            self._beat = _Beat(_question(view, seed), now + self._seconds, choice)
        beat, experts, is_lost = self._beat, None, False
        try:
            experts = self._answer(beat.question, view, standing) if self._search else None
        except WorkerLostError:
            is_lost = True
        if now < beat.ends_at:
            return None
        self._beat, stands_in = None, bool(self._search) and experts is None
        self._was_late |= stands_in and not (is_lost or self._is_cold)
        return Decision(experts or beat.choice, stands_in)

    def foresee(self, view: View, seed: int, standing: Standing) -> Choice | None:
        """Expert's move for a view that may come. The move that is due has the search first."""
        question = _question(view, seed)
        due = self._beat.question if self._beat else question
        if question not in self._answers and due != question and due not in self._answers:
            return None
        return self._answer(question, view, standing)

    @property
    def _is_cold(self) -> bool:
        return bool(self._search and not self._search.worker.ready)

    def _waits_for_expert(self, view: View, seed: int, standing: Standing, now: float) -> bool:
        self.warming_up = False
        if self._is_cold:
            self._waits_until = min(self._waits_until, now + WARM_UP)
            with suppress(WorkerLostError):
                self._answer(_question(view, seed), view, standing)
                self.warming_up = now < self._waits_until
        return self.warming_up

    def _answer(self, question: _Question, view: View, standing: Standing) -> Choice | None:
        assert self._search
        assert view.prompt
        if view.prompt.forced:
            self._answers[question] = view.prompt.legal
        if question not in self._answers:
            if self._asked is None or self._asked[0] != question:
                self._asked = question, view
            if evaluations := self._search.evaluate(self._asked[1], question[0], standing):
                self._answers[question] = best(evaluations)
        return self._answers.get(question)


def _question(view: View, seed: int) -> _Question:
    return seed, wire.encode(view.events)
