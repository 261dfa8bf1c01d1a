"""What a game gives its coach, and the advice on one decision. All of it works from one view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, NamedTuple

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Evaluation, Evaluations, best
from audiogame.engine.cards import Card, without
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.rules import V
from audiogame.engine.view import View
from audiogame.narration.cards import card_list, the_cards
from audiogame.narration.message import Line, join, say
from audiogame.narration.narrator import Narrator
from audiogame.narration.phases import ChooseOption
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, Words, _, capital

RUNNERS_UP = 3
"""Of the hundreds of ways to choose several cards, how many are read out."""
STILL_OUT, COST = "still_out", "cost"
"""The coach's terms of art. Each is explained the first time that a player hears it."""

Reason = str | Line
"""A sentence. One that has a term of art comes from `using`."""


def using(term: str, sentence: str) -> Line:
    return replace(say(sentence), terms=frozenset({term}))


def still_out(sentence: str, /, **values: object) -> Line:
    """Like `_`, for a sentence with that term."""
    return using(STILL_OUT, Phrase(sentence)(**values))


class Rule(NamedTuple):
    name: str
    """Stored in the player's settings once the rule has been explained, so it never changes."""
    text: str


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[V]):
    rank: Callable[[V], Ranking]
    """The moves as a sound player orders them. It settles ties, and serves without a search."""
    reasons: Callable[[Scene[V], Choice, Evaluation | None], Iterable[Reason]]
    """What speaks for a move, weightiest first, given what the search has found of it."""
    rules: Callable[[Scene[V], Event], Iterable[Rule]]
    """The rules that an event has just made matter."""
    amount: Callable[[float], str]
    """A difference between two values, in words."""
    about_amounts: Words
    slight: float
    """Values closer than this are alike: the search cannot tell them apart."""
    mistake: float
    """A review names a move that costs this much."""
    blunder: float
    """A warning stops a move that costs this much."""

    def why(self, scene: Scene[V], choice: Choice, found: Evaluation | None = None) -> list[Line]:
        return [say(r) if isinstance(r, str) else r for r in self.reasons(scene, choice, found)]


def rounded(value: float) -> str:
    """An average from sampled deals does not deserve many digits."""
    return f"{round(value, 1 if value < 3 else 0):g}"


def recommended(coach: Coach[Any], view: View, found: Evaluations | None) -> Choice:
    """Among moves that the search finds alike, the one that a sound player would think of."""
    natural = [in_order(view, move.choice) for move in coach.rank(view)]
    if found is None:
        return natural[0]
    top = best(found)
    return next((m for m in natural if found[top].value - found[m].value < coach.slight), top)


def in_order(view: View, choice: Iterable[str]) -> Choice:
    """As the search names it."""
    assert view.prompt
    chosen = set(choice)
    return tuple(entry for entry in view.prompt.legal if entry in chosen)


@dataclass(frozen=True)
class Advice:
    """The move to make, why, and what the other moves cost."""

    coach: Coach[Any]
    narrator: Narrator[Any]
    found: Evaluations | None
    """None for a forced move, or when the search has not answered."""

    @cached_property
    def choice(self) -> Choice:
        return recommended(self.coach, self.narrator.view, self.found)

    @cached_property
    def reasons(self) -> list[Line]:
        """Facts of the position. Empty where only the search can say why."""
        if self._prompt.forced:
            last = len(self.narrator.view.hand) == 1
            return [
                say(_("It is your last card.") if last else _("It is your only playable card."))
            ]
        return self.coach.why(self.narrator, self.choice, (self.found or {}).get(self.choice))

    def cost(self, choice: Choice) -> float:
        """On average, against the recommended move."""
        if self.found is None:
            return 0.0
        return (
            self.found[self.choice].value - self.found[in_order(self.narrator.view, choice)].value
        )

    def hint(self) -> Line:
        move = say(self.narrator.advice(self.choice), f"{self.narrator.cells(self.choice)}:")
        return join(move, self.reasons[0] if self.reasons else self._by_search())

    def in_full(self, marked: Choice = ()) -> Line:
        """Every reason, then the alternatives, among them any cards that the player has marked."""
        lines = [say(self.narrator.advice(self.choice)), *(self.reasons or [self._by_search()])]
        if self.found:
            lines += [say(_("The alternatives, on average:")), *self._alternatives()]
        if self.found and len(marked) == self._prompt.count:
            lines.append(self._priced(_("your marked cards"), self.cost(marked)))
        return join(*lines)

    def warning(self, choice: Choice) -> Line:
        """Empty unless the move is a costly one. It does not give the better move away."""
        if (cost := self.cost(choice)) < self.coach.blunder:
            return Line()
        amount = self.coach.amount(cost)
        return say(_("Careful: that costs about {amount} on average.", amount=amount))

    def named(self, choice: Choice) -> str:
        if isinstance(phase := self.narrator.phase, ChooseOption):
            return phase.alternative(choice[0]).doing(n=choice[0])
        shared = set(choice) & set(self.choice)
        if shared and len(shared) < len(choice):
            new, old = (the_cards(without(map(Card, c), shared)) for c in (choice, self.choice))
            return _("{new} in place of {old}", new=new, old=old)
        return the_cards(map(Card, choice))

    @property
    def _prompt(self) -> Prompt:
        prompt: Prompt = self.narrator.view.prompt
        return prompt

    def _others(self) -> list[Choice]:
        return sorted((move for move in self.found or () if move != self.choice), key=self.cost)

    def _by_search(self) -> Line:
        if self.found is None:
            return say(_("No simple rule says why, but Sharp would."))
        worse = [move for move in self._others() if self.cost(move) >= self.coach.slight]
        if not worse:
            return say(
                _("It hardly matters: over many possible deals, every choice does about alike.")
            )
        sentence = _(
            "No simple rule says why. Over many possible deals, {other} is worse by {amount}.",
            other=self.named(worse[0]),
            amount=self.coach.amount(self.cost(worse[0])),
        )
        return using(COST, sentence)

    def _alternatives(self) -> list[Line]:
        if not self.narrator.view.playing:
            return [self._priced(self.named(m), self.cost(m)) for m in self._others()[:RUNNERS_UP]]
        by_price = groupby(self._others(), lambda move: self._price(self.cost(move)))
        return [
            self._priced(card_list(Card(move[0]) for move in moves), self.cost(moves[0]))
            for moves in (list(alike) for _price, alike in by_price)
        ]

    def _price(self, cost: float) -> str:
        """As it is rounded. Empty for a cost that is too slight to tell."""
        return rounded(cost) if cost >= self.coach.slight else ""

    def _priced(self, moves: str, cost: float) -> Line:
        if not self._price(cost):
            return say(_("{moves}, about the same.", moves=capital(moves)))
        amount = self.coach.amount(cost)
        return using(COST, _("{moves}, worse by {amount}.", moves=capital(moves), amount=amount))
