"""The benchmark's opponent must play our Hearts, knowing no more and no less than its seat."""

from random import Random

import pytest

from audiogame.cli import HEARTS
from tests.hands import random_hand

pyspiel = pytest.importorskip("pyspiel")

from dev.benchmarks import peer  # noqa: E402

VIEWS = [
    position.views[position.turn.seat]
    for direction in range(4)
    for position in random_hand(HEARTS, direction)[:-1]
]


def dealt_to(state, seat):
    return {peer.CARDS[action] for action in state.history()[1:53][seat::4]}


def test_every_deal_that_it_imagines_gives_it_its_own_cards_and_our_legal_moves():
    dice = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for view in VIEWS:
        state = peer.imagined(view).resample_from_infostate(0, dice)
        played = {card for seat, card in view.board.plays if seat == view.seat}
        assert state.current_player() == 0
        assert {peer.CARDS[action] for action in state.legal_actions()} == set(view.prompt.legal)
        assert dealt_to(state, 0) == {*view.hand, *played, *view.passed} - set(view.received)


@pytest.mark.parametrize("move", [2, 10], ids=["passing", "playing"])
def test_no_unseen_card_stays_where_it_was_put(move):
    view, dice = VIEWS[move], pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    states = [peer.imagined(view).resample_from_infostate(0, dice) for _ in range(60)]
    unseen = set(view.outstanding) - set(view.passed)
    for seat in (1, 2, 3):
        assert unseen <= set().union(*(dealt_to(state, seat) for state in states))


def test_it_answers_a_pass_and_a_play(monkeypatch):
    monkeypatch.setattr(peer, "SIMULATIONS", 30)
    for view in VIEWS[:12]:
        choice = peer.ismcts(view, Random(1))
        assert len(set(choice) & set(view.prompt.legal)) == view.prompt.count
