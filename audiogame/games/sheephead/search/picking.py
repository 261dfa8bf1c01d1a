"""How an imagined player picks and buries: Sharp's reasons, worked out on bits."""

import numpy as np

from audiogame.ai.kernels import Bits, size, step
from audiogame.games.sheephead import bots as sharp
from audiogame.games.sheephead.search.bitboard import (
    ACES,
    CARDS,
    JACK,
    KINGS,
    MOST_SEATS,
    SUITS,
    TENS,
    TRUMP,
    Bitboard,
    first_pair,
    next_pair,
    points_in,
)

ENOUGH_TO_PICK = np.array([sharp.ENOUGH_TO_PICK.get(seats, 0) for seats in range(MOST_SEATS + 1)])


def _worth_of_every_holding() -> list[int]:
    worths = [0]
    for trump in CARDS[: size(TRUMP)]:
        worth = sharp.TRUMP_WORTH.get(trump, sharp.DIAMOND_WORTH)
        worths += [others + worth for others in worths]
    return worths


TRUMP_WORTH = np.array(_worth_of_every_holding(), np.int16)
"""By the bits of a hand's trump."""


@step
def pick_merit(table: Bitboard, seat: int, hand: Bits) -> float:
    """Above zero, the seat picks."""
    passes = seat - table.opener + (table.seats if seat < table.opener else 0)
    merit: float = TRUMP_WORTH[hand & TRUMP] - ENOUGH_TO_PICK[table.seats]
    return (
        merit
        + sharp.POINT_TO_BURY * _two_richest(hand & ~TRUMP)
        + (sharp.EACH_PASS * passes if passes else sharp.FIRST_LEAD)
        - (sharp.NO_PARTNER if table.has_partners and hand & JACK else 0.0)
    )


@step
def _two_richest(fail: Bits) -> int:
    aces = min(2, size(fail & ACES))
    tens = min(2 - aces, size(fail & TENS))
    return 11 * aces + 10 * tens + 4 * min(2 - aces - tens, size(fail & KINGS))


@step
def bury_merit(hand: Bits, bury: Bits) -> float:
    fail = hand & ~bury & ~TRUMP
    suits = 0
    for suit in range(len(SUITS)):
        suits += fail & SUITS[suit] != 0
    trump: int = TRUMP_WORTH[bury & TRUMP]
    return (
        points_in(bury)
        + sharp.FAIL_ACE * size(fail & ACES)
        - sharp.VOID_TO_BURY * suits
        - 2 * trump
    )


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
