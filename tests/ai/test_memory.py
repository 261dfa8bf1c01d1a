import pytest

from audiogame.ai.memory import Memory, forgotten_cards
from audiogame.engine.cards import Card, Suit, cards
from tests.games.scenes import hearts_scene, sheephead_scene

YOU = "4C 5C 6C 7C 8C 9C TC JC 5D 6D KH 2S"
SEAT_2_HAS_NO_CLUBS = "2C AC KD 3C /"


def test_played_cards_and_cards_in_hand_are_not_out():
    memory = Memory(hearts_scene(YOU, SEAT_2_HAS_NO_CLUBS))
    assert memory.out[Suit.CLUBS] == cards("QC KC")
    assert memory.below(Card("5D")) == cards("2D 3D 4D")
    assert memory.above(Card("KH")) == cards("AH")


def test_a_seat_that_failed_to_follow_leaves_the_suit_to_the_others():
    memory = Memory(hearts_scene(YOU, SEAT_2_HAS_NO_CLUBS))
    assert memory.void(2, Suit.CLUBS) == 1
    assert [memory.holds(seat, Card("KC")) for seat in (0, 2, 3)] == [0.5, 0, 0.5]


def test_a_card_that_was_passed_is_where_it_went():
    memory = Memory(hearts_scene(YOU, SEAT_2_HAS_NO_CLUBS), placed={Card("QS"): 2})
    assert [memory.holds(seat, Card("QS")) for seat in (0, 2, 3)] == [0, 1, 0]


def test_a_forgetful_player_keeps_the_notable_cards_and_the_last_trick():
    view = hearts_scene("4C 5C 6C 7C 8C 9C TC 5D 6D KH 2S", "2C AC KC 3C / 3S 4S 5S 6S /")
    memory = Memory(view, forgotten=forgotten_cards(view, cards("AC KC")))
    assert memory.out[Suit.CLUBS] == cards("2C 3C JC QC")
    assert memory.out[Suit.SPADES] == Memory(view).out[Suit.SPADES]


def test_a_card_may_lie_in_the_blind():
    view = sheephead_scene("QC 7D 7H 8H 7S 8S", picker=None)
    held = sum(Memory(view).holds(seat, Card("QS")) for seat in view.others)
    assert held == pytest.approx(24 / 26)
