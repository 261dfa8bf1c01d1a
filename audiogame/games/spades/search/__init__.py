"""Expert at Spades: it deals out the unseen cards many times, and tries each bid or card."""

from random import Random

from audiogame.ai.equals import stand_ins
from audiogame.ai.race import TINY_GAP, Race
from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board
from audiogame.games.spades.bots import rank
from audiogame.games.spades.bots.manners import sound_cards
from audiogame.games.spades.model import BID, EXCHANGE, SEATS, SpadesTerms, SpadesView
from audiogame.games.spades.search.deals import sampler_for
from audiogame.games.spades.search.outlooks import foresee as foresee
from audiogame.games.spades.search.rollouts import Rollouts

VIEW = SpadesView
ROLLOUTS = 20_000
"""The most that one decision may use. A clear choice ends the race early."""
RACE = Race(batch=8, negligible=0.3, deal_cost=2, first_lap=40)
"""A score swings widely from deal to deal, so the first lap is long."""
LEVEL = 0.2
"""In points. Cards whose values are no further apart than this are level."""
GIFTS_RACED = 10
"""How many of the ways to give two cards are raced: those that Sharp likes best."""


def evaluate(
    view: SpadesView, rng: Random, effort: float = 1.0, standing: Standing | None = None
) -> Evaluations:
    """Give every legal move a value: the points by which this side should then beat the other."""
    assert view.prompt
    if view.phase == EXCHANGE:
        return _of_gifts(view, rng, int(ROLLOUTS * effort), Rollouts(view, standing))
    same_as = _stand_ins(view)
    runners = list(dict.fromkeys(same_as.values()))
    rollouts = Rollouts(view, standing)
    means = RACE.run(runners, sampler_for(view, rng).deals, rollouts.worth, int(ROLLOUTS * effort))
    # A partner would not forgive a plainly bad card, whatever a sample of deals says for it.
    sound = list(same_as) if view.bidding else [(card,) for card in sound_cards(view)]
    most = max(means[same_as[move]] for move in sound)
    values = {
        move: means[same] if move in sound else min(means[same], most - TINY_GAP)
        for move, same in same_as.items()
    }
    if view.playing:
        # Of the cards that are level, a partner can read the one that Sharp would play.
        usual = (each.choice for each in rank(view if standing else view.out_of_match()))
        values[next(move for move in usual if values[move] >= most - LEVEL)] = most + TINY_GAP
    return {move: Evaluation(value) for move, value in values.items()}


def _stand_ins(view: SpadesView) -> dict[Choice, Choice]:
    """For each legal move, the one that is raced in its place. Each bid stands for itself."""
    assert view.prompt
    if view.bidding:
        return {(bid,): (bid,) for bid in view.prompt.legal}
    return {(card,): (same,) for card, same in stand_ins(view, view.prompt.cards).items()}


def _of_gifts(view: SpadesView, rng: Random, budget: int, rollouts: Rollouts) -> Evaluations:
    """Give each way to exchange a value. Most are too poor to race, and get only a rough one."""
    gifts, sampler = [each.choice for each in rank(view)], sampler_for(view, rng)
    means = RACE.run(gifts[:GIFTS_RACED], sampler.deals, rollouts.worth, budget // 2)
    leader, deals = max(means, key=means.__getitem__), sampler.deals(1 + budget // 2 // len(gifts))
    lead = rollouts.worth(leader, deals).mean()
    for gift in gifts[GIFTS_RACED:]:
        gap = float(lead - rollouts.worth(gift, deals).mean())
        means[gift] = means[leader] - max(gap, TINY_GAP)
    return {gift: Evaluation(value) for gift, value in means.items()}


def warm_up() -> None:
    """Compiles or loads every kernel, by searching one bid."""
    terms = SpadesTerms(dealer=3)
    view = SpadesView(
        seat=0,
        terms=terms,
        board=Board.empty(terms.pack, SEATS),
        hand=terms.pack.cards[::SEATS],
        prompt=Prompt(BID, 1, ("0", "1"), of_cards=False),
    )
    evaluate(view, Random(0), effort=0.0)
