"""Which card an imagined player plays: the one that a small neural network rates highest.

The network adds up the rows of weights that the facts pick, drops the negative sums, and totals
the rest. It is whole numbers throughout, so every machine rates alike. `dev/training/spades.py`
learns the weights.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, lowest
from audiogame.games.spades.search.bitboard import BELOW, SpadesBitboard, legal_cards
from audiogame.games.spades.search.features import Rows, card_rows, position_rows

Weights = NDArray[np.int8]
"""By row and unit."""

FILE = Path(__file__).with_name("weights.npz")
UNITS = 64
SIGNS = np.resize(np.array([1, -1], np.int16), UNITS)
"""What each unit's level counts for."""


@cache
def trained() -> Weights:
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
            merit = rating(weights, position, card_rows(table, hand, card))
            if merit > most:
                choice, most = card, merit
    return choice


@step
def rating(weights: Weights, position: Rows, card: Rows) -> int:
    """How much the network likes a card. Narrow types let numba work on many units at once."""
    total = np.int32(0)
    for unit in range(UNITS):
        total = np.int32(total + np.int32(level(weights, position, card, unit)) * SIGNS[unit])
    return int(total)


@step
def level(weights: Weights, position: Rows, card: Rows, unit: int) -> np.int16:
    """How strongly one unit answers to a card in a position."""
    both = np.int16(_nine(weights, position, unit) + _nine(weights, card, unit))
    return max(both, np.int16(0))


@step
def _nine(weights: Weights, rows: Rows, unit: int) -> np.int16:
    first = _three(weights, rows[0], rows[1], rows[2], unit)
    second = _three(weights, rows[3], rows[4], rows[5], unit)
    return first + second + _three(weights, rows[6], rows[7], rows[8], unit)


@step
def _three(weights: Weights, a: int, b: int, c: int, unit: int) -> np.int16:
    # A loop over the rows, or a signed index, would keep numba to one unit at a time.
    two = np.int16(weights[np.uint64(a), unit]) + np.int16(weights[np.uint64(b), unit])
    return two + np.int16(weights[np.uint64(c), unit])
