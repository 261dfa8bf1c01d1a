"""Text mode in a real terminal, judged by the bytes that a console screen reader would get."""

import os
import re
import select
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from audiogame.cli import HEARTS
from tests.players import Player
from tests.processes import on_linux
from tests.rig import end, wait_for

termios = pytest.importorskip("termios")
pytestmark = on_linux
UP, LEFT, HOME, BACKSPACE = "\x1b[A", "\x1b[D", "\x1b[H", "\x7f"
NOT_TEXT = re.compile(r"\x1b\[[?\d;]*[a-zA-Z]| ?\x08|\r")
"""Escape sequences, and the one blank that an empty line starts with."""
PLAY = """
import fcntl, os, pathlib, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
from audiogame import cli
from audiogame.frontends.terminal import line_editor
from audiogame.frontends import pulse
from audiogame.narration.message import news, say
line_editor.PAUSE = float(sys.argv[1])
def tick(app, usual=pulse.tick, note=pathlib.Path(os.environ["AUDIOGAME_HOME"], "news")):
    if not note.exists():
        return usual(app)
    told = news(say(note.read_text()))
    note.unlink()
    return [told]
pulse.tick = tick
sys.exit(cli.main(["hearts", "--seed", "a", "--level", "sharp", "--text"]))
"""
"""The game, which also tells as news whatever a test puts in a file."""


class Screen:
    def __init__(self, home, pause=600, term="xterm"):
        self.home = home
        self.outside, self.inside = os.openpty()
        self.modes, self.raw = termios.tcgetattr(self.inside), b""
        self.game = subprocess.Popen(
            [sys.executable, "-c", PLAY, str(pause)],
            env=os.environ | {"AUDIOGAME_HOME": str(home), "TERM": term, "PYTHONUTF8": "1"},
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.inside),
            start_new_session=True,
        )
        self.shows("Type help for the commands.\n")

    def text(self):
        """Every character that was written, even if it was rubbed out later."""
        while select.select([self.outside], [], [], 0)[0]:
            self.raw += os.read(self.outside, 4096)
        return NOT_TEXT.sub("", self.raw.decode(errors="replace"))

    def shows(self, pattern, since=0):
        wait_for(lambda: re.search(pattern, self.text()[since:]), f"/{pattern}/")
        return self.text()[since:]

    def type(self, keys, answer):
        since = len(self.text())
        os.write(self.outside, keys.encode(errors="surrogateescape"))
        return self.shows(answer, since)

    def news_comes(self, text):
        (self.home / "draft").write_text(text)
        note = (self.home / "draft").rename(self.home / "news")
        wait_for(lambda: not note.exists(), "the game to take the news")

    def close(self):
        end(self.game)
        for side in (self.outside, self.inside):
            with suppress(OSError):
                os.close(side)


@pytest.fixture
def start(request, tmp_path):
    def start(**how):
        screen = Screen(tmp_path, **how)
        request.addfinalizer(screen.close)
        return screen

    return start


def test_a_line_is_written_once_and_can_be_edited_recalled_and_pasted(start, tmp_path):
    screen = start()
    assert [screen.type(letter, letter) for letter in "trick"] == list("trick")
    assert screen.type("\r", "begun.\n") == "\nPlay has not begun.\n"
    assert screen.type(UP, "trick") == "trick"
    screen.type("\r", "Play has not begun")
    screen.type(f"adx{BACKSPACE}{LEFT}n{HOME}h\r", "Clubs:")
    screen.type("\x1b[200~trick\rhand\r\x1b[201~", "(?s)not begun.*Clubs:")
    screen.type("zebra \udcff" + "z" * 200 + "\r", "Not understood")
    screen.type("quit\r", "quit")
    assert screen.game.wait(20) == 0
    assert not [path for path in tmp_path.rglob("*.*") if b"zebra" in path.read_bytes()]
    assert set(re.findall(rb"\x1b\[([\d;]*)m", screen.raw)) == {b"0"}, "no colour"
    assert b"\x1b[6n" not in screen.raw, "nothing is asked of the terminal"


def test_news_waits_for_enter_or_for_the_line_to_be_emptied(start):
    screen = start()
    screen.type("tri", "tri")
    since = len(screen.text())
    screen.news_comes("Ann says hello.")
    screen.type("ck\r", "begun.\n")
    assert screen.text()[since:] == "ck\nAnn says hello.\nPlay has not begun.\n"
    screen.type("x", "x")
    screen.news_comes("Ann says goodbye.")
    assert screen.type(BACKSPACE, "goodbye.\n") == "Ann says goodbye.\n"


@pytest.mark.parametrize(
    ("before", "after", "written"), [("tric", "k\r", "trick\n"), ("trick", "\r", "")]
)
def test_after_a_pause_news_goes_below_the_line_and_nothing_is_lost(start, before, after, written):
    screen = start(pause=0)
    since = len(screen.text())
    screen.type(before, before)
    screen.news_comes("One.")
    screen.news_comes("Two.")
    assert screen.shows("Two.\n", since) == f"{before}\nOne.\nTwo.\n"
    assert screen.type(after, "begun.\n") == f"{written}Play has not begun.\n"


@pytest.mark.parametrize("how", ["\x03", "\x15\x04", "SIGTERM", "SIGINT", "hang-up"], ids=ascii)
def test_however_it_ends_the_game_is_saved_and_the_terminal_is_as_it_was(start, tmp_path, how):
    screen = start()
    screen.type("pass 1 2 3\r", "Your (turn|lead)")
    screen.type("half", "half")
    screen.news_comes("Held back.")
    assert termios.tcgetattr(screen.inside) != screen.modes
    if how == "hang-up":
        os.close(screen.outside)
        screen.outside = -1
    elif how.startswith("SIG"):
        screen.game.send_signal(getattr(signal, how))
    else:
        os.write(screen.outside, how.encode())
    assert screen.game.wait(20) == 0
    if how != "hang-up":
        assert termios.tcgetattr(screen.inside) == screen.modes
        assert screen.text().count("half") == screen.text().count("Held back.") == 1
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", screen.raw))
        cursor, wrapping, bracketed_paste = last[b"25"], last[b"7"], last[b"2004"]
        assert (cursor, wrapping, bracketed_paste) == (b"h", b"h", b"l")
    assert not (tmp_path / "audiogame-errors.log").exists()
    resumed = Player(home=tmp_path, command="resume")
    assert (resumed.table.setup.game, len(resumed.view.passed)) == (HEARTS, 3)


def test_a_dumb_terminal_gets_plain_lines(start):
    screen = start(term="dumb")
    screen.type("trick\r", "not begun")
    assert b"\x1b" not in screen.raw


def test_the_first_words_wait_for_no_coach():
    code = (
        "import sys; from tests.players import Player; Player()\n"
        "print([name for name in sys.modules if '.games.' in name and '.coach' in name])"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root).strip() == b"[]"


def test_a_pipe_does_not_load_the_editor(tmp_path):
    code = "import sys; from audiogame import cli; cli.main(['--text']); print(*sys.modules)"
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    printed = subprocess.check_output([sys.executable, "-c", code], env=env, input=b"help\n")
    assert b"audiogame.frontends.terminal.loop" in printed
    assert b"prompt_toolkit" not in printed
