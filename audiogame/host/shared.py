"""The host of a table of friends, where the time that a bot takes must tell nothing."""

from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from audiogame.ai.search import Level, SearchService, WorkerLostError, best
from audiogame.engine.events import Ended, TurnCame
from audiogame.engine.position import Position
from audiogame.engine.prompts import Answer, Choice
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.host.host import Host
from audiogame.host.opponents import Decision, Opponents
from audiogame.host.saving import Progress, Saver
from audiogame.host.setup import Setup

BEAT = 0.25
"""Seconds that every move of a bot takes, forced or hard."""
EXPERTS_BEAT = 1.5


class Punctual(Opponents):
    """The thinking is done as a beat starts. If Expert is late for its end, Sharp moves."""

    def __init__(self, game: Game[Any], level: Level, search: SearchService) -> None:
        super().__init__(game, level, search)
        self._beat = EXPERTS_BEAT if level is Level.EXPERT else BEAT
        self._begun: tuple[int, float, View, Choice] | None = None

    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        if self._begun is None or self._begun[0] != seed:
            self._begun = seed, now + self._beat, view, self._bot(view, Random(seed))
            self._experts(view, seed, standing)
        _seed, due, view, choice = self._begun
        return Decision(self._experts(view, seed, standing) or choice) if now >= due else None

    def _experts(self, view: View, seed: int, standing: Standing) -> Choice | None:
        if self._search and view.prompt and not view.prompt.forced:
            with suppress(WorkerLostError):
                if evaluations := self._search.evaluate(view, seed, standing):
                    return best(evaluations)
        return None


class SharedHost(Host):
    """It saves nothing. Its `progress` is saved with the rest of the table, in one transaction."""

    def __init__(self, setup: Setup, search: SearchService, saver: Saver) -> None:
        super().__init__(setup, search, saver)
        self.held: frozenset[Seat] = frozenset()
        """The seats of people for whom a bot plays."""
        self._opponents = Punctual(setup.game, setup.level, search)
        self._at_once = False

    @property
    def deals(self) -> int:
        return self._deals

    @property
    def ended(self) -> Ended | None:
        return self._ended

    @property
    def standing(self) -> Standing:
        return self._standing

    @property
    def still_to_answer(self) -> tuple[Seat, ...]:
        """Of several seats that were asked at once."""
        return tuple(turn.seat for turn in self._position.turns if self._at_once)

    def asks(self, seat: Seat, answer: Answer) -> bool:
        prompt = self._position.views[seat].prompt
        return prompt is not None and prompt.number == answer.number

    def progress(self) -> Progress:
        """Its moves are in the order that they came, so that they give the same news again."""
        made = (move for _number, move in self._position.numbered)
        moves = tuple((turn.seat, (*map(str, choice),)) for turn, choice in made)
        return msgspec.structs.replace(self._progress(), moves=moves, untold={})

    def save(self) -> bool:
        return False

    def _is_bot(self, seat: Seat) -> bool:
        return seat in self.held or super()._is_bot(seat)

    def _reach(self, position: Position[Any, Any]) -> None:
        super()._reach(position)
        if any(isinstance(event, TurnCame) for event in position.events):
            self._at_once = len(position.turns) > 1
