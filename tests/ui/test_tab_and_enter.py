"""Everything, with Tab, Shift Tab and Enter alone."""

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.ui.commands import Use, bindings
from audiogame.ui.controls import CardControl
from audiogame.ui.help.reader_check import ReaderCheck
from audiogame.ui.help.reader_steps import KEYS
from audiogame.ui.screen import Screen
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen
from tests.coach.searches import Fixed
from tests.coach.test_lessons import begin, each_lesson, hear_the_ideas
from tests.players import Player
from tests.table.remote.parties import Party
from tests.ui.scenes import asked_to_pick, following_clubs, speech_screens

BINDING = {binding.command: binding for binding in bindings(GAMES)}
BUTTONS = [b for b in BINDING.values() if b.use in (Use.REVIEW, Use.COACH)]


def assert_three_keys(player):
    assert {key for key, _message in player.transcript} <= {"", "tab", "shift+tab", "enter"}


@each_lesson
def test_a_lesson_can_be_finished_and_tab_is_never_scolded(game, lesson):
    player = begin(game, lesson)
    screen = player.screen
    for step in screen.guide.steps:
        assert screen.guide.step is step
        if step.key and BINDING[step.key].use is Use.MOVE_ABOUT:
            assert "Or Tab there." in player.said
            while screen.guide.step is step:
                assert isinstance(screen.focused, CardControl)
                player.press("tab")
        elif step.key:
            assert f"Tab to the button {BINDING[step.key].label()}," in player.said
            player.choose(step.key)
        else:
            choice = step.right[0].split()
            player.choose(" ".join([*choice, *[Id.CONFIRM] * (len(choice) > 1)]))
            assert player.said.endswith("Press Enter or N to go on.")
        hear_the_ideas(player)
    assert player.said.startswith("Lesson done.")
    assert not any(message.speech.startswith("Press H first") for message in player.heard)
    assert_three_keys(player)


def in_a_lesson():
    player = Player()
    player.choose("learn keys")
    return player


def paused():
    player = following_clubs(mode="teaching", pace="manual")
    player.press("t enter")
    return player


SCENES = {
    "quick": following_clubs,
    "teaching": lambda: following_clubs(mode="teaching", worker_for=Fixed()),
    "paused": paused,
    "over": lambda: Player(HEARTS, mode="teaching", worker_for=Fixed()).finish_hand(),
    "lesson": in_a_lesson,
}


@pytest.mark.parametrize("scene", SCENES)
def test_whatever_a_key_does_its_button_does(scene):
    present = {control.id for control in SCENES[scene]().screen.controls()}
    for binding in (each for each in BUTTONS if each.command in present):
        by_key, by_button = SCENES[scene](), SCENES[scene]()
        for player in (by_key, by_button):
            player.go_to(binding.command)
        keys, button = by_key.press(binding.keys[0]), by_button.press("enter")
        if scene == "lesson":  # It names the next step's button only to those who use them.
            keys, button = (
                said.partition(" Or Tab")[0].partition(" On ")[0] for said in (keys, button)
            )
        assert (button, by_button.screen.title) == (keys, by_key.screen.title)
        assert by_button.app.stack.table.table.view == by_key.app.stack.table.table.view


def kinds(base):
    return {kind for sub in base.__subclasses__() for kind in (sub, *kinds(sub))}


def kind_of(screen):
    """A table is as many screens as there are guides."""
    return type(getattr(screen, "guide", screen))


def with_history():
    """A finished hand, two unfinished games, and a table whose hand is over."""
    player = Player(seed=None, worker_for=Fixed())
    for title, mode in (("hearts", ""), ("sheephead", ""), ("hearts", "mode")):
        player.choose(f"{title} {mode} start")
        player.finish_hand().choose("menu leave")
    player.transcript.clear()
    return player


def leave(player):
    screen = player.screen
    if screen is player.app.stack.table:
        player.choose("menu leave")
    else:
        player.press("enter") if screen.takes_every_key else player.choose("back")
    assert screen not in player.app.stack.screens


def test_every_screen_can_be_reached_and_left():
    player, seen = with_history(), set()
    leaving = ("back", "leave", "quit", "yes", "deal")

    def explore():
        screen, depth = player.screen, len(player.app.stack.screens)
        seen.add(kind_of(screen))
        for control in screen.controls():
            there = control.id in [each.id for each in screen.controls()]
            if control.id in leaving or control.id.startswith("key_") or not there:
                continue
            if isinstance(control, CardControl) or player.screen is not screen:
                continue
            player.go_to(control.id)
            player.press("enter")
            if "describer on" in player.said:
                assert player.press("enter enter") == "Key describer off."
            if player.screen is not screen and kind_of(player.screen) not in seen:
                explore()
            while len(player.app.stack.screens) > depth:
                leave(player)

    player.choose("unfinished remove")
    explore()
    player.choose("back")
    seen.add(kind_of(player.screen))
    player.choose("back")
    explore()
    for path in ("hearts mode start", "menu"):  # A second match, where one is unfinished.
        player.choose(path)
        explore()
    assert_three_keys(player)
    player = Player(SHEEPHEAD, mode="match").finish_hand()
    player.choose("menu end yes")
    seen.add(kind_of(player.screen))
    player.choose("leave learn keys menu")
    seen.add(kind_of(player.screen))
    player = Player(SHEEPHEAD, mode="teaching")
    player.choose("keep menu leave learn practice_sheephead")
    seen.add(kind_of(player.screen))
    player.choose("menu")
    seen.add(kind_of(player.screen))
    guest = Party().players[1]
    seen.add(kind_of(guest.screen))
    guest.choose("menu")
    seen.add(kind_of(guest.screen))
    seen |= {kind_of(each.screen) for each in speech_screens()}
    player = Player()
    player.choose("help check start" + " skip" * 8 + " try")
    seen.add(kind_of(player.screen))
    player.press("enter " * len(KEYS))  # Each Enter passes over one key.
    assert kind_of(player.screen) is ReaderCheck
    assert_three_keys(player)
    every = {*kinds(Screen), Guide, *kinds(Guide)} - {TableScreen}
    whole = {kind for kind in every if kind.__module__.startswith("audiogame.")}
    bases = {"Menu", "TableFocus"}
    assert {kind.__name__ for kind in whole - seen} == bases


def test_left_and_right_go_between_pick_and_pass_and_then_to_the_cards():
    player = asked_to_pick()
    assert [player.press(key) for key in ("left", "right", "left")] == ["Pick", "Pass", "Pick"]
    assert player.press("left").endswith("1 of 6")
