"""The searching seat's own moons: what they count for, and which moves lead to them."""

from collections import Counter
from collections.abc import Hashable

import numpy as np

from audiogame.bots.kernels import Floats
from audiogame.games.hearts.model import ALL_POINTS, PACK, MoonShot

DISCOUNT = 3.0
"""Real players stop moons that the ones in a rollout let through, and the more so the more tricks
are left. So with a whole hand to play, a moon in a rollout counts for this many points less.
"""
OFTEN = 0.3
"""A move is a try for the moon if it ends in one this often."""


class Moons:
    def __init__(self, cards_played: int) -> None:
        self._discount = DISCOUNT * (1 - cards_played / len(PACK.cards))
        self._shot: Counter[Hashable] = Counter()
        self._tried: Counter[Hashable] = Counter()

    def discounted(self, outcomes: Floats, runner: Hashable = None) -> Floats:
        moons = outcomes == ALL_POINTS
        self._shot[runner] += int(moons.sum())
        self._tried[runner] += len(moons)
        return np.where(moons, outcomes - self._discount, outcomes)

    def marked(self, runner: Hashable, value: float) -> float:
        return MoonShot(value) if self._shot[runner] > OFTEN * self._tried[runner] else value
