"""Finished hands are judged in the background, whenever nothing else needs a search."""

from collections.abc import Sequence
from typing import Any

from audiogame.ai.search import SearchService
from audiogame.engine.events import Scored
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.ui.context import Context
from audiogame.ui.menus.review import Review
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen


class Judging:
    """At a table it borrows that table's search, while no bot is to move. Elsewhere it has one."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._own: tuple[Game[Any], SearchService] | None = None

    def tick(self, screens: Sequence[Screen]) -> None:
        context, waiting = self._context, self._context.costs.waiting()
        user = next((s for s in reversed(screens) if isinstance(s, TableScreen | Review)), None)
        if self._own and (user or self._own[0] not in waiting):
            self.close()
        if waiting and not user:
            game = waiting[0]
            self._own = self._own or (game, SearchService(context.worker_for(game.search)))
            context.costs.advance(*self._own, context.today)
        elif isinstance(user, TableScreen) and waiting:
            table, setup = user.table, user.table.setup
            idle = table.view.prompt or isinstance(table.view.ended, Scored)
            if idle and setup.mode is not Mode.TEACHING and setup.game in waiting:
                context.costs.advance(setup.game, table.search, context.today)

    def close(self) -> None:
        if self._own:
            self._own[1].close()
        self._own = None
