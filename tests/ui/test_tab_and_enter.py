"""Everything, with Tab, Shift Tab and Enter alone."""

import re

import pytest

from audiogame.cli import GAMES, HEARTS, SHEEPHEAD
from audiogame.ui.commands import BINDINGS, Command, Use, bindings
from audiogame.ui.controls import CardControl
from audiogame.ui.help.reader_check import ReaderCheck
from audiogame.ui.help.reader_steps import KEYS
from audiogame.ui.screen import Screen
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen
from audiogame.ui.table.tools import COACHING, ON_THE_GAME_MENU, QUESTIONS
from audiogame.ui.table.why_not import WhyNot
from tests.coach.searches import Fixed
from tests.coach.test_lessons import begin, each_lesson, hear_the_ideas
from tests.coach.test_newcomer import WAY_BY_TAB
from tests.players import Player
from tests.table.remote.parties import Party, friends_screens
from tests.ui.scenes import asked_to_pick, following_clubs, passing, restoring, speech_screens

BINDING = {binding.command: binding for binding in bindings(GAMES)}
ASKING = [b for b in BINDING.values() if b.use in (Use.REVIEW, Use.COACH)]


def assert_three_keys(player):
    assert {key for key, _message in player.transcript} <= {"", "tab", "shift+tab", "enter"}


def follow_the_words(player):
    """Do just what the last instruction says for Tab, which must not be the long way round."""
    tool, entry = re.findall(WAY_BY_TAB, player.said)[-1]
    for label, key in ((tool, "shift+tab"), (entry, "tab")):
        before = player.presses
        while label and player.screen.focused.label != label:
            player.press(key)
            assert player.presses - before < 12
        player.press("enter" if label else "")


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
            follow_the_words(player)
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
    "over": lambda: Player(SHEEPHEAD, mode="teaching", worker_for=Fixed()).finish_hand(),
    "lesson": in_a_lesson,
}


def way_by_tab(command):
    """The controls to choose for a command, from the table."""
    if command in (*QUESTIONS, *COACHING, *ON_THE_GAME_MENU, Command.HINT, Command.REPEAT):
        return command
    return f"menu hints key_{command}"


def outcome(player):
    """What a command has changed, and the start of its answer, which names no control."""
    table = player.app.stack.table.table
    return table.view, re.split(r" Or (Shift )?Tab| On ", player.said)[0]


@pytest.mark.parametrize("scene", SCENES)
def test_whatever_a_key_asks_its_control_asks(scene):
    screen = SCENES[scene]().screen
    for binding in ASKING:
        is_hidden = binding.command is Command.HINT and not screen.has_hints
        if is_hidden or not screen.offers(binding.command):
            continue
        by_key, by_tab = SCENES[scene](), SCENES[scene]()
        for player in (by_key, by_tab):
            player.settings.explained += ("keys.undo", "keys.hint", "keys.why_not")
        by_key.press(binding.keys[0])
        by_tab.transcript.clear()
        by_tab.choose(way_by_tab(binding.command))
        assert_three_keys(by_tab)
        if binding.command is Command.WHY_NOT and by_tab.screen.title == WhyNot.name():
            by_tab.choose(by_key.focus)
        assert outcome(by_tab) == outcome(by_key), binding.command


def test_a_suit_is_read_by_tab_and_the_focus_stays_off_its_cards():
    by_key, by_tab = asked_to_pick(), asked_to_pick()
    assert by_tab.choose("suit trump") == by_key.press("shift+t")
    assert by_tab.choose("suit trump_out") == by_key.press("shift+t")
    assert by_tab.focus == Id.QUESTIONS


@pytest.mark.parametrize("command", [b.command for b in BINDINGS if b.use is Use.ANYWHERE])
def test_whatever_works_on_every_screen_works_by_tab(command):
    by_key, by_tab = players = [following_clubs() for _each in range(2)]
    for player in players:
        player.settings.text_size = 150
    if command is Command.CHAT:
        by_key, by_tab = Party().players[1], Party().players[1]
    by_tab.transcript.clear()
    by_tab.choose(way_by_tab(command))
    by_key.press(BINDING[command].keys[0])
    if command is Command.SAY_AGAIN:  # The two menus on the way were said since.
        by_tab.press("enter enter")
    if command is Command.COPY_LINE:
        assert by_tab.desk.copied == [by_key.table.last_news.speech]
    elif command not in (Command.HINTS, Command.RULES):
        assert by_tab.said == by_key.said
    else:
        assert by_tab.screen.title == by_key.screen.title
    assert by_tab.settings == by_key.settings
    assert_three_keys(by_tab)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_command_that_is_offered_is_in_the_list_of_keys(game):
    player = Player(game, mode="teaching")
    offered = {f"key_{command}" for command in BINDING if player.screen.offers(command)}
    player.choose("menu hints")
    assert offered <= {control.id for control in player.screen.tab_order()}


def test_a_tip_names_the_control_only_for_someone_who_uses_tab():
    by_key, by_tab = passing(), passing()
    assert by_key.press("1 2 3").endswith("That is 3: N passes them.")
    by_tab.press("enter tab enter tab ctrl enter")
    assert by_tab.said.endswith("That is 3: N passes them. Or Tab to Pass these cards.")
    assert asked_to_pick().press("tab tab enter").endswith("X passes. Or Tab to Pick or Pass.")
    assert asked_to_pick().press("n").endswith("X passes.")


def test_a_tip_that_waits_is_worded_for_the_keys_that_were_used_since():
    player = Player(HEARTS, mode="teaching")
    while prompt := player.view.prompt:
        move = prompt.legal[: prompt.count]
        player.choose(" ".join((*move, Id.CONFIRM) if prompt.face_down else move))
        if player.view.prompt:
            player.choose("hint hint hint")
    heard = " ".join(message.speech for message in player.heard)
    assert "take a move back. Or Shift Tab to Coach, and choose Undo your last move." in heard
    assert "Shift W" not in heard
    assert heard.endswith("N deals the next hand. Or Tab to Deal next hand.")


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


def visit(player, control):
    """Open a screen from the table and leave it again. Returns its kind."""
    player.choose(control)
    kind = kind_of(player.screen)
    while player.screen is not player.app.stack.table:
        leave(player)
    return kind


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
    seen |= {visit(player, control) for control in ("suit", "why_not", "export")}
    player.choose("keep menu leave learn practice_sheephead")
    seen.add(kind_of(player.screen))
    player.choose("menu")
    seen.add(kind_of(player.screen))
    seen |= {kind_of(each.screen) for each in friends_screens(Party())}
    seen |= {kind_of(each.screen) for each in speech_screens()}
    waiting, may_go_on = restoring()
    seen.add(kind_of(waiting.screen))
    may_go_on.set()
    player = Player()
    player.choose("help check start" + " skip" * 8 + " try")
    seen.add(kind_of(player.screen))
    player.press("enter " * len(KEYS))  # Each Enter passes over one key.
    assert kind_of(player.screen) is ReaderCheck
    assert_three_keys(player)
    every = {*kinds(Screen), Guide, *kinds(Guide)} - {TableScreen}
    whole = {kind for kind in every if kind.__module__.startswith("audiogame.")}
    bases = {"Menu", "CommandMenu", "TableFocus", "_OfGames"}
    assert {kind.__name__ for kind in whole - seen} == bases


def test_left_and_right_go_between_pick_and_pass_and_then_to_the_cards():
    player = asked_to_pick()
    assert [player.press(key) for key in ("left", "right", "left")] == ["Pick", "Pass", "Pick"]
    assert player.press("left").endswith("1 of 6")
