"""Shares a search's budget among the candidate moves, dropping those that fall clearly behind.

A rollout is one deal played out to its end after one move. Budgets are counted in rollouts.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

Runner = TypeVar("Runner")
Deals = TypeVar("Deals")

LAP = 8
"""The usual number of batches between one comparison of the runners and the next. A late lap is
longer: it adds a third as many again as have been run.
"""
BEATEN = 2.7
"""A runner drops out when it is this many standard errors behind the leader."""
TINY_GAP = 1e-6
"""The least by which a runner that drops out ends behind the leader, even if they were level."""


class Race(Struct, frozen=True, kw_only=True):
    """One game's settings for comparing candidate moves on sampled deals until the best is clear.

    Each candidate is a runner. It is whatever that game tries: a move, or a move with a plan.
    """

    batch: int
    """How many deals are averaged into one result. One sampled deal resembles the next, so errors
    are judged between batches.
    """
    negligible: float
    """A runner also drops out when it could be ahead by no more than this."""
    deal_cost: int
    """Drawing a deal costs about as much as this many rollouts."""
    first_lap: int = LAP

    def run(
        self,
        runners: Sequence[Runner],
        draw: Callable[[int], Deals],
        play_out: Callable[[Runner, Deals], NDArray[Any]],
        budget: int,
    ) -> dict[Runner, float]:
        """Each runner's mean outcome, for the price of about `budget` rollouts at most.

        All run the same deals, so the luck of the cards cancels between them. One that drops out
        keeps its distance behind the one that led then, so a few lucky deals cannot put it first.
        """
        field, outcomes = list(runners), np.empty((len(runners), 0))
        dropped: list[tuple[Runner, Runner, float]] = []
        lap = max(1, min(self.first_lap, budget // self._batch_cost(len(field))))
        while True:
            deals = draw(lap * self.batch)
            latest = np.array([play_out(runner, deals) for runner in field])
            outcomes = np.hstack([outcomes, latest.reshape(len(field), lap, -1).mean(axis=2)])
            budget -= lap * self._batch_cost(len(field))
            means, batches = outcomes.mean(axis=1), outcomes.shape[1]
            leader, gaps = means.argmax(), means.max() - means
            errors = (outcomes - outcomes[leader]).std(axis=1) / np.sqrt(batches)
            stays = gaps + self.negligible < BEATEN * errors
            stays[leader] = True
            dropped += [(field[i], field[leader], gaps[i]) for i in np.flatnonzero(~stays)]
            field = [runner for runner, stay in zip(field, stays, strict=True) if stay]
            outcomes = outcomes[stays]
            lap = min(max(LAP, batches // 3), budget // self._batch_cost(len(field)))
            if len(field) == 1 or lap < LAP // 2:
                break
        results = dict(zip(field, means[stays].tolist(), strict=True))
        for runner, ahead, gap in reversed(dropped):
            results[runner] = results[ahead] - max(float(gap), TINY_GAP)
        return results

    def _batch_cost(self, runners: int) -> int:
        """What one batch of deals costs with so many runners, counted in rollouts."""
        return self.batch * (runners + self.deal_cost)
