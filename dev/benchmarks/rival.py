"""Seat Expert at Hearts against Sharp, and against a rival that nothing was tuned on.

Run it from the top of the checkout: python -m dev.benchmarks.rival
"""

from statistics import fmean, stdev

from audiogame.ai.search import Level
from audiogame.engine.deals import DealKey
from audiogame.games.hearts.game import HEARTS
from audiogame.games.hearts.model import ALL_POINTS, SEATS
from dev.benchmarks import SEEDS
from dev.benchmarks.bit_players import determinized
from dev.benchmarks.matches import bot_of, flags_for, play_hand

RIVALS = {"sharp": HEARTS.bots[Level.SHARP], "determinized": determinized}


def main() -> None:
    parser = flags_for(__doc__, deals=15)
    parser.add_argument("--level", type=Level, default=Level.EXPERT)
    parser.add_argument("--against", action="append", choices=RIVALS, help="else both")
    parser.add_argument("--effort", type=float, default=1.0, help="Expert's share of its budget")
    flags = parser.parse_args()
    ours = bot_of(HEARTS, flags.level, flags.effort)
    keys = [DealKey(HEARTS.name, seed, n + 1) for seed in SEEDS for n in range(flags.deals)]
    for name in flags.against or RIVALS:
        leads, moons = [], 0
        for key in keys:
            by_seat = []
            for seat in range(SEATS):
                bots = [ours if each == seat else RIVALS[name] for each in range(SEATS)]
                _moves, score = play_hand(HEARTS, key, bots)
                by_seat.append((sum(score) - score[seat]) / (SEATS - 1) - score[seat])
            leads.append(fmean(by_seat))
            moons += by_seat.count(ALL_POINTS)
        print(
            f"{flags.level} over {name}: {fmean(leads):.2f} ({stdev(leads) / len(keys) ** 0.5:.2f})"
            f" in {len(keys)} deals. It shot the moon in {moons} of {SEATS * len(keys)} hands.",
            flush=True,
        )


if __name__ == "__main__":
    main()
