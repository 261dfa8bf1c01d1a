"""Seat our levels beside OpenSpiel's ISMCTS, at Hearts.

Run it from the top of the checkout: python -m dev.benchmarks.ismcts
"""

from argparse import ArgumentParser, Namespace
from math import nan

from audiogame.ai.search import Level
from audiogame.cli import GAMES
from audiogame.tools.arena.entrants import entrant
from audiogame.tools.arena.match import Match
from audiogame.tools.arena.running import run_match
from dev.benchmarks import SEEDS, peer

HEARTS = next(game for game in GAMES if game.name == "hearts")


def measure(level: Level, flags: Namespace) -> str:
    ours, outnumbered = entrant(level, HEARTS), flags.peers > 1
    match = Match.of(
        HEARTS,
        {},
        bot=ours if outnumbered else peer.entrant,
        against=peer.entrant if outnumbered else ours,
        seeds=tuple(flags.seed or SEEDS),
        deals_per_seed=flags.deals,
    )
    tally = run_match(match, flags.jobs)
    advantage, our_ms, its_ms = tally.advantage, tally.bot_moves.ms(50), tally.other_moves.ms(50)
    if not outnumbered:
        advantage, our_ms, its_ms = -advantage, its_ms, our_ms
    return (
        f"{level} over ISMCTS, in {tally.deals} deals: advantage {advantage:.2f}, "
        f"standard error {nan if tally.stderr is None else tally.stderr:.2f}. "
        f"Median move {our_ms:.1f} ms against {its_ms:.1f} ms, a ratio of {our_ms / its_ms:.2f}."
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--level", action="append", type=Level, help="may be repeated; else sharp and expert")
    add("--seed", action="append", help="may be repeated; else the six published words")
    add("--deals", type=int, default=5, help="how many for each seed")
    add("--peers", type=int, choices=(1, 3), default=3, help="how many seats ISMCTS takes")
    add("--jobs", type=int, default=1, help="how many processes")
    flags = parser.parse_args()
    for level in flags.level or (Level.SHARP, Level.EXPERT):
        print(measure(level, flags), flush=True)


if __name__ == "__main__":
    main()
