"""Random numbers for kernels. A seed gives the same ones on every computer."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, lowest, size

Dice = NDArray[np.uint64]
"""A source of random numbers: the state of a SplitMix64 generator, which each roll changes."""


def dice_from(rng: Random) -> Dice:
    """A new random number generator for kernels, seeded from a Python one."""
    return np.array([int(rng.random() * 2**53)], np.uint64)


@step
def roll(dice: Dice) -> float:
    """A random number that is at least 0 and less than 1."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    mixed = dice[0]
    mixed = (mixed ^ (mixed >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float((mixed ^ (mixed >> np.uint64(31))) >> np.uint64(11)) / 2.0**53


@step
def one_of(dice: Dice, count: int) -> int:
    """A random whole number from 0 to `count - 1`."""
    return int(roll(dice) * count)


@step
def any_card(dice: Dice, cards: Bits) -> int:
    """The place of a card drawn at random from a set, which must not be empty."""
    for _ in range(one_of(dice, size(cards))):
        cards &= cards - 1
    return lowest(cards)
