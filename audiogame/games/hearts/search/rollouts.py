"""Playing sampled deals out to the end."""

import numpy as np
from numpy.typing import NDArray

from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import (
    NO_CARD,
    TWO_OF_CLUBS,
    Table,
    advantage,
    after,
    has,
    opening,
    settled,
)
from audiogame.games.hearts.search.compiled import kernel
from audiogame.games.hearts.search.player import consider

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

SHOOTERS = SEATS
"""A deal is a row: the four hands, and then a bit for each seat that is going for the moon."""


def roll_out(table: Table, seat: int, deals: Ints, shoots: bool) -> Floats:
    """The seat's advantage in each deal, when play goes on from this table."""
    outcomes = np.empty(len(deals))
    _roll_out(table, seat, deals, shoots << seat, outcomes)
    return outcomes


@kernel
def _roll_out(start: Table, seat: int, deals: Ints, plan: int, outcomes: Floats) -> None:
    for row in range(len(deals)):
        table, shooters = start, deals[row, SHOOTERS] | plan
        if not table.plays:
            for leader in range(SEATS):
                if has(deals[row, leader], TWO_OF_CLUBS):
                    table = opening(leader)
        while not settled(table):
            hand = deals[row, table.seat] & ~table.gone
            card, _ = consider(table, hand, has(shooters, table.seat) == 1, NO_CARD)
            table = after(table, card)
        outcomes[row] = advantage(table, seat)
