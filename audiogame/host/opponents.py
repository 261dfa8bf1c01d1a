"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from audiogame.ai.search import Level, SearchService, WorkerLostError, best
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.games.game import Game

PATIENCE = 10.0
"""Seconds. A search takes a small part of one, so a worker that needs this long has hung."""
PATIENCE_TO_WARM_UP = 600.0
"""The first start compiles the search, which a slow machine takes minutes over."""


class Decision(NamedTuple):
    choice: Choice
    stand_in: bool = False
    """Sharp chose, because Expert could not."""


class Opponents:
    def __init__(self, game: Game[Any], level: Level, search: SearchService) -> None:
        self.warming_up = False
        """The latest move that was asked for is waiting for Expert to be ready."""
        self._bot = game.bots[Level.SHARP if level is Level.EXPERT else level]
        self._search = search if level is Level.EXPERT else None
        self._waiting_since: float | None = None
        self._failed_on: View | None = None
        if self._search:
            search.worker.start()

    def think_ahead(self, view: View, seed: int, standing: Standing) -> None:
        """Thinking during the pause keeps its length from hinting at a hard or a forced move."""
        if self._search:
            with suppress(WorkerLostError):
                self._search.evaluate(view, seed, standing)

    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        """None while Expert is thinking, or getting ready. Ask again later."""
        assert view.prompt
        search = self._search
        if search is None or view.prompt.forced:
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
