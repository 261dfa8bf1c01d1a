"""The advice on the move that is due: worked out once, and the same for the whole turn."""

from dataclasses import dataclass
from typing import Any

from audiogame.ai.search import Evaluations, SearchService, WorkerLostError
from audiogame.coach.advice import Advice
from audiogame.coach.contract import Coach
from audiogame.coach.weighing import Case, in_order
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.host.hints import Hint
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _


@dataclass(frozen=True)
class RecalledAdvice(Advice):
    """A hint that the search gave earlier in this turn, while it is not there to say more."""

    given: Hint

    @property
    def case(self) -> Case:
        return Case(in_order(self.narrator.view, self.given.move))

    def hint(self, against: Choice = ()) -> Line:
        return Line(self.given.speech, self.given.braille)

    def in_full(self, marked: Choice = ()) -> Line:
        return join(self.hint(), say(_("The coach can say no more until its search answers.")))

    def why_not(self, choice: Choice) -> Line:
        return self.in_full()


class Adviser:
    """Asks the search about one turn at a time, and keeps the advice that comes of it.

    `given` is the hint that the turn has had already, if any. No later advice goes against it.
    """

    def __init__(self, coach: Coach[Any], search: SearchService) -> None:
        self.kind = Advice
        """Practice has a kind of its own."""
        self._coach, self._search = coach, search
        self._view: View | None = None
        self._made: dict[bool, Advice] = {}
        """For that view, by whether it has the search's figures."""
        search.worker.start()

    @property
    def warm(self) -> bool:
        return self._search.worker.ready

    def ready(self, narrator: Narrator[Any], given: Hint | None = None) -> Advice | None:
        """The turn's advice, or None while the search thinks. If that is lost, it goes without."""
        self._turn_to(narrator.view)
        if narrator.view.prompt.forced or (given and given.by_rule_of_thumb):
            return self.at_once(narrator, given)
        earlier = self._made.get(True)
        try:
            found = earlier.found if earlier else self._search.evaluate(narrator.view)
        except WorkerLostError:
            return self.at_once(narrator, given)
        return self._advice(narrator, found) if found else None

    def at_once(self, narrator: Narrator[Any], given: Hint | None = None) -> Advice:
        """The advice that needs no search."""
        self._turn_to(narrator.view)
        if given and not given.by_rule_of_thumb:
            return RecalledAdvice(self._coach, narrator, None, given)
        return self._advice(narrator, None)

    def think_ahead(self, narrator: Narrator[Any]) -> None:
        """Work the hint out while the player listens to the table."""
        if not (self.ready(narrator) or self.warm):
            self.at_once(narrator)

    def _turn_to(self, view: View) -> None:
        if view is not self._view:
            self._view, self._made = view, {}

    def _advice(self, narrator: Narrator[Any], found: Evaluations | None) -> Advice:
        advice = self._made.get(bool(found))
        if advice is None or advice.narrator.style != narrator.style:
            advice = self._made[bool(found)] = self.kind(self._coach, narrator, found)
            advice.hint()  # It keeps the weighing, which is nearly all of the work.
        return advice
