"""One suit of a hand, reduced to its shape: which of the cards still in play are held.

Every holding of one shape plays alike, so a judgement of it is made once and then looked up.
"""

from collections.abc import Callable, Hashable, Iterator

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import Floats, step
from audiogame.ai.kernels.bitsets import size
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
    """Reduce one suit of a hand to a number that says which of its live cards are held.

    There is a bit for each card still in play, weakest first, which is set if the card is held. One
    more bit marks the end.
    """
    held, live = hand >> suit * LANE & RANKS, (hand | out) >> suit * LANE & RANKS
    low = int(_SQUEEZED[live & _LOW, held & _LOW])
    high = int(_SQUEEZED[live >> _HALF, held >> _HALF])
    return 1 << size(live) | high << size(live & _LOW) | low


def by_shape(judge: Callable[[list[int], int], float]) -> Floats:
    """Make a table of what a function says of every shape of holding, for kernels to look up.

    `judge` gets how many rival cards each held card beats, weakest first, and how many rival cards
    there are. A shape with no rivals gets 0.
    """
    return np.array([judge(beaten, rivals) if rivals else 0.0 for beaten, rivals in _shapes()])


def kinds_by_shape(describe: Callable[[list[int], int], Hashable]) -> NDArray[np.int16]:
    """Make a table that sorts every shape of holding into a numbered kind.

    Shapes that `describe` gives the same answer for are of one kind. The numbers count up from 0.
    """
    kinds: dict[Hashable, int] = {}
    return np.array([kinds.setdefault(describe(*each), len(kinds)) for each in _shapes()], np.int16)


def _shapes() -> Iterator[tuple[list[int], int]]:
    for each in range(2 * (RANKS + 1)):
        live = max(0, each.bit_length() - 1)
        places = [place for place in range(live) if each >> place & 1]
        yield [place - own for own, place in enumerate(places)], live - len(places)
