"""Play out the ends of matches at Hearts against Sharp: Expert with the standing, and without.

Run it from the top of the checkout: python -m dev.benchmarks.endgame
"""

from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import Any

from audiogame.ai.search import Level, Search, best, load_search
from audiogame.engine.deals import DealKey
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode, Standing
from audiogame.games.hearts.game import HEARTS
from audiogame.games.hearts.model import SEATS
from dev.benchmarks import SEEDS
from dev.benchmarks.matches import flags_for, play_hand

STARTS = ((84, 74, 96, 90), (80, 72, 88, 97), (88, 76, 94, 85))
"""Expert's total and then the others', leftward. It is within reach of the leader."""


def expert(search: Search, effort: float, told: Standing | None, view: Any, rng: Random) -> Choice:
    """Expert's move, from a search that is `told` the standing of the match or is not."""
    return view.prompt.legal if view.prompt.forced else best(search(view, rng, effort, told))


def share_won(search: Search, effort: float, seed: str, number: int, is_told: bool) -> float:
    """Play the end of one match against Sharp, and return Expert's share of the win."""
    standing = Standing(Mode.MATCH, HEARTS.goal, STARTS[number % len(STARTS)])
    while not standing.over:
        ours = partial(expert, search, effort, standing if is_told else None)
        key = DealKey(HEARTS.name, f"{seed} {number}", 1 + number + standing.hands_scored)
        _moves, score = play_hand(HEARTS, key, [ours, *[HEARTS.bots[Level.SHARP]] * (SEATS - 1)])
        standing = standing.after(score)
    return (0 in standing.winners) / len(standing.winners)


def main() -> None:
    """Play each match both ways, and print how much knowing the standing gains."""
    parser = flags_for(__doc__, deals=30)
    parser.add_argument("--effort", type=float, default=0.1, help="Expert's share of its budget")
    flags = parser.parse_args()
    play = partial(share_won, load_search(HEARTS.search), flags.effort)
    matches = [(seed, number) for seed in SEEDS for number in range(flags.deals)]
    told, blind = ([play(*match, is_told) for match in matches] for is_told in (True, False))
    gains = [one - other for one, other in zip(told, blind, strict=True)]
    print(
        f"Of {len(matches)} matches, Expert won {fmean(told):.1%} with the standing and "
        f"{fmean(blind):.1%} without: a gain of {100 * fmean(gains):.1f} "
        f"({100 * stdev(gains) / len(gains) ** 0.5:.1f}) in 100."
    )


if __name__ == "__main__":
    main()
