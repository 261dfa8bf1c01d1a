"""Matches among friends, through a real relay, with faults at random moments."""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from audiogame.cli import GAMES
from tests.friends.faults import KINDS, play


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200)
    parser.add_argument("--seed", default="")
    flags = parser.parse_args()
    rng, struck, began = Random(flags.seed), Counter[str](), time.monotonic()
    games = [game for game in GAMES if game.goal.target]
    while (left := flags.faults - struck.total()) > 0:
        game, friends = rng.choice(games), rng.choice((1, 2))
        with tempfile.TemporaryDirectory() as folder:
            more, copies = play(Path(folder), game, friends, rng.choices(KINDS, k=left), rng)
        struck += more
        moves = sum("made" in note for copy in copies for note in copy.notes)
        print(
            f"{game.title}, {len(copies)} people: {more.total()} faults, and {moves} moves by "
            "people. None was lost or made twice, and the records are the same.",
            flush=True,
        )
    kinds = ", ".join(f"{kind} {struck[kind]}" for kind in KINDS)
    print(f"{struck.total()} faults in {time.monotonic() - began:.0f} seconds: {kinds}.")


if __name__ == "__main__":
    main()
