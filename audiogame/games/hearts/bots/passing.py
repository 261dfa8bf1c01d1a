"""Which three cards to pass: those that leave the safest hand."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from audiogame.bots.memory import Memory
from audiogame.bots.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Cards, Suit, without
from audiogame.games.hearts.bots.danger import HeartsMemory, danger
from audiogame.games.hearts.model import PACK, PASS_SIZE, QUEEN, HeartsView

LOW_SPADE = 2.0
"""Worth keeping even with nothing to guard, since the queen may arrive in the pass."""


def rank_passes(view: HeartsView) -> Ranking:
    memory = Memory(view)
    return ranked(_weigh(memory, passed) for passed in _from_the_top(view.hand))


def _weigh(memory: HeartsMemory, passed: Cards) -> Move:
    low_spades = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(passed, Suit.SPADES))
    reasons = {
        "danger left in hand": -danger(memory, without(memory.view.hand, passed)),
        "keep low spades": -LOW_SPADE * low_spades,
    }
    return Move(passed, reasons)


def _from_the_top(hand: Cards) -> Iterator[Cards]:
    """Every pass that takes the worst cards of some suits. No other is worth a thought."""
    worst_first = sorted(hand, key=lambda card: (card == QUEEN, PACK.strength(card)), reverse=True)
    for suits in combinations_with_replacement(PACK.suits, PASS_SIZE):
        passed = tuple(
            card
            for suit in PACK.suits
            for card in PACK.of_suit(worst_first, suit)[: suits.count(suit)]
        )
        if len(passed) == PASS_SIZE:
            yield passed
