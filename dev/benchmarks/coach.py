"""Seat a player who takes every hint against Sharp.

Run it from the top of the checkout: python -m dev.benchmarks.coach
"""

from functools import partial
from random import Random
from typing import Any

from audiogame.ai.search import Level, for_the_coach, load_search, seed_of
from audiogame.cli import GAMES
from audiogame.coach.advice import Advice
from audiogame.engine.prompts import Choice
from audiogame.games.game import Game
from audiogame.narration.scene import Style
from dev.benchmarks.matches import duplicate, figure, flags_for


def advice_for(game: Game[Any], view: Any) -> Advice:
    """What the coach advises in Teaching, once its search has answered."""
    assert game.coach
    found = None if view.prompt.forced else for_the_coach(game.search, view, Random(seed_of(view)))
    return Advice(game.coach, game.narrator_of_one_hand(view, Style()), found)


def hint(game: Game[Any], view: Any, _rng: Random) -> Choice:
    return advice_for(game, view).choice


def main() -> None:
    parser = flags_for(__doc__, deals=15)
    parser.add_argument("--game", choices=[game.name for game in GAMES], help="only this one")
    flags = parser.parse_args()
    for game in GAMES:
        if flags.game in (None, game.name):
            load_search(game.search)
            tally = duplicate(game, partial(hint, game), game.bots[Level.SHARP], flags.deals)
            print(f"{game.title}, every hint over Sharp: {figure(tally)}", flush=True)


if __name__ == "__main__":
    main()
