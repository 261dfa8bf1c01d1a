"""A text field, and keys that come as bare characters or are held."""

import pytest

from audiogame.ui.inputs import Held
from tests.players import Player
from tests.ui.scenes import asked_to_pick, following_clubs, passing


@pytest.fixture
def field():
    player = passing()
    player.press("b")
    for character in "one two three":
        player.write(character)
    return player


@pytest.mark.parametrize(
    ("keys", "said", "text"),
    [
        ("ctrl+left ctrl+left", "two", "one two three"),
        ("ctrl+backspace", "three deleted", "one two "),
        ("home ctrl+delete", "one deleted", "two three"),
        ("shift+left shift+left", "E selected", "one two three"),
        ("shift+home shift+right", "O unselected", "one two three"),
        ("ctrl+shift+left left", "T", "one two three"),
        ("ctrl+a backspace", "one two three deleted", ""),
        ("ctrl+shift+left ctrl+x home ctrl+v", "three", "threeone two "),
        ("ctrl+a ctrl+insert end shift+insert", "one two three", "one two threeone two three"),
        ("ctrl+backspace ctrl+z", "one two three", "one two three"),
        ("ctrl+z", "blank", ""),
        ("backspace backspace backspace ctrl+z", "one two three", "one two three"),
        ("ctrl+z ctrl+y ctrl+y", "Nothing to redo.", "one two three"),
        ("ctrl+c", "Nothing is selected.", "one two three"),
        ("ctrl+v", "Nothing to paste.", "one two three"),
    ],
)
def test_it_edits_as_the_systems_own_do(field, keys, said, text):
    assert (field.press(keys), field.screen.editor.text) == (said, text)


def test_typing_replaces_the_selection_and_an_accent_goes_with_its_letter(field):
    field.press("ctrl+a")
    field.write("Zoe\N{COMBINING DIAERESIS}")
    field.press("backspace")
    assert field.screen.editor.text == "Zo"


@pytest.mark.parametrize("pasted", ["x" * 188, "x" * 10**7, "\0" * 999 + "x" * 999], ids=len)
def test_a_paste_past_the_limit_is_refused_whole(field, pasted):
    field.desk.copied.append(pasted)
    assert field.press("ctrl+v") == "Not pasted. The limit is 200 characters."
    assert field.screen.editor.text == "one two three"


@pytest.mark.parametrize(
    ("characters", "key"),
    [
        ("h", "h"),
        ("H", "h"),
        (" T. ", "t"),
        ("I", "shift+i"),
        (".", "."),
        ("\t", "tab"),
        (" ", "space"),
    ],
)
def test_a_bare_character_is_its_key(characters, key):
    player, twin = (following_clubs(mode="teaching") for _ in range(2))
    player.wait(0.5)
    assert player.write(characters) == twin.press(key) != ""


@pytest.mark.parametrize("words", ["11", "my turn", "  ", "no\r"])
def test_dictated_words_play_nothing(words):
    player = following_clubs()
    player.wait(1)
    assert (player.write(words), len(player.view.hand)) == ("Send one key at a time.", 13)


@pytest.mark.parametrize("key", ["enter", "2", "n", "ctrl+enter", "u", "h", "f2", "f12", "escape"])
def test_a_held_key_that_does_more_than_move_does_not_repeat(key):
    assert following_clubs(mode="teaching").press(key, held=Held.YES) == ""


def test_a_key_that_may_be_held_makes_no_move_and_keeps_its_first_press():
    player = asked_to_pick()
    player.press("y")
    assert player.press("y", held=Held.PERHAPS) == "That may be a held key. Press it again."
    assert player.press("y").startswith("You pick")
    assert player.press("t", held=Held.PERHAPS) == player.press("t")


def test_a_held_arrow_runs_along_a_scale_but_does_not_spin_a_choice():
    player = passing()
    player.press("escape down")
    assert player.press("right", held=Held.YES) == ""
    player.go_to("sound_volume")
    assert player.press("right right right", held=Held.YES) == "Sounds 10."


def test_a_held_arrow_does_not_talk_over_a_lesson():
    player = Player()
    player.choose("learn keys")
    assert "Press Down Arrow" in player.press("h right")
    assert player.press("right", held=Held.YES) == ""
