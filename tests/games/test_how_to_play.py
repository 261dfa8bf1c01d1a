"""How to play gives a rule only at a table that has it."""

import pytest

from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.narration.message import as_text


def page(**rules):
    return as_text(SHEEPHEAD.how_to_play(SHEEPHEAD.house(rules)))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"double_black_queens": True}, "holds both black queens"),
        ({"double_red_queens": True}, "holds both red queens"),
        ({"double_redeal": True, "all_pass": "redeal"}, "after a redeal counts double"),
    ],
)
def test_a_doubler_is_given_only_when_it_is_on(rules, words):
    assert words in page(**rules)
    assert "counts double" not in page()


@pytest.mark.parametrize("payouts", ["classic", "standard"])
@pytest.mark.parametrize("words", ["partner's share", "probably the partner"])
def test_three_players_hear_nothing_of_a_partners_share_or_play(payouts, words):
    assert words in page(payouts=payouts, players=4)
    assert words not in page(payouts=payouts, players=3)
