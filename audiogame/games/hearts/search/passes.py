"""What each of the 286 passes is worth: a rough survey of them all, then a race among the best."""

from functools import partial
from itertools import combinations
from math import log
from operator import attrgetter
from random import Random

import numpy as np

from audiogame.ai.kernels import Floats, Ints
from audiogame.ai.kernels.bitsets import singly
from audiogame.ai.race import Race
from audiogame.ai.search import Evaluations
from audiogame.engine.standing import Standing
from audiogame.games.hearts.model import PASS_SIZE, HeartsView
from audiogame.games.hearts.search.bitboard import SUITS, bits, house_bits, of_suit, opening
from audiogame.games.hearts.search.deals import before_passing
from audiogame.games.hearts.search.passing import appeal_of, habits
from audiogame.games.hearts.search.rollouts import roll_out
from audiogame.games.hearts.search.stakes import Stakes
from audiogame.games.hearts.search.styles import CAREFUL, SHOOTER

SURVEY = {False: 24, True: 12}
"""Deals for each pass, when ducking and when shooting."""
FINALISTS = {False: 14, True: 8}
"""How many passes go on to the race, when ducking and when shooting."""
ROLLOUTS = 24000
"""The most that the race may use."""
RACE = Race(batch=12, negligible=0.03, deal_cost=2)


def pass_values(
    view: HeartsView, rng: Random, effort: float, standing: Standing | None
) -> Evaluations:
    """Evaluate every pass: survey them all roughly, and then race the most promising."""
    assert view.prompt
    choices = list(combinations(view.prompt.cards, PASS_SIZE))
    gifts = [bits(choice) for choice in choices]
    traits = np.array([_traits(view, gift) for gift in gifts])
    stakes = Stakes(view.seat, 0, standing)
    rough = {
        shoots: _survey(view, rng, stakes, gifts, traits, shoots, max(1, round(deals * effort)))
        for shoots, deals in SURVEY.items()
    }
    results = RACE.run(
        [
            (int(index), shoots)
            for shoots, guesses in rough.items()
            for index in np.argsort(-guesses, kind="stable")[: FINALISTS[shoots]]
        ],
        partial(before_passing, view, rng),
        lambda runner, deals: stakes.worth(_try(view, gifts[runner[0]], deals, runner[1]), runner),
        int(ROLLOUTS * effort),
    )
    for shoots, guesses in rough.items():
        raced = {index: value for (index, plan), value in results.items() if plan == shoots}
        # The rest are put on the finalists' scale, and none may pass the best of those.
        guesses += np.mean([value - guesses[index] for index, value in raced.items()])
        np.minimum(guesses, max(raced.values()) - 0.01, out=guesses)
        guesses[list(raced)] = list(raced.values())
    return {
        choice: max(
            (stakes.evaluation((n, shoots), rough[shoots][n]) for shoots in rough),
            key=attrgetter("value"),
        )
        for n, choice in enumerate(choices)
    }


def _traits(view: HeartsView, gift: int) -> list[float]:
    """Which cards go, how short that leaves each suit, and how safe or strong the rest looks."""
    hand, usual = bits(view.hand), habits(view.house.jack_of_diamonds)
    kept = hand ^ gift
    return [
        *(bool(gift & card) for card in singly(hand)),
        *(0.5 ** of_suit(kept, suit).bit_count() for suit in SUITS),
        *(log(appeal_of(usual, style, kept)) for style in (CAREFUL, SHOOTER)),
    ]


def _survey(
    view: HeartsView,
    rng: Random,
    stakes: Stakes,
    gifts: list[int],
    traits: Floats,
    shoots: bool,
    each: int,
) -> Floats:
    """Estimate every pass's value from a few deals of each.

    A few deals say little about one pass, but a fit by traits lets all 286 pool theirs.
    """
    deals = before_passing(view, rng, each * len(gifts))
    outcomes = stakes.worth(_try(view, np.repeat(gifts, each), deals, shoots))
    means = outcomes.reshape(-1, each).mean(axis=1)
    centred = traits - traits.mean(axis=0)
    ridge = np.eye(centred.shape[1])
    slopes = np.linalg.solve(centred.T @ centred + ridge, centred.T @ means)
    # Linear algebra libraries differ in the last bits, which must not pick the finalists.
    fitted: Floats = np.round(means.mean() + centred @ slopes, 6)
    return fitted


def _try(view: HeartsView, gift: int | Ints, deals: Ints, shoots: bool) -> Floats:
    table = opening(view.seat, house_bits(view.house))
    return roll_out(table, view.seat, after_passing(view, gift, deals), shoots)


def after_passing(view: HeartsView, gift: int | Ints, deals: Ints) -> Ints:
    """A copy of the deals in which this seat has passed the cards of `gift`."""
    passed = deals.copy()
    passed[:, view.seat] ^= gift
    passed[:, view.passes_to] |= gift
    return passed
