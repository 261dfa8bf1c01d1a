from audiogame.ai.equals import are_equals, stand_ins
from audiogame.engine.cards import cards
from tests.games.scenes import hearts_scene, sheephead_scene

HAND = "3C 4C 6C 5D 7D 9D JD 2H 3H JS QS KS"
FIRST_TRICK = "2C 5C KC QC / "


def test_the_weakest_stands_for_cards_that_only_played_cards_come_between():
    view = hearts_scene(HAND, FIRST_TRICK)
    found = stand_ins(view, cards("6C 4C 3C 5D 7D"))
    assert tuple(found.values()) == cards("3C 3C 3C 5D 7D")


def test_of_the_cards_in_the_trick_only_the_winning_one_comes_between():
    view = hearts_scene(HAND, FIRST_TRICK + "6D 8D")
    assert are_equals(view, cards("5D 7D"))
    assert not are_equals(view, cards("7D 9D"))


def test_equals_share_their_suit_and_their_points():
    view = hearts_scene(HAND, FIRST_TRICK)
    assert are_equals(view, cards("JS KS"))
    assert not are_equals(view, cards("JS QS"))
    assert not are_equals(sheephead_scene("7C 7H 8H 9H 7S 8S", picker=None), cards("7C 7H"))


def test_a_card_that_is_set_apart_has_no_equal():
    view = sheephead_scene("JD JH 8H 9H 7S 8S", picker=None)
    assert are_equals(view, cards("JD JH"))
    assert not are_equals(view, cards("JD JH"), apart=cards("JD"))
