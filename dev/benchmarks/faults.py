"""Matches among friends, through a real relay, with faults at random moments."""

import argparse
import tempfile
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path
from random import Random

from audiogame.cli import GAMES
from audiogame.table.remote.network import connection
from tests.table.remote.faults import KINDS, PULSE, play

AT_A_TABLE = 23
"""So that 200 faults reach every game, with two, three and four people."""
WEIGHTS = [0.3 if kind == "relay_down_for_minutes" else 1 for kind in KINDS]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", default="")
    flags = parser.parse_args()
    rng, struck, began = Random(flags.seed), Counter[str](), time.monotonic()
    tables = cycle(product((1, 2, 3), GAMES))
    while (left := flags.faults - struck.total()) > 0:
        (friends, game), kinds = next(tables), rng.choices(KINDS, WEIGHTS, k=min(left, AT_A_TABLE))
        with tempfile.TemporaryDirectory() as folder:
            more, copies = play(Path(folder), game, friends, kinds, rng, hands=1)
        struck += more
        moves = sum("made" in note for copy in copies for note in copy.notes)
        wait = max(copy.longest_untold_wait for copy in copies) * connection.PULSE / PULSE
        print(
            f"{game.title}, {len(copies)} people: {more.total()} faults, and {moves} moves by "
            "people. Every card that was heard was the host's, and the scores and records agree. "
            f"The longest wait with no cause given was {wait:.0f} of the game's seconds.",
            flush=True,
        )
    each = ", ".join(f"{kind.replace('_', ' ')} {struck[kind]}" for kind in KINDS)
    print(f"{struck.total()} faults in {time.monotonic() - began:.0f} seconds: {each}.")


if __name__ == "__main__":
    main()
