"""Text mode: plain lines in a terminal or a pipe, with no colour."""

import os
import sys
import threading
import time
from contextlib import closing, suppress
from functools import partial
from queue import Empty, Full, Queue
from types import EllipsisType
from typing import Protocol

from audiogame.frontends import pulse
from audiogame.frontends.terminal.commands import LINE_LIMIT, obey
from audiogame.narration.message import Message
from audiogame.narration.words import _, for_terminal
from audiogame.speech.speakers import Speakers
from audiogame.ui.app import App

_BYTE_LIMIT = 4 * LINE_LIMIT + 8
"""Enough for a line of the longest characters, and one more to show that it is too long."""


class Console(Protocol):
    """Where typed lines come from, and where printed ones go."""

    def open(self) -> None:
        """Start taking typed lines."""

    def read(self, seconds: float) -> str | None:
        """The next line, or None if none comes in time. At the end of input, it raises EOFError."""

    def write(self, text: str) -> None:
        """Print a line of text."""

    def wake(self) -> None:
        """End the wait in `read`, from any thread."""

    def close(self) -> None:
        """Finish with the console, and leave the terminal as it was found."""


class PlainLines:
    """A `Console` on bare standard input and output, for a pipe or a dumb terminal."""

    def __init__(self) -> None:
        self._lines: Queue[str | EllipsisType | None] = Queue(maxsize=1)
        """None is the end of the input. An ellipsis only ends the wait."""

    def open(self) -> None:
        """Start the thread that reads standard input."""
        # A thread, so that a timed pace goes on while nothing is typed.
        threading.Thread(target=self._read_all, name="keyboard", daemon=True).start()

    def read(self, seconds: float) -> str | None:
        """The next line, or None if woken or out of time. Raises EOFError once input ends."""
        with suppress(Empty):
            if (line := self._lines.get(timeout=seconds)) is None:
                raise EOFError
            if isinstance(line, str):
                return line
        return None

    def write(self, text: str) -> None:
        print(for_terminal(text), flush=True)

    def wake(self) -> None:
        """Make a `read` that is waiting return at once."""
        with suppress(Full):
            self._lines.put_nowait(...)

    def close(self) -> None:
        """Do nothing, since the reading thread ends with the program."""

    def _read_all(self) -> None:
        # A buffer of its own: Python cannot shut down while a thread holds that of `sys.stdin`.
        with (
            suppress(OSError, ValueError, AttributeError),
            open(sys.stdin.fileno(), "rb", closefd=False) as keyboard,
        ):
            while data := keyboard.readline(_BYTE_LIMIT):
                self._lines.put(data.decode(sys.stdin.encoding, "replace").rstrip("\r\n"))
                while data and not data.endswith(b"\n"):
                    data = keyboard.readline(_BYTE_LIMIT)
        self._lines.put(None)


def _console() -> Console:
    """The line editor, in a terminal. A dumb one, such as Emacs's shell, edits lines itself."""
    if not (os.isatty(0) and os.isatty(1)) or os.environ.get("TERM") in ("dumb", "unknown"):
        return PlainLines()
    from audiogame.frontends.terminal.line_editor import LineEditor  # Slow to import.

    return LineEditor()


class Terminal:
    """Text mode's loop: typed lines in, messages out."""

    def __init__(self, app: App, speakers: Speakers | None) -> None:
        self._app = app
        self._speakers = speakers
        self._console = _console()
        app.listener.devices.wake = self._console.wake
        if speakers is None:
            app.listener.devices.owns_rate = False
            app.listener.devices.speaking = None  # A screen reader may be reading the terminal.
            app.listener.devices.sound_trouble = _("text mode has sounds only when it has a voice")

    def run(self, opening: list[Message]) -> None:
        """Print the opening, then obey typed lines until the player quits or input ends."""
        self._console.open()
        with closing(self._console), suppress(EOFError):
            self._send(opening)
            while self._app.running:
                self._turn()

    def _turn(self) -> None:
        self._send(pulse.tick(self._app))
        if working := bool(self._app.archive.jobs):
            self._send(self._app.work())
        nap = 0 if working else pulse.NAP
        if (working or self._app.thinking) and not os.isatty(0):
            time.sleep(nap)  # A script's next move is meant for its next turn.
        elif (line := self._console.read(nap)) is not None:
            self._send(self._app.act(partial(obey, self._app, line)))

    def _send(self, messages: list[Message]) -> None:
        for message in messages:
            if message.speech:
                self._console.write(message.speech)
        if self._speakers:
            pulse.sound_out(self._app, self._speakers, messages)
