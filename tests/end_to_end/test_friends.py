"""Separate installs play whole matches through a real relay, knowing only what they are told."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import threading
import time
from contextlib import ExitStack, closing
from queue import SimpleQueue

import pytest

from audiogame.engine.cards import Card
from audiogame.narration.cards import card_name
from tests.end_to_end.test_installed import from_wheel, packages, run
from tests.end_to_end.window import SETTLE, running
from tests.rig import end, wait_for
from tests.table.remote.parties import shared_part
from tests.table.remote.relays import Relay

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]
MATCH = ("hearts", "--mode", "match", "--rule", "target=50")
OVER = "wins? the game"


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    """They borrow their libraries. `test_installed.py` shows that a whole install has them."""
    if sys.platform == "win32":
        pytest.skip("on Windows, the zip's check hosts and joins")
    folder = tmp_path_factory.mktemp("installs")
    wheel = from_wheel(folder)
    for name in ("one", "other"):
        run(sys.executable, "-m", "venv", "--without-pip", folder / name)
        run(sys.executable, "-m", "pip", "--python", folder / name, "install", "--no-deps", wheel)
        borrowed = packages([folder / name / "bin/audiogame"]) / "libraries.pth"
        borrowed.write_text(sysconfig.get_path("purelib"))
    return [[folder / name / "bin/audiogame"] for name in ("one", "other")]


@pytest.fixture
def relay(programs, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    with closing(Relay(tmp_path / "relay", programs[0])) as relay:
        yield relay


class Typist:
    """On each turn, it tries its cards from the first until one is taken."""

    def __init__(self, program, home, *words):
        home.mkdir()
        self.codes, self.lines = SimpleQueue(), []
        self.process = subprocess.Popen(
            [*program, *words, "--text"],
            env=os.environ | {"AUDIOGAME_HOME": str(home)},
            cwd=home,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        threading.Thread(target=self._play, daemon=True).start()

    def _play(self):
        place = 0
        for line in self.process.stdout:
            self.lines.append(line)
            if line.startswith("Code: "):
                self.codes.put(line.removeprefix("Code: ").strip())
            elif "Pass three" in line:
                self.type("pass 1 2 3")
            elif "deals the next hand" in line:
                self.type("next")
            elif re.search("Your (turn|lead)", line):
                self.type(place := 1)
            elif re.search("You must|not broken|first trick", line) and place:
                self.type(place := place + 1)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def await_the_end(self):
        def last_words():
            count = len(self.lines)
            wait_for(
                lambda: re.search(OVER, "".join(self.lines[-3:])) or self.lines[count:],
                self.lines[-3:],
                90,
            )
            return re.search(OVER, "".join(self.lines[-3:]))

        while not last_words():
            pass

    def close(self):
        end(self.process)


def assert_one_whole_match(program, homes):
    def exported(home):
        env = os.environ | {"AUDIOGAME_HOME": str(home)}
        lines = subprocess.check_output([*program, "export", "--json"], env=env).splitlines()
        assert not (home / "audiogame-errors.log").exists()
        return [json.loads(line) for line in lines]

    kept = [*map(exported, homes)]
    assert len({hands[0]["seat"] for hands in kept}) == len(homes)
    assert all([*map(shared_part, hands)] == [*map(shared_part, kept[0])] for hands in kept)
    assert max(map(sum, zip(*(hand["score"] for hand in kept[0]), strict=True))) >= 50
    return kept[0]


def play_the_match(window):
    """Answer each question that stays the last thing said, until the match is over.

    The host may deal before or after the window's score is read, and N is right in both cases.
    """
    scored = r"the next hand\.$|has been dealt\.$"
    while "another game" not in (
        latest := window.hear(rf"On [^.]+ of \w+\.$|{scored}|another game")
    ):
        heard = window.heard()
        if heard[-1] == latest:
            keys = "123n" if "Pass three" in latest else "n" if re.search(scored, latest) else None
            window.rig.press(*keys or ["Return"])
            wait_for(lambda before=heard: window.heard() != before, "an answer")


def test_a_table_of_people_alone(programs, relay, tmp_path):
    homes, where = (
        [tmp_path / name for name in ("Ann", "Raj", "Kim", "Lee")],
        ("--relay", relay.url),
    )
    with ExitStack() as stack:
        words = ("host", *MATCH, "--friends", "3", "--name", "Ann")
        players = [stack.enter_context(closing(Typist(programs[0], homes[0], *words, *where)))]
        for home in homes[1:]:
            words = ("join", players[0].codes.get(timeout=90), "--name", home.name)
            players.append(stack.enter_context(closing(Typist(programs[1], home, *words, *where))))
        for player in players:
            player.await_the_end()
    hands = assert_one_whole_match(programs[0], homes)
    assert sorted(hands[0]["names"]) == sorted(home.name for home in homes)


def test_two_people_with_bots_and_one_in_the_window_with_a_voice(rig, programs, relay, tmp_path):
    where = ("--relay", relay.url)
    words = ("host", *MATCH, "--name", "Ann", "--level", "sharp", *where)
    with (
        closing(Typist(programs[0], tmp_path / "Ann", *words)) as host,
        rig.record() as sink,
        running(rig, tmp_path, *where, program=programs[1], env={"PYTHONPATH": ""}) as window,
    ):
        assert "Play with friends" in window.press("p")
        window.press("Return", "Down", "Down", "Return")
        rig.xdotool("type", host.codes.get(timeout=90).replace("-", " "))
        time.sleep(SETTLE)
        window.press("Return")
        window.hear("What is your name")
        time.sleep(SETTLE)
        rig.xdotool("type", "Raj")
        time.sleep(SETTLE)
        window.press("Return")
        for words in ("Your friends hear you as Raj.", "Pass three"):  # Either may come first.
            wait_for(lambda words=words: words in " ".join(window.heard()), words)
        time.sleep(SETTLE)
        window.press("1", "2", "3", "n")
        play_the_match(window)
        host.await_the_end()
        window.press("F4")
        time.sleep(SETTLE)
        rig.xdotool("type", "well played")
        time.sleep(SETTLE)
        window.press("Return")
        wait_for(lambda: "Raj says: well played\n" in host.lines, "the chat")
        heard = " ".join(window.heard())
        assert window.errors() == ""
    hands = assert_one_whole_match(programs[0], [tmp_path / "Ann", tmp_path / "home"])
    assert "You have sat down at the table of Ann." in heard
    for _seat, card in hands[0]["plays"]:
        assert heard.count(card_name(Card(card))) >= len(hands)
    assert abs(sink.samples[::50].astype(int)).max() > 5000, "no speech was heard"
