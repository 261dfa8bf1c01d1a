"""The Sheephead coach withholds a reason that is true in words, but would mislead."""

import pytest

from audiogame.cli import SHEEPHEAD
from audiogame.coach.advice import Advice
from audiogame.narration.scene import Style
from tests.coach.sheephead_staged import position_of

OTHERS = "QH 9S JC JH JD AD, TD KD 9D 8D 7D AC, TC AH AS TS 7H 8H | 8S 7S"


def reasons(line, move, rival):
    position = position_of(line)
    scene = SHEEPHEAD.narrator_of_one_hand(position.views[position.turn.seat], Style())
    return Advice(SHEEPHEAD.coach, scene, None).weighing.case_against((move,), (rival,)).reasons


@pytest.mark.parametrize(("card", "is_said"), [("9H", True), ("KC", False)])
def test_only_the_cheapest_card_is_said_to_give_less(card, is_said):
    line = f"1 | | QC QS QD JS 7C 8C, KC TH 9H KS KH 9C, {OTHERS} | pick, 8S 7S, QC"
    assert any(reason.idea == "give less" for reason in reasons(line, card, "TH")) == is_said


def test_a_leaster_hand_with_no_trick_is_given_no_reason_to_throw_its_only_winner():
    line = f"1 | | QC QD 9C TH 7C 8C, QS JS KC 9H KS KH, {OTHERS} | {'pass, ' * 5}QC"
    assert not reasons(line, "QS", "JS")
    assert reasons(line, "JS", "QS")


@pytest.mark.parametrize(("ours", "theirs", "is_said"), [("QS", "QD", True), ("QD", "QS", False)])
def test_only_high_queens_are_a_reason_to_recrack(ours, theirs, is_said):
    hands = f"QC {ours} 9C TH 7C 8C, {theirs} JS KC 9H KS KH, {OTHERS}"
    given = reasons(f"1 | crack=True | {hands} | pick, 8S 7S, crack", "recrack", "pass")
    assert any(reason.idea == "queens" for reason in given) == is_said


@pytest.mark.parametrize(("ours", "theirs", "is_said"), [("QC", "9C", False), ("9C", "QC", True)])
def test_a_leaster_hand_with_a_sure_trick_keeps_no_ace_to_win_one(ours, theirs, is_said):
    hands = f"KC {theirs} QD JS TH KS, {ours} AC 7C 8C 9H KH, QH 9S JC JH JD AD, TD KD 9D 8D 7D QS"
    line = f"1 | | {hands}, TC AH AS TS 7H 8H | 8S 7S | {'pass, ' * 5}KC"
    assert any(reason.idea == "keep a winner" for reason in reasons(line, "7C", "AC")) == is_said
