"""Learn the weights of Sharp's experience at Sheephead, and write them to a file.

Run it from the top of the checkout: python -m dev.training.sheephead
"""

from random import Random

import numpy as np
from tqdm import tqdm

from audiogame.ai.kernels import records
from audiogame.ai.kernels.dice import dice_from
from audiogame.ai.kernels.network import Weights
from audiogame.games.sheephead.bots.experience import FILE, UNITS
from audiogame.games.sheephead.bots.facts import BLOCK, FACTS
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import SheepheadBitboard
from dev.training.flags import parser_for
from dev.training.pupil import Pupil, learning_rate
from dev.training.sheephead.practice import HOUSES, PracticeRound, fresh_tables, practise

ROUNDS = 1600
HANDS = 512
"""How many are played in each round."""
LEARNING_RATE = 0.045
FIRST_TEMPERATURE, LAST_TEMPERATURE = 0.4, 0.12


def taught(rounds: int) -> Weights:
    """Train from nothing for so many rounds, and return the weights."""
    pupil, dice = Pupil(0, np.zeros((FACTS * BLOCK, UNITS), np.int8)), dice_from(Random(0))
    room = fresh_tables(HOUSES), records(SheepheadBitboard, 2), records(Beliefs, 1)
    temperatures = np.geomspace(FIRST_TEMPERATURE, LAST_TEMPERATURE, rounds)
    for done, temperature in enumerate(tqdm(temperatures, disable=None)):
        practice = PracticeRound(*room, temperature, pupil.rounded, pupil.weights, pupil.gradients)
        practise(practice, dice, HANDS)
        pupil.learn(learning_rate(LEARNING_RATE, done, rounds))
    return pupil.rounded


if __name__ == "__main__":
    flags = parser_for("sheephead", __doc__, ROUNDS, FILE).parse_args()
    flags.out.write_bytes(taught(flags.rounds).tobytes())
