"""A game's search, as the opponents, the coach and a review consult it. Nothing here waits."""

from collections.abc import Callable
from random import Random
from typing import Any

from audiogame.ai.search import Searcher, Values
from audiogame.engine.view import View
from audiogame.games.game import Game


class Analyst:
    """One worker serves a whole table, since only one seat is to move at a time."""

    def __init__(self, game: Game[Any], hire: Callable[[str], Searcher]) -> None:
        self._searcher = hire(game.search)
        self._asked: View | None = None

    @property
    def ready(self) -> bool:
        return self._searcher.ready

    def start(self) -> None:
        """Begin to warm up, or replace a worker that has died."""
        self._searcher.start()

    def replace(self) -> None:
        """The worker has died, hung or failed."""
        self._asked = None
        self._searcher.replace()

    def considering(self, view: View) -> bool:
        return view is self._asked

    def consider(self, view: View, rng: Random) -> None:
        if not self.considering(view):
            self._asked = view
            self._searcher.ask(view, rng)

    def answer(self) -> Values | None:
        """None while it thinks. Raises `WorkerLostError` if no answer will come."""
        return self._searcher.answer()

    def values(self, view: View) -> Values | None:
        """For the player's own decision. Like `answer`, it is called again until it is done."""
        if not self.considering(view):
            self.start()
            self.consider(view, luck_of(view))
        return self.answer()

    def close(self) -> None:
        self._asked = None
        self._searcher.close()


def luck_of(view: View) -> Random:
    """From the position alone, so that a hint and a later review of it agree."""
    return Random(" ".join((*view.hand, "after", *view.board.cards)))
