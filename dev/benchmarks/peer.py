"""OpenSpiel's C++ ISMCTS as a bot at our table of Hearts.

It needs a whole OpenSpiel state, whose unseen cards it deals afresh for each simulation. That
state is made up here from one seat's view, so the real hidden cards never reach it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from random import Random
from typing import Any

import pyspiel

from audiogame.engine.cards import RANKS, Card, Cards, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.games.hearts.model import HAND_SIZE, PACK, PASS_SIZE, SEATS, HeartsView

SIMULATIONS = 1000
EXPLORATION = 13.0
"""Half the range of its returns."""

GAME = pyspiel.load_game("hearts", {"qs_breaks_hearts": False})
CARDS = tuple(Card(rank + suit) for rank in RANKS for suit in "CDHS")
ACTIONS = {card: action for action, card in enumerate(CARDS)}


@contextmanager
def entrant() -> Iterator[Bot[HeartsView]]:
    yield ismcts


def ismcts(view: HeartsView, rng: Random) -> Choice:
    assert view.prompt
    seed = int(rng.random() * 2**31)
    searcher = pyspiel.ISMCTSBot(
        seed,
        pyspiel.RandomRolloutEvaluator(1, seed),
        EXPLORATION,
        SIMULATIONS,
        final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    state, chosen = imagined(view), []
    for _ in range(view.prompt.count):  # To OpenSpiel, a pass is three moves.
        action = searcher.step(state)
        state.apply_action(action)
        chosen.append(CARDS[action])
    return tuple(chosen)


def imagined(view: HeartsView) -> Any:
    """A state that agrees with the view, turned so that the viewer is seat 0.

    Seat 0 passes first. For a later seat, OpenSpiel's resampling copies the cards that are about
    to be passed to it, which it should not know, into a deal where the giver may not hold them.
    """
    hands, steps = _hands_after_passing(view), view.direction.steps
    gifts: list[Cards] = [()] * SEATS
    if view.received:
        gifts = [hands[(giver + steps) % SEATS][:PASS_SIZE] for giver in range(SEATS)]
        gifts[0], gifts[-steps] = view.passed, view.received
    dealt = [(*without(hands[seat], gifts[seat - steps]), *gifts[seat]) for seat in range(SEATS)]
    state = GAME.new_initial_state()
    state.apply_action(steps)
    for cards in (*zip(*dealt, strict=True), *gifts, view.board.cards):
        for card in cards:
            state.apply_action(ACTIONS[card])
    return state


def _hands_after_passing(view: HeartsView) -> list[Cards]:
    """From the viewer leftward. The unseen cards go anywhere, since they will be dealt again."""
    known: list[list[Card]] = [[] for _ in range(SEATS)]
    known[view.seat] += view.hand
    known[view.passes_to] += without(view.passed, view.board.cards)
    for seat, card in view.board.plays:
        known[seat].append(card)
    unseen = iter(without(PACK.cards, (*view.hand, *view.passed, *view.board.cards)))
    return [
        (*known[seat], *islice(unseen, HAND_SIZE - len(known[seat])))
        for seat in view.board.round_from(view.seat)
    ]
