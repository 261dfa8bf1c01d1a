"""Spending rollouts on the moves that are still in doubt. Every game's search runs this race."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Runner = TypeVar("Runner")
Deals = TypeVar("Deals")

LAP = 8
"""Batches. A late lap is longer: it adds a third as many again as have been run."""
BEATEN = 2.7
"""A runner drops out when it is this many standard errors behind the leader."""
HAIR = 1e-6
"""One that drops out level with the leader still ends behind it."""


@dataclass(frozen=True, kw_only=True)
class Race:
    """A race as one game runs it. A runner is whatever that game tries: a move, or a plan too."""

    batch: int
    """One deal of a walk resembles the next, so errors are judged between batches of this many."""
    no_matter: float
    """A runner also drops out when it could be ahead by no more than this."""
    dealing: int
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
        lap = max(1, min(self.first_lap, budget // self._price(len(field))))
        while True:
            deals = draw(lap * self.batch)
            latest = np.array([play_out(runner, deals) for runner in field])
            outcomes = np.hstack([outcomes, latest.reshape(len(field), lap, -1).mean(axis=2)])
            budget -= lap * self._price(len(field))
            means, batches = outcomes.mean(axis=1), outcomes.shape[1]
            leader, gaps = means.argmax(), means.max() - means
            errors = (outcomes - outcomes[leader]).std(axis=1) / np.sqrt(batches)
            stays = gaps + self.no_matter < BEATEN * errors
            stays[leader] = True
            dropped += [(field[i], field[leader], gaps[i]) for i in np.flatnonzero(~stays)]
            field = [runner for runner, stay in zip(field, stays, strict=True) if stay]
            outcomes = outcomes[stays]
            lap = min(max(LAP, batches // 3), budget // self._price(len(field)))
            if len(field) == 1 or lap < LAP // 2:
                break
        results = dict(zip(field, means[stays].tolist(), strict=True))
        for runner, ahead, gap in reversed(dropped):
            results[runner] = results[ahead] - max(float(gap), HAIR)
        return results

    def _price(self, runners: int) -> int:
        """Of one batch."""
        return self.batch * (runners + self.dealing)
