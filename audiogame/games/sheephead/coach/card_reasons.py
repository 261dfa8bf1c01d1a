"""The reason that a hint gives for playing a card, put together from the arguments for it.

An argument compares the card with one rival, but a learner often has a third card in mind. So
the first reason may have a second sentence, which answers the most tempting card left over.
"""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from audiogame.coach.advice import HINT_WORDS
from audiogame.coach.contract import Comparison, Reason
from audiogame.games.sheephead.bots import rank
from audiogame.games.sheephead.coach.arguments import FEW, Argument, CardPair, Payoff
from audiogame.games.sheephead.coach.following import to_follow
from audiogame.games.sheephead.coach.leads import to_lead
from audiogame.games.sheephead.coach.leaster import in_a_leaster
from audiogame.games.sheephead.coach.lesson_rules import exception_to_play
from audiogame.games.sheephead.coach.misleading import can_follow, is_misleading
from audiogame.games.sheephead.coach.plans import rules_out, serves
from audiogame.games.sheephead.coach.situation import CardFacts, Situation
from audiogame.games.sheephead.model import SheepheadView
from audiogame.narration.cards import card_name
from audiogame.narration.words import _, word_count

SLIGHT = 0.08
"""The gap in game score under which two moves count as alike."""
TIE_BREAK = 0.001
"""The gap in game score by which the search may part even equal moves."""
NOTICEABLE = 0.1
"""The gain in card points from which the search confirms an argument."""
CONTRADICTED = -1.0
"""The loss in card points from which the search denies an argument."""
FAIR_CHANCE = 0.25
"""The least chance of taking a trick that makes adding points to it a good argument."""
TEMPTING = 3
"""How many other cards a learner is taken to have in mind: those that Sharp ranks first."""
MOVE_WORDS = 5
"""The length of a hint's opening, as in "Play the 7 of clubs."."""


def to_play(comparison: Comparison[SheepheadView]) -> Iterator[Reason]:
    """The reasons why one card is a better play than another, the best first."""
    situation = Situation(comparison.scene)
    pair = CardPair(
        situation, situation.facts_of(comparison.move), situation.facts_of(comparison.rival)
    )
    arguments = _confirmed(pair, comparison)
    if not arguments:
        return
    first, *others = arguments
    idea, text = first.idea, first.text
    if comparison.found:
        left_open = list(_left_open(pair, first, comparison))
        if any(_is_easier_to_explain(pair, third, comparison) for third in left_open):
            return
        # Once the other tempting cards are answered, the reason belongs to this card alone.
        idea = f"{idea} with {pair.card.card}"
        if second := _second_sentence(pair, first, left_open, comparison):
            text = f"{text} {second.text}"
            others = [each for each in others if each.idea != second.idea]
    yield Reason(idea, text, serves(comparison.plan, pair, first.idea))
    for each in others:
        yield Reason(each.idea, each.text, serves(comparison.plan, pair, each.idea))


def ends_alike(comparison: Comparison[SheepheadView]) -> bool:
    """Whether few cards are left, and the search foresees just the same after either move."""
    outlooks = comparison.outlooks
    if not outlooks or len(comparison.view.hand) > FEW:
        return False
    return abs(gap(comparison)) < TIE_BREAK and outlooks[0] == outlooks[1]


def gap(comparison: Comparison[SheepheadView]) -> float:
    """How much more game score the move brings than its rival. It is 0 without a search."""
    found = comparison.found
    return found[comparison.move].value - found[comparison.rival].value if found else 0.0


def _arguments(pair: CardPair) -> list[Argument]:
    if pair.situation.view.leaster:
        arguments = in_a_leaster(pair)
    else:
        arguments = to_follow(pair) if pair.situation.trick.plays else to_lead(pair)
    return [each for each in arguments if not is_misleading(pair, each.idea)]


def _ideas(pair: CardPair) -> set[str]:
    return {each.idea for each in _arguments(pair)}


def _confirmed(pair: CardPair, comparison: Comparison[SheepheadView]) -> list[Argument]:
    """The arguments that only this card can make, and that best agree with the search.

    Those are the ones that it confirms, or else those that it does not deny. The search goes by
    game score, which card points only roughly follow, so a clearly better card may use any.
    """
    is_moot = pair.card.goes_ahead == pair.rival.goes_ahead and ends_alike(comparison)
    arguments = [] if is_moot else _arguments(pair)
    if arguments:
        theirs = _ideas(replace(pair, card=pair.rival, rival=pair.card))
        arguments = [each for each in arguments if each.idea not in theirs]
    if not (arguments and comparison.outlooks):
        return arguments
    gains = _gains(comparison)
    arguments.sort(key=lambda each: each.payoff is Payoff.UNMEASURED)
    confirmed = [each for each in arguments if gains[each.payoff] >= NOTICEABLE]
    undenied = [each for each in arguments if gains[each.payoff] > CONTRADICTED]
    return confirmed or undenied or (arguments if gap(comparison) >= SLIGHT else [])


def _gains(comparison: Comparison[SheepheadView]) -> dict[Payoff, float]:
    """The card points that the search credits the move with, for each kind of payoff."""
    assert comparison.outlooks
    ours, theirs = comparison.outlooks
    now, in_all = ours.now - theirs.now, ours.now + ours.later - theirs.now - theirs.later
    if comparison.view.leaster:
        now, in_all = -now, -in_all
    else:
        now = (now - ours.given + theirs.given) / 2
    gains = {Payoff.NOW: now, Payoff.LATER: in_all - now}
    if not comparison.view.leaster and ours.trick - theirs.trick >= ours.margin / 2:
        gains[Payoff.NOW] = max(NOTICEABLE, now)
    gains[Payoff.OVERALL] = gains[Payoff.UNMEASURED] = NOTICEABLE
    gains[Payoff.IF_OURS] = NOTICEABLE if ours.trick >= FAIR_CHANCE else -inf
    gains[Payoff.IF_LIKELY_OURS] = NOTICEABLE if ours.trick > 0.5 else -inf
    return gains


class ThirdCard(NamedTuple):
    """A tempting card, neither the one advised nor its rival, that an argument leaves open."""

    facts: CardFacts
    shares_the_argument: bool
    """The same argument could be made for it, against the same rival."""
    answers: list[Argument]
    """Why the advised card is better than this one."""


def _left_open(
    pair: CardPair, first: Argument, comparison: Comparison[SheepheadView]
) -> Iterator[ThirdCard]:
    """The tempting cards that neither the argument nor the plan's aim speaks against."""
    situation, card, plan = pair.situation, pair.card, comparison.plan
    if len(situation.playable) == 2:
        return
    ranked = (situation.facts_of(move.choice) for move in rank(comparison.view))
    for place, third in enumerate(each for each in ranked if not each.is_just_like(card)):
        against_it, for_it = replace(pair, rival=third), replace(pair, card=third)
        if third == pair.rival or _answers(first.idea, against_it):
            continue
        if serves(plan, pair, first.idea) and rules_out(plan, situation, third):
            continue
        shares_it = first.idea in _ideas(for_it)
        if shares_it or place < TEMPTING:
            answers = _confirmed(against_it, replace(comparison, rival=(third.card,)))
            yield ThirdCard(third, shares_it, answers)


def _answers(idea: str, pair: CardPair) -> bool:
    """Whether an argument also holds against this rival. Thrift alone never excuses ducking."""
    is_ducking = pair.rival.goes_ahead and not pair.card.goes_ahead
    return idea in _ideas(pair) and not (is_ducking and idea in ("keep a trump", "keep points"))


def _is_easier_to_explain(
    pair: CardPair, third: ThirdCard, comparison: Comparison[SheepheadView]
) -> bool:
    """Whether the third card does at least as well, and has the arguments all on its side."""
    for_it = replace(comparison, move=(third.facts.card,), rival=comparison.move)
    if third.answers or gap(for_it) < 0 or exception_to_play(pair.situation, third.facts):
        return False
    return bool(_confirmed(CardPair(pair.situation, third.facts, pair.card), for_it))


def _second_sentence(
    pair: CardPair,
    first: Argument,
    left_open: Sequence[ThirdCard],
    comparison: Comparison[SheepheadView],
) -> Argument | None:
    """The answer to the most tempting card left open, if the hint has room for one."""
    exception = exception_to_play(pair.situation, pair.card)
    room = HINT_WORDS - MOVE_WORDS - word_count(exception, first.text)
    for third in left_open:
        answers, card = list(third.answers), third.facts.card
        if third.shares_the_argument and abs(gap(replace(comparison, rival=(card,)))) < SLIGHT:
            text = _("The same reason fits your {rival}.", rival=card_name(card))
            answers.append(Argument(Payoff.UNMEASURED, "as good", text))
        for answer in answers:
            if word_count(answer.text) <= room and can_follow(first.idea, answer.idea):
                return answer
    return None
