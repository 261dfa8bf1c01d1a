"""The networks that rate a card for the players in a rollout, one for each style.

`dev/training/hearts` learns the weights.
"""

from functools import cache
from pathlib import Path

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.network import Weights, sum_of_six, vote
from audiogame.games.hearts.search.features import NO_ROW, Rows

FILE = Path(__file__).with_name("weights.npz")
UNITS = 64


@cache
def learned() -> Weights:
    """The trained weights that ship with the game, by style, read from their file once."""
    with np.load(FILE) as stored:
        weights: Weights = stored["weights"]
    return weights


@step
def rate(weights: Weights, style: int, rows: Rows) -> int:
    """The network's rating of a card for one style, from the rows it picks. Higher is better."""
    own, total = weights[style], np.int32(0)
    first, second, third, jack = rows[:6], rows[6:12], rows[12:18], rows[18:]
    for unit in range(UNITS):
        level = np.int16(sum_of_six(own, first, unit) + sum_of_six(own, second, unit))
        level = np.int16(level + sum_of_six(own, third, unit))
        if jack[0] != NO_ROW:
            level = np.int16(level + sum_of_six(own, jack, unit))
        total = np.int32(total + vote(level, unit))
    return int(total)
