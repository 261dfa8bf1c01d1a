"""How an imagined player picks and buries: by its trump, and the points that it can bank."""

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, size
from audiogame.ai.kernels.tricks import MOST_SEATS
from audiogame.games.sheephead.bots.calling import SIDE_ACE, USUAL_BURY
from audiogame.games.sheephead.bots.picking import FAIL_ACE, SIDE_VOID, VOID
from audiogame.games.sheephead.search.bitboard import (
    ACES,
    BY_ACE,
    JACK,
    KINGS,
    SUITS,
    TENS,
    TRUMP,
    SheepheadBitboard,
    first_pair,
    next_pair,
    points_in,
)
from audiogame.games.sheephead.search.calling import price_of_the_call, trump_worth

FORCED = 1000.0


@step
def pick_merit(table: SheepheadBitboard, seat: int, hand: Bits) -> float:
    """How good picking looks to an imagined player with this hand. Above zero, it picks."""
    passes = seat - table.opener + (table.seats if seat < table.opener else 0)
    if table.forced and passes == table.seats - 1:
        return FORCED
    jack = size(hand & JACK)
    to_bury = table.point_to_bury[jack] * (_richest_pair(hand & ~TRUMP) - USUAL_BURY)
    return trump_worth(hand) + to_bury + table.for_picking[jack * MOST_SEATS + passes]


@step
def _richest_pair(fail: Bits) -> int:
    """The most points that two of these fail cards have."""
    aces = min(2, size(fail & ACES))
    tens = min(2 - aces, size(fail & TENS))
    return 11 * aces + 10 * tens + 4 * min(2 - aces - tens, size(fail & KINGS))


@step
def bury_merit(table: SheepheadBitboard, hand: Bits, bury: Bits) -> float:
    """How good it looks to bury these two cards of a hand: bank points, make voids, keep trump."""
    fail = hand & ~bury & ~TRUMP
    suits = 0
    for suit in range(len(SUITS)):
        suits += fail & SUITS[suit] != 0
    void, ace = (SIDE_VOID, SIDE_ACE) if table.partner_by == BY_ACE else (VOID, FAIL_ACE)
    merit = points_in(bury) + ace * size(fail & ACES) - void * suits - 2 * trump_worth(bury)
    return merit - price_of_the_call(table, hand & ~bury, bury)


@step
def best_bury(table: SheepheadBitboard, hand: Bits) -> Bits:
    """The two cards that an imagined picker buries, from a hand that has the blind in it."""
    best, most = 0, -np.inf
    bury = first_pair(hand)
    while bury:
        merit = bury_merit(table, hand, bury)
        if merit > most:
            best, most = bury, merit
        bury = next_pair(hand, bury)
    return best
