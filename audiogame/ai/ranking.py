"""Sharp ranks its moves and takes the first. Steady ranks them alike, and sometimes wavers."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot, V


class Move(NamedTuple):
    choice: Choice
    reasons: Mapping[str, float]
    """What speaks for it, or against it when negative, in card points."""

    @property
    def merit(self) -> float:
        # Python versions differ in the last bits of a sum, which must not break a tie.
        return round(sum(self.reasons.values()), 6)


Ranking = tuple[Move, ...]
"""Best first."""


def ranked(moves: Iterable[Move]) -> Ranking:
    return tuple(sorted(moves, key=lambda move: -move.merit))


def second_choice(ranking: Ranking, within: float) -> Move:
    """The next best move, unless it is so much worse that nobody would consider it.

    A move of equal merit, such as the 8 from an 8 and 9, is the first choice over again.
    """
    first = ranking[0]
    return next((move for move in ranking if 0 < first.merit - move.merit <= within), first)


def decisive(rank: Callable[[V], Ranking]) -> Bot[V]:
    """A bot that always takes its first choice."""
    return partial(_choose, rank, 0.0, 0.0)


def wavering(rank: Callable[[V], Ranking], how_often: float, within: float) -> Bot[V]:
    """A bot that sometimes takes its second choice."""
    return partial(_choose, rank, how_often, within)


def _choose(
    rank: Callable[[V], Ranking], how_often: float, within: float, view: V, rng: Random
) -> Choice:
    ranking = rank(view)
    return (second_choice(ranking, within) if rng.random() < how_often else ranking[0]).choice
