"""Random numbers for kernels, the same on every machine and with every version of numpy."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from audiogame.games.hearts.search.compiled import count, inner

Dice = NDArray[np.uint64]
"""The one word of state of a linear congruential generator."""

_MULTIPLIER = np.uint64(6364136223846793005)
_INCREMENT = np.uint64(1442695040888963407)
_WEAK_BITS = np.uint64(32)


def dice_from(luck: Random) -> Dice:
    return np.array([int(luck.random() * 2**53)], np.uint64)


@inner
def roll(dice: Dice) -> float:
    """From 0 up to 1."""
    dice[0] = dice[0] * _MULTIPLIER + _INCREMENT
    return float(dice[0] >> _WEAK_BITS) / 2**32


@inner
def any_of(dice: Dice, cards: int) -> int:
    """One of the cards, as a set of one. None from none."""
    for _ in range(int(roll(dice) * count(cards))):
        cards &= cards - 1
    return cards & -cards
