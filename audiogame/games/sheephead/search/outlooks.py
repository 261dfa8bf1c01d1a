"""What comes of each move at Sheephead, for the coach to tell. Expert has no need of it."""

from random import Random

import numpy as np

from audiogame.ai.kernels import Ints, dice_from
from audiogame.ai.search import Evaluations, Outlook, deals_to_foresee
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead.model import WIN, SheepheadView
from audiogame.games.sheephead.search.bitboard import JACK, NOBODY, history_of
from audiogame.games.sheephead.search.rollouts import Rollouts
from audiogame.games.sheephead.search.sampling import Sampler


def foresee(
    view: SheepheadView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    assert view.prompt
    history = history_of(view)
    deals = Sampler(view, history, dice_from(rng)).deals(deals_to_foresee(len(found), effort))
    rollouts = Rollouts(history[-1], view.seat, view.prompt.phase)
    return {choice: _outlook(view, rollouts, choice, deals) for choice in found}


def _outlook(view: SheepheadView, rollouts: Rollouts, choice: Choice, deals: Ints) -> Outlook:
    seats, hands = view.terms.players, deals.copy()
    tricks_after = view.terms.hand_size - len(view.board.taken) - 1
    soon, _scores = rollouts.tables(choice, deals.copy(), tricks_after)
    end, scores = rollouts.tables(choice, hands, 0)
    picker = end["picker"][:, None]
    partners = (hands[:, :seats] & JACK != 0) & view.terms.has_partners
    sides = np.where(picker == NOBODY, np.arange(seats), (np.arange(seats) == picker) | partners)
    ours = sides == sides[:, [view.seat]]
    now = soon["points"][:, :seats] - view.board.points
    later = (end["points"] - soon["points"])[:, :seats]
    return Outlook(
        deals=len(deals),
        trick=float(ours[np.arange(len(deals)), soon["winner"]].mean()),
        now=float((now * ours).sum(axis=1).mean()),
        given=float((now * ~ours).sum(axis=1).mean()),
        later=float((later * ours).sum(axis=1).mean()),
        chances={WIN: float(np.mean(scores.round() > 0))},
    )
