"""What the end of a rollout is worth to the seat that searches: in the hand, or in the match."""

from collections import Counter
from collections.abc import Hashable

import numpy as np

from audiogame.ai.kernels import Floats
from audiogame.ai.search import Evaluation
from audiogame.engine.standing import Standing
from audiogame.games.hearts.model import ALL_POINTS, MOON, PACK, SEATS

DISCOUNT = 15.0
"""Real players stop moons that the ones in a rollout let through, and the more so the more tricks
are left. So with a whole hand to play, a moon in a rollout counts for this many points less.
"""
OFTEN = 0.3
"""A move is a try for the moon if it ends in one this often."""

NEAR = 40
"""The match counts once a total is this near the target. Before that, a point is a point."""
WIN = 50.0
"""What winning the match is worth. It is in points, so that a race can tell close moves from clear
ones as it does in a hand.
"""
PRIDE = 0.05
"""How much the hand still counts, so that it is played well when the match is as good as over."""
CLIMB = 9.0
"""About how much the highest total grows in a hand."""
SWING = 6.5
"""With one hand to come, a total that is this much lower is e times likelier to win."""


class Stakes:
    """Turns the scores of rollouts into their worth to the searching seat, in the hand or match.

    It also counts how often each runner of a race shoots the moon.
    """

    def __init__(self, seat: int, cards_played: int, standing: Standing | None) -> None:
        self._seat, self._standing = seat, standing
        self._discount = DISCOUNT * (1 - cards_played / len(PACK.cards))
        self._shot: Counter[Hashable] = Counter()
        self._tried: Counter[Hashable] = Counter()

    def worth(self, scores: Floats, runner: Hashable = None) -> Floats:
        """What each row of four scores is worth to the seat. Higher is better.

        That is its lead over the others' mean, or near the end of a match its chance of winning.
        Any moons are counted to the `runner`.
        """
        own, total = scores[:, self._seat], scores @ np.ones(SEATS)
        # Only a moon adds more than 26 in all, or takes 26 off a score.
        moons = (own <= 0) & (total > ALL_POINTS) | (own <= -ALL_POINTS)
        self._shot[runner] += int(moons.sum())
        self._tried[runner] += len(moons)
        lead: Floats = (total - own) / (SEATS - 1) - own - self._discount * moons
        standing = self._standing
        target = standing.goal.target if standing and standing.keeps_score else None
        if not standing or target is None or max(standing.totals) < target - NEAR:
            return lead
        chance = chance_of_winning(scores + standing.totals, self._seat, target)
        trusted: Floats = 1 - self._discount / ALL_POINTS * moons
        return WIN * chance * trusted + PRIDE * lead

    def evaluation(self, runner: Hashable, value: float) -> Evaluation:
        """A runner's value as an `Evaluation`, whose plan is the moon if it often shot one."""
        often = self._shot[runner] > OFTEN * self._tried[runner]
        return Evaluation(float(value), MOON if often else "")


def chance_of_winning(totals: Floats, seat: int, target: int) -> Floats:
    """Estimate a seat's chance of winning the match, for each row of the seats' totals.

    A shared win counts in part.
    """
    by_seat = np.ascontiguousarray(totals.T)  # numpy is slow along a short last axis.
    room, behind = target - by_seat.max(axis=0), by_seat - by_seat.min(axis=0)
    hands_to_come = 1 + np.maximum(room, 0) / CLIMB
    odds = np.where(room > 0, np.exp(-behind / (SWING * np.sqrt(hands_to_come))), behind == 0)
    chance: Floats = odds[seat] / odds.sum(axis=0)
    return chance
