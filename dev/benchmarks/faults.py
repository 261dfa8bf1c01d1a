"""Matches among friends, through a real relay, with faults at random moments."""

import argparse
import tempfile
import time
from collections import Counter
from itertools import cycle, product
from pathlib import Path
from random import Random

from audiogame.cli import GAMES
from tests.table.remote.faults import KINDS, play

AT_A_TABLE = 23
"""So that 200 faults reach every game, with two, three and four people."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", default="")
    flags = parser.parse_args()
    rng, struck, began = Random(flags.seed), Counter[str](), time.monotonic()
    tables = cycle(product((1, 2, 3), GAMES))
    while (left := flags.faults - struck.total()) > 0:
        (friends, game), kinds = next(tables), rng.choices(KINDS, k=min(left, AT_A_TABLE))
        with tempfile.TemporaryDirectory() as folder:
            more, copies = play(Path(folder), game, friends, kinds, rng, hands=1)
        struck += more
        moves = sum("made" in note for copy in copies for note in copy.notes)
        print(
            f"{game.title}, {len(copies)} people: {more.total()} faults, and {moves} moves by "
            "people. None was lost or made twice, and the records are the same.",
            flush=True,
        )
    each = ", ".join(f"{kind} {struck[kind]}" for kind in KINDS)
    print(f"{struck.total()} faults in {time.monotonic() - began:.0f} seconds: {each}.")


if __name__ == "__main__":
    main()
