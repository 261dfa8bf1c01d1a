"""Which three cards to pass: those that leave the safest hand."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from audiogame.ai.memory import Memory
from audiogame.ai.ranking import Move, Ranking, ranked
from audiogame.engine.cards import Cards, Suit
from audiogame.games.hearts.bots.danger import danger
from audiogame.games.hearts.model import PACK, PASS_SIZE, QUEEN, HeartsView, Passed

LOW_SPADE = 2.5
"""Worth keeping even with nothing to guard, since the queen may arrive in the pass."""


def rank_passes(view: HeartsView) -> Ranking:
    return ranked(_weigh(view, passed) for passed in _from_the_top(view.hand))


def _weigh(view: HeartsView, passed: Cards) -> Move:
    # The passed cards are out from now on: passing the queen puts a kept king of spades in danger.
    after = view.after(Passed(view.seat, passed))
    low_spades = sum(PACK.beats(QUEEN, card) for card in PACK.of_suit(passed, Suit.SPADES))
    reasons = {
        "danger left in hand": -danger(Memory(after), after.hand),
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
