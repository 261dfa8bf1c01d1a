"""How the other seats are taken to pass: the safer the ten cards kept, the likelier the pass."""

from functools import cache
from itertools import combinations_with_replacement
from random import Random

import numpy as np

from audiogame.bots.kernels import Dice, Floats, Ints, any_card, dice_from, kernel, size, step
from audiogame.games.hearts.model import HAND_SIZE, PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import (
    DECK,
    LANE,
    QUEEN,
    RANKS,
    SPADES,
    SUITS,
    below,
    bits,
    has,
    highest,
    of_suit,
)
from audiogame.games.hearts.search.ducking import escape, suit_danger

VOID = 2.3
LOW_SPADE = 1.5
"""What it is worth to keep a void, and each spade below the queen."""
DOUBT = 1.5
"""A pass that leaves this much more danger is made e times less often."""
WHIM = 0.2
"""The share of passes that follow no habit we know, such as those made for the moon."""
PASSES = 286

_SHAPES = np.array(list(combinations_with_replacement(SUITS, PASS_SIZE)))
"""Which suits three cards can come from."""


def before_passing(view: HeartsView, luck: Random, number: int) -> Ints:
    """Deals in which the others have passed, and this seat has yet to."""
    deals = np.zeros((number, SEATS + 1), np.int64)
    _deal(dice_from(luck), habits(), view.seat, bits(view.hand), view.direction.steps, deals)
    return deals


@kernel
def _deal(dice: Dice, habits: Floats, me: int, mine: int, steps: int, deals: Ints) -> None:
    for row in range(len(deals)):
        left = DECK ^ mine
        deals[row, me] = mine
        for away in range(1, SEATS):
            hand = 0
            for _ in range(HAND_SIZE):
                hand |= 1 << any_card(dice, left ^ hand)
            left ^= hand
            gift = usual_pass(habits, hand)
            deals[row, (me + away) % SEATS] |= hand ^ gift
            deals[row, (me + away + steps) % SEATS] |= gift


@cache
def habits() -> Floats:
    """By suit, holding and n: the total appeal of all the ways to pass n cards from it."""
    appeal = np.zeros((len(SUITS), RANKS + 1, PASS_SIZE + 1))
    _fill(appeal)
    holdings = np.arange(RANKS + 1)
    for rank in range(RANKS.bit_length()):
        with_it = holdings[holdings >> rank & 1 == 1]
        appeal[:, with_it, 1:] += appeal[:, with_it ^ 1 << rank, :-1]
    return appeal


@kernel
def _fill(appeal: Floats) -> None:
    for suit in range(len(SUITS)):
        for holding in range(RANKS + 1):
            kept = holding << suit * LANE
            safety = VOID * escape(kept, DECK, suit) + LOW_SPADE * size(below(kept, QUEEN))
            safety -= suit_danger(kept, DECK & ~kept, suit)
            appeal[suit, holding, 0] = np.exp(safety / DOUBT)


@step
def appeal_of(habits: Floats, kept: int) -> float:
    appeal = 1.0
    for suit in range(len(SUITS)):
        appeal *= habits[suit, kept >> suit * LANE & RANKS, 0]
    return appeal


@step
def chance_of_pass(habits: Floats, kept: int, gift: int) -> float:
    # Appeal multiplies across suits, so all the passes can be summed a suit at a time.
    none, one, two, three = 1.0, 0.0, 0.0, 0.0
    for suit in range(len(SUITS)):
        holding = (kept | gift) >> suit * LANE & RANKS
        by_0, by_1 = habits[suit, holding, 0], habits[suit, holding, 1]
        by_2, by_3 = habits[suit, holding, 2], habits[suit, holding, 3]
        three = three * by_0 + two * by_1 + one * by_2 + none * by_3
        two = two * by_0 + one * by_1 + none * by_2
        one = one * by_0 + none * by_1
        none *= by_0
    return WHIM / PASSES + (1 - WHIM) * appeal_of(habits, kept) / three


@step
def usual_pass(habits: Floats, hand: int) -> int:
    """The most appealing of the passes that take the worst cards of some suits."""
    gift, best = 0, 0.0
    for shape in range(len(_SHAPES)):
        kept = hand
        for place in range(PASS_SIZE):
            suit = _SHAPES[shape, place]
            if suit == SPADES and has(kept, QUEEN):
                kept ^= 1 << QUEEN
            elif of_suit(kept, suit):
                kept ^= 1 << highest(of_suit(kept, suit))
        if size(hand ^ kept) == PASS_SIZE and appeal_of(habits, kept) > best:
            gift, best = hand ^ kept, appeal_of(habits, kept)
    return gift
