"""Sampling the unseen cards before the pass, when nothing is known about them."""

from random import Random

import numpy as np

from audiogame.bots.kernels import Dice, Floats, Ints, any_card, dice_from, kernel, one_of, step
from audiogame.games.hearts.model import HAND_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import DECK, bits
from audiogame.games.hearts.search.passing import habits, habitual_pass
from audiogame.games.hearts.search.player import MOODS
from audiogame.games.hearts.search.rollouts import COLUMNS, MOOD, STYLE
from audiogame.games.hearts.search.styles import any_style


def before_passing(view: HeartsView, luck: Random, number: int) -> Ints:
    """Deals in which the others have passed, and this seat has yet to."""
    deals = np.zeros((number, COLUMNS), np.int64)
    _deal(dice_from(luck), habits(), view.seat, bits(view.hand), view.direction.steps, deals)
    return deals


@kernel
def _deal(dice: Dice, habits: Floats, me: int, mine: int, steps: int, deals: Ints) -> None:
    for row in range(len(deals)):
        deal_round(dice, habits, me, mine, steps, deals[row])


@step
def deal_round(dice: Dice, habits: Floats, me: int, mine: int, steps: int, deal: Ints) -> None:
    """Fills an empty deal, all but this seat's style and pass."""
    left, deal[me], deal[MOOD] = DECK ^ mine, mine, one_of(dice, MOODS)
    for away in range(1, SEATS):
        seat, hand = (me + away) % SEATS, any_hand(dice, left)
        left ^= hand
        deal[STYLE + seat] = any_style(dice, hand)
        gift = habitual_pass(dice, habits, deal[STYLE + seat], hand)
        deal[seat] |= hand ^ gift
        deal[(seat + steps) % SEATS] |= gift


@step
def any_hand(dice: Dice, cards: int) -> int:
    hand = 0
    for _ in range(HAND_SIZE):
        hand |= 1 << any_card(dice, cards ^ hand)
    return hand
