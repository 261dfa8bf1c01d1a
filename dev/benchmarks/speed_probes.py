"""A finger, an ear and a stopwatch for the rig."""

import ctypes
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from tests.end_to_end.window import focused_game
from tests.rig import RECORDER, Rig, end, wait_for

PRESSES = 25
"""In each round."""
IN_THE_HAND = ["Home", *("Left" if n // 4 % 2 else "Right" for n in range(PRESSES))]
"""To and fro, where each key names a card. The first key of such a list is not timed."""
AUDIBLE = 100
"""Of 32,767. The sink carries exact zeros when nothing plays."""


class Finger:
    """Real key events from the X server, with none of the time that xdotool takes to start."""

    def __init__(self, display: str) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._last: set[int] = set()

    def press(self, key: str) -> float:
        """Such as "x" or "Shift_L+Tab". Returns when it was pressed."""
        symbols = (self._x.XStringToKeysym(name.encode()) for name in key.split("+"))
        codes = [self._x.XKeysymToKeycode(self._display, symbol) & 0xFF for symbol in symbols]
        if self._last & set(codes):
            time.sleep(0.005)  # SDL takes a key that is down again within 2 ms for a held one.
        self._last = set(codes)
        for down in (True, False):
            for code in codes if down else reversed(codes):
                self._test.XTestFakeKeyEvent(self._display, code, down, 0)
        pressed = time.monotonic()
        self._x.XSync(self._display, False)
        return pressed

    def close(self) -> None:
        self._x.XCloseDisplay(self._display)


class Ear:
    """Notes when the sink's recorder hands over sound."""

    def __init__(self, env: dict[str, str]) -> None:
        self._recorder = subprocess.Popen(RECORDER, env=env, stdout=subprocess.PIPE)
        self._heard = threading.Event()
        self._first = self._last = 0.0
        threading.Thread(target=self._listen, daemon=True).start()

    def await_silence(self, seconds: float = 0.15) -> None:
        since = time.monotonic()
        wait_for(lambda: time.monotonic() - max(since, self._last) > seconds, "silence")
        self._heard.clear()

    def first_sound(self, patience: float = 10) -> float:
        """Since `await_silence`."""
        if not self._heard.wait(patience):
            raise TimeoutError("nothing was heard")
        return self._first

    def close(self) -> None:
        end(self._recorder)

    def _listen(self) -> None:
        assert self._recorder.stdout
        while data := os.read(self._recorder.stdout.fileno(), 1 << 16):
            now = time.monotonic()
            if np.frombuffer(data, "<i2", len(data) // 2).max() > AUDIBLE:
                self._last = now
                if not self._heard.is_set():
                    self._first = now
                    self._heard.set()


@contextmanager
def launched(rig: Any, *words: str, **how: Any) -> Iterator[tuple["subprocess.Popen[Any]", float]]:
    """Python with these arguments and a new home, and when it was started."""
    with tempfile.TemporaryDirectory() as home:
        env = {**rig.env, "AUDIOGAME_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        started = time.monotonic()
        process = subprocess.Popen(
            [sys.executable, *words], env=env, stdin=subprocess.DEVNULL, **how
        )
        try:
            yield process, started
        finally:
            end(process)


class Bench:
    """Presses keys on the rig, and times the sound that follows."""

    def __init__(self, rig: Any, finger: Finger, ear: Ear) -> None:
        self.rig, self.finger, self.ear = rig, finger, ear

    def hush(self) -> None:
        self.finger.press("Control_L")
        self.ear.await_silence(0.08)

    def timed(self, key: str) -> float:
        self.hush()
        time.sleep(random.uniform(0, 0.024))  # Or it would keep step with the mixer's blocks.
        pressed = self.finger.press(key)
        return 1000 * (self.ear.first_sound() - pressed)

    def each_timed(self, keys: list[str]) -> list[float]:
        self.finger.press(keys[0])
        time.sleep(0.1)
        return [self.timed(key) for key in keys[1:]]

    def settle(self) -> None:
        await_window(self.rig)
        time.sleep(1)

    def moving(self, *program: str, keys: list[str] = IN_THE_HAND) -> list[float]:
        with launched(self.rig, *program):
            self.settle()
            return self.each_timed(keys)


@contextmanager
def on_the_rig() -> Iterator[Bench]:
    """A bench on a private display, sound server and speech server."""
    with ExitStack() as stack:
        rig = Rig()
        stack.callback(rig.stop)
        rig.start()
        finger = stack.enter_context(closing(Finger(rig.env["DISPLAY"])))
        yield Bench(rig, finger, stack.enter_context(closing(Ear(rig.env))))


def await_window(rig: Any) -> None:
    wait_for(lambda: focused_game(rig), "the window")


def family(pid: int) -> list[int]:
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [pid, *(int(child) for path in lists for child in path.read_text().split())]


def is_computing(pid: int) -> bool:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "R"


def cpu_seconds(*pids: int) -> float:
    """Of all their threads, by the scheduler's own count of nanoseconds."""
    tasks = [task for pid in pids for task in Path(f"/proc/{pid}/task").iterdir()]
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9
