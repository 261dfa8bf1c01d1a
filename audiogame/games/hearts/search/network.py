"""A small neural network that rates a card for the players in a rollout.

It adds up some rows of weights, drops the negative sums, and totals the rest. It is whole numbers
throughout, so every machine rates alike. `dev/training` learns the weights.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import step
from audiogame.games.hearts.search.features import NO_ROW, Rows

Weights = NDArray[np.int8]
"""The network's weights, by style, row and unit."""

FILE = Path(__file__).with_name("weights.npz")
UNITS = 64
SIGNS = np.resize(np.array([1, -1], np.int16), UNITS)
"""Every second unit counts against a card."""
SCALE = 128
"""A weight of this size stands for 1."""


@cache
def learned() -> Weights:
    """The trained weights that ship with the game, read from their file once."""
    with np.load(FILE) as stored:
        weights: Weights = stored["weights"]
    return weights


@step
def rate(weights: Weights, style: int, rows: Rows) -> int:
    """The network's rating of a card for one style, from the rows it picks. Higher is better.

    Its narrow types and spelled-out sums let numba work on many units at once. With a loop over the
    rows it does not, and the whole search is ten times slower.
    """
    own, total = weights[style], np.int32(0)
    first, second, third, jack = rows[:6], rows[6:12], rows[12:18], rows[18:]
    for unit in range(UNITS):
        level = np.int16(_six(own, first, unit) + _six(own, second, unit) + _six(own, third, unit))
        if jack[0] != NO_ROW:
            level = np.int16(level + _six(own, jack, unit))
        total = np.int32(total + np.int32(max(level, np.int16(0))) * SIGNS[unit])
    return int(total)


@step
def _six(own: NDArray[np.int8], rows: Rows, unit: int) -> np.int16:
    a, b, c, d, e, f = rows
    half = _weight(own, a, unit) + _weight(own, b, unit) + _weight(own, c, unit)
    return half + _weight(own, d, unit) + _weight(own, e, unit) + _weight(own, f, unit)


@step
def _weight(own: NDArray[np.int8], row: int, unit: int) -> np.int16:
    return np.int16(own[np.uint64(row), unit])  # Unsigned, to spare the test for a negative index.
