"""Ranking the legal moves by named reasons, and making bots that choose from such a ranking.

Sharp takes its first choice. Steady sees fewer reasons, and sometimes takes its second.
"""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot, V

PLAINLY_BAD = -1000.0
"""The worth of the reason against a move that anyone knows is bad. No other outweighs it."""


class RankedMove(NamedTuple):
    """A legal move, with the named reasons that a bot sees for and against it."""

    choice: Choice
    reasons: Mapping[str, float]
    """What each reason is worth, in card points. A reason against the move is negative."""

    @property
    def merit(self) -> float:
        """How good the move looks: the sum of its reasons."""
        # Python versions differ in the last bits of a sum, which must not break a tie.
        return round(sum(self.reasons.values()), 6)


Ranking = tuple[RankedMove, ...]
"""The moves that a bot has weighed, best first."""


def ranked(moves: Iterable[RankedMove]) -> Ranking:
    """Sort moves by merit, best first. Moves of equal merit keep their order."""
    return tuple(sorted(moves, key=lambda move: -move.merit))


def overlooking(ranking: Ranking, overlooked: Collection[str]) -> Ranking:
    """Rank the moves again without the named reasons, as a weaker player would."""
    return ranked(
        RankedMove(
            choice, {name: worth for name, worth in reasons.items() if name not in overlooked}
        )
        for choice, reasons in ranking
    )


def second_choice(ranking: Ranking, within: float) -> RankedMove:
    """The next best move, unless it is so much worse that nobody would consider it.

    A move of equal merit, such as the 8 from an 8 and 9, is the first choice over again.
    """
    first = ranking[0]
    return next((move for move in ranking if 0 < first.merit - move.merit <= within), first)


def decisive(rank: Callable[[V], Ranking]) -> Bot[V]:
    """Make a bot that always plays the first move of its ranking."""
    return partial(_choose, rank, 0.0, 0.0)


def wavering(rank: Callable[[V], Ranking], how_often: float, within: float) -> Bot[V]:
    """Make a bot that sometimes plays its second choice, if that is `within` so much merit.

    It never does so in following to a trick. There the next best card is seldom another plan, and
    mostly a plain gift.
    """
    return partial(_choose, rank, how_often, within)


def _choose(
    rank: Callable[[V], Ranking], how_often: float, within: float, view: V, rng: Random
) -> Choice:
    ranking = rank(view)
    wavers = rng.random() < how_often and not view.board.trick.plays
    return (second_choice(ranking, within) if wavers else ranking[0]).choice
