"""OpenSpiel is an independent Hearts. It must allow the same moves and reach the same score."""

import sys
from random import Random

import pytest

from audiogame.cli import HEARTS
from audiogame.engine.cards import RANKS
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.hearts.model import PACK, Direction, HeartsTerms
from tests.hands import prompt_of

if sys.platform == "win32":
    pytest.skip("OpenSpiel is not installed on Windows", allow_module_level=True)

import pyspiel

THEIR_DIRECTIONS = [Direction.NONE, Direction.LEFT, Direction.ACROSS, Direction.RIGHT]
THEIR_ID = {c: RANKS.index(c.rank) * 4 + "CDHS".index(c.printed_suit) for c in PACK.cards}


def shuffled(rng, lopsided):
    deck = list(PACK.cards)
    rng.shuffle(deck)
    if lopsided:  # A fair deal almost never leaves a hand with nothing but points.
        deck.sort(key=lambda card: card not in PACK.values and rng.random() > 0.03)
    return Deal(tuple(tuple(deck[seat * 13 : seat * 13 + 13]) for seat in range(4)))


def compare_one_hand(game, rng, direction, deal):
    ours = Position.start(HEARTS.rules, HeartsTerms(direction=direction), deal)
    theirs = game.new_initial_state()
    theirs.apply_action(THEIR_DIRECTIONS.index(direction))
    for round_of_cards in zip(*deal.hands, strict=True):
        for card in round_of_cards:
            theirs.apply_action(THEIR_ID[card])
    while ours.turn:
        prompt = prompt_of(ours)
        assert theirs.current_player() == ours.turn.seat
        assert theirs.legal_actions() == sorted(THEIR_ID[card] for card in prompt.legal)
        choice = tuple(rng.sample(prompt.legal, prompt.count))
        for card in choice:
            theirs.apply_action(THEIR_ID[card])
        ours = ours.after(choice)
    assert theirs.is_terminal()
    assert [26 - gain for gain in theirs.returns()] == list(ours.ended.score)
    return ours.ended


@pytest.mark.parametrize(
    ("hands", "lopsided"), [pytest.param(2000, False, marks=pytest.mark.slow), (200, True)]
)
def test_every_legal_move_and_score_agrees(hands, lopsided):
    game, rng = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}), Random(1)
    endings = [
        compare_one_hand(game, rng, THEIR_DIRECTIONS[hand % 4], shuffled(rng, lopsided))
        for hand in range(hands)
    ]
    assert any(ending.shooter is not None for ending in endings), "no moon was compared"
