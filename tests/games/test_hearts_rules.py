import pytest

from audiogame.cli import HEARTS
from audiogame.engine.prompts import IllegalChoiceError
from audiogame.engine.standing import Mode, Standing
from tests.hands import prompt_of, start


def test_passing_goes_left_right_across_none_and_round_again():
    directions = [start(HEARTS, number=n).views[0].direction for n in range(1, 6)]
    assert directions == ["left", "right", "across", "none", "left"]


def test_nobody_receives_until_everyone_has_chosen():
    position = start(HEARTS)
    for _ in range(3):
        position = position.after(prompt_of(position).legal[:3])
    assert [view.received for view in position.views] == [()] * 4
    position = position.after(prompt_of(position).legal[:3])
    assert position.views[1].received == position.views[0].passed


@pytest.mark.parametrize(
    "spoil", [lambda h: h[:2], lambda h: h[:4], lambda h: h[:1] * 3, lambda h: (*h[:2], "XX")]
)
def test_a_pass_is_three_different_cards_of_your_own(spoil):
    position = start(HEARTS)
    with pytest.raises(IllegalChoiceError, match="must pass 3"):
        position.after(spoil(position.views[0].hand))


@pytest.mark.parametrize(
    ("totals", "winners"),
    [((99, 10, 20, 30), ()), ((100, 10, 20, 30), (1,)), ((12, 40, 12, 118), (0, 2))],
)
def test_a_match_ends_at_100_and_the_lowest_share_it(totals, winners):
    assert Standing(Mode.MATCH, HEARTS.goal, totals).winners == winners
