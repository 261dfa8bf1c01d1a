"""Text mode: plain lines in a terminal, with no cursor tricks and no colour."""

import os
import sys
import threading
import time
from contextlib import suppress
from functools import partial
from queue import Empty, Full, Queue
from types import EllipsisType

from audiogame.frontends import pulse
from audiogame.narration.message import Message
from audiogame.narration.words import _, for_terminal
from audiogame.speech.speakers import Speakers
from audiogame.ui.app import App
from audiogame.ui.typed.reading import LINE_LIMIT, obey

_BYTE_LIMIT = 4 * LINE_LIMIT + 8
"""Enough for a line of the longest characters, and one more to show that it is too long."""


class Terminal:
    def __init__(self, app: App, speakers: Speakers | None) -> None:
        self._app = app
        self._speakers = speakers
        self._lines: Queue[str | EllipsisType | None] = Queue(maxsize=1)
        """None is the end of the input. An ellipsis only ends the wait."""
        app.context.devices.wake = self._wake
        if speakers is None:
            app.context.devices.owns_rate = False
            app.context.devices.speaking = None  # A screen reader may be reading the terminal.
            app.context.devices.sound_trouble = _("text mode has sounds only when it has a voice")

    def run(self, opening: list[Message]) -> None:
        # A thread, so that a timed pace goes on while nothing is typed.
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        self._send(opening)
        while self._app.running:
            self._send(pulse.tick(self._app))
            if working := bool(self._app.context.jobs):
                self._send(self._app.work())
            nap = 0 if working else pulse.NAP
            if (working or self._app.thinking) and not os.isatty(0):
                time.sleep(nap)  # A script's next move is meant for its next turn.
                continue
            with suppress(Empty):
                if (line := self._lines.get(timeout=nap)) is None:
                    return
                if isinstance(line, str):
                    self._send(self._app.act(partial(obey, self._app, line)))

    def _wake(self) -> None:
        with suppress(Full):
            self._lines.put_nowait(...)

    def _read(self) -> None:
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

    def _send(self, messages: list[Message]) -> None:
        for message in messages:
            if message.speech:
                print(for_terminal(message.speech), flush=True)
        if self._speakers:
            pulse.sound_out(self._app, self._speakers, messages)
