"""Spending rollouts on the moves that are still in doubt."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

import numpy as np

from audiogame.ai.kernels import Floats, Ints
from audiogame.ai.search import Evaluation
from audiogame.games.hearts.model import ALL_POINTS, MOON, PACK

Runner = TypeVar("Runner", bound=Hashable)

BATCH = 12
"""One deal of a walk resembles the next, so errors are judged between batches of this many."""
LAP = 8
"""Batches. A late lap is longer: it adds a third as many again as have been run."""
BEATEN = 2.7
"""A runner drops out when it is this many standard errors behind the leader,"""
NO_MATTER = 0.03
"""or when even so it could be ahead by no more than this many points."""
HAIR = 1e-6
"""One that drops out level with the leader still ends behind it."""
DEALING = 2
"""Drawing a deal costs about as much as this many rollouts."""


def race(
    runners: Sequence[Runner],
    draw: Callable[[int], Ints],
    run: Callable[[Runner, Ints], Floats],
    budget: int,
    first_lap: int = LAP,
) -> dict[Runner, float]:
    """Each runner's mean outcome, for the price of about `budget` rollouts at most.

    All run the same deals, so the luck of the cards cancels between them. One that drops out
    keeps its distance behind the one that led then, so a few lucky deals cannot put it first.
    """
    field, outcomes = list(runners), np.empty((len(runners), 0))
    dropped: list[tuple[Runner, Runner, float]] = []
    lap = max(1, min(first_lap, budget // _price(field)))
    while True:
        deals = draw(lap * BATCH)
        latest = np.array([run(runner, deals) for runner in field])
        outcomes = np.hstack([outcomes, latest.reshape(len(field), lap, BATCH).mean(axis=2)])
        budget -= lap * _price(field)
        means, batches = outcomes.mean(axis=1), outcomes.shape[1]
        leader, gaps = means.argmax(), means.max() - means
        errors = (outcomes - outcomes[leader]).std(axis=1) / np.sqrt(batches)
        stays = gaps + NO_MATTER < BEATEN * errors
        stays[leader] = True
        dropped += [(field[i], field[leader], max(gaps[i], HAIR)) for i in np.flatnonzero(~stays)]
        field = [runner for runner, stay in zip(field, stays, strict=True) if stay]
        outcomes = outcomes[stays]
        lap = min(max(LAP, batches // 3), budget // _price(field))
        if len(field) == 1 or lap < LAP // 2:
            break
    results = dict(zip(field, means[stays].tolist(), strict=True))
    for runner, ahead, gap in reversed(dropped):
        results[runner] = results[ahead] - float(gap)
    return results


def _price(field: Sequence[Runner]) -> int:
    """Of one batch."""
    return BATCH * (len(field) + DEALING)


DISCOUNT = 3.0
"""Real players stop moons that the ones in a rollout let through, and the more so the more tricks
are left. So with a whole hand to play, a moon in a rollout counts for this many points less.
"""
OFTEN = 0.3
"""A move is a try for the moon if it ends in one this often."""


class Moons:
    def __init__(self, cards_played: int) -> None:
        self._discount = DISCOUNT * (1 - cards_played / len(PACK.cards))
        self._shot: Counter[Hashable] = Counter()
        self._tried: Counter[Hashable] = Counter()

    def discounted(self, outcomes: Floats, runner: Hashable = None) -> Floats:
        moons = outcomes == ALL_POINTS
        self._shot[runner] += int(moons.sum())
        self._tried[runner] += len(moons)
        return np.where(moons, outcomes - self._discount, outcomes)

    def marked(self, runner: Hashable, value: float) -> Evaluation:
        often = self._shot[runner] > OFTEN * self._tried[runner]
        return Evaluation(float(value), MOON if often else "")
