"""Seat a player who takes every hint against Sharp.

Run it from the top of the checkout: python -m dev.benchmarks.coach
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from math import nan
from random import Random
from typing import Any

from audiogame.ai.search import Level, load_search, seed_of
from audiogame.cli import GAMES
from audiogame.coach.advice import recommended
from audiogame.engine.rules import Bot
from audiogame.tools.arena.entrants import entrant
from audiogame.tools.arena.match import Match
from audiogame.tools.arena.running import run_match
from dev.benchmarks import SEEDS


@contextmanager
def pupil(name: str) -> Iterator[Bot[Any]]:
    game = next(game for game in GAMES if game.name == name)
    search, coach = load_search(game.search), game.coach
    assert coach
    yield lambda view, _rng: recommended(
        coach, view, None if view.prompt.forced else search(view, Random(seed_of(view)))
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=15, help="how many for each seed")
    parser.add_argument("--jobs", type=int, default=1, help="how many processes")
    flags = parser.parse_args()
    for game in GAMES:
        match = Match.of(
            game,
            {},
            bot=partial(pupil, game.name),
            against=entrant(Level.SHARP, game),
            seeds=SEEDS,
            deals_per_seed=flags.deals,
        )
        tally = run_match(match, flags.jobs)
        print(
            f"{game.title}, every hint over Sharp, in {tally.deals} deals: "
            f"advantage {tally.advantage:.2f}, "
            f"standard error {nan if tally.stderr is None else tally.stderr:.2f}.",
            flush=True,
        )


if __name__ == "__main__":
    main()
