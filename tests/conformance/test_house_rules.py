"""How house rules are chosen, kept and told, shown on the tiny game."""

import json

import pytest

from audiogame import cli
from tests.conformance.tiny import TINY
from tests.players import Player


def house(player):
    return player.view.terms.house


def test_a_house_is_one_choice_and_one_key_says_the_rules():
    player = Player()
    player.choose("settings tiny")
    assert player.press("right") == "Bold."
    assert player.press("down") == "Bonus: 5, 2 of 6. For a right guess."
    assert player.press("down enter") == "It needs Bonus: 2."
    player.choose("target")
    assert player.press("home").startswith("House: your own")
    assert player.press("right right right") == "Your own."
    player.press("left escape escape")
    player.choose("tiny mode start")
    assert player.table.standing.goal.target == 30
    assert player.press("shift+r").startswith("House: bold. Bonus: 5. ")


@pytest.mark.parametrize("mode", ["match", "quick"])
def test_a_game_keeps_every_rule_and_settings_offers_a_new_one(mode):
    player = Player(TINY, mode=mode)
    before = house(player)
    player.finish_hand().press("escape")
    player.choose("settings tiny")
    assert "start" not in [control.id for control in player.screen.controls()]
    assert "keeps the rules that it started with" in player.choose("opener_moves")
    assert "keeps" not in player.choose("bonus")
    player.press("escape escape escape n")
    assert house(player) == before
    player.choose("menu settings tiny start")
    assert (house(player).opener_moves, house(player).bonus) == (False, 5)
    assert player.table.setup.mode == mode


def test_rules_from_flags_stay_with_their_game_and_out_of_the_settings(tmp_path):
    flags = {"rule": ["target=15", "opener_moves=false"], "mode": "match"}
    player = Player(TINY, home=tmp_path, flags={"house": "bold"}, **flags)
    chosen = house(player)
    assert (chosen.bonus, chosen.target, chosen.opener_moves) == (5, 15, False)
    player.finish_hand().app.close()
    player = Player(home=tmp_path, command="resume")
    player.press("n")
    assert house(player) == chosen
    assert player.settings.of_game(TINY)["bonus"] == 2
    assert "Your unfinished game has other rules, and keeps them." in player.choose(
        "menu settings tiny"
    )


@pytest.mark.parametrize("arena", ["", "arena --bot sharp --against sharp"])
@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--house wild", "classic"),
        ("--rule bonus=3", "choose from 2, 5"),
        ("--rule luck=3", "choose from bonus, carry"),
        ("--house bold --rule carry=false", "carry needs bonus=2"),
    ],
)
def test_what_cannot_be_is_refused_with_the_choices(capsys, arena, words, cause):
    try:
        status = cli.main([*arena.split(), "tiny", *words.split()])
    except SystemExit as stop:
        status = stop.code
    assert status == 2
    assert cause in capsys.readouterr().err


def test_in_the_settings_file_a_rule_overrides_the_house(tmp_path):
    tiny = {"house": "Bold", "target": 15, "carry": False}
    (tmp_path / "settings.json").write_text(json.dumps({"games": {"tiny": tiny}}))
    player = Player(home=tmp_path)
    assert player.settings.games["tiny"] == {"bonus": 5}
    assert "carry needs bonus=2" in player.said


def test_the_record_keeps_apart_hands_whose_scores_mean_different_things(tmp_path):
    for rules in ({}, {"bonus": 5}, {"bonus": 5, "opener_moves": False}):
        Player(TINY, home=tmp_path, house=rules, seed=None).finish_hand().app.close()
    player = Player(home=tmp_path)
    player.choose("record")
    page = [line.speech for line in player.screen.controls()[0].lines]
    assert page[page.index("Tiny against Steady") + 1].endswith("of 1.")
    assert page[page.index("Tiny against Steady, Bonus: 5") + 1].endswith("of 2.")
