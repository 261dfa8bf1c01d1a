"""Dealing practice hands. The pupil sits in seat 0."""

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.ai.kernels.dice import Dice, one_of, roll
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import DECK
from audiogame.games.hearts.search.deals import any_hand, deal_round
from audiogame.games.hearts.search.passing import habitual_pass
from audiogame.games.hearts.search.rollouts import STYLE
from audiogame.games.hearts.search.styles import SHOOTER, all_losers

PUPIL = 0
RIVAL_SHOOTS = 0.05
"""The share of hands in which a rival is given a strong hand, and goes for the moon with it."""
REDEALS = 12
"""A shooter's hand is the best of up to this many."""


@step
def deal_for(dice: Dice, habits: Floats, style: int, deal: Ints) -> None:
    """Fill an empty deal with a practice hand for a pupil of this style, with the passes made."""
    first, its_style, hand = PUPIL, style, any_hand(dice, DECK)
    if style != SHOOTER and roll(dice) < RIVAL_SHOOTS:
        first, its_style = 1 + one_of(dice, SEATS - 1), SHOOTER
    for _ in range(one_of(dice, REDEALS) if its_style == SHOOTER else 0):
        other = any_hand(dice, DECK)
        hand = other if all_losers(other) < all_losers(hand) else hand
    steps, gift = one_of(dice, SEATS), habitual_pass(dice, habits, its_style, hand)
    deal_round(dice, habits, first, hand, steps, deal)
    deal[first] &= ~gift
    deal[(first + steps) % SEATS] |= gift
    deal[STYLE + first], deal[STYLE + PUPIL] = its_style, style
