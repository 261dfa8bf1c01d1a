"""What the cards in a hand are likely to cost, and which of them to pass."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import PLAINLY_BAD, RankedMove, Ranking, ranked
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.hearts.bots import jack
from audiogame.games.hearts.bots.moon import HeartsMemory, heart_stopper
from audiogame.games.hearts.model import (
    HAND_SIZE,
    JACK,
    PACK,
    PASS_SIZE,
    QUEEN,
    HeartsView,
    Passed,
)

# Costs are in points.
ANY_QUEEN = 0.3
BARE_QUEEN = 4.9
BARE_HIGH_SPADE = 4.4
"""The ace or king, while someone else has the queen."""
QUEEN_GUARD = 0.59
HIGH_SPADE_GUARD = 0.5
"""The share of each danger that is left after each spade that can be played instead."""
HEART_TRICK = 2.45
SIDE_TRICK = 1.2
QUEEN_DISCARD = 0.7
"""What a trick costs on top, while someone may throw the queen on it."""
LOW_GUARD = 0.57
"""How well a low card shelters the higher ones in its suit."""
ESCAPE = 0.15
"""How much a void, where bad cards can be thrown, eases the whole hand."""


def danger(memory: HeartsMemory, hand: Cards) -> float:
    """Estimate how many penalty points a hand's cards will be forced to take."""
    holdings = {suit: PACK.of_suit(hand, suit) for suit in PACK.suits if memory.out[suit]}
    tricks = sum(
        _forced_tricks(memory, held) * _trick_cost(memory, suit) for suit, held in holdings.items()
    )
    escapes = sum(0.5 ** len(held) for held in holdings.values())
    return (tricks + _queen_danger(memory, hand)) / (1 + ESCAPE * escapes)


def queen_is_out(memory: HeartsMemory) -> bool:
    """Whether another seat still holds the queen of spades."""
    return QUEEN in memory.out[Suit.SPADES]


def height(memory: HeartsMemory, card: Card) -> float:
    """How high a card ranks among its suit's cards still out, from 0 (lowest) to 1 (highest)."""
    lower, higher = len(memory.below(card)), len(memory.above(card))
    return lower / (lower + higher) if higher else 1.0


def _forced_tricks(memory: HeartsMemory, held: Cards) -> float:
    """How many tricks these cards of one suit will have to take."""
    tricks, exposed = 0.0, 1.0
    for card in held:
        high = height(memory, card)
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
    return tricks


def _trick_cost(memory: HeartsMemory, suit: Suit) -> float:
    """The points that taking a trick in this suit is likely to cost."""
    queen = QUEEN_DISCARD if queen_is_out(memory) else 0.0
    if suit is Suit.HEARTS:
        return HEART_TRICK + queen / 2
    hearts = SIDE_TRICK * len(memory.out[Suit.HEARTS]) / HAND_SIZE
    # Nobody can throw the queen on a spade trick: she would be following suit.
    return hearts if suit is Suit.SPADES else hearts + queen


def _queen_danger(memory: HeartsMemory, hand: Cards) -> float:
    """The points that the hand's spades are likely to cost by catching the queen."""
    spades = PACK.of_suit(hand, Suit.SPADES)
    if QUEEN in spades:
        return BARE_QUEEN * QUEEN_GUARD ** (len(spades) - 1) + ANY_QUEEN
    high = sum(PACK.beats(spade, QUEEN) for spade in spades)
    if high and queen_is_out(memory):
        return BARE_HIGH_SPADE * (1 + high) / 2 * HIGH_SPADE_GUARD ** (len(spades) - high)
    return 0.0


LOW_SPADE = 1.1
"""Worth keeping even with nothing to guard, since the queen may arrive in the pass."""
THIN_QUEEN = 16.0
"""The cost of keeping the queen with few spades, since the others lead spades at her."""
LONG_SPADES = 5
"""With this many spades, a kept queen is safe from that."""
STOPPER = 0.5
"""What it is worth to keep a heart that can stop a moon."""


def rank_passes(view: HeartsView) -> Ranking:
    """Rank the likely passes as Sharp does, mainly by the danger that each leaves in the hand.

    Only passes that take the worst cards of some suits are weighed.
    """
    best_heart = PACK.of_suit(view.hand, Suit.HEARTS)[-1:]
    passes = (*_from_the_top(view.hand), *_from_the_top(without(view.hand, best_heart)))
    if prized := [card for card in view.hand if jack.is_prized(view, card)]:
        passes += (*_from_the_top(without(view.hand, prized)),)
    return ranked(_weigh_pass(view, passed) for passed in dict.fromkeys(passes))


def _weigh_pass(view: HeartsView, passed: Cards) -> RankedMove:
    # The passed cards are out from now on: passing the queen puts a kept king of spades in danger.
    after = view.after(Passed(view.seat, passed))
    low_spades = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(passed, Suit.SPADES))
    memory = Memory(after)
    spades = len(PACK.of_suit(after.hand, Suit.SPADES))
    is_thin = QUEEN in after.hand and spades < LONG_SPADES
    reasons = {
        "guard the queen": -THIN_QUEEN * QUEEN_GUARD**spades if is_thin else 0.0,
        "danger left in hand": -danger(memory, after.hand),
        "keep a stopper": STOPPER * heart_stopper(memory, after.hand),
        "play for the jack": jack.WORTH * jack.prospects(memory, after.hand),
        "plainly bad": PLAINLY_BAD if JACK in passed and view.jack_at_stake else 0.0,
        "keep low spades": -LOW_SPADE * low_spades,
    }
    return RankedMove(passed, reasons)


def _from_the_top(hand: Cards) -> Iterator[Cards]:
    """Every pass that takes the worst cards of some suits."""
    worst_first = sorted(hand, key=lambda card: (card == QUEEN, PACK.strength(card)), reverse=True)
    for suits in combinations_with_replacement(PACK.suits, PASS_SIZE):
        passed = tuple(
            card
            for suit in PACK.suits
            for card in PACK.of_suit(worst_first, suit)[: suits.count(suit)]
        )
        if len(passed) == PASS_SIZE:
            yield passed
