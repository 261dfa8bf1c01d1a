"""Every key sequence in the manual, under whatever bindings the game accepts."""

import json
import re
from pathlib import Path
from random import Random
from string import ascii_lowercase

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.engine.cards import Suit
from audiogame.ui.commands import Command, Keymap, Use, bindings, key_name
from tests.players import Player, staged
from tests.ui.scenes import YOURS

BINDINGS = bindings(GAMES)
MOVABLE = [str(binding.command) for binding in BINDINGS if not binding.fixed]
CONTESTED = ["a", "j", "k", "q", "h", "shift+h", "s", "l", "shift+k", "backspace", "ctrl+a", "?"]
"""Keys that have a meaning of their own somewhere."""
KEYS = [
    *CONTESTED * 8,
    *(held + letter for held in ("", "shift+", "ctrl+") for letter in ascii_lowercase),
    *("f1", "f2", "f5", "f12", ",", ".", "delete", "ctrl+enter", "left", "tab", "3"),
]


def from_the_file(rng, home):
    """Swaps, which are mostly accepted, and a few choices that may not be."""
    chosen, usual = {}, Keymap({}, BINDINGS)
    for command in rng.sample(MOVABLE, 12):
        chosen[command] = key = rng.choice(KEYS)
        if (owner := usual.command(key)) and rng.random() < 0.8:
            chosen.setdefault(str(owner), usual.keys(command)[0])
    (home / "settings.json").write_text(json.dumps({"keys": chosen}))
    return Player(home=home)


def from_the_screen_too(rng, home):
    player = from_the_file(rng, home)
    player.choose("settings keys")
    for command in rng.sample(MOVABLE, 8):
        key, before = rng.choice(KEYS), player.listener.keymap
        player.click(command)
        if "Again to swap" in player.press(key):
            player.press(key)
        if player.screen.title != "Keys":
            player.press("escape")
            continue
        after = player.listener.keymap
        assert after.command(key) == command
        untouched = set(MOVABLE) - {command, before.command(key)}
        assert all(set(before.keys(other)) <= set(after.keys(other)) for other in untouched)
    return player


@pytest.fixture(params=range(40))
def chosen(request, tmp_path):
    way = from_the_screen_too if request.param % 2 else from_the_file
    player = way(Random(request.param), tmp_path)
    player.app.close()
    return player.settings.keys


def seated(chosen, game, **how):
    player = Player(game, **how)
    player.settings.keys = dict(chosen)
    return player


def give(player, *commands):
    return player.press(" ".join(player.listener.keymap.keys(each)[0] for each in commands))


def a_suit_then_a_rank_and_numbers(chosen):
    game = staged(SHEEPHEAD, "QC QH JD AD KC AC", blind="TC 7S")
    player = seated(chosen, game)
    keymap = player.listener.keymap
    for suit, ranks, cards in (("trump", "qqja", "QC QH JD AD"), ("clubs", "ka", "KC AC")):
        for send in (player.press, player.write, lambda key: player.write(f"{key.upper()}.")):
            if not keymap.keys(suit):
                continue
            give(player, suit)
            reached = [send(rank) and player.focus for rank in ranks]
            assert sorted(reached) == sorted(cards.split())
            still_out = player.table.narrator.still_out(Suit[suit.upper()])
            assert give(player, suit, suit) == still_out.speech
            player.press("end")
    assert give(player, "pick") == f"Pick? {keymap.name('pick')} again."
    assert give(player, "pick").startswith("You pick")
    assert player.press("1 2").endswith(f"{keymap.name('next')} buries them.")
    assert give(player, "next").startswith("You bur")
    first = player.table.narrator.arranged().index(player.view.prompt.legal[0]) + 1
    assert player.press(str(first)).endswith("Again to play it.")
    assert re.match("You (lead|play)", player.press(str(first)))


def pages_menus_and_the_describer(chosen):
    player = seated(chosen, None)
    keymap = player.listener.keymap
    for letter in {control.label[0].lower() for control in player.screen.controls()}:
        command = keymap.command(letter)
        if not command or keymap.binding[command].use is not Use.MOVE_ABOUT:
            player.press(f"end {letter}")
            assert player.screen.focused.label.lower().startswith(letter)
    player.press("2")
    assert player.focus == "daily_sheephead"

    player.choose("help hearts")
    first, second = sorted(player.screen.focused.headings)[1:3]
    reached = [player.press(key) and player.screen.cursor for key in ("h", "h", "shift+h")]
    assert reached == [first, second, first]
    assert player.write("H.")
    assert player.screen.cursor == second

    player.press("escape")
    assert keymap.name(Command.DESCRIBE) in player.choose("describe")
    for binding in BINDINGS:
        for key in keymap.keys(binding.command) if binding.command != "describe" else ():
            assert f"{key_name(key)}: {binding.label()}.".lower() in player.press(key).lower()
    assert give(player, "describe") == "Key describer off."


def a_text_field(chosen):
    player = seated(chosen, staged(HEARTS, YOURS))
    give(player, "bug")
    for character in "a jKqhH?,.3":
        name = "space" if character == " " else character.lower()
        player.press(f"shift+{name}" if character.isupper() else name)
        player.write(character)
    player.press("backspace home delete ctrl+a ctrl+x ctrl+v ctrl+v ctrl+z")
    assert player.screen.focused.text == " jKqhH?,."


def spoken_keys_are_the_players_own(chosen):
    player = seated(chosen, staged(HEARTS, YOURS), mode="teaching")
    keymap, guide = player.listener.keymap, player.screen.guide
    left, right = (key_name(keymap.keys(each)[0]) for each in ("left", "right"))
    assert guide.how_to_answer().startswith(f"Tab, {left} and {right} move")
    for command in (Command.HINT, Command.UNDO, Command.WHY_NOT, Command.EXPLAIN):
        if keymap.keys(command):
            assert player.listener.doing(command) == f"press {keymap.name(command)}"
        else:
            assert player.listener.doing(command) == f"choose {keymap.binding[command].label()}"
            assert player.go_to(command)
            player.press("escape")
    give(player, "hints")
    for control in player.screen.controls()[1:-1]:
        assert control.shortcut == keymap.name(keymap.binding[control.id[4:]].command)


def test_every_documented_sequence_works(chosen):
    a_suit_then_a_rank_and_numbers(chosen)
    pages_menus_and_the_describer(chosen)
    a_text_field(chosen)
    spoken_keys_are_the_players_own(chosen)


def test_a_letter_with_an_arrows_job_still_finds_its_rank():
    player = seated({"right": "k"}, SPADES, seed="41")
    player.press("4 enter shift+d k enter")
    assert player.transcript[-2][1].speech == "You lead the king of diamonds."


def test_the_keys_screen_tells_of_a_letters_other_use_and_keeps_ranks_from_suits():
    player = Player()
    player.choose("settings keys right")
    assert player.press("k").startswith("Saved. After a suit's key, K finds a card by its rank.")
    player.choose("clubs")
    assert player.press("q").startswith("Q cannot be used.")
    assert player.press("k k").startswith("K cannot be used.")


def test_in_text_mode_no_key_is_named_or_obeyed_that_only_a_keyboard_has():
    player = seated({"next": "f5", "describe": "z"}, HEARTS, typed=True, pace="manual")
    assert player.type("z").startswith("Not understood.")
    assert player.screen.next_key("Continue") == "Typing next"


def test_the_manuals_free_keys_are_all_the_plain_keys_that_no_command_has():
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "keys.md").read_text("utf-8")
    listed = re.split(", | or ", re.search("No command has (.*), so", manual)[1])
    plain = [*ascii_lowercase, *(f"f{n}" for n in range(1, 13))]
    assert listed == [key_name(key) for key in plain if not Keymap({}, BINDINGS).command(key)]
