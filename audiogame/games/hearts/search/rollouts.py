"""Playing sampled deals out to the end."""

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, step
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import (
    TWO_OF_CLUBS,
    Bitboard,
    advantage,
    after,
    has,
    opening,
    settled,
)
from audiogame.games.hearts.search.network import Weights, learned
from audiogame.games.hearts.search.player import choose
from audiogame.games.hearts.search.styles import CAREFUL, SHOOTER

STYLE, MOOD, COLUMNS = SEATS, 2 * SEATS, 2 * SEATS + 1
"""A deal is a row: the four hands, the four players' styles, and the mood that they are in."""


def roll_out(table: Bitboard, seat: int, deals: Ints, shoots: bool) -> Floats:
    """The seat's advantage in each deal, when play goes on from this table."""
    outcomes = np.empty(len(deals))
    deals[:, STYLE + seat] = SHOOTER if shoots else CAREFUL
    _roll_out(learned(), table, seat, deals, outcomes)
    return outcomes


@kernel
def _roll_out(weights: Weights, start: Bitboard, seat: int, deals: Ints, outcomes: Floats) -> None:
    for row in range(len(deals)):
        table = start if start.plays else first_lead(deals[row])
        outcomes[row] = advantage(played_out(weights, table, deals[row]), seat)


@step
def first_lead(deal: Ints) -> Bitboard:
    leader = 0
    while not has(deal[leader], TWO_OF_CLUBS):
        leader += 1
    return opening(leader)


@step
def next_card(weights: Weights, table: Bitboard, deal: Ints) -> int:
    hand = deal[table.seat] & ~table.gone
    return choose(weights, table, hand, deal[STYLE + table.seat], deal[MOOD])


@step
def played_out(weights: Weights, table: Bitboard, deal: Ints) -> Bitboard:
    while not settled(table):
        table = after(table, next_card(weights, table, deal))
    return table
