"""One suit of a hand, reduced to its shape: which of the cards still in play are held.

Every holding of one shape plays alike, so a judgement of it is made once and then looked up.
"""

from collections.abc import Callable

import numpy as np

from audiogame.bots.kernels import Floats, size, step
from audiogame.games.hearts.search.bitboard import LANE, RANKS

_HALF = 7
"""A suit is squeezed in two halves, to keep the table small enough for the processor's cache."""
_LOW = (1 << _HALF) - 1


def _squeezed(live: int, held: int) -> int:
    places = [place for place in range(_HALF) if live >> place & 1]
    return sum((held >> place & 1) << rank for rank, place in enumerate(places))


_SQUEEZED = np.array(
    [[_squeezed(live, held) for held in range(_LOW + 1)] for live in range(_LOW + 1)], np.uint8
)


@step
def shape(hand: int, out: int, suit: int) -> int:
    """A bit for each live card, weakest first, set if it is held. One more bit marks the end."""
    held, live = hand >> suit * LANE & RANKS, (hand | out) >> suit * LANE & RANKS
    low = int(_SQUEEZED[live & _LOW, held & _LOW])
    high = int(_SQUEEZED[live >> _HALF, held >> _HALF])
    return 1 << size(live) | high << size(live & _LOW) | low


def by_shape(judge: Callable[[list[int], int], float]) -> Floats:
    """`judge` gets how many rival cards each held card beats, weakest first, and their number."""
    judged = np.zeros(2 * (RANKS + 1))
    for each in range(1, len(judged)):
        live = each.bit_length() - 1
        places = [place for place in range(live) if each >> place & 1]
        beaten = [place - own for own, place in enumerate(places)]
        if rivals := live - len(places):
            judged[each] = judge(beaten, rivals)
    return judged
