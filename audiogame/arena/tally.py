"""The figures of a match."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from math import sqrt
from statistics import fmean, stdev

from audiogame.arena.match import Duplicate


class Timings:
    """Counted to three figures, so that a long match does not keep the time of every move."""

    def __init__(self) -> None:
        self._counts: Counter[float] = Counter()

    def add(self, seconds: Iterable[float]) -> None:
        self._counts.update(float(f"{1000 * each:.3g}") for each in seconds)

    def ms(self, percentile: int) -> float:
        """The time within which this many moves in a hundred were made."""
        times = sorted(self._counts)
        so_far = list(accumulate(self._counts[time] for time in times))
        return times[bisect_left(so_far, so_far[-1] * percentile / 100)]


class Tally:
    def __init__(self) -> None:
        self.hands = 0
        self.bot_moves, self.other_moves = Timings(), Timings()
        self._by_deal: list[float] = []

    def add(self, duplicate: Duplicate) -> None:
        self.hands += len(duplicate)
        self._by_deal.append(fmean(outcome.advantage for outcome in duplicate))
        for outcome in duplicate:
            self.bot_moves.add(outcome.bot_seconds)
            self.other_moves.add(outcome.other_seconds)

    @property
    def deals(self) -> int:
        return len(self._by_deal)

    @property
    def advantage(self) -> float:
        return fmean(self._by_deal)

    @property
    def stderr(self) -> float | None:
        """Over deals, since the hands of one deal share their cards. One deal gives none."""
        return stdev(self._by_deal) / sqrt(self.deals) if self.deals > 1 else None
