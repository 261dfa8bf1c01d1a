"""Expert at Sheephead: it deals out the unseen cards many times, and tries each move on them."""

from itertools import combinations, cycle, islice
from math import inf
from random import Random

from audiogame.ai.equals import stand_ins
from audiogame.ai.race import TINY_GAP, Race
from audiogame.ai.search import Evaluation, Evaluations
from audiogame.engine.cards import cards
from audiogame.engine.prompts import PLAY, Choice, Prompt
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board, Play
from audiogame.games.sheephead.bots.manners import in_customary_order
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import (
    BURY,
    CALL,
    CRACK,
    PICK,
    RECRACK,
    UNDER,
    Result,
    SheepheadTerms,
    SheepheadView,
)
from audiogame.games.sheephead.scoring import each_pays
from audiogame.games.sheephead.search.bitboard import history_of
from audiogame.games.sheephead.search.deals import sampler_for
from audiogame.games.sheephead.search.outlooks import foresee as foresee
from audiogame.games.sheephead.search.rollouts import Rollouts

VIEW = SheepheadView
ROLLOUTS = {
    PICK: 10_000,
    BURY: 13_000,
    CALL: 8_000,
    UNDER: 8_000,
    CRACK: 6_000,
    RECRACK: 6_000,
    PLAY: 10_000,
}
"""The most that one decision may use, by phase."""
RACE = Race(batch=4, negligible=0.02, deal_cost=1, first_lap=48)
BURY_RACE = Race(batch=4, negligible=0.02, deal_cost=1)
"""Most of the many buries are plainly bad, so its first lap is short."""
FIXED_RUNS = {CALL: 4, CRACK: 2, RECRACK: 2}
"""The phases that are not raced, and how many times each plays its deals out. Each does the same
work whatever is legal, so its time tells nothing.
"""
LEVEL = 0.05
"""Equal cards whose values differ by less than this are level."""
SHY_TABLE = 5, Partner.CALLED_ACE
"""The players and partner rule at which rollouts alone would leave a third of hands unpicked."""
PICKERS_EDGE = 0.5
"""By how much rollouts there understate a pick against a pass, in payments for a plain win. A
picker has the hardest choices, and so gains the most from a search.
"""
LEANING = 0.3
"""How far a pick there may still trail a pass and be made, in the same payments."""


def evaluate(
    view: SheepheadView, rng: Random, effort: float = 1.0, standing: Standing | None = None
) -> Evaluations:
    """Give every legal move a value: the score that this seat can expect after it.

    A game of Sheephead has no target, so the standing changes nothing.
    """
    assert view.prompt
    phase, history = view.prompt.phase, history_of(view)
    choices = list(combinations(view.prompt.legal, view.prompt.count))
    draw = sampler_for(view, history, rng).deals
    scores, budget = Rollouts(view, history[-1], view.seat).scores, int(ROLLOUTS[phase] * effort)
    if runs := FIXED_RUNS.get(phase):
        deals = draw(1 + budget // runs)
        means = {each: float(scores(each, deals).mean()) for each in islice(cycle(choices), runs)}
    else:
        means = (BURY_RACE if phase == BURY else RACE).run(choices, draw, scores, budget)
    if phase == PLAY:
        _favour_custom(view, means)
    found = {choice: Evaluation(means[choice]) for choice in choices}
    if phase == PICK:
        found[PICK,] = _of_a_pick(view.terms, means[PICK,])
    return found


def _of_a_pick(terms: SheepheadTerms, mean: float) -> Evaluation:
    """The evaluation of a pick whose rollouts have this mean."""
    house = terms.house
    if (house.players, house.partner) != SHY_TABLE:
        return Evaluation(mean)
    payment = each_pays(Result.WON.value, house.pays_standard, house.double_on_bump)
    payment <<= terms.doubled_by_redeal
    return Evaluation(mean + PICKERS_EDGE * payment, leaning=LEANING * payment)


def _favour_custom(view: SheepheadView, means: dict[Choice, float]) -> None:
    """Put the customary card just ahead of its equals, wherever the search finds them level."""
    cards = in_customary_order(view)
    same_as = stand_ins(view, cards, apart=[c for c in (view.partner_card, view.under) if c])
    for weakest in set(same_as.values()):
        customary, *others = ((card,) for card in cards if same_as[card] == weakest)
        most = max((means[other] for other in others), default=-inf)
        if most - LEVEL < means[customary] <= most:
            means[customary] = most + TINY_GAP


def warm_up() -> None:
    """Compiles or loads every kernel, by searching a second card of a leaster."""
    terms = SheepheadTerms(house=House(), dealer=3)
    led, *hand = cards("7C 7D 8D 9D KD TD AD")
    view = SheepheadView(
        seat=0,
        terms=terms,
        leaster=True,
        board=Board.empty(terms.pack, terms.players).with_play(Play(terms.opener, led)),
        hand=tuple(hand),
        prompt=Prompt(PLAY, 1, tuple(hand)),
    )
    evaluate(view, Random(0), effort=0.0)
