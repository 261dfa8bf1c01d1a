"""Expert at Spades: it deals out the unseen cards many times, and tries each bid or card."""

from random import Random

from audiogame.ai.equals import stand_ins
from audiogame.ai.race import TINY_GAP, Race
from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine.prompts import Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board
from audiogame.games.spades.bots.manners import sound_cards
from audiogame.games.spades.model import BID, PACK, SEATS, SpadesTerms, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.deals import sampler_for
from audiogame.games.spades.search.outlooks import foresee as foresee
from audiogame.games.spades.search.rollouts import Rollouts

VIEW = SpadesView
ROLLOUTS = 20_000
"""The most that one decision may use. A clear choice ends the race early."""
RACE = Race(batch=8, negligible=0.3, deal_cost=2, first_lap=96)
"""A score swings widely from deal to deal, so the first lap is long."""


def evaluate(
    view: SpadesView, rng: Random, effort: float = 1.0, standing: Standing | None = None
) -> Evaluations:
    """Give every legal move a value: the points by which this side should then beat the other."""
    assert view.prompt
    same_as = _stand_ins(view)
    runners = list(dict.fromkeys(same_as.values()))
    rollouts = Rollouts(view, standing)
    means = RACE.run(runners, sampler_for(view, rng).deals, rollouts.worth, int(ROLLOUTS * effort))
    if (nil := str(NIL)) in means:
        # The coach says these values aloud. A nil that has lost the race still ends behind.
        top = max(means.values())
        fair = means[nil] + rollouts.overcharge
        means[nil] = fair if means[nil] == top else min(fair, top - TINY_GAP)
    # A partner would not forgive a plainly bad card, whatever a sample of deals says for it.
    sound = view.prompt.legal if view.bidding else sound_cards(view)
    most = max(means[same_as[move]] for move in sound)
    return {
        (move,): Evaluation(means[same] if move in sound else min(means[same], most - TINY_GAP))
        for move, same in same_as.items()
    }


def _stand_ins(view: SpadesView) -> dict[str, str]:
    """For each legal move, the one that is raced in its place. Each bid stands for itself."""
    assert view.prompt
    if view.bidding:
        return {bid: bid for bid in view.prompt.legal}
    return dict(stand_ins(view, view.prompt.cards).items())


def warm_up() -> None:
    """Compiles or loads every kernel, by searching one bid."""
    view = SpadesView(
        seat=0,
        terms=SpadesTerms(dealer=3),
        board=Board.empty(PACK, SEATS),
        hand=PACK.cards[::SEATS],
        prompt=Prompt(BID, 1, ("0", "1"), of_cards=False),
    )
    evaluate(view, Random(0), effort=0.0)
