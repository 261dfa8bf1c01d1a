"""The bots at a table. Expert thinks in another process, and nothing here waits for it."""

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


class _Beat(NamedTuple):
    """A move that is being held back until its time is up."""

    seed: int
    ends_at: float
    view: View
    choice: Choice


class Opponents:
    """Chooses the bots' moves at a table's level, each from one seat's view."""

    def __init__(self, setup: Setup, search: SearchService) -> None:
        self.warming_up = False
        """The latest move that was asked for is waiting for Expert to be ready."""
        is_expert = setup.level is Level.EXPERT
        self._bot = setup.game.bots[Level.SHARP if is_expert else setup.level]
        self._search = search if is_expert else None
        self._seconds = setup.etiquette.experts_beat if is_expert else setup.etiquette.beat
        self._beat: _Beat | None = None
        self._waiting_since: float | None = None
        self._failed_on: View | None = None
        if self._search:
            search.worker.start()

    def decide(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
        """The move for this view, or None while it is not ready. Ask again later."""
        if self._seconds:
            return self._on_the_beat(view, seed, standing, now)
        return self._when_ready(view, seed, standing, now)

    def think_ahead(self, view: View, seed: int, standing: Standing) -> None:
        """Start Expert on a move, so that a pause's length does not show whether it was hard."""
        if self._search:
            with suppress(WorkerLostError):
                self._search.evaluate(view, seed, standing)

    def _on_the_beat(
        self, view: View, seed: int, standing: Standing, now: float
    ) -> Decision | None:
        """Give a move only once its fixed time, the beat, is up.

        The thinking is done as a beat starts. If Expert is late for its end, Sharp moves.
        """
        if self._beat is None or self._beat.seed != seed:
            self._beat = _Beat(seed, now + self._seconds, view, self._bot(view, Random(seed)))
            self._experts(view, seed, standing)
        if now < self._beat.ends_at:
            return None
        return Decision(self._experts(self._beat.view, seed, standing) or self._beat.choice)

    def _experts(self, view: View, seed: int, standing: Standing) -> Choice | None:
        if self._search and view.prompt and not view.prompt.forced:
            with suppress(WorkerLostError):
                if evaluations := self._search.evaluate(view, seed, standing):
                    return best(evaluations)
        return None

    def _when_ready(self, view: View, seed: int, standing: Standing, now: float) -> Decision | None:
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
        return self._when_ready(view, seed, standing, now)
