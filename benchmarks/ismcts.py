"""Seat each of our levels against three copies of OpenSpiel's ISMCTS, at Hearts.

Run it from the top of the checkout: python -m benchmarks.ismcts
"""

from argparse import ArgumentParser
from pathlib import Path

from audiogame.arena.entrants import entrant
from audiogame.arena.match import Match
from audiogame.arena.running import run_match
from audiogame.bots.levels import Level
from audiogame.cli import GAMES
from benchmarks import peer

SEEDS = Path(__file__).parents[1] / "seeds" / "arena.txt"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", action="append", type=Level, help="else sharp and expert")
    parser.add_argument("--seed", action="append", help="else the six published words")
    parser.add_argument("--deals", type=int, default=8, help="for each seed")
    parser.add_argument("--jobs", type=int, default=1)
    flags = parser.parse_args()
    hearts = next(game for game in GAMES if game.name == "hearts")
    for level in flags.level or (Level.SHARP, Level.EXPERT):
        match = Match.of(
            hearts,
            house={"players": hearts.usual_size},
            bot=entrant(level, hearts),
            against=peer.entrant,
            seeds=tuple(flags.seed or SEEDS.read_text("utf-8").split()),
            deals_per_seed=flags.deals,
        )
        tally = run_match(match, flags.jobs)
        ours, theirs = tally.bot_moves.ms(50), tally.other_moves.ms(50)
        print(
            f"{level} against ISMCTS, over {tally.deals} deals: advantage {tally.advantage:.2f}, "
            f"standard error {tally.stderr or float('nan'):.2f}. "
            f"Median move {ours:.1f} ms against {theirs:.1f} ms, a ratio of {ours / theirs:.2f}.",
            flush=True,
        )


if __name__ == "__main__":
    main()
