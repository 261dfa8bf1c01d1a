"""A run of training, in which the three styles learn side by side at the same tables."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from audiogame.ai.kernels.dice import dice_from
from audiogame.ai.kernels.network import Weights
from audiogame.games.hearts.search.bitboard import CLASSIC, JACK_COUNTS
from audiogame.games.hearts.search.features import PLAIN_ROWS, ROWS
from audiogame.games.hearts.search.network import UNITS
from audiogame.games.hearts.search.passing import habits
from audiogame.games.hearts.search.styles import CAREFUL, NOVICE, SHOOTER, STYLES
from dev.training.hearts.practice import PracticeRound, practise
from dev.training.pupil import Pupil, learning_rate


class Schedule(NamedTuple):
    """How one style trains: its hands in each round, and its temperature at the start and end."""

    hands: int
    """How many are played in each round."""
    first_temperature: float
    last_temperature: float


SCHEDULES = {
    NOVICE: Schedule(256, 1.0, 0.7),
    CAREFUL: Schedule(512, 1.0, 0.3),
    SHOOTER: Schedule(256, 3.0, 0.7),
}
LEARNING_RATE = 0.035


class TrainingRun:
    """Trains the three styles' networks by having them play each other.

    It learns the classic game from nothing. Given weights that have `known` that already, it learns
    only the rows for the jack of diamonds.
    """

    def __init__(self, known: Weights | None = None) -> None:
        start = np.zeros((len(STYLES), ROWS, UNITS), np.int8)
        if known is not None:
            start[:, :PLAIN_ROWS] = known[:, :PLAIN_ROWS]
        self._pupils = [Pupil(style, start[style]) for style in STYLES]
        self._house = CLASSIC if known is None else JACK_COUNTS
        self._habits = habits(self._house == JACK_COUNTS)
        self._dice = [dice_from(Random(style)) for style in STYLES]

    @property
    def weights(self) -> Weights:
        """Every style's weights so far, rounded to the whole numbers that the search reads."""
        return np.array([pupil.rounded for pupil in self._pupils])

    def rounds(self, number: int) -> Iterator[list[float]]:
        """Train for so many rounds, yielding after each the mean advantage of every style."""
        with ThreadPoolExecutor(len(STYLES)) as pool:
            for done in range(number):
                progress, rate = done / number, learning_rate(LEARNING_RATE, done, number)
                yield list(pool.map(partial(self._teach, self.weights, progress, rate), STYLES))

    def _teach(self, everyone: Weights, progress: float, rate: float, style: int) -> float:
        pupil, schedule = self._pupils[style], SCHEDULES[style]
        temperature = (
            schedule.first_temperature
            * (schedule.last_temperature / schedule.first_temperature) ** progress
        )
        if self._house == JACK_COUNTS:  # The plain rows are on that scale.
            temperature = schedule.last_temperature
        practice = PracticeRound(
            style, temperature, self._house, everyone, self._habits, pupil.weights, pupil.gradients
        )
        advantage = practise(practice, self._dice[style], schedule.hands)
        pupil.learn(rate)
        return advantage
