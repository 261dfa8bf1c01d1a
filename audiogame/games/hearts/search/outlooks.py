"""What comes of each move at Hearts, for the coach to tell. Expert has no need of it."""

from random import Random

import numpy as np

from audiogame.ai.kernels import Ints
from audiogame.ai.search import Evaluations, Outlook, deals_to_foresee
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.model import (
    ALL_POINTS,
    HAND_SIZE,
    MOON,
    OTHERS_MOON,
    QUEEN,
    SEATS,
    HeartsView,
)
from audiogame.games.hearts.search.bitboard import PLACE, QUEEN_POINTS, after, bits, opening
from audiogame.games.hearts.search.deals import Walk, before_passing
from audiogame.games.hearts.search.passes import after_passing
from audiogame.games.hearts.search.rollouts import roll_out

STRIDE = 4
"""One deal of a walk resembles the next, so only one in this many is used."""


def foresee(
    view: HeartsView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    count, outlooks = deals_to_foresee(len(found), effort), {}
    walk = Walk(view, rng) if view.playing else None
    deals = walk.deals(count * STRIDE)[::STRIDE] if walk else before_passing(view, rng, count)
    for choice, evaluation in found.items():
        if walk:
            table, hands = after(walk.table, PLACE[Card(choice[0])]), deals.copy()
        else:
            table, hands = opening(view.seat), after_passing(view, bits(map(Card, choice)), deals)
        trail = np.zeros((count, SEATS * HAND_SIZE + 1), np.int64)
        roll_out(table, view.seat, hands, evaluation.plan == MOON, trail)
        outlooks[choice] = _outlook(view, trail[:, SEATS * len(view.board.taken) + SEATS :: SEATS])
    return outlooks


def _outlook(view: HeartsView, ends: Ints) -> Outlook:
    """From the table at the end of each trick to come. Past the last point, there is none."""
    points = ends[..., None] // SEATS >> 8 * np.arange(SEATS) & 0xFF
    before = np.broadcast_to(view.board.points, (len(ends), 1, SEATS))
    totals = np.maximum.accumulate(np.concatenate([before, points], axis=1), axis=1)
    hauls, moons = np.diff(totals, axis=1), totals[:, -1] == ALL_POINTS
    own, shot = hauls[..., view.seat], float(moons[:, view.seat].mean())
    counted = own * ~moons[:, [view.seat]]  # The points of its own moon are no burden.
    return Outlook(
        deals=len(ends),
        trick=float(np.mean(ends[:, 0] % SEATS == view.seat)),
        now=float(own[:, 0].mean()),
        given=float((hauls[:, 0].sum(axis=1) - own[:, 0]).mean()),
        later=float(counted[:, 1:].sum(axis=1).mean()),
        chances={
            str(QUEEN): float(np.mean(counted.max(axis=1) >= QUEEN_POINTS)),
            MOON: shot,
            OTHERS_MOON: float(moons.any(axis=1).mean()) - shot,
        },
    )
