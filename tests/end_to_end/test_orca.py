"""The real game, with real key presses, read by the real Orca."""

import json
import re
import shutil
import subprocess
import sys
import time
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest

from audiogame import cli
from audiogame.engine.cards import Card
from audiogame.engine.prompts import PLAY
from audiogame.frontends.window.access import ON_TRUST
from audiogame.narration.cards import card_name
from tests.end_to_end.window import SETTLE, running
from tests.orca import Orca, is_orcas
from tests.players import Player
from tests.rig import wait_for

CARD = re.compile(r"\b(?:\d+|jack|queen|king|ace) of (?:clubs|diamonds|hearts|spades)", re.I)
KEYS = {"enter": "Return", "right": "Right"}
FLAT_REVIEW_UP = "79"
"""The keypad's 7, by its place, so that xdotool leaves Num Lock alone."""
PRINTING_ITS_BANNER = """
from audiogame import cli
from audiogame.frontends.window.display import Display

def draw(self, surface, app, caption, trouble, *more, draw=Display.draw):
    draw(self, surface, app, caption, trouble, *more)
    print(trouble, flush=True)

Display.draw = draw
cli.main(["--voice", "native"])
"""


@pytest.fixture(scope="module")
def orca(rig):
    with Orca(rig) as orca:
        yield orca


class Ear:
    def __init__(self, orca):
        self.orca, self.rig = orca, orca.rig
        self.start = self._since = len(self.rig.said())

    def hear(self, *wanted):
        """All that Orca has said since the last call, once it holds these in this order."""
        pattern = ".*".join(map(re.escape, wanted)) or r"\w"
        said = lambda: " ".join(self.orca.said(self._since))  # noqa: E731
        wait_for(lambda: re.search(pattern, said()), f"Orca to say {wanted}", seconds=40)
        heard, self._since = said(), len(self.rig.said())
        return heard

    def press(self, key, *wanted):
        self.rig.press(key)
        return self.hear(*wanted)

    def client(self, *arguments):
        command = ["/usr/bin/python3", Path(__file__).with_name("atspi_client.py"), *arguments]
        return subprocess.run(command, env=self.rig.env, capture_output=True, check=True).stdout

    def focused(self):
        try:
            nodes = json.loads(self.client())
        except subprocess.CalledProcessError:  # The tree changed under the client.
            return []
        return [node["name"] for node in nodes if "focused" in node["states"]]


@contextmanager
def listening(orca, folder, *arguments):
    """Very rarely Orca does not read a new window, for no known cause. That gets one more try."""
    for last_try in (False, True):
        ear = Ear(orca)
        with running(orca.rig, folder, *arguments, opening=0) as ear.window:
            try:
                ear.opening = ear.hear("F1 is help.")
            except pytest.fail.Exception:
                missed = f"Orca missed the opening. Said: {orca.rig.said()[ear.start :]}"
                assert not last_try, missed
                warnings.warn(missed, stacklevel=1)
            else:
                time.sleep(SETTLE)
                yield ear
                return
        shutil.rmtree(folder / "home", ignore_errors=True)


def next_keys(player):
    by_phase = {"pick": ["y", "y"], "bid": ["enter", "enter"], "play": ["enter"]}
    if keys := by_phase.get(player.view.prompt.phase):
        return keys
    return [*["enter", "right"] * player.view.prompt.count, "n"]


@pytest.mark.parametrize("game", cli.GAMES, ids=lambda game: game.name)
def test_orca_says_every_card_of_a_hand_once(orca, tmp_path, game):
    """A twin with no window takes the same keys, and tells what pushed speech would have said."""
    twin, during_play = Player(game, level="steady"), []
    with listening(orca, tmp_path, game.name, "--seed", "walnut") as ear:
        assert CARD.findall(ear.opening) == CARD.findall(twin.said)
        while twin.view.prompt:
            for key in next_keys(twin):
                playing = twin.view.prompt.phase == PLAY
                pushed, focus = twin.press(key), twin.last[-1].focus
                focus = focus.text if focus and focus.only_names_it else ""
                news = re.findall(r"[\w']+", pushed.removesuffix(focus))
                if focus:
                    heard = ear.press(KEYS.get(key, key), *news, twin.screen.focused.label)
                    assert CARD.findall(heard) == CARD.findall(pushed)
                elif twin.view.prompt:
                    heard = ear.press(KEYS.get(key, key), news[-1].lower()[1:])
                else:
                    heard = ear.press(KEYS.get(key, key), *news, "Summary")
                    assert CARD.findall(heard) == CARD.findall(pushed)
                # The last card named is the one that focus is on, and is not a play.
                during_play += CARD.findall(heard)[: -1 if focus else None] if playing else []
                time.sleep(SETTLE if key != "right" else 0)
        assert all(map(is_orcas, orca.rig.said()[ear.start :]))
        assert ear.window.errors() == ""
    export = [sys.executable, "-m", "audiogame", "export", "--json"]
    env = {**orca.rig.env, "AUDIOGAME_HOME": str(tmp_path / "home")}
    plays = json.loads(subprocess.check_output(export, env=env))["plays"]
    yours = [seat for seat, _card in plays].index(0)
    cards = [card_name(Card(card)) for _seat, card in plays[yours:]]
    assert during_play[: len(cards)] == cards


def test_a_screen_reader_can_read_the_table_and_work_it(orca, tmp_path):
    with listening(orca, tmp_path, "hearts", "--seed", "walnut") as ear:
        ear.client("focus", "king of clubs")
        assert ear.hear("king of clubs") == "king of clubs."
        ear.client("click", "ace of hearts")
        assert ear.hear("marked") == "ace of hearts, marked."
        nodes = {node["name"]: node for node in json.loads(ear.client())}
        assert ear.focused() == ["ace of hearts, marked"]
        assert nodes["Your hand"]["role"] == "list"
        assert nodes["Game menu"]["role"] == "push button"
        assert {"Hand: C:359KA D:58TA H:A S:236", "Trick: Play has not begun."} <= set(nodes)

        # Orca's own review keys reach the hand, and it stays on the display.
        ear.press("Home", "3 of clubs")
        for _line in range(4):
            if "Hand:" in ear.press(FLAT_REVIEW_UP):
                break
        wait_for(lambda: orca.brailled()[-1].startswith("Hand: C:359KA"), "the hand in braille")

        ear.client("click", "Game menu")
        assert ear.hear("Back to the table") == "Game menu. Back to the table push button."
        ear.press("Down", "Pace: instant")
        assert "2 seconds. A pause before each play." in ear.press("Right", "Set its speed?")
        ear.press("Escape", "Pace: 2 seconds")
        assert ear.press("Right", "4 seconds") == "Pace: 4 seconds."


def test_coming_back_from_another_window_says_where_you_are_once(rig, orca, tmp_path):
    with listening(orca, tmp_path, "hearts", "--seed", "walnut") as ear:
        ear.press("t", "Play has not begun.")
        (tmp_path / "other").mkdir()
        first = ear.window.window
        with listening(orca, tmp_path / "other"):
            ear = Ear(orca)
            rig.xdotool("windowfocus", first)
            heard = ear.hear("quick hand", "3 of clubs")
        assert (heard.count("quick hand"), heard.count("3 of clubs")) == (1, 1)
        assert "not begun" not in heard


def test_another_voice_speaks_alone_and_orca_is_found_when_it_starts(rig, orca, tmp_path):
    orca.stop()
    with running(rig, tmp_path) as window:
        assert window.heard()[0].startswith("Main menu.")
        assert "accesskit" not in Path(f"/proc/{window.process.pid}/maps").read_text()
        ear = Ear(orca)
        orca.start()
        ear.hear("audiogame frame")
        # Whether Orca reads a focus that comes while it is starting is a matter of luck.
        wait_for(lambda: ear.focused() == ["Main menu. Hearts"], "the game to say where you are")
        assert ear.press("Down", "Sheep head push button.").count("Sheep head") == 1
        assert all(map(is_orcas, rig.said()[ear.start :]))


def test_the_native_voice_shows_why_it_is_silent_until_orca_starts(rig, orca, tmp_path):
    orca.stop()
    ear, program = Ear(orca), (sys.executable, "-c", PRINTING_ITS_BANNER)
    with running(rig, tmp_path, program=program, printed=True, opening=1) as window:
        assert window.heard()[-1] == window.errors().strip() == ON_TRUST()
        orca.start()
        ear.hear("audiogame frame")
        wait_for(lambda: window.heard()[-1] == "", "the banner to go")
        assert ear.press("Down", "Sheep head push button.").count("Sheep head") == 1
        assert all(map(is_orcas, rig.said()[ear.start :]))
