"""One style's weights while they are being learned, and the Adam rule that moves them."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from audiogame.games.hearts.search.features import PLAIN_ROWS, ROWS
from audiogame.games.hearts.search.network import SCALE, UNITS, Weights

F = TypeVar("F", bound=Callable[..., Any])
Singles = NDArray[np.float32]

CALM = np.float32(15)
"""Gradients far smaller than this move a weight little, so that rare rows do not wander."""
DECAY = np.float32(0.007)
_LIMIT = np.float32(np.iinfo(np.int8).max / SCALE)
_TINY = np.float32(1e-12)
"""Keeps a fading mean clear of the smallest floats, on which processors are very slow."""

_numba: Any = numba  # It is only partly typed.


def compiled(function: F) -> F:
    """Compile a function with numba, for training. It may allocate, and is not kept on disk."""
    return cast(F, _numba.njit(nogil=True, fastmath=True, error_model="numpy")(function))


class Pupil:
    """The network of one style while it is being trained: its weights, and their gradients."""

    def __init__(self, seed: int, known: Weights | None) -> None:
        """It starts from the plain rows of what is `known`, or else from nothing."""
        self.weights, self.gradients, self._drift, self._spread = np.zeros(
            (4, ROWS, UNITS), np.float32
        )
        self.rounded = np.zeros((ROWS, UNITS), np.int8)
        """Rows that no position has picked stay at 0."""
        if known is None:
            self.weights[:] = np.random.default_rng(seed).normal(0, 0.03, (ROWS, UNITS))
        else:
            self.rounded[:PLAIN_ROWS] = known[:PLAIN_ROWS]
            self.weights[:] = self.rounded / SCALE

    def learn(self, learning_rate: float) -> None:
        """Move the weights one step up the gradients, by the Adam rule, and clear the gradients."""
        _adam(
            self.weights,
            self.gradients,
            self._drift,
            self._spread,
            self.rounded,
            np.float32(learning_rate),
        )


@compiled
def _adam(
    weights: Singles,
    gradients: Singles,
    drift: Singles,
    spread: Singles,
    rounded: Weights,
    learning_rate: np.float32,
) -> None:
    for row in range(ROWS):
        if not (spread[row, 0] or gradients[row].any()):
            continue
        for unit in range(UNITS):
            gradient, gradients[row, unit] = gradients[row, unit], 0
            drift[row, unit] += np.float32(0.1) * (gradient - drift[row, unit]) + _TINY
            spread[row, unit] += (
                np.float32(0.01) * (gradient * gradient - spread[row, unit]) + _TINY
            )
            move = drift[row, unit] / (np.sqrt(spread[row, unit]) + CALM)
            weight = weights[row, unit] + learning_rate * (move - DECAY * weights[row, unit])
            weights[row, unit] = min(max(weight, -_LIMIT), _LIMIT)
            rounded[row, unit] = np.rint(weights[row, unit] * SCALE)
