"""What a game gives its coach, and the advice on one decision. All of it works from one view."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, Generic, NamedTuple

from audiogame.ai.ranking import Ranking
from audiogame.ai.search import Evaluation, Evaluations, Outlook, best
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
from audiogame.narration.words import Phrase, _, capital, ngettext

RUNNERS_UP = 3
"""Of the hundreds of ways to choose several cards, how many are read out."""


class Rule(NamedTuple):
    name: str
    """Stored in the player's settings once the rule has been explained, so it never changes."""
    text: str


class Loss(NamedTuple):
    """One way in which a move does worse than a better one."""

    weight: float
    text: str
    """It is about the better move, which it calls "it"."""


@dataclass(frozen=True)
class Slip(Generic[V]):
    """A move that cost something."""

    view: V
    made: Choice
    better: Choice
    plan: str
    """What the search meant to do after the better move."""


class Habit(NamedTuple):
    """A kind of slip."""

    name: str
    """Stored with the costs of each hand, so it never changes."""
    lesson: str
    words: Phrase
    fits: Callable[[Slip[Any]], bool]


@dataclass(frozen=True, kw_only=True)
class Coach(Generic[V]):
    rank: Callable[[V], Ranking]
    """The moves as a sound player orders them. It settles ties, and serves without a search."""
    reasons: Callable[[Scene[V], Choice, Evaluation | None], Iterable[str]]
    """What speaks for a move, weightiest first, given what the search has found of it."""
    losses: Callable[[Scene[V], Outlook, Outlook], Iterable[Loss]] = lambda *_given: ()
    """How the second of two moves does worse, by what the search foresees of each."""
    stakes: Callable[[Scene[V], Choice, Evaluations], str] = lambda *_given: ""
    """What hangs on a move, where a learner would ask. With no search, it gets no values."""
    objection: Callable[[Scene[V], Choice], str] = lambda *_given: ""
    """What is plainly wrong with a move that the player asks about."""
    alarm: Callable[[Scene[V]], str] = lambda _scene: ""
    """A danger that Teaching warns of, on each turn while it lasts."""
    habits: tuple[Habit, ...] = ()
    """A slip is put down to the first that fits."""
    rules: Callable[[Scene[V], Event], Iterable[Rule]]
    """The rules that an event has just made matter."""
    amount: Callable[[float], str]
    """A difference between two values, in words."""
    slight: float
    """Values closer than this are alike: the search cannot tell them apart."""
    mistake: float
    """A review names a move that costs this much."""
    blunder: float
    """A warning stops a move that costs this much."""


def rounded(value: float) -> str:
    """An average from sampled deals does not deserve many digits."""
    return f"{round(value, 1 if value < 3 else 0):g}"


def in_points(value: float) -> str:
    figure = rounded(value)
    return ngettext("{n} point", "{n} points", 1 if figure == "1" else 2, n=figure)


def percent(chance: float) -> int:
    """To the nearest 5. It is 0 or 100 only for what happened in no deal, or in every one."""
    return min(95, max(5, round(chance * 20) * 5)) if 0 < chance < 1 else round(chance) * 100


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

    def facts(self, choice: Choice) -> list[str]:
        """Of the position, that speak for a move. None where only the search can say why."""
        if self._prompt.forced and not self._prompt.of_cards:
            return [_("It is your only choice.")]
        if self._prompt.forced:
            last = len(self.narrator.view.hand) == 1
            return [_("It is your last card.") if last else _("It is your only playable card.")]
        return list(self.coach.reasons(self.narrator, choice, (self.found or {}).get(choice)))

    def fact_against(self, rival: Choice) -> str:
        """The first for the recommended move that does not speak for the other too, or else any."""
        facts, theirs = self.facts(self.choice), self.facts(rival) if rival else ()
        return next((fact for fact in facts if fact not in theirs), "".join(facts[:1]))

    def loss(self, rival: Choice) -> str:
        """The chief way in which a move does worse. Empty if the search cannot tell."""
        good, bad = (self.found[m].outlook if self.found else None for m in (self.choice, rival))
        losses = list(self.coach.losses(self.narrator, good, bad)) if good and bad else []
        return max(losses).text if losses else ""

    def cost(self, choice: Choice) -> float:
        """On average, against the recommended move."""
        if self.found is None:
            return 0.0
        return (
            self.found[self.choice].value - self.found[in_order(self.narrator.view, choice)].value
        )

    def hint(self, against: Choice = ()) -> Line:
        """The move, and why it beats another: unless one is named, the best that is worse."""
        rival = in_order(self.narrator.view, against) or self._rival
        gain, stakes = self._gain(rival), self._stakes
        crowded = len(gain) > 1 and stakes
        sentences = ("" if crowded else self.fact_against(against and rival), *gain, stakes)
        why = " ".join(filter(None, sentences)) or self._for_want_of_a_reason
        return join(self._the_move, say(why))

    def why_not(self, choice: Choice) -> Line:
        """Of a whole move, or of the best move that has these cards in it."""
        fitting = (move for move in self._by_merit if set(choice) <= set(move))
        move = next(fitting, ())
        if move == self.choice:
            return join(say(_("That is the coach's choice too.")), self.hint())
        if self.found and self.cost(move) < self.coach.slight:
            alike = _("No reason: {move} does about as well as the hint.", move=self.named(move))
            return join(say(alike), say(self.narrator.advice(self.choice)))
        if not self.found:
            return join(say(self._objection(move)), self.hint(move))
        amount, yours = self.coach.amount(self.cost(move)), self._in_whole(choice)
        worse = _("{move} is worse by about {amount}.", move=capital(yours), amount=amount)
        if len(choice) < len(move):
            worse = _(
                "At best, a choice with {move} is worse by about {amount}.",
                move=yours,
                amount=amount,
            )
        objection = self._objection(move)
        better = (self.fact_against(move), "" if objection else self.loss(move))
        return join(
            say(worse),
            say(objection),
            self._the_move,
            say(" ".join(filter(None, better))),
        )

    def _objection(self, move: Choice) -> str:
        return self.coach.objection(self.narrator, move) if move else ""

    def _in_whole(self, choice: Choice) -> str:
        if not self._prompt.of_cards:
            return self.named(choice)
        cards = the_cards(map(Card, choice))
        return (
            _("choosing {cards}", cards=cards) if len(choice) == self._prompt.count > 1 else cards
        )

    def in_full(self, marked: Choice = ()) -> Line:
        """Every reason, then the alternatives, among them any cards that the player has marked."""
        reasons = (*self.facts(self.choice), *self._gain(self._rival), self._stakes)
        why = " ".join(filter(None, reasons)) or self._for_want_of_a_reason
        lines = [say(self.narrator.advice(self.choice)), say(why)]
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
            return _("choosing {new} in place of {old}", new=new, old=old)
        return the_cards(map(Card, choice))

    @property
    def _the_move(self) -> Line:
        return say(self.narrator.advice(self.choice), f"{self.narrator.cells(self.choice)}:")

    @property
    def _prompt(self) -> Prompt:
        prompt: Prompt = self.narrator.view.prompt
        return prompt

    @cached_property
    def _by_merit(self) -> list[Choice]:
        """The recommended move comes first."""
        view = self.narrator.view
        if not self.found:
            return [in_order(view, move.choice) for move in self.coach.rank(view)]
        return [self.choice, *sorted((m for m in self.found if m != self.choice), key=self.cost)]

    def _others(self) -> list[Choice]:
        return self._by_merit[1:] if self.found else []

    @property
    def _rival(self) -> Choice:
        return next((move for move in self._others() if self.cost(move) >= self.coach.slight), ())

    @property
    def _stakes(self) -> str:
        return self.coach.stakes(self.narrator, self.choice, self.found or {})

    def _gain(self, rival: Choice) -> list[str]:
        """How much, and then the chief way in which it comes about, if the search can tell."""
        if not (self.found and rival):
            return []
        amount, other = self.coach.amount(self.cost(rival)), self.named(rival)
        gain = _("It gains about {amount} over {other}.", amount=amount, other=other)
        return [gain, *filter(None, [self.loss(rival)])]

    @property
    def _for_want_of_a_reason(self) -> str:
        if self.found is None:
            return _("No simple rule says why, but Sharp would.")
        return _("It hardly matters: over many possible deals, every choice does about alike.")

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
        return say(_("{moves}, worse by {amount}.", moves=capital(moves), amount=amount))
