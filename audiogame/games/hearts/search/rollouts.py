"""Playing sampled deals out to the end."""

import numpy as np

from audiogame.bots.kernels import Floats, Ints, kernel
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
from audiogame.games.hearts.search.player import DUCK, GUARD, SHOOT, WATCH, consider
from audiogame.games.hearts.search.shooting import tempted

SHOOTERS = SEATS
"""A deal is a row: the four hands, and then a bit for each seat that is going for the moon."""
CUNNING = 6
"""In one deal of so many, another seat is quick to suspect a moon and to try for one itself.

Without that, the search would count on opponents who are always slow to notice.
"""
GUARDED = 2
"""In one deal of so many, the others see through the searching seat's moon at its first point."""


def roll_out(table: Table, seat: int, deals: Ints, shoots: bool) -> Floats:
    """The seat's advantage in each deal, when play goes on from this table."""
    outcomes = np.empty(len(deals))
    _roll_out(table, seat, deals, shoots, outcomes)
    return outcomes


@kernel
def _roll_out(start: Table, seat: int, deals: Ints, shoots: bool, outcomes: Floats) -> None:
    for row in range(len(deals)):
        table, shooters = start, deals[row, SHOOTERS] | shoots << seat
        guarded, exposed = row // CUNNING % GUARDED == 0, shoots
        if not table.plays:
            for leader in range(SEATS):
                if has(deals[row, leader], TWO_OF_CLUBS):
                    table = opening(leader)
        while not settled(table):
            hand = deals[row, table.seat] & ~table.gone
            cunning = table.seat != seat and table.seat == row % CUNNING
            plan = WATCH if cunning else DUCK
            if has(shooters, table.seat) or (
                (cunning or table.seat == seat) and tempted(table, hand)
            ):
                plan = SHOOT
                exposed |= table.seat == seat
            if guarded and exposed and table.collector == seat and table.seat != seat:
                plan = GUARD
            card, _ = consider(table, hand, plan, NO_CARD)
            table = after(table, card)
        outcomes[row] = advantage(table, seat)
