"""What comes of each move at Sheephead, for the coach to tell. Expert has no need of it."""

from random import Random
from typing import Any

import numpy as np

from audiogame.ai.kernels import Ints
from audiogame.ai.search import Evaluations, Outlook, deals_for_outlooks
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import WIN, Result, SheepheadView
from audiogame.games.sheephead.search.bitboard import NOBODY, POINTS, SheepheadBitboard, history_of
from audiogame.games.sheephead.search.deals import sampler_for
from audiogame.games.sheephead.search.rollouts import Rollouts


def foresee(
    view: SheepheadView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    """Forecast what follows each evaluated move, by playing it out on fresh sampled deals."""
    history = history_of(view)
    deals = sampler_for(view, history, rng).deals(deals_for_outlooks(len(found), effort))
    rollouts = Rollouts(view, history[-1], view.seat)
    return {choice: _outlook(view, history[-1], rollouts, choice, deals) for choice in found}


def _worth(piles: Ints) -> Ints:
    """The card points in each pile."""
    worth: Ints = (piles[:, None] >> np.arange(len(POINTS)) & 1) @ POINTS
    return worth


def _points(tables: Any, deals: Ints) -> Ints:
    """Each seat's card points in each deal, with the card under, whose worth no table knows."""
    seats = deals.shape[1] - 2
    under = _worth(deals[:, -1])
    has_it = np.reshape(tables["took_under"], (-1, 1)) == np.arange(seats)
    taken: Ints = tables["points"][..., :seats] + has_it * under[:, None]
    return taken


def _outlook(
    view: SheepheadView, table: SheepheadBitboard, rollouts: Rollouts, choice: Choice, deals: Ints
) -> Outlook:
    seats, hands = view.terms.players, deals.copy()
    tricks_after = view.terms.hand_size - len(view.board.taken) - 1
    soon, _scores = rollouts.tables(choice, deals.copy(), tricks_after)
    end, scores = rollouts.tables(choice, hands, 0)
    picker = end["picker"][:, None]
    partners = hands[:, :seats] & end["partner_card"][:, None] != 0
    sides = np.where(picker == NOBODY, np.arange(seats), (np.arange(seats) == picker) | partners)
    ours = sides == sides[:, [view.seat]]
    now = _points(soon, hands) - _points(table, hands)
    later = _points(end, hands) - _points(soon, hands)
    return Outlook(
        deals=len(deals),
        trick=float(ours[np.arange(len(deals)), soon["winner"]].mean()),
        now=float((now * ours).sum(axis=1).mean()),
        given=float((now * ~ours).sum(axis=1).mean()),
        later=float((later * ours).sum(axis=1).mean()),
        chances={WIN: float(np.mean(scores.round() > 0)), **_results(view, end, hands, sides)},
    )


def _results(view: SheepheadView, end: Any, deals: Ints, sides: Ints) -> dict[str, float]:
    """The chance of each `Result` for the picker's side, by its name, once there is a picker.

    A leaster has only `NO_TRICK`, which is this seat's chance of taking none.
    """
    seats = view.terms.players
    tricks = end["tricks"][:, :seats]
    if view.leaster:
        return {Result.NO_TRICK.name: float(np.mean(tricks[:, view.seat] == 0))}
    if view.picker is None:
        return {}
    points = (_points(end, deals) * sides).sum(axis=1) + _worth(deals[:, seats])
    won, lost = (tricks * sides).sum(axis=1), (tricks * (1 - sides)).sum(axis=1)
    results = list(map(scoring.multiplier, points.tolist(), won.tolist(), lost.tolist()))
    return {result.name: results.count(result.value) / len(results) for result in Result}
