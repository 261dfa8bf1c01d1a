"""Sharp ranks its moves and takes the first. Steady sees fewer reasons, and sometimes wavers."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from random import Random
from typing import NamedTuple

from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot, V

GROAN = -1000.0
"""The reason against a move that anyone would know for a bad one. No other outweighs it."""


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


def overlooking(ranking: Ranking, overlooked: Collection[str]) -> Ranking:
    """As a player ranks the moves who does not think of these reasons."""
    return ranked(
        Move(choice, {name: worth for name, worth in reasons.items() if name not in overlooked})
        for choice, reasons in ranking
    )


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
    """A bot that sometimes takes its second choice, but not in following to a trick.

    There the next best card is seldom another plan, and mostly a plain gift.
    """
    return partial(_choose, rank, how_often, within)


def _choose(
    rank: Callable[[V], Ranking], how_often: float, within: float, view: V, rng: Random
) -> Choice:
    ranking = rank(view)
    wavers = rng.random() < how_often and not view.board.trick.plays
    return (second_choice(ranking, within) if wavers else ranking[0]).choice
