"""Which card an imagined player plays: the one that a small neural network rates highest.

`dev/training/spades` learns the weights.
"""

from functools import cache
from pathlib import Path

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, lowest
from audiogame.ai.kernels.network import Weights, sum_of_six, vote
from audiogame.games.spades.search.bitboard import BELOW, SpadesBitboard, legal_cards
from audiogame.games.spades.search.features import Rows, card_rows, position_rows

FILE = Path(__file__).with_name("weights.npz")
UNITS = 64


@cache
def learned() -> Weights:
    """The weights that ship with the game."""
    with np.load(FILE) as stored:
        return np.array(stored["weights"], np.int8)


@step
def choices(table: SpadesBitboard, hand: Bits) -> Bits:
    """The legal cards that differ: of cards that are equals, only the lowest."""
    legal = rest = legal_cards(table, hand)
    rivals = table.unplayed | (1 << table.winning_card if table.laid else 0)
    distinct = 0
    while rest:
        card = lowest(rest)
        rest ^= 1 << card
        lower = rivals & BELOW[card]
        if lower & legal <= lower & ~legal:  # The next card down is not one of these.
            distinct |= 1 << card
    return distinct


@step
def choose_card(weights: Weights, table: SpadesBitboard, hand: Bits) -> int:
    """The card that an imagined player plays from this hand."""
    cards = choices(table, hand)
    choice = lowest(cards)
    if cards & cards - 1:
        position, most = position_rows(table, hand), -(1 << 30)
        while cards:
            card = lowest(cards)
            cards ^= 1 << card
            merit = _rating(weights, position, card_rows(table, hand, card))
            if merit > most:
                choice, most = card, merit
    return choice


@step
def _rating(weights: Weights, position: Rows, card: Rows) -> int:
    """How much the network likes a card in a position."""
    rows, total = position + card, np.int32(0)
    first, second, third = rows[:6], rows[6:12], rows[12:]
    for unit in range(UNITS):
        level = np.int16(sum_of_six(weights, first, unit) + sum_of_six(weights, second, unit))
        total = np.int32(total + vote(np.int16(level + sum_of_six(weights, third, unit)), unit))
    return int(total)
