"""OpenSpiel is an independent Hearts. It must allow the same moves and reach the same score."""

import sys
from itertools import product
from random import Random

import pytest

from audiogame.cli import HEARTS
from audiogame.engine.cards import RANKS
from audiogame.engine.deals import Deal
from audiogame.engine.position import Position
from audiogame.games.hearts.model import JACK, PACK, Direction, taker_of
from tests.hands import prompt_of

if sys.platform == "win32":
    pytest.skip("OpenSpiel is not installed on Windows", allow_module_level=True)

import pyspiel

SHARED = ("passing", "jack_of_diamonds", "queen_breaks_hearts", "first_trick_points")
THEIR_DIRECTIONS = [Direction.NONE, Direction.LEFT, Direction.ACROSS, Direction.RIGHT]
THEIR_ID = {c: RANKS.index(c.rank) * 4 + "CDHS".index(c.printed_suit) for c in PACK.cards}


def shuffled(rng, lopsided):
    deck = list(PACK.cards)
    rng.shuffle(deck)
    if lopsided:  # A fair deal almost never leaves a hand with nothing but points.
        deck.sort(key=lambda card: card not in PACK.values and rng.random() > 0.03)
    return Deal(tuple(tuple(deck[seat * 13 : seat * 13 + 13]) for seat in range(4)))


def their_game(house):
    parameters = {
        "pass_cards": house.passing == "rotating",
        "jd_bonus": house.jack_of_diamonds,
        "qs_breaks_hearts": house.queen_breaks_hearts,
        "no_pts_on_first_trick": not house.first_trick_points,
    }
    return pyspiel.load_game("hearts", parameters)


def compare_one_hand(game, rng, terms, deal):
    ours = Position.start(HEARTS.rules, terms, deal)
    theirs = game.new_initial_state()
    theirs.apply_action(THEIR_DIRECTIONS.index(terms.direction))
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
    return ours.views[0]


@pytest.mark.parametrize(
    ("hands", "lopsided"), [pytest.param(125, False, marks=pytest.mark.slow), (24, True)]
)
def test_every_legal_move_and_score_agrees_under_every_mix_of_the_shared_rules(hands, lopsided):
    rng, moons = Random(1), set()
    for values in product(*(HEARTS.house_rules[name].words for name in SHARED)):
        house = HEARTS.house(dict(zip(SHARED, values, strict=True)))
        game = their_game(house)
        for number in range(hands):
            terms = HEARTS.rules.terms(house, number, None)
            view = compare_one_hand(game, rng, terms, shuffled(rng, lopsided))
            if (shooter := view.ended.shooter) is not None:
                moons.add((house.jack_of_diamonds, taker_of(JACK, view.board) == shooter))
    assert moons >= {(False, True), (True, False), (True, True)}, "a kind of moon was not compared"
