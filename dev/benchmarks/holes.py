"""Seat players who have one trick against each level. In all else they play as Steady does.

Run it from the top of the checkout: python -m dev.benchmarks.holes
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from audiogame.ai.search import Level
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.game import Game
from audiogame.games.hearts.game import HEARTS
from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.games.sheephead.model import PASS, PICK, SheepheadView
from audiogame.games.spades.game import SPADES
from audiogame.games.spades.model import SpadesView
from audiogame.games.spades.scoring import NIL
from dev.benchmarks.bit_players import shoot
from dev.benchmarks.matches import bot_of, duplicate, figure, flags_for

Trick = Callable[[Any], Choice | None]
"""Its move, where it has one."""


def answer(word: str, view: SheepheadView) -> Choice | None:
    return (word,) if view.prompt and view.prompt.phase == PICK else None


def bid(number: int, view: SpadesView) -> Choice | None:
    return (str(number),) if view.bidding else None


def bid_one_less(view: SpadesView) -> Choice | None:
    usual = int(SPADES.bots[Level.STEADY](view, Random(0))[0]) if view.bidding else 0
    return (str(usual - 1),) if usual > 1 else None


TRICKS: dict[str, tuple[Game[Any], Trick]] = {
    "always-shoot": (HEARTS, shoot),
    "always-pick": (SHEEPHEAD, partial(answer, PICK)),
    "never-pick": (SHEEPHEAD, partial(answer, PASS)),
    "always-nil": (SPADES, partial(bid, NIL)),
    "always-one": (SPADES, partial(bid, 1)),
    "always-one-less": (SPADES, bid_one_less),
}


def with_trick(trick: Trick, otherwise: Bot[Any], view: Any, rng: Random) -> Choice:
    return trick(view) or otherwise(view, rng)


def main() -> None:
    parser = flags_for(__doc__, deals=50)
    parser.add_argument("--trick", action="append", choices=TRICKS, help="else all")
    parser.add_argument("--level", action="append", type=Level, help="else all")
    parser.add_argument("--effort", type=float, default=0.1, help="Expert's share of its budget")
    flags = parser.parse_args()
    for name in flags.trick or TRICKS:
        game, trick = TRICKS[name]
        bot = partial(with_trick, trick, game.bots[Level.STEADY])
        for level in flags.level or Level:
            tally = duplicate(game, bot, bot_of(game, level, flags.effort), flags.deals)
            print(f"{name} over {level}: {figure(tally)}", flush=True)


if __name__ == "__main__":
    main()
