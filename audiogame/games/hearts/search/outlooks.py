"""What comes of each move at Hearts, for the coach to tell. Expert has no need of it."""

from random import Random

import numpy as np

from audiogame.ai.kernels import Ints
from audiogame.ai.search import Evaluations, Outlook, deals_for_outlooks
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.model import (
    ALL_POINTS,
    HAND_SIZE,
    JACK,
    JACK_POINTS,
    MOON,
    OTHERS_MOON,
    QUEEN,
    SEATS,
    HeartsView,
    penalties,
)
from audiogame.games.hearts.search.bitboard import (
    PLACE,
    QUEEN_POINTS,
    after,
    bits,
    house_bits,
    opening,
)
from audiogame.games.hearts.search.deals import before_passing, sampler_for
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.passes import after_passing
from audiogame.games.hearts.search.rollouts import roll_out

STRIDE = 4
"""One deal of a walk resembles the next, so only one in this many is used."""


def foresee(
    view: HeartsView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    """Forecast what follows each evaluated move, by playing it out on fresh sampled deals."""
    count, outlooks = deals_for_outlooks(len(found), effort), {}
    evidence = gather(view) if view.playing else None
    if evidence:
        deals = sampler_for(view, evidence, rng).deals(count * STRIDE)[::STRIDE]
    else:
        deals = before_passing(view, rng, count)
    for choice, evaluation in found.items():
        if evidence:
            table, hands = after(evidence.table, PLACE[Card(choice[0])]), deals.copy()
        else:
            table = opening(view.seat, house_bits(view.house))
            hands = after_passing(view, bits(map(Card, choice)), deals)
        trail = np.zeros((count, SEATS * HAND_SIZE + 1), np.int64)
        roll_out(table, view.seat, hands, evaluation.plan == MOON, trail)
        outlooks[choice] = _outlook(view, trail[:, SEATS * len(view.board.taken) + SEATS :: SEATS])
    return outlooks


def _outlook(view: HeartsView, ends: Ints) -> Outlook:
    """Average the ends of the tricks to come into a forecast.

    `ends` has a `roll_out` trail's entry for each deal and trick. Past the last point, it is 0.
    """
    points = ends[..., None] // SEATS >> 8 * np.arange(SEATS) & 0xFF
    before = np.broadcast_to(penalties(view.board), (len(ends), 1, SEATS))
    totals = np.maximum.accumulate(np.concatenate([before, points], axis=1), axis=1)
    hauls, moons = np.diff(totals, axis=1), totals[:, -1] == ALL_POINTS
    own, shot = hauls[..., view.seat], float(moons[:, view.seat].mean())
    counted = own * ~moons[:, [view.seat]]  # The points of its own moon are no burden.
    takers = ends // SEATS >> 8 * SEATS if view.jack_at_stake else np.zeros_like(ends)
    jack = np.mean(takers.max(axis=1) == view.seat + 1)
    jack_now, jack_goes = np.mean(takers[:, 0] == view.seat + 1), np.mean(takers[:, 0] > 0)
    return Outlook(
        deals=len(ends),
        trick=float(np.mean(ends[:, 0] % SEATS == view.seat)),
        now=float(own[:, 0].mean() + JACK_POINTS * jack_now),
        given=float(
            (hauls[:, 0].sum(axis=1) - own[:, 0]).mean() + JACK_POINTS * (jack_goes - jack_now)
        ),
        later=float(counted[:, 1:].sum(axis=1).mean() + JACK_POINTS * (jack - jack_now)),
        chances={
            str(QUEEN): float(np.mean(counted.max(axis=1) >= QUEEN_POINTS)),
            str(JACK): float(jack),
            MOON: shot,
            OTHERS_MOON: float(moons.any(axis=1).mean()) - shot,
        },
    )
