"""Spending rollouts on the moves that are still in doubt."""

from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import numpy as np

from audiogame.games.hearts.search.rollouts import Floats, Ints

Runner = TypeVar("Runner", bound=Hashable)

FIRST_LAP = 48
"""Deals. Each lap after it adds half as many again as have been run."""
BEATEN = 2.5
"""Standard errors behind the leader."""


def race(
    runners: Sequence[Runner],
    draw: Callable[[int], Ints],
    run: Callable[[Runner, Ints], Floats],
    budget: int,
) -> dict[Runner, float]:
    """Each runner's mean outcome, from about `budget` rollouts at most.

    All run the same deals, so the luck of the cards cancels between them. One that drops out
    keeps its distance from the leader, so that a few lucky deals cannot put it first in the end.
    """
    field, outcomes = list(runners), np.empty((len(runners), 0))
    behind: dict[Runner, float] = {}
    lap = max(2, min(FIRST_LAP, budget // len(field)))
    while True:
        deals = draw(lap)
        outcomes = np.hstack([outcomes, [run(runner, deals) for runner in field]])
        budget -= lap * len(field)
        means = outcomes.mean(axis=1)
        gaps = outcomes[means.argmax()] - outcomes
        behind.update(zip(field, means.max() - means, strict=True))
        stays = gaps.mean(axis=1) <= BEATEN * gaps.std(axis=1) / gaps.shape[1] ** 0.5
        field = [runner for runner, stay in zip(field, stays, strict=True) if stay]
        outcomes = outcomes[stays]
        lap = min(max(FIRST_LAP, outcomes.shape[1] // 2), budget // len(field))
        if len(field) == 1 or lap < FIRST_LAP:
            return {runner: float(means.max() - gap) for runner, gap in behind.items()}
