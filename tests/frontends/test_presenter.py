"""What a screen reader makes of the tree, with no library and no window."""

import random
import re
from collections import Counter

import pytest

from audiogame import cli
from audiogame.frontends.window.access.nodes import REACH, ROOT, NodeRole, describe
from audiogame.frontends.window.access.presenter import Presenter, with_remains
from audiogame.narration.message import Kind
from audiogame.speech.screen_readers import ReaderBehaviour, habits_of_orca
from audiogame.speech.voices.native import PendingSpeech
from audiogame.ui.inputs import Focus
from tests.players import Player

CARD = re.compile(r"\b(?:\d+|jack|queen|king|ace) of (?:clubs|diamonds|hearts|spades)", re.I)
OLD_ORCA, MODERN = habits_of_orca(43), ReaderBehaviour()


class Listener:
    """Says what gains focus and what is announced, and has the given habits."""

    def __init__(self, habits, *game, **flags):
        self.habits, self.player = habits, Player(*game, **flags)
        self._presenter = Presenter(habits)
        self.tree = self._presenter.arrive(*self._batch())

    @property
    def focused(self):
        return self.tree.nodes[self.tree.focus]

    def press(self, keys):
        for key in keys.split():
            self.player.press(key)
            said = self.listen()
        return said

    def listen(self):
        said, before = [], self.tree
        for tree in self._presenter.tell(*self._batch()):
            check_shape(tree)
            check_shape(with_remains(before, tree))
            old, self.tree = self.tree, tree
            new = [node for key, node in tree.nodes.items() if key not in old.nodes]
            said += [node.name for node in new if node.urgent is not None]
            if tree.nodes[ROOT].name not in ("", old.nodes[ROOT].name):
                said.append(tree.nodes[ROOT].name)
            if tree.focus != old.focus:
                said = [*([] if self.habits.focus_interrupts else said), self.focused.name]
        return said

    def _batch(self):
        last = self.player.last
        speech, interrupts = (
            [m.speech for m in last if m.speech],
            Kind.REPLY in [m.kind for m in last],
        )
        focus = next((m.focus for m in reversed(last) if m.focus), None)
        return describe(self.player.app), PendingSpeech(speech, "", interrupts), focus


def check_shape(tree):
    """AccessKit panics at anything else."""
    children = Counter(child for node in tree.nodes.values() for child in node.children)
    assert children == Counter(set(tree.nodes) - {ROOT})
    assert tree.focus in tree.nodes


@pytest.fixture(params=[OLD_ORCA, MODERN], ids=["old Orca", "modern"])
def habits(request):
    return request.param


def test_moving_is_told_by_focus_alone_and_an_edge_by_an_announcement(habits):
    listener = Listener(habits, cli.HEARTS)
    assert listener.press("right") == ["5 of clubs"]
    assert (listener.focused.position, listener.focused.role) == (1, NodeRole.LIST_ITEM)
    assert listener.press("home home") == listener.press("home") == ["3 of clubs, 1 of 13"]


def test_the_opening_ends_with_the_control_whose_role_will_follow(habits):
    assert Listener(habits).focused.name.endswith("choose Learn. Hearts")
    assert Listener(habits, cli.HEARTS).focused.name.endswith("F1 is help. On 3 of clubs")


def test_a_mark_is_said_once(habits):
    listener = Listener(habits, cli.HEARTS)
    assert listener.press("enter") == ["3 of clubs, marked"]
    assert listener.press("2 3") == ["9 of clubs, marked", "That is 3: N passes them."]
    assert listener.press("3") == ["9 of clubs, unmarked."]


def test_news_comes_before_the_card_even_where_focus_cuts_speech_short(habits):
    listener = Listener(habits, cli.HEARTS)
    heard = " ".join(listener.press("1 2 3 n enter"))
    pushed = listener.player.said.removesuffix(".")
    assert heard == (pushed if habits.focus_interrupts else pushed.replace(" On ", " "))
    listener.press("right right")
    assert not [
        node for node in listener.tree.nodes.values() if node.control == "AC" and "You" in node.name
    ]


def test_a_toggle_has_a_state_and_an_unavailable_button_says_why():
    player = Player(cli.HEARTS)
    button = next(n for n in describe(player.app).nodes.values() if n.control == "confirm")
    assert (button.disabled, button.name.endswith("mark 3 cards first")) == (True, True)
    listener = Listener(MODERN)
    listener.press("s s s enter enter f")
    before = listener.focused
    assert before.role is NodeRole.CHECK_BOX
    assert listener.press("enter")[0] == before.name
    assert listener.focused.checked is not before.checked


@pytest.mark.parametrize(("habits", "echo"), [(OLD_ORCA, ["X"]), (MODERN, [])])
def test_typing_is_echoed_by_the_screen_reader_if_it_can_read_the_field(habits, echo):
    listener = Listener(habits, cli.HEARTS)
    listener.press("b")
    listener.player.write("x")
    assert listener.listen() == echo
    assert listener.focused.text == (None if echo else "x")


def test_a_screen_reader_moves_focus_to_a_line_and_plays_nothing():
    player = Player(cli.HEARTS)
    player.press("1 2 3 n")
    log = player.log
    player.app.handle(Focus("AC"))
    assert (player.focus, player.log) == ("AC", log)
    assert player.app.handle(Focus("AC")) == player.app.handle(Focus("gone")) == []
    (answer,) = player.app.handle(Focus("log_reader", 2))
    tree = describe(player.app)
    assert answer.speech == tree.nodes[tree.focus].name == log[-3]


def test_a_long_log_shows_only_the_lines_near_its_cursor():
    player = Player(cli.HEARTS)
    player.press("1 2 3 n" + " enter" * 12 + " g pagedown pagedown")
    tree = describe(player.app)
    log = tree.nodes[tree.reader]
    assert (len(log.children), log.size) == (2 * REACH + 1, len(player.log))


@pytest.mark.parametrize("game", cli.GAMES, ids=lambda game: game.name)
@pytest.mark.parametrize("mode", ["quick", "teaching"])
def test_at_random_keys_the_tree_holds_and_no_key_goes_unanswered(habits, game, mode):
    keys = "enter enter enter n n y x 1 2 3 tab shift+tab left right up down f6 h t w r i g f2 f3"
    keys, rng = f"{keys} escape escape f1".split(), random.Random(game.name + mode)
    listener = Listener(habits, game, mode=mode)
    for _ in range(200):
        heard = " ".join(listener.press(rng.choice(keys)))
        pushed = listener.player.said
        if not listener.player.app.running:
            break
        assert heard or not pushed or listener.focused.role is NodeRole.TEXT_INPUT
        assert set(CARD.findall(pushed.lower())) <= set(CARD.findall(heard.lower())), heard
