"""The real window on Windows, with keys sent as other programs send them."""

import os
import subprocess
import sys
import time

import pytest

from dev.windows import desktop
from dev.windows.desktop import ENTER, ESCAPE, F1, RIGHT, SHIFT, TAB
from tests.rig import end, wait_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows, or Wine"),
]
CONTROL, END = 0x11, 0x23


class Game:
    def __init__(self, process, out):
        self.window, self._out = desktop.Window(desktop.GAME, process.pid), out
        wait_for(lambda: len(self.heard()) > 1, "the opening")
        time.sleep(1.2)

    def heard(self):
        return self._out.read_text("utf-8").splitlines()

    def answer(self, send, *what):
        before = len(self.heard())
        send(*what)
        wait_for(lambda: self.heard()[before:], f"an answer to {what}")
        time.sleep(0.1)
        return self.heard()[before]

    def press(self, *keys):
        return self.answer(self.window.press, *keys)

    def write(self, text):
        return self.answer(self.window.write, text)

    def on_your_turn(self):
        for key in "123n":
            self.write(key)
        time.sleep(0.8)

    def played(self):
        self.write("t")
        return sum(line.startswith(("You play", "You lead")) for line in self.heard())


@pytest.fixture
def game(tmp_path):
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    env |= {"AUDIOGAME_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    # Not `sys.executable`: in a virtual environment that only starts the process with the window.
    env["PYTHONPATH"] = os.pathsep.join(sys.path)
    command = [sys._base_executable, "-m", "audiogame", "hearts", "--seed", "walnut"]
    with (tmp_path / "out").open("w") as out:
        process = subprocess.Popen([*command, "--voice", "print"], env=env, stdout=out, stderr=out)
    try:
        yield Game(process, tmp_path / "out")
    finally:
        end(process)


def test_keys_with_no_scan_code_work(game):
    assert game.press(TAB).endswith("2 of 13")
    assert game.press(SHIFT, TAB).endswith("1 of 13")
    assert game.press(END).endswith("13 of 13")
    assert game.press(ENTER) == "Marked."
    assert game.press(ord("H")).startswith("Clubs:")
    assert game.press(F1).startswith("Accessibility hints.")
    assert game.press(ESCAPE).startswith("Hearts, quick hand.")
    assert len(game.heard()) == 2 + 7


def test_bare_characters_are_keys_once_and_words_are_not(game):
    assert game.write("h").startswith("Clubs:")
    assert game.write("1") == "3 of clubs, marked."
    assert game.write("\t").endswith("2 of 13")
    assert game.write("\r") == "Marked."
    assert game.write("hi 22") == "Send one key at a time."
    assert game.write("b").startswith("Report a bug. Summary, edit: blank")
    assert len(game.heard()) == 2 + 6
    game.write("Ж b")
    assert game.press(CONTROL, ord("A")) == "Ж b selected"
    assert game.press(CONTROL, ord("X")) == "Ж b cut"
    assert game.press(CONTROL, ord("V")) == "Ж b"


def test_enter_held_under_jaws_plays_one_card(game):
    game.on_your_turn()
    for gap in (0.512, *[0.25] * 6):
        game.window.press(ENTER)
        time.sleep(gap)
    assert game.played() == 1


def test_a_held_arrow_repeats_and_a_key_held_from_elsewhere_does_not_act(game):
    game.on_your_turn()
    for _ in range(3):
        game.window.post_repeat(ENTER)
    game.window.press(ENTER)  # One more repeat, and its release.
    assert game.played() == 0
    before = len(game.heard())
    for _ in range(3):
        game.window.post_repeat(RIGHT)
    wait_for(lambda: len(game.heard()) == before + 3, "three moves")


def test_the_window_is_aware_of_the_screens_scale_and_has_no_input_method_at_the_table():
    code = """
import ctypes, pygame
from audiogame.frontends.window import frame
from audiogame.frontends.window.keyboard import Keyboard
window = frame.open_window()
keyboard = Keyboard(lambda: False)
window.show()
window.focus()
def has_input_method():
    for _ in range(10):
        list(keyboard.read(frame.next_events(0.05)))
    return bool(ctypes.windll.imm32.ImmGetContext(window.handle))
print(ctypes.windll.user32.IsProcessDPIAware(), has_input_method())
keyboard.close()
"""
    env = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"}
    out = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert out.split()[-2:] == ["1", "False"]


def test_a_broken_gen_py_cache_stops_no_com_object(tmp_path):
    cache = tmp_path / "gen_py" / "{}.{}".format(*sys.version_info)
    cache.mkdir(parents=True)
    (cache / "dicts.dat").touch()
    env = os.environ | {"TMP": str(tmp_path), "TEMP": str(tmp_path)}

    def run(code):
        return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)

    if run("import win32com.client").returncode == 0:
        pytest.skip("this pywin32 keeps its cache elsewhere")
    game = run(
        "from audiogame.speech.voices.windows import *; readers = load_readers()[0]\n"
        "from libloader.com import load_com\n"
        "print('NVDA' in [each.name for each in readers], load_com('Scripting.Dictionary').Count)"
    )
    assert game.stdout == "True 0\n", game.stderr
