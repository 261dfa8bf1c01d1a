"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from audiogame.bots.levels import Level
from audiogame.bots.search import Searcher, WorkerLostError, best
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.games.game import Game

PATIENCE = 10.0
"""Seconds. A search takes a small part of one, so a worker that needs this long has hung."""


class Decision(NamedTuple):
    choice: Choice
    stand_in: bool = False
    """Sharp chose, because Expert could not."""


class Opponents:
    def __init__(self, game: Game[Any], level: Level, hire: Callable[[str], Searcher]) -> None:
        self._bot = game.bots[Level.SHARP if level is Level.EXPERT else level]
        self._searcher = hire(game.search) if level is Level.EXPERT else None
        self._asked: View | None = None
        self._waiting_since: float | None = None
        if self._searcher:
            self._searcher.start()

    def think_ahead(self, view: View, luck: Random) -> None:
        """Thinking during the pause keeps its length from hinting at a hard or a forced move."""
        if self._searcher and self._searcher.ready and view is not self._asked:
            self._asked = view
            self._searcher.ask(view, luck)

    def decide(self, view: View, luck: Random, now: float) -> Decision | None:
        """None while Expert is thinking. Ask again later."""
        assert view.prompt
        if self._searcher is None or len(view.prompt.legal) == view.prompt.count:
            return Decision(self._bot(view, luck))
        self.think_ahead(view, luck)
        since, self._waiting_since = self._waiting_since, None
        if view is self._asked:
            try:
                if values := self._searcher.answer():
                    return Decision(best(values))
                if since is None or now < since + PATIENCE:
                    self._waiting_since = now if since is None else since
                    return None
                self._searcher.close()
            except WorkerLostError:
                pass
        self._searcher.start()
        return Decision(self._bot(view, luck), stand_in=True)

    def leave(self) -> None:
        if self._searcher:
            self._searcher.close()
