"""OpenSpiel is an independent Spades, as far as it goes.

It never lets a spade be led while another suit is held, it always lets a nil's tricks help, and
it is asked only for a first hand's score.
"""

import sys
from collections import Counter
from random import Random

import pytest

from audiogame.cli import SPADES
from audiogame.games.spades.model import is_spade, spades_broken
from tests.games.spades_scenes import PACK, to_move
from tests.hands import start

if sys.platform == "win32":
    pytest.skip("OpenSpiel is not installed on Windows", allow_module_level=True)

import pyspiel

THEIR_ID = {card: place for place, card in enumerate(PACK.cards)}
THEIR_ID |= {str(bid): 52 + bid for bid in range(14)}


def compare_one_hand(game, rng, key):
    ours, theirs = start(SPADES, key, nil_tricks_help=True), game.new_initial_state()
    for round_of_cards in zip(*ours.deal.hands, strict=True):
        for card in round_of_cards:
            theirs.apply_action(THEIR_ID[card])
    while ours.turn:
        view = to_move(ours)
        legal = view.prompt.legal
        if view.playing and not view.board.trick.plays and spades_broken(view.board):
            legal = [card for card in legal if not is_spade(card)] or legal
        assert theirs.current_player() == view.seat
        assert theirs.legal_actions() == sorted(THEIR_ID[move] for move in legal)
        # Mostly low bids, or nearly every side would be set.
        move = rng.choice(legal[:5] if view.bidding and rng.random() < 0.9 else legal)
        theirs.apply_action(THEIR_ID[move])
        ours = ours.after((move,))
    assert theirs.is_terminal()
    assert theirs.returns() == list(ours.ended.score)
    return ours.views[0].ours.result


@pytest.mark.parametrize("hands", [pytest.param(2000, marks=pytest.mark.slow), 100])
def test_every_legal_move_and_score_agrees(hands):
    game, rng, seen = pyspiel.load_game("spades"), Random(1), Counter()
    for hand in range(hands):
        side = compare_one_hand(game, rng, f"oracle {hand}")
        seen.update(made=side.contract > 0, set=side.contract < 0, nil=side.nils > 0)
        seen.update(failed_nil=side.nils < 0, penalty=side.penalty > 0)
    rare = {"nil", "penalty"} if hands < 2000 else set()
    assert set(+seen) >= set(seen) - rare, "a way of scoring was never compared"
