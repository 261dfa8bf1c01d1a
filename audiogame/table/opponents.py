"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

from abc import ABC, abstractmethod
from contextlib import suppress
from random import Random
from typing import NamedTuple

from audiogame.ai.search import Level, SearchService, WorkerLostError, best
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.table.setup import Setup

PATIENCE = 10.0
"""How many seconds Expert may take before it counts as hung. A search takes far less than one."""
PATIENCE_TO_WARM_UP = 600.0
"""How many seconds Expert may take to start. A slow machine takes minutes to compile it."""


class Decision(NamedTuple):
    """A bot's move, and whether Sharp had to choose it because Expert could not."""

    choice: Choice
    stand_in: bool = False


class Opponents(ABC):
    """Chooses the bots' moves at a table's level, each from one seat's view."""

    def __init__(self, setup: Setup, search: SearchService) -> None:
        self.warming_up = False
        """The latest move that was asked for is waiting for Expert to be ready."""
        is_expert = setup.level is Level.EXPERT
        self._bot = setup.game.bots[Level.SHARP if is_expert else setup.level]
        self._search = search if is_expert else None
        if self._search:
            search.worker.start()

    def new_hand(self) -> None:  # noqa: B027 - only a live table remembers anything of a hand
        """Forget what was worked out for the last hand."""

    @abstractmethod
    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        """The move for this view, or None while it is not ready. Ask again later."""

    @abstractmethod
    def foresee(self, view: View, seed: int, standing: Standing) -> Choice | None:
        """Have Expert work on a view that may come. Returns its move, once that is to be known.

        Raises `WorkerLostError` if the search has failed.
        """


class WhenAsked(Opponents):
    """The bots of a solo game, which move as soon as they are asked and have their answer."""

    _waiting_since: float | None = None
    _failed_on: View | None = None

    def foresee(self, view: View, seed: int, standing: Standing) -> None:
        """Start Expert on a move, so that a pause's length does not show whether it was hard."""
        assert self._search
        self._search.evaluate(view, seed, standing)

    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        """Expert is waited for. A worker that fails is replaced once, and then Sharp stands in."""
        assert view.prompt
        search = self._search
        # Nobody else knows that an option is forced, and a quick answer would tell them.
        if search is None or (view.prompt.forced and view.prompt.of_cards):
            return Decision(self._bot(view, Random(seed)))
        ready, since, self._waiting_since = search.worker.ready, self._waiting_since, None
        if since is None or not search.is_on(view) or self.warming_up == ready:
            since = now
        with suppress(WorkerLostError):
            if evaluations := search.evaluate(view, seed, standing):
                return Decision(best(evaluations))
            if now < since + (PATIENCE if ready else PATIENCE_TO_WARM_UP):
                self._waiting_since, self.warming_up = since, not ready
                return None
        search.restart()
        if self._failed_on is view:
            return Decision(self._bot(view, Random(seed)), stand_in=True)
        self._failed_on = view
        return self.decide(view, seed, standing, now)
