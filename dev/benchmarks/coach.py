"""Seat a player who takes every hint against Sharp.

Run it from the top of the checkout: python -m dev.benchmarks.coach
"""

from functools import partial
from random import Random
from typing import Any

from audiogame.ai.search import Level, Search, load_search, seed_of
from audiogame.cli import GAMES
from audiogame.coach.advice import recommended
from audiogame.engine.prompts import Choice
from audiogame.games.game import Game
from dev.benchmarks.matches import duplicate, figure, flags_for


def hint(game: Game[Any], search: Search, view: Any, _rng: Random) -> Choice:
    assert game.coach
    found = None if view.prompt.forced else search(view, Random(seed_of(view)))
    return recommended(game.coach, view, found)


def main() -> None:
    flags = flags_for(__doc__, deals=15).parse_args()
    for game in GAMES:
        pupil = partial(hint, game, load_search(game.search))
        tally = duplicate(game, pupil, game.bots[Level.SHARP], flags.deals)
        print(f"{game.title}, every hint over Sharp: {figure(tally)}", flush=True)


if __name__ == "__main__":
    main()
