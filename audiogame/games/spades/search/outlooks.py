"""What comes of each move at Spades, for the coach to tell. Expert has no need of it."""

from random import Random

from audiogame.ai.kernels import Ints
from audiogame.ai.search import Evaluations, Outlook, deals_to_foresee
from audiogame.engine.prompts import Choice
from audiogame.games.spades.model import TRICKS, Outcome, SpadesView
from audiogame.games.spades.search.deals import Walk
from audiogame.games.spades.search.rollouts import BAGS, CONTRACT, FIRST, NILS, Rollouts

STRIDE = 3
"""One deal of a walk resembles the next, so only one in this many is used."""


def foresee(
    view: SpadesView, rng: Random, found: Evaluations, effort: float
) -> dict[Choice, Outlook]:
    deals = Walk(view, rng).deals(deals_to_foresee(len(found), effort) * STRIDE)[::STRIDE].copy()
    rollouts = Rollouts(view)
    return {choice: _outlook(rollouts.ends(choice[0], deals)) for choice in found}


def _outlook(ends: Ints) -> Outlook:
    ours, theirs = ends[:, 0].T, ends[:, 1].T
    outcomes = {
        Outcome.MADE: ours[CONTRACT] >= 0,
        Outcome.THEY_ARE_SET: theirs[CONTRACT] < 0,
        Outcome.NIL_MADE: ours[NILS] > 0,
        Outcome.THEIR_NIL_BROKEN: theirs[NILS] < 0,
        Outcome.BAG: ours[BAGS] / TRICKS,
    }
    chances = {str(name): float(each.mean()) for name, each in outcomes.items()}
    trick = float(ours[FIRST].mean())
    return Outlook(deals=len(ends), trick=trick, now=0.0, given=0.0, later=0.0, chances=chances)
