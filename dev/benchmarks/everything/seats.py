"""The three ways to sit at the game. Each does what a player does, and returns the delay in ms."""

import os
import select
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack
from multiprocessing import Pipe
from pathlib import Path
from typing import Any, ClassVar

from dev.benchmarks.everything.inside import Entry, Sight
from dev.benchmarks.speed_probes import Bench, await_window
from tests.frontends.browser.tabs import chromium
from tests.rig import end


class Seat(ABC):
    """One running game, in one interface."""

    flags: ClassVar[tuple[str, ...]]
    can_move_focus = True

    def __init__(self, stack: ExitStack, bench: Bench, home: Path, *words: str) -> None:
        self.bench, (self._door, theirs) = bench, Pipe()
        env = {"AUDIOGAME_HOME": str(home), "SIDE_DOOR": str(theirs.fileno()), "BROWSER": "true"}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "dev.benchmarks.everything.inside", *words, *self.flags],
            env=bench.rig.env | env,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            pass_fds=[theirs.fileno()],
            bufsize=0,
        )
        theirs.close()
        stack.callback(end, self.process)

    def ask(self, *question: object) -> Any:
        """Call a method of `Inside`, in the game's process."""
        self._door.send(question)
        if not self._door.poll(60):
            raise TimeoutError(question)
        return self._door.recv()

    def look(self) -> Sight:
        """What the game shows, once nothing more is on its way."""
        while (sight := Sight(*self.ask("look"))).is_busy:
            time.sleep(0.005)
        return sight._replace(entries=[Entry(*each) for each in sight.entries])

    @abstractmethod
    def press(self, entry: Entry) -> float:
        """Work a control."""

    @abstractmethod
    def command(self, name: str, key: str) -> float:
        """Give a command, by its key or its word."""

    def move(self, control: str, line: str) -> float:
        """Make a move, or the next part of one."""
        return self.press(Entry(control, "", 0))


class InTheWindow(Seat):
    """Real key events, timed until the first sound reaches the sound server."""

    flags = ("--voice", "espeak")
    _KEYS: ClassVar = {
        "shift": "Shift_L",
        "ctrl": "Control_L",
        "enter": "Return",
        "plus": "equal",
        ",": "comma",
        ".": "period",
        "minus": "minus",
    }

    def __init__(self, stack: ExitStack, bench: Bench, home: Path, *words: str) -> None:
        super().__init__(stack, bench, home, *words)
        await_window(bench.rig)

    def press(self, entry: Entry) -> float:
        self.ask("focus", entry.id)
        self.look()
        return self.command("", "enter")

    def command(self, name: str, key: str) -> float:
        parts = (self._KEYS.get(k, k.title() if k[1:] else k) for k in key.split("+"))
        return self.bench.timed("+".join(parts))


class InTextMode(Seat):
    """Lines through a pipe, timed until the first byte of the answer."""

    flags = ("--text",)
    can_move_focus = False

    def press(self, entry: Entry) -> float:
        return self.move("", str(entry.number))

    def command(self, name: str, key: str) -> float:
        return self.move("", name.replace("_", " "))

    def move(self, control: str, line: str) -> float:
        keyboard, screen = self.process.stdin, self.process.stdout
        assert keyboard
        assert screen
        self.ask("give_up_exports")  # A pipe's next line waits for one, as a terminal's does not.
        while select.select([screen], [], [], 0.03)[0]:
            os.read(screen.fileno(), 1 << 20)
        start = time.perf_counter()
        keyboard.write(f"{line}\n".encode())
        screen.read(1)
        delay = time.perf_counter() - start
        while select.select([screen], [], [], 0.005)[0]:
            os.read(screen.fileno(), 1 << 20)
        return 1000 * delay


_STOPWATCH = """
let pressed = 0, since = 0;
for (const kind of ["click", "keydown", "change"])
  addEventListener(kind, () => {
    [pressed, since, window.timed] = [performance.now(), 0, null];
  }, true);
window.WebSocket = class extends WebSocket {
  send(data) {
    if (JSON.parse(data).type !== "voice") [since, pressed] = [since || pressed, 0];
    super.send(data);
  }
  constructor(...given) {
    super(...given);
    queueMicrotask(() => this.addEventListener("message", () => {
      if (since) window.timed = performance.now() - since;
      since = 0;
    }));
  }
};"""
"""It stops once the page has put the game's answer into its elements.

A key that the browser keeps for itself is not timed, since whatever comes next is no answer to it.
"""


class InTheBrowser(Seat):
    """Chromium's own key events, timed until the page has changed."""

    flags = ("--browser",)
    _KEYS: ClassVar = {
        "ctrl": "Control",
        "plus": "=",
        "minus": "-",
        **{name: f"Arrow{name.title()}" for name in ("up", "down", "left", "right")},
    }

    def __init__(self, stack: ExitStack, bench: Bench, home: Path, *words: str) -> None:
        super().__init__(stack, bench, home, *words)
        assert self.process.stdout
        self._page = stack.enter_context(chromium()).new_page()
        self._page.add_init_script(_STOPWATCH)
        self._page.goto(self.process.stdout.readline().decode().removeprefix("Open: "))

    def press(self, entry: Entry) -> float:
        self.ask("focus", entry.id)
        self.look()
        return self.command("", "enter")

    def command(self, name: str, key: str) -> float:
        time.sleep(0.03)
        is_a_list = self._page.evaluate("document.activeElement.tagName") == "SELECT"
        if (is_a_list and not name) or name.endswith("_text"):
            return 0.0  # The browser answers by itself, as it does for the size of text.
        self._page.keyboard.press("+".join(self._KEYS.get(k, k.title()) for k in key.split("+")))
        for _wait in range(50):
            if timed := self._page.evaluate("timed"):
                return float(timed)
            time.sleep(0.01)
        return 0.0  # The key is the browser's own.
