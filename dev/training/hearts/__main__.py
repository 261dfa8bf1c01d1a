"""Learn the weights of the player inside Expert's search at Hearts, and write them to a file.

Run it from the top of the checkout: python -m dev.training.hearts
"""

import numpy as np
from tqdm import tqdm

from audiogame.ai.kernels.network import Weights
from audiogame.games.hearts.search.network import FILE, learned
from dev.training.flags import parser_for
from dev.training.hearts.course import TrainingRun

ROUNDS = 5000
JACK_SHARE = 10
"""The course on the jack of diamonds is this many times shorter."""


def taught(course: TrainingRun, rounds: int) -> Weights:
    """Train for so many rounds, print how each style did, and return the weights."""
    advantages = list(tqdm(course.rounds(rounds), total=rounds, disable=None))
    novice, careful, shooter = np.mean(advantages[-100:], axis=0)
    print(
        f"Advantage at the end: novice {novice:.2f}, careful {careful:.2f}, shooter {shooter:.2f}."
    )
    return course.weights


def main() -> None:
    """Train the network as the command line asks, and write its weights to a file."""
    parser = parser_for("hearts", __doc__, ROUNDS, FILE)
    parser.add_argument("--jack-only", action="store_true", help="keep the classic game's weights")
    flags = parser.parse_args()
    classic = learned() if flags.jack_only else taught(TrainingRun(), flags.rounds)
    weights = taught(TrainingRun(classic), max(1, flags.rounds // JACK_SHARE))
    with flags.out.open("wb") as file:
        np.savez_compressed(file, weights=weights)


if __name__ == "__main__":
    main()
