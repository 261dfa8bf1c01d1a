"""The real program in a real window, played by someone who knows only what it says."""

import re
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass

import pytest

from tests.rig import Rig, end, wait_for

THIS_CHECKOUT = (sys.executable, "-m", "audiogame")
SETTLE = 0.45
"""Just longer than the game's guard against accidents."""


@dataclass
class Listener:
    rig: Rig
    process: subprocess.Popen
    window: str
    heard: Callable[[], list[str]]
    errors: Callable[[], str]

    def press(self, *keys):
        """Returns what was said in answer to the last key."""
        for key in keys:
            before = len(self.heard())
            self.rig.press(*key.split())
            wait_for(lambda n=before: len(self.heard()) > n, f"an answer to {key}")
        return self.heard()[before]

    def hear(self, pattern):
        """Wait until the latest thing said matches."""
        try:
            latest = wait_for(lambda: re.search(pattern, self.heard()[-1]), f"/{pattern}/")
        except pytest.fail.Exception as failure:
            failure.add_note(f"The last things heard: {self.heard()[-6:]}")
            raise
        time.sleep(SETTLE)
        return latest.string

    def play_a_hand(self, mark=("End", "Return", "Left", "Return")):
        latest = self.heard()[0]
        while "deals the next hand" not in latest:
            if "Pick or pass?" in latest:
                self.press("Tab", "Return")
            elif "Your bid?" in latest:
                self.press("0")
                time.sleep(SETTLE)
                self.press("Return")
            elif "Bury two" in latest:
                self.press(*mark, "Tab", "Tab", "Return")
            elif "Pass three" in latest:
                self.press(*mark, "Left", "Return", "Tab", "Tab", "Tab", "Return")
            else:
                self.press("Return")
            latest = self.hear(r"On [^.]+\.$|deals the next hand")
        return latest


def focused_game(rig):
    """With no window manager, the game's window takes focus by itself."""
    command = ["xdotool", "getwindowfocus", "getwindowname"]
    name = subprocess.run(command, env=rig.env, capture_output=True, text=True).stdout
    return name.strip() == "audiogame" and rig.xdotool("getwindowfocus")


@contextmanager
def running(rig, folder, *arguments, program=THIS_CHECKOUT, env=None, printed=False, opening=2):
    """With `printed`, listen to standard output. Otherwise listen to speech-dispatcher."""
    out, errors, earlier = folder / "stdout", folder / "stderr", len(rig.said())
    with out.open("w") as stdout, errors.open("w") as stderr:
        process = subprocess.Popen(
            [*program, *arguments],
            env={**rig.env, "AUDIOGAME_HOME": str(folder / "home"), **(env or {})},
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=stderr,
        )

    def heard():
        assert process.poll() is None, errors.read_text()
        return out.read_text("utf-8").splitlines() if printed else rig.said()[earlier:]

    try:
        window = wait_for(lambda: focused_game(rig), "the window to take focus")
        wait_for(lambda: len(heard()) >= opening, "the opening")
        time.sleep(SETTLE)
        yield Listener(rig, process, window, heard, errors.read_text)
    finally:
        end(process)
        process.stdin.close()
