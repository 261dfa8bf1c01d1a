from dataclasses import asdict

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.narration.message import Sound
from audiogame.storage.settings import Settings
from audiogame.ui.commands import BINDINGS, Command, Keymap
from audiogame.ui.controls import Choice
from tests.players import Player
from tests.ui.scenes import following_clubs, passing


def rename(player, seat, name):
    player.press("escape")
    player.choose(f"settings names {seat}")
    player.write(name)
    return player.press("enter")


def test_every_setting_can_be_changed_by_ear_and_is_remembered(tmp_path):
    player = Player(home=tmp_path)
    player.listener.devices.voices = ("auto", "espeak")
    player.choose("settings")
    for page in ("play", "speech", "sounds", "display", *(game.name for game in GAMES)):
        player.choose(page)
        for choice in [c for c in player.screen.controls() if isinstance(c, Choice)]:
            assert choice.id == "house" or player.choose(choice.id)  # It is the rules below it.
        player.press("escape")
    player.choose("names")
    for seat, name in enumerate(["Ann", "Zoë"]):
        player.choose(str(seat))
        player.write(name)
        player.press("enter")
    player.press("escape")
    player.choose("keys hand")
    player.press("j")
    player.press("escape escape")
    player.choose("friends relay")
    player.write("ws://127.0.0.1:1/v1")
    player.press("enter")
    player.app.stack.clear()
    player.choose("settings language")

    remembered, usual = Player(home=tmp_path).settings, Settings()
    assert remembered == player.settings
    assert [
        name for name, value in asdict(remembered).items() if value == getattr(usual, name)
    ] == ["voice_names", "reader_speed", "modes", "speed_offered", "explained", "lessons_done"]
    for game in GAMES:
        assert not remembered.of_game(game).items() & usual.of_game(game).items()


def test_a_rule_and_the_table_size_wait_for_the_next_game():
    player = Player(SHEEPHEAD, mode="match")
    player.press("escape")
    player.choose("settings sheephead players double_red_queens")
    player.press("escape escape escape")
    assert player.finish_hand().view.terms.doublers == ()
    player.press("n")
    assert (player.view.terms.doublers, player.view.terms.players) == ((), 5)
    player.press("escape")
    player.choose("leave sheephead start keep")
    assert (player.view.terms.doublers, player.view.terms.players) == (("red_queens",), 6)


def test_point_values_and_hand_order_apply_at_once():
    player = passing()
    player.settings.games["hearts"] = {"point_values": True}
    player.settings.reverse_hand = True
    assert player.press("home down") == "ace of hearts, 1 point, 5 of 13. Hearts: ace, 10, 8, 4."
    assert player.press("h").startswith("Spades: ace, jack, 6, 5.")


def test_without_focus_to_hand_you_stay_where_you_were():
    player = following_clubs()
    player.settings.focus_on_turn = False
    assert player.press("enter").endswith("Your turn, diamonds led. On 9 of clubs.")


@pytest.mark.parametrize("name", ["{0} %s {name}", "<b>&amp;", "李小龍", 'a"); x(', "." * 40])
def test_a_name_is_text_everywhere(name, tmp_path):
    player = Player(HEARTS, home=tmp_path)
    assert rename(player, 1, name).startswith("Saved.")
    assert f"Pass three cards left, to {name}." in player.press("escape escape escape")
    player.finish_hand().press("e tab enter")
    assert name in player.desk.copied[0]
    assert Player(home=tmp_path).settings.bot_names[0] == name


def test_a_name_past_the_limit_or_taken_is_refused():
    player = passing()
    assert rename(player, 1, "cleo") == "cleo is taken. Choose another name."
    assert player.write("x" * 37) == "The limit is 40 characters."


def test_two_names_with_one_initial_stay_apart_in_braille():
    player = following_clubs()
    rename(player, 1, "Carl")
    player.press("escape escape escape enter t")
    assert player.last[0].braille.startswith("C1:4D C2:9D O:JD")


def test_a_text_field_echoes_and_reads_by_character():
    player = passing()
    player.press("b")
    assert [player.write(c) for c in "Жa ?"] == ["capital Ж", "A", "space", "question mark"]
    assert player.press("backspace") == "question mark deleted"
    assert player.press("home right") == "A"
    assert player.press("delete end") == "blank"
    assert player.press("right") == "blank"
    assert player.sounds == [Sound.EDGE]
    assert player.screen.focused.text == "Ж "


def remapping(command):
    player = passing()
    player.press("escape")
    player.choose(f"settings keys {command}")
    return player


def test_a_remapped_key_works_and_help_shows_it():
    player = remapping("next")
    player.press("f5 escape escape escape 1 2")
    assert player.press("3").endswith("That is 3: F5 passes them.")
    assert player.press("n") == ""
    player.press("f1")
    assert ", F5, " in player.go_to("key_next")
    assert player.press("escape f5").startswith("You pass")


def test_an_arrows_job_can_go_to_another_key_and_the_arrow_keeps_it(tmp_path):
    player = Player(home=tmp_path)
    player.choose("settings keys down")
    assert player.press("h h") == "H is Your hand. Try another."
    assert "Next suit or line, J or Down" in player.press("j")
    player.choose("left")
    player.press("f5")
    player = Player(home=tmp_path)
    assert [player.press(key)[:5] for key in ("j", "down")] == ["Sheep", "Spade"]
    player.choose("help bug")
    player.write("ab")
    assert (player.press("j"), player.press("f5")) == ("", "B")


def test_a_conflict_is_named_and_a_second_press_swaps():
    player = remapping("hand")
    assert player.press("t") == "T is This trick. Again to swap the two, or try another."
    assert player.press("left") == "Left cannot be used. Try another."
    assert player.press("t").startswith("This trick is now H.")
    player.press("escape escape escape")
    assert player.press("t").startswith("Clubs:")
    assert player.press("h") == "Play has not begun."


@pytest.mark.parametrize(
    ("chosen", "refused"),
    [
        ({"hand": "t"}, ["hand"]),
        ({"hand": "j", "trick": "J"}, ["trick"]),
        ({"hand": "tab", "voids": "alt+f4", "unknown": "z"}, ["hand", "voids"]),
        ({"hand": "t", "trick": "l", "last_trick": "s"}, ["last_trick", "trick", "hand"]),
    ],
)
def test_edited_keys_never_leave_a_command_without_one(chosen, refused):
    keymap = Keymap(chosen)
    assert keymap.refused == refused
    assert all(keymap.keys(binding.command) for binding in BINDINGS)


def test_a_bad_value_in_the_file_is_spoken_at_launch(tmp_path):
    (tmp_path / "settings.json").write_text(
        '{"pace": "slow", "verbosty": 1, "bot_names": ["Al", "al"], "keys": {"hand": "tab"}}'
    )
    said = Player(home=tmp_path).said
    assert "pace" in said
    assert "verbosty is not a setting. Is it verbosity?" in said
    assert "al is taken, so bot 2 is called Cleo." in said
    assert "Your hand is taken or cannot be used. It stays H." in said


def test_question_mark_is_still_help_when_f1_is_given_away():
    assert Keymap({"hints": "l", "last_trick": "f1"}).keys(Command.HINTS) == ["l", "?"]
