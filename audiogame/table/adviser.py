"""The advice on the move that is due: worked out once, and the same for the whole turn."""

from typing import Any

from audiogame.ai.search import Evaluations, SearchService, WorkerLostError
from audiogame.coach.advice import Advice
from audiogame.coach.contract import Coach
from audiogame.engine.view import View
from audiogame.narration.narrator import Narrator
from audiogame.table.hints import Hint


class Adviser:
    """Asks the search about one turn at a time, and keeps the advice that comes of it."""

    def __init__(self, coach: Coach[Any], search: SearchService) -> None:
        self.kind = Advice
        """The class of advice to give. Practice has one of its own."""
        self._coach, self._search = coach, search
        self._view: View | None = None
        self._made: dict[bool, Advice] = {}
        """For that view, by whether it has the search's figures."""
        search.worker.start()

    @property
    def warm(self) -> bool:
        """Whether the search has loaded, and so will answer in a moment."""
        return self._search.worker.ready

    def ready(self, narrator: Narrator[Any], given: Hint | None = None) -> Advice | None:
        """The turn's advice, or None while the search thinks.

        If the search is lost, the advice is by rule of thumb. `given` is the hint that the turn has
        had already, if any. The advice is then the same.
        """
        self._turn_to(narrator.view)
        if narrator.view.prompt.forced or (given and not given.figures):
            return self.by_rule_of_thumb(narrator)
        if earlier := self._made.get(True):
            return self._advice(narrator, earlier.found)
        try:
            found = (given and given.found) or self._search.evaluate(narrator.view)
        except WorkerLostError:
            return self.by_rule_of_thumb(narrator)
        return self._advice(narrator, found) if found else None

    def by_rule_of_thumb(self, narrator: Narrator[Any]) -> Advice:
        """The advice that needs no search."""
        self._turn_to(narrator.view)
        return self._advice(narrator, None)

    def think_ahead(self, narrator: Narrator[Any]) -> None:
        """Work the hint out while the player listens to the table."""
        if not (self.ready(narrator) or self.warm):
            self.by_rule_of_thumb(narrator)

    def forget_its_words(self) -> None:
        """Have the advice worded afresh. The search's figures stand."""
        self._made = {}

    def _turn_to(self, view: View) -> None:
        if view is not self._view:
            self._view, self._made = view, {}

    def _advice(self, narrator: Narrator[Any], found: Evaluations | None) -> Advice:
        advice = self._made.get(bool(found))
        if advice is None or advice.narrator.style != narrator.style:
            advice = self._made[bool(found)] = self.kind(self._coach, narrator, found)
            advice.hint()  # It keeps the weighing, which is nearly all of the work.
        return advice
