"""Shares a budget of rollouts among the moves, dropping each once it is clearly not the best."""

from collections.abc import Callable

import numpy as np

from audiogame.bots.kernels import Floats, Ints

HEATS = 12
SURE = 3.0
"""A move is dropped when it trails the leader by this many standard errors."""
NO_MATTER = 0.02
"""In units. Moves that are as alike as this, such as a 7 and an 8, need not be told apart."""


def race(scores: Callable[[Ints, int], Floats], moves: Ints, budget: int) -> list[float]:
    """Each move's mean score. `scores` tries some moves on a number of new deals, the same for all.

    A move that is dropped keeps its distance behind the move that led then, so luck in a few
    deals can never lift it above one that ran the whole race.
    """
    running = np.arange(len(moves))
    results = np.empty((len(moves), 0))
    dropped: list[tuple[int, int, float]] = []
    for _ in range(HEATS):
        deals = max(2, budget // (HEATS * max(len(running), 3)))
        results = np.hstack([results, scores(moves[running], deals)])
        leader = results.mean(axis=1).argmax()
        behind = results[leader] - results
        gaps = behind.mean(axis=1)
        stays = gaps + NO_MATTER < SURE * behind.std(axis=1) / np.sqrt(results.shape[1])
        stays[leader] = True
        dropped += [(running[i], running[leader], gaps[i]) for i in np.flatnonzero(~stays)]
        running, results = running[stays], results[stays]
        if len(running) == 1:
            break
    values = np.empty(len(moves))
    values[running] = results.mean(axis=1)
    for move, ahead, gap in reversed(dropped):
        values[move] = values[ahead] - gap
    return [float(value) for value in values]
