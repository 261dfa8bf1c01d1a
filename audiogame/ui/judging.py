"""The player's choices are judged in the background, whenever nothing else needs a search."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from audiogame.ai.search import SearchService, WorkerLostError
from audiogame.engine.events import Asked, Event, Scored
from audiogame.engine.standing import Mode
from audiogame.engine.view import View
from audiogame.games.game import Game
from audiogame.games.records import RecordError
from audiogame.history.progress import CostBook
from audiogame.history.review import HandReview
from audiogame.table.client import Table
from audiogame.ui.history.review import Review
from audiogame.ui.listener import Listener
from audiogame.ui.screen import Screen
from audiogame.ui.table.screen import TableScreen


class Judging:
    """Has the coach judge the hand under way, and then those that wait in the cost book.

    So a review finds its searches done when the hand ends. It does a little at each tick.
    At a table it borrows that table's search, while no bot is to move. Elsewhere it has its own.
    """

    def __init__(
        self, listener: Listener, costs: CostBook, search_for: Callable[[Game[Any]], SearchService]
    ) -> None:
        self._listener, self._costs, self._search_for = listener, costs, search_for
        self._prepared: tuple[object, HandReview] | None = None
        """The review of the hand that has just ended, with all that its words depend on."""
        self._own: tuple[Game[Any], SearchService] | None = None
        self._turn: View | None = None
        """The turn of the hand under way that was last given to the search."""
        self._judged_up_to: View | None = None

    def tick(self, screens: Sequence[Screen]) -> None:
        """Judge a little more of the waiting hands, if a search is free for that."""
        waiting, today = self._costs.waiting(), self._listener.today
        user = next((s for s in reversed(screens) if isinstance(s, TableScreen | Review)), None)
        if self._own and (user or self._own[0] not in waiting):
            self.close()
        if waiting and not user:
            game = waiting[0]
            self._own = self._own or (game, self._search_for(game))
            self._costs.advance(*self._own, today)
        elif isinstance(user, TableScreen) and _has_a_free_search(user.table):
            table, setup = user.table, user.table.setup
            is_judged = self._judge_so_far(table)
            if is_judged and setup.mode is not Mode.TEACHING and setup.game in waiting:
                self._costs.advance(setup.game, table.search, today)

    def review_of(self, game: Game[Any], record: Mapping[str, Any]) -> HandReview:
        """The review of a hand: the one that was prepared as it ended, or else a new one."""
        prepared, self._prepared, self._judged_up_to = self._prepared, None, None
        if prepared and prepared[0] == self._basis(game, record):
            return prepared[1]
        return HandReview(game, record, self._listener.settings.style(game))

    def close(self) -> None:
        """Close the search that it started for itself, if there is one."""
        if self._own:
            self._own[1].close()
        self._own = None

    def _judge_so_far(self, table: Table) -> bool:
        """Search the player's turns in this hand, the latest first. Returns whether all are done.

        A search that is not running starts only once the player has made a choice.
        """
        view, search = table.view, table.search
        if view is self._judged_up_to:
            return True
        turns = [n for n, event in enumerate(view.events, 1) if _is_a_choice(event)]
        if view.prompt and turns == [len(view.events)] and not search.worker.ready:
            return True
        for n in reversed(turns):
            if not search.has_judged(view.seat, events := view.events[:n]):
                if not (self._turn and self._turn.events == events):
                    self._turn = view.of(view.seat, events)
                with suppress(WorkerLostError):  # A review will say so.
                    search.evaluate(self._turn)
                    return False
                break
        else:
            self._prepare_any_review(table)
        self._judged_up_to = view
        return True

    def _prepare_any_review(self, table: Table) -> None:
        """Weigh the choices of a hand that has ended, while its score is being read out."""
        if isinstance(table.view.ended, Scored) and not table.paused:
            game, record = table.setup.game, table.transport.record()
            with suppress(RecordError):  # A review will say so.
                review = self.review_of(game, record)
                review.advance(table.search.evaluate)
                review.verdict()
                self._prepared = self._basis(game, record), review

    def _basis(self, game: Game[Any], record: Mapping[str, Any]) -> object:
        return record, self._listener.settings.style(game), self._listener.catalogue


def _has_a_free_search(table: Table) -> bool:
    """Whether the table has a coach that judges, and no bot that may want the search just now."""
    is_idle = table.view.prompt or isinstance(table.view.ended, Scored)
    return bool(is_idle and table.setup.game.coach_module and not table.setup.lesson)


def _is_a_choice(event: Event) -> bool:
    return isinstance(event, Asked) and not event.prompt.forced
