"""What a game gives its coach, and the advice on one decision. All of it works from one view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, NamedTuple

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Values, best
from audiogame.engine.cards import Card, without
from audiogame.engine.events import Event
from audiogame.engine.prompts import Ask, Choice, Prompt
from audiogame.engine.rules import V
from audiogame.engine.view import View
from audiogame.narration.cards import card_list
from audiogame.narration.message import Line, say
from audiogame.narration.scene import Scene
from audiogame.narration.words import _, capital


class Rule(NamedTuple):
    name: str
    """Stored in the player's settings once the rule has been explained, so it never changes."""
    text: str


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[V]):
    rank: Callable[[V], Ranking]
    """The moves as a sound player orders them. It settles ties, and serves without a search."""
    reasons: Callable[[Scene[V], Choice, float | None], Iterable[str]]
    """What speaks for a move, weightiest first, given its value if the search has found one."""
    rules: Callable[[Scene[V], Event], Iterable[Rule]]
    """The rules that an event has just made matter."""
    amount: Callable[[float], str]
    """A difference between two values, in words."""
    about_amounts: str
    """Said once, before a learner first hears one."""
    slight: float
    """Values closer than this are alike: the search cannot tell them apart."""
    mistake: float
    """A review names a move that costs this much."""
    blunder: float
    """A warning stops a move that costs this much."""


def rounded(value: float) -> str:
    """An average from sampled deals does not deserve many digits."""
    return f"{round(value, 1 if value < 3 else 0):g}"


RUNNERS_UP = 3
"""Of the hundreds of ways to pass or bury, how many are read out."""


def recommended(coach: Coach[Any], view: View, values: Values | None) -> Choice:
    """Among moves that the search finds alike, the one that a sound player would think of."""
    natural = [in_order(view, move.choice) for move in coach.rank(view)]
    if values is None:
        return natural[0]
    top = best(values)
    return next((move for move in natural if values[top] - values[move] < coach.slight), top)


def in_order(view: View, choice: Iterable[str]) -> Choice:
    """As the search names it."""
    assert view.prompt
    chosen = set(choice)
    return tuple(entry for entry in view.prompt.legal if entry in chosen)


def order_for(view: View, choice: Choice) -> str:
    """The move, as the coach tells you to make it."""
    assert view.prompt
    if view.prompt.ask is Ask.PICK:
        return _("Pick.") if choice[0] == view.prompt.legal[0] else _("Pass.")
    cards = card_list(map(Card, choice))
    if view.prompt.ask is Ask.PASS:
        return _("Pass the {cards}.", cards=cards)
    if view.prompt.ask is Ask.BURY:
        return _("Bury the {cards}.", cards=cards)
    if view.board.trick.plays:
        return _("Play the {card}.", card=cards)
    return _("Lead the {card}.", card=cards)


@dataclass(frozen=True)
class Advice:
    coach: Coach[Any]
    scene: Scene[Any]
    values: Values | None
    """None for a forced move, or when the search has not answered."""

    @cached_property
    def choice(self) -> Choice:
        return recommended(self.coach, self.scene.view, self.values)

    @cached_property
    def reasons(self) -> tuple[str, ...]:
        """Facts of the position. Empty where only the search can say why."""
        if self._prompt.forced:
            last = len(self.scene.view.hand) == 1
            return (_("It is your last card.") if last else _("It is your only playable card."),)
        value = self.values[self.choice] if self.values else None
        return tuple(self.coach.reasons(self.scene, self.choice, value))

    def cost(self, choice: Choice) -> float:
        """On average, against the recommended move."""
        if self.values is None:
            return 0.0
        return self.values[self.choice] - self.values[in_order(self.scene.view, choice)]

    def hint(self) -> Line:
        reason = self.reasons[0] if self.reasons else self._by_search()
        braille = f"{' '.join(self.choice)}: {reason}"
        return say(f"{order_for(self.scene.view, self.choice)} {reason}", braille)

    def in_full(self, marked: Choice = ()) -> Line:
        """Every reason, then the alternatives, among them any cards that the player has marked."""
        sentences = [
            order_for(self.scene.view, self.choice),
            *(self.reasons or [self._by_search()]),
        ]
        if self.values:
            sentences += [_("The alternatives, on average:"), *self._alternatives(self.values)]
        if self.values and len(marked) == self._prompt.count:
            sentences.append(self._priced(_("your marked cards"), self.cost(marked)))
        return say(" ".join(sentences))

    def warning(self, choice: Choice) -> Line:
        """Empty unless the move is a costly one. It does not give the better move away."""
        if (cost := self.cost(choice)) < self.coach.blunder:
            return Line()
        amount = self.coach.amount(cost)
        return say(_("Careful: that costs about {amount} on average.", amount=amount))

    def named(self, choice: Choice) -> str:
        if self._prompt.ask is Ask.PICK:
            return _("picking") if choice[0] == self._prompt.legal[0] else _("passing")
        shared = set(choice) & set(self.choice)
        if shared and len(shared) < len(choice):
            new, old = (card_list(without(map(Card, c), shared)) for c in (choice, self.choice))
            return _("the {new} in place of the {old}", new=new, old=old)
        return _("the {cards}", cards=card_list(map(Card, choice)))

    @property
    def _prompt(self) -> Prompt:
        prompt: Prompt = self.scene.view.prompt
        return prompt

    def _others(self, values: Values) -> list[Choice]:
        return sorted((move for move in values if move != self.choice), key=self.cost)

    def _by_search(self) -> str:
        if self.values is None:
            return _("No simple rule says why, but Sharp would.")
        worse = [move for move in self._others(self.values) if self.cost(move) >= self.coach.slight]
        if not worse:
            return _("It hardly matters: over many possible deals, every choice does about alike.")
        return _(
            "No simple rule says why. Over many possible deals, {other} is worse by {amount}.",
            other=self.named(worse[0]),
            amount=self.coach.amount(self.cost(worse[0])),
        )

    def _alternatives(self, values: Values) -> list[str]:
        others = self._others(values)
        if self._prompt.ask is not Ask.PLAY:
            return [self._priced(self.named(m), self.cost(m)) for m in others[:RUNNERS_UP]]
        alike = (
            list(moves) for _price, moves in groupby(others, lambda m: self._price(self.cost(m)))
        )
        return [
            self._priced(card_list(Card(move[0]) for move in moves), self.cost(moves[0]))
            for moves in alike
        ]

    def _price(self, cost: float) -> str:
        if cost < self.coach.slight:
            return _("about the same")
        return _("worse by {amount}", amount=self.coach.amount(cost))

    def _priced(self, moves: str, cost: float) -> str:
        return _("{moves}, {price}.", moves=capital(moves), price=self._price(cost))
