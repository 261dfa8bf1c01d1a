"""The three styles learn side by side, at the same tables."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from audiogame.ai.kernels.dice import dice_from
from audiogame.games.hearts.search.bitboard import CLASSIC, JACK_COUNTS
from audiogame.games.hearts.search.network import Weights
from audiogame.games.hearts.search.passing import habits
from audiogame.games.hearts.search.styles import CAREFUL, NOVICE, SHOOTER, STYLES
from dev.training.practice import Lesson, practise
from dev.training.pupil import Pupil


class Plan(NamedTuple):
    hands: int
    """In each round."""
    first_heat: float
    last_heat: float


PLANS = {NOVICE: Plan(256, 1.0, 0.7), CAREFUL: Plan(512, 1.0, 0.3), SHOOTER: Plan(256, 3.0, 0.7)}
PACE = 0.035
"""It rises to this over the first rounds, and falls to nothing by the last."""
WARMING = 30


class Course:
    """The classic game from nothing. Or, for those who have `known` that, the jack of diamonds."""

    def __init__(self, known: Weights | None = None) -> None:
        self._pupils = [Pupil(style, None if known is None else known[style]) for style in STYLES]
        self._house = CLASSIC if known is None else JACK_COUNTS
        self._habits = habits(self._house == JACK_COUNTS)
        self._dice = [dice_from(Random(style)) for style in STYLES]

    @property
    def weights(self) -> Weights:
        return np.array([pupil.rounded for pupil in self._pupils])

    def rounds(self, number: int) -> Iterator[list[float]]:
        """After each round, each style's mean advantage in it."""
        with ThreadPoolExecutor(len(STYLES)) as pool:
            for done in range(number):
                progress = done / number
                pace = PACE * min(1, (done + 1) / WARMING) * (1 - progress)
                yield list(pool.map(partial(self._teach, self.weights, progress, pace), STYLES))

    def _teach(self, everyone: Weights, progress: float, pace: float, style: int) -> float:
        pupil, plan = self._pupils[style], PLANS[style]
        heat = plan.first_heat * (plan.last_heat / plan.first_heat) ** progress
        if self._house == JACK_COUNTS:  # The plain rows are on that scale.
            heat = plan.last_heat
        lesson = Lesson(
            style, heat, self._house, everyone, self._habits, pupil.weights, pupil.slopes
        )
        advantage = practise(lesson, self._dice[style], plan.hands)
        pupil.learn(pace)
        return advantage
