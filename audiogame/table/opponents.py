"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

from random import Random
from typing import Any, NamedTuple

from audiogame.bots.levels import Level
from audiogame.bots.search import WorkerLostError, best
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.table.analyst import Analyst

PATIENCE = 10.0
"""Seconds. A search takes a small part of one, so a worker that needs this long has hung."""


class Decision(NamedTuple):
    choice: Choice
    stand_in: bool = False
    """Sharp chose, because Expert could not."""


class Opponents:
    def __init__(self, game: Game[Any], level: Level, analyst: Analyst) -> None:
        self._bot = game.bots[Level.SHARP if level is Level.EXPERT else level]
        self._analyst = analyst if level is Level.EXPERT else None
        self._waiting_since: float | None = None
        if self._analyst:
            self._analyst.start()

    def think_ahead(self, view: View, luck: Random) -> None:
        """Thinking during the pause keeps its length from hinting at a hard or a forced move."""
        if self._analyst and self._analyst.ready:
            self._analyst.consider(view, luck)

    def decide(self, view: View, luck: Random, now: float) -> Decision | None:
        """None while Expert is thinking. Ask again later."""
        assert view.prompt
        if self._analyst is None or view.prompt.forced:
            return Decision(self._bot(view, luck))
        since = self._waiting_since if self._analyst.considering(view) else None
        self._waiting_since = None
        self.think_ahead(view, luck)
        if self._analyst.considering(view):
            try:
                if values := self._analyst.answer():
                    return Decision(best(values))
                if since is None or now < since + PATIENCE:
                    self._waiting_since = now if since is None else since
                    return None
                self._analyst.close()
            except WorkerLostError:
                pass
        self._analyst.start()
        return Decision(self._bot(view, luck), stand_in=True)
