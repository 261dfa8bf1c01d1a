"""What comes of each move at Spades, for the coach to tell. Expert has no need of it."""

from random import Random

from audiogame.ai.kernels import Ints
from audiogame.ai.search import Evaluations, Outlook, deals_for_outlooks
from audiogame.engine.prompts import Choice
from audiogame.games.spades.model import TRICKS, Outcome, Side, SpadesView
from audiogame.games.spades.search.deals import sampler_for
from audiogame.games.spades.search.rollouts import (
    BAGS,
    CONTRACT,
    FAILED,
    FIRST,
    Rollouts,
)

STRIDE = 3
"""One deal of a walk resembles the next, so only one in this many is used."""


def foresee(
    view: SpadesView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    """Forecast what follows each evaluated move, by playing it out on fresh sampled deals."""
    deals = (
        sampler_for(view, rng)
        .deals(deals_for_outlooks(len(found), effort) * STRIDE)[::STRIDE]
        .copy()
    )
    rollouts = Rollouts(view)
    return {move: _outlook(view, rollouts.ends(move, deals)) for move in found}


def _outlook(view: SpadesView, ends: Ints) -> Outlook:
    ours, theirs = ends[:, 0].T, ends[:, 1].T
    outcomes = {
        Outcome.MADE: ours[CONTRACT] >= 0,
        Outcome.THEY_ARE_SET: theirs[CONTRACT] < 0,
        Outcome.NIL_MADE: ours[FAILED] == _broken(view.ours),
        Outcome.THEIR_NIL_BROKEN: theirs[FAILED] > _broken(view.theirs),
        Outcome.BAG: ours[BAGS] / TRICKS,
        Outcome.THEIR_BAG: theirs[BAGS] / TRICKS,
    }
    chances = {str(name): float(each.mean()) for name, each in outcomes.items()}
    trick = float(ours[FIRST].mean())
    return Outlook(deals=len(ends), trick=trick, now=0.0, given=0.0, later=0.0, chances=chances)


def _broken(side: Side) -> int:
    """How many of the side's nils have failed already."""
    return len(side.nil_bidders) - len(side.live_nils)
