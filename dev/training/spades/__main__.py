"""Learn the weights by which Expert's imagined players choose a card at Spades.

Run it from the top of the checkout: python -m dev.training.spades
"""

from random import Random

import numpy as np
from tqdm import trange

from audiogame.ai.kernels.dice import dice_from
from audiogame.ai.kernels.network import Weights
from audiogame.games.spades.search.bidding import counts_for
from audiogame.games.spades.search.features import ROWS
from audiogame.games.spades.search.playing import FILE, UNITS
from dev.training.flags import parser_for
from dev.training.pupil import Pupil, learning_rate
from dev.training.spades.practice import HOUSES, fresh_tables, practise

ROUNDS = 4500
LEARNING_RATE = 0.008


def taught(rounds: int) -> Weights:
    """Train from nothing for so many rounds, and return the weights."""
    pupil, dice = Pupil(0, np.zeros((ROWS, UNITS), np.int8)), dice_from(Random(0))
    tables = [(counts_for(house.trumps), fresh_tables(house)) for house in HOUSES]
    for done in trange(rounds, disable=None):
        for counts, fresh in tables:
            practise(dice, counts, fresh, (pupil.rounded, pupil.weights, pupil.gradients))
        pupil.learn(learning_rate(LEARNING_RATE, done, rounds))
    return pupil.rounded


if __name__ == "__main__":
    flags = parser_for("spades", __doc__, ROUNDS, FILE).parse_args()
    np.savez_compressed(flags.out, weights=taught(flags.rounds))
