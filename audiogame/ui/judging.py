"""Finished hands are judged in the background, whenever nothing else needs a search."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.engine.events import Scored
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.history.progress import CostBook
from audiogame.ui.history.review import Review
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen


class Judging:
    """Has the coach judge the hands that wait in the cost book, a little at each tick.

    At a table it borrows that table's search, while no bot is to move. Elsewhere it has its own.
    """

    def __init__(self, costs: CostBook, search_for: Callable[[Game[Any]], SearchService]) -> None:
        self._costs, self._search_for = costs, search_for
        self._own: tuple[Game[Any], SearchService] | None = None

    def tick(self, screens: Sequence[Screen], today: date) -> None:
        """Judge a little more of the waiting hands, if a search is free for that."""
        waiting = self._costs.waiting()
        user = next((s for s in reversed(screens) if isinstance(s, TableScreen | Review)), None)
        if self._own and (user or self._own[0] not in waiting):
            self.close()
        if waiting and not user:
            game = waiting[0]
            self._own = self._own or (game, self._search_for(game))
            self._costs.advance(*self._own, today)
        elif isinstance(user, TableScreen) and waiting:
            table, setup = user.table, user.table.setup
            idle = table.view.prompt or isinstance(table.view.ended, Scored)
            if idle and setup.mode is not Mode.TEACHING and setup.game in waiting:
                self._costs.advance(setup.game, table.search, today)

    def close(self) -> None:
        """Close the search that it started for itself, if there is one."""
        if self._own:
            self._own[1].close()
        self._own = None
