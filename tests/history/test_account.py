"""The written account of a hand."""

import re

import pytest

from audiogame.history.account import account
from audiogame.narration.cards import card_name
from audiogame.narration.message import as_text
from audiogame.narration.open_hand import points_check
from audiogame.narration.scene import Style
from tests.history.hands import HEARTS, SHEEPHEAD, TABLE_IDS, TABLES, recorded


@pytest.mark.parametrize(("game", "players"), TABLES, ids=TABLE_IDS)
def test_every_card_is_told_in_order_in_words_and_the_points_add_up(game, players):
    for seed in range(8):
        record, position = recorded(game, seed, players)
        sections = {each.heading: each for each in account(game, record, Style(), "Hand 1")}
        told = re.findall(r"\w+ of \w+", " ".join(sections["The play"].lines))
        assert told == [card_name(card) for card in position.views[0].board.cards]
        text = as_text(sections.values())
        assert f"makes {26 if game is HEARTS else 120}, as it should." in text
        assert re.fullmatch(r"[A-Za-z0-9 .,:\n]+", text)


def test_a_hand_without_passing_has_no_section_for_it():
    sections = account(HEARTS, recorded(HEARTS, 3)[0], Style(), "Hand 4")
    assert [each.heading for each in sections] == ["Hand 4", "The deal", "The play", "Scoring"]


def test_a_name_stands_for_you_and_is_only_text():
    style = Style(own_name="de {Vries} %s")
    text = as_text(account(SHEEPHEAD, recorded(SHEEPHEAD, 3)[0], style, "Hand 1"))
    assert "Score: de {Vries} %s plus 8, Ben plus 8" in text
    assert "you" not in text.lower()


def test_the_check_can_fail():
    assert points_check([13, 12], 26) == "Check failed: 13 plus 12 makes 25, but should make 26."
