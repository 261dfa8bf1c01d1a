"""The rules of thumb that the lessons of Hearts give, and the order of moves that follows them."""

from collections.abc import Callable, Iterable
from itertools import combinations

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Ranking
from audiogame.coach.contract import LessonRule
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.hearts import bots
from audiogame.games.hearts.coach import moon
from audiogame.games.hearts.coach.facts import ENOUGH_GUARDS, catchers, guards
from audiogame.games.hearts.model import JACK, PACK, PASS_SIZE, QUEEN, HeartsView, penalty
from audiogame.narration.words import _


def rank(view: HeartsView) -> Ranking:
    """The legal moves in the order that a sound player would think of them.

    It is Sharp's order, with the lesson's moves first, and the higher first of two that tie.
    """
    rule = lesson_rule(view)
    taught = {frozenset(move) for move in rule.moves} if rule else set()
    return tuple(
        sorted(
            bots.rank(view),
            key=lambda move: (
                frozenset(move.choice) not in taught,
                -move.merit,
                -PACK.strength(Card(move.choice[0])),
            ),
        )
    )


def lesson_rule(view: HeartsView) -> LessonRule | None:
    """The lessons' rule of thumb for this position, with the moves that obey it.

    It is None where no rule applies, or a moon or the jack of diamonds sets the rules aside.
    """
    assert view.prompt
    if view.all_taken or moon.threat(view) is not None or moon.is_within_reach(view):
        return None
    if not view.playing:
        return _for_the_pass(view.hand)
    trick, legal = view.board.trick, view.prompt.cards
    if not trick.plays:
        return _for_a_lead(view, legal)
    if view.jack_at_stake and (trick.led is Suit.DIAMONDS or JACK in trick.cards):
        return None
    ducks = [card for card in legal if not PACK.beats(card, trick.winning.card)]
    if QUEEN in ducks:
        return LessonRule([(QUEEN,)], _("Usually the spade queen goes at once, but not here."))
    if not view.can_follow:
        return None
    if view.points_barred or (len(trick.plays) == len(view.others) and not penalty(trick)):
        if trick.led is Suit.HEARTS or not (spendable := without(legal, [QUEEN])):
            return None
        return _highest(view, spendable, _("Usually you play high when it's safe, but not here."))
    if ducks and penalty(trick):
        return _highest(view, ducks, _("Usually you duck, and duck high, but not here."))
    return None


def _highest(view: HeartsView, cards: Iterable[Card], exception: str) -> LessonRule:
    """The rule to play the highest of these cards, or one that is its equal."""
    *lower, top = cards
    memory = Memory(view)
    equals = [card for card in lower if memory.above(card) == memory.above(top)]
    return LessonRule([(card,) for card in (*equals, top)], exception)


def _for_the_pass(hand: Cards) -> LessonRule:
    def passes(obeys: Callable[[Cards], object]) -> set[Cards]:
        return set(filter(obeys, combinations(hand, PASS_SIZE)))

    if QUEEN in hand and len(guards(hand)) >= ENOUGH_GUARDS:
        return LessonRule(
            passes(lambda p: QUEEN not in p), _("Guarded queens usually stay, but not here.")
        )
    if QUEEN in hand:
        return LessonRule(
            passes(lambda p: QUEEN in p), _("Exposed queens usually go, but not here.")
        )
    if high := set(catchers(hand)):
        exception = _("High spades usually go, but not here.")
        if len(high) > 1:
            exception = _("Both high spades usually go, but not here.")
        return LessonRule(passes(high.issubset), exception)
    low = set(guards(hand))
    return LessonRule(passes(low.isdisjoint), _("Low spades usually stay, but not here."))


def _for_a_lead(view: HeartsView, legal: Cards) -> LessonRule | None:
    memory = Memory(view)
    if QUEEN not in memory.out[Suit.SPADES]:
        return None
    # Someone who has no spades has no queen to throw.
    lacks = [view.board.voids(seat) for seat in view.others]
    voids = {suit for suits in lacks if Suit.SPADES not in suits for suit in suits}
    risky = [
        card
        for card in legal
        if PACK.suit(card) in voids and (memory.below(card) or not memory.above(card))
    ]
    safe = without(legal, risky)
    if not (risky and safe):
        return None
    exception = _("Someone lacks this suit, but it's worth the risk.")
    return LessonRule([(card,) for card in safe], exception)
