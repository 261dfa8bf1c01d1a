"""What the small neural networks that rate a card have in common.

Each fact about the card picks a row of weights. A network adds up those rows, drops the negative
sums, and totals the rest. It is whole numbers throughout, so every machine rates alike.
"""

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import step

Weights = NDArray[np.int8]
"""A network's weights, by row and unit. Where there are several networks, that comes first."""

SCALE = 128
"""A weight of this size stands for 1."""


@step
def sum_of_six(weights: Weights, rows: tuple[int, ...], unit: int) -> np.int16:
    """The sum of one unit's weights in six rows.

    Its narrow types and spelled-out sums let numba work on many units at once. With a loop over the
    rows it does not, and a whole search is ten times slower.
    """
    a, b, c, d, e, f = rows
    half = _weight(weights, a, unit) + _weight(weights, b, unit) + _weight(weights, c, unit)
    return half + _weight(weights, d, unit) + _weight(weights, e, unit) + _weight(weights, f, unit)


@step
def _weight(weights: Weights, row: int, unit: int) -> np.int16:
    # The row is unsigned, to spare the test for a negative index.
    return np.int16(weights[np.uint64(row), unit])


@step
def vote(level: np.int16, unit: int) -> np.int32:
    """What a unit adds to a rating: nothing below zero. Every second unit counts against."""
    return np.int32(np.int32(max(level, np.int16(0))) * _SIGNS[unit])


_SIGNS = np.resize(np.array([1, -1], np.int16), 64)
