"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

from random import Random
from typing import Any, NamedTuple

from audiogame.ai.analyst import Analyst
from audiogame.ai.levels import Level
from audiogame.ai.search import WorkerLostError, best
from audiogame.engine.prompts import Choice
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
    def __init__(self, game: Game[Any], level: Level, analyst: Analyst) -> None:
        self.warming_up = False
        """A move is waiting for Expert to be ready."""
        self._bot = game.bots[Level.SHARP if level is Level.EXPERT else level]
        self._analyst = analyst if level is Level.EXPERT else None
        self._waiting_since: float | None = None
        self._failed_on: View | None = None
        if self._analyst:
            self._analyst.start()

    def think_ahead(self, view: View, rng: Random) -> None:
        """Thinking during the pause keeps its length from hinting at a hard or a forced move."""
        if self._analyst:
            self._analyst.consider(view, rng)

    def decide(self, view: View, rng: Random, now: float) -> Decision | None:
        """None while Expert is thinking, or getting ready. Ask again later."""
        assert view.prompt
        analyst = self._analyst
        if analyst is None or view.prompt.forced:
            return Decision(self._bot(view, rng))
        was_warming, self.warming_up = self.warming_up, False
        since, self._waiting_since = self._waiting_since, None
        if since is None or not analyst.considering(view) or was_warming == analyst.ready:
            since = now
        analyst.consider(view, rng)
        try:
            if values := analyst.answer():
                return Decision(best(values))
            if now < since + (PATIENCE if analyst.ready else PATIENCE_TO_WARM_UP):
                self._waiting_since, self.warming_up = since, not analyst.ready
                return None
        except WorkerLostError:
            pass
        analyst.replace()
        if self._failed_on is view:
            return Decision(self._bot(view, rng), stand_in=True)
        self._failed_on = view
        return self.decide(view, rng, now)
