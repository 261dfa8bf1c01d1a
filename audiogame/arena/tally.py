"""The figures of a match."""

from array import array
from math import ceil, sqrt
from statistics import fmean, stdev

from audiogame.arena.match import Duplicate


class Tally:
    def __init__(self) -> None:
        self.hands = 0
        self._by_deal = array("d")
        self._move_seconds = array("d")

    def add(self, duplicate: Duplicate) -> None:
        self.hands += len(duplicate)
        self._by_deal.append(fmean(outcome.advantage for outcome in duplicate))
        for outcome in duplicate:
            self._move_seconds.extend(outcome.move_seconds)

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

    def move_ms(self, percentile: int) -> float:
        """The time within which the bot made this many in a hundred of its moves."""
        ordered = sorted(self._move_seconds)
        return 1000 * ordered[ceil(len(ordered) * percentile / 100) - 1]
