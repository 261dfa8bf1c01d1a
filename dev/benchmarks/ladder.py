"""Seat each level against the one below, or Sharp against the Sharp of an earlier `bots.py`.

Run it from the top of the checkout: python -m dev.benchmarks.ladder hearts
"""

from itertools import pairwise
from runpy import run_path

from audiogame.ai.search import Level
from audiogame.cli import GAMES
from dev.benchmarks.matches import bot_of, duplicate, figure, flags_for


def main() -> None:
    games = {game.name: game for game in GAMES}
    parser = flags_for(__doc__, deals=100)
    parser.add_argument("game", choices=games)
    parser.add_argument("--level", action="append", type=Level, help="else all")
    parser.add_argument("--earlier", metavar="FILE", help="a module with BOTS")
    flags = parser.parse_args()
    game = games[flags.game]
    if flags.earlier:
        earlier = run_path(flags.earlier)["BOTS"][Level.SHARP]
        tally = duplicate(game, game.bots[Level.SHARP], earlier, flags.deals)
        print(f"sharp over its earlier self: {figure(tally)}")
        return
    for below, level in pairwise(Level):
        if level in (flags.level or Level):
            tally = duplicate(game, bot_of(game, level), game.bots[below], flags.deals)
            print(f"{level} over {below}: {figure(tally)}", flush=True)


if __name__ == "__main__":
    main()
