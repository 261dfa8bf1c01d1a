from pathlib import Path

import pytest

from audiogame.cli import GAMES
from audiogame.narration.message import Sound
from audiogame.ui.commands import Keymap, bindings
from tests.players import Player
from tests.ui.scenes import passing

BINDINGS = bindings(GAMES)


def test_the_first_launch_says_how_to_get_about_and_the_second_does_not(tmp_path):
    assert Player(home=tmp_path).said == (
        "Main menu. Hearts, 1 of 13 Tab or arrows move, Enter chooses, F1 is help. "
        "If you are new, choose Learn."
    )
    assert Player(home=tmp_path).said == "Main menu. Hearts, 1 of 13"


@pytest.mark.parametrize(
    ("keys", "label"),
    [
        ("down", "Sheephead"),
        ("end", "Quit"),
        ("shift+tab", "Quit"),
        ("r", "Record"),
        ("s h h", "Hearts"),
    ],
)
def test_a_menu_takes_arrows_tab_and_first_letters(keys, label):
    assert Player().press(keys).startswith(label)


def test_escape_at_the_main_menu_only_offers_to_quit():
    player = Player()
    player.press("escape escape")
    assert player.app.running
    player.press("enter")
    assert not player.app.running


def test_a_new_game_takes_its_mode_level_and_table_size():
    player = Player(level="steady")
    assert player.press("s enter") == "New game of Sheephead. Start, 1 of 6"
    assert player.press("m") == "Mode: running game, 2 of 6"
    assert player.press("l left") == "Casual. Beginners."
    assert player.press("t right right") == "3 players."
    player.press("home enter")
    setup = player.table.setup
    assert (setup.mode, setup.level, len(player.view.hand)) == ("match", "casual", 10)


def test_going_back_restores_focus():
    assert Player().press("s enter end enter") == "Main menu. Sheephead, 2 of 13"


def test_an_entry_of_the_key_list_runs_on_enter():
    player = passing()
    hand = player.press("h")
    assert player.press("f1 down").startswith("Your hand, H, 2 of ")
    assert player.press("enter") == hand
    assert player.press("right") == "9 of clubs, 2 of 13"
    assert Player().press("f1 down enter") == "That works at the table."


def test_the_game_menu_does_what_the_function_keys_do():
    by_key, by_menu = passing(), passing()
    by_key.press("f2 f3 f7 f10")
    by_menu.press("escape down right down right down left down right")
    assert by_menu.settings == by_key.settings != passing().settings


def test_volume_stops_at_its_ends():
    player = Player()
    assert player.press("f7 " * 9) == "Sounds off."
    assert player.sounds == [Sound.EDGE]


def test_the_rate_keys_say_when_a_screen_reader_owns_the_rate():
    player = Player()
    player.app.listener.devices.owns_rate = False
    assert player.press("f10") == "No voice is on."
    player.app.listener.devices.voice = "reader"
    assert player.press("f10") == "Your screen reader sets the rate and volume."
    assert player.settings.voice_rate == 0


@pytest.mark.parametrize("key", ["q", "shift+q", "ctrl+h", "f5", "ctrl+space"])
def test_a_key_that_is_not_the_games_does_nothing_at_the_table(key):
    player = passing()
    player.press(key)
    assert player.last == []


def test_the_manual_lists_every_key_as_the_game_does():
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "keys.md").read_text("utf-8")
    listed = [line for line in manual.splitlines() if line.startswith("- ")]
    assert listed == [f"- {Keymap({}, BINDINGS).name(b.command)}: {b.label()}." for b in BINDINGS]
