"""How an imagined player picks and buries: by its trump, and the points that it can bank."""

import numpy as np

from audiogame.ai.kernels import Bits, size, step
from audiogame.games.sheephead.search.bitboard import (
    ACES,
    JACK,
    JACKS,
    QUEENS,
    SUITS,
    TENS,
    TRUMP,
    Bitboard,
    bits,
    first_pair,
    next_pair,
    points_in,
)

# Worths are in card points.
ENOUGH_TO_PICK = np.array([0, 0, 0, 80, 28, 43, 51])
"""By the number of players."""
NO_PARTNER = 36.0
FIRST_LEAD = 4.0
EACH_PASS = 6.0
RICH_CARD = 5.8
VOID = 8.0
FAIL_ACE = 13.0
BLACK_QUEENS = bits(["QC", "QS"])


@step
def _trump_worth(cards: Bits) -> int:
    queens = 5 * size(cards & QUEENS) + 5 * size(cards & BLACK_QUEENS)
    return 8 * size(cards & TRUMP) + size(cards & JACKS) + queens


@step
def pick_merit(table: Bitboard, seat: int, hand: Bits) -> float:
    """Above zero, the seat picks."""
    passes = seat - table.opener + (table.seats if seat < table.opener else 0)
    merit: float = _trump_worth(hand) - ENOUGH_TO_PICK[table.seats]
    return (
        merit
        + RICH_CARD * min(2, size(hand & ~TRUMP & (ACES | TENS)))
        + (EACH_PASS * passes if passes else FIRST_LEAD)
        - (NO_PARTNER if table.has_partners and hand & JACK else 0.0)
    )


@step
def bury_merit(hand: Bits, bury: Bits) -> float:
    fail = hand & ~bury & ~TRUMP
    suits = 0
    for suit in range(len(SUITS)):
        suits += fail & SUITS[suit] != 0
    return points_in(bury) + FAIL_ACE * size(fail & ACES) - VOID * suits - 2 * _trump_worth(bury)


@step
def best_bury(hand: Bits) -> Bits:
    best, most = 0, -np.inf
    bury = first_pair(hand)
    while bury:
        merit = bury_merit(hand, bury)
        if merit > most:
            best, most = bury, merit
        bury = next_pair(hand, bury)
    return best
