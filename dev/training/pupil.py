"""A network while it is being learned: the gradients that a turn gives it, and the Adam rule."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import Floats, Ints
from audiogame.ai.kernels.dice import Dice, roll
from audiogame.ai.kernels.network import SCALE, Weights

F = TypeVar("F", bound=Callable[..., Any])
Singles = NDArray[np.float32]

WARMING = 30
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
    """One network while it is being trained: its weights, and their gradients."""

    def __init__(self, seed: int, known: Weights) -> None:
        """It starts from the weights that are `known`. If those are all 0, it starts at random."""
        self.weights, self.gradients, self._drift, self._spread = np.zeros(
            (4, *known.shape), np.float32
        )
        self.rounded = known.copy()
        """Rows that no position has picked stay as they were."""
        guesses = np.random.default_rng(seed).normal(0, 0.03, known.shape)
        self.weights[:] = known / SCALE if known.any() else guesses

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


def learning_rate(highest: float, done: int, rounds: int) -> float:
    """The rate for one round. It rises over the first rounds, and falls to nothing by the last."""
    return highest * min(1, (done + 1) / WARMING) * (1 - done / rounds)


class Turn(NamedTuple):
    """One turn for a pupil to learn from. Each array has an entry for each card."""

    rows: Ints
    """The rows of weights that the card picks. One below zero is no row."""
    priors: Floats
    """What the card's rating has in it besides the network's."""
    rewards: Floats
    """How the hand came out after the card."""


@compiled
def study(
    weights: Singles, gradients: Singles, turn: Turn, temperature: float, first_row: int, dice: Dice
) -> int:
    """Add the policy gradient for all the cards of a turn, and draw one by the pupil's odds.

    It learns to choose a card that is worse by the `temperature` e times less often. Rows before
    `first_row` are held still.
    """
    count, units = len(turn.rows), weights.shape[1]
    sums, ratings = np.zeros((count, units), np.float32), turn.priors.copy()
    for n in range(count):
        for row in turn.rows[n]:
            if row >= 0:
                _add(weights[row], sums[n])
        for unit in range(0, units, 2):
            ratings[n] += max(sums[n, unit], 0) - max(sums[n, unit + 1], 0)
    odds = np.exp(ratings - ratings.max())
    odds /= odds.sum()
    gains = turn.rewards - temperature * ratings
    pulls = odds * (gains - (odds * gains).sum())
    for n in range(count):
        for unit in range(units):
            sums[n, unit] = pulls[n] * (1 - 2 * (unit & 1)) * (sums[n, unit] > 0)
        for row in turn.rows[n]:
            if row >= first_row:
                _add(sums[n], gradients[row])
    return min(count - 1, int((np.cumsum(odds) < roll(dice)).sum()))


@compiled
def _add(row: Singles, total: Singles) -> None:
    for unit in range(len(row)):
        total[unit] += row[unit]


@compiled
def _adam(
    weights: Singles,
    gradients: Singles,
    drift: Singles,
    spread: Singles,
    rounded: Weights,
    learning_rate: np.float32,
) -> None:
    for row in range(len(weights)):
        if not (spread[row, 0] or gradients[row].any()):
            continue
        for unit in range(weights.shape[1]):
            gradient, gradients[row, unit] = gradients[row, unit], 0
            drift[row, unit] += np.float32(0.1) * (gradient - drift[row, unit]) + _TINY
            spread[row, unit] += (
                np.float32(0.01) * (gradient * gradient - spread[row, unit]) + _TINY
            )
            move = drift[row, unit] / (np.sqrt(spread[row, unit]) + CALM)
            weight = weights[row, unit] + learning_rate * (move - DECAY * weights[row, unit])
            weights[row, unit] = min(max(weight, -_LIMIT), _LIMIT)
            rounded[row, unit] = np.rint(weights[row, unit] * SCALE)
