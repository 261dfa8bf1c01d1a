"""A transcript on standard output: the voice that cannot fail."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from audiogame.narration.words import Phrase, for_terminal
from audiogame.speech.voices.voice import Voice, VoiceRole


class Printer(Voice):
    name = "print"
    title = Phrase("standard output")
    role = VoiceRole.TRANSCRIPT

    def __init__(self, muted: bool = False) -> None:
        """It is `muted` where every message is printed anyway."""
        self._muted = muted

    def prepare(self) -> None:
        """Standard output is open already."""

    def speak(self, text: str, rate: int, gain: float) -> None:
        write_line(None if self._muted else sys.stdout, text)

    def stop(self) -> None:
        """What is written stays written."""


def write_line(stream: TextIO | None, text: str) -> None:
    """Write and flush a line, whatever state the stream is in. A windowed program has none."""
    if stream is None or stream.closed:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(for_terminal(text).encode(encoding, "replace").decode(encoding) + "\n")
        stream.flush()
    except OSError:
        abandon(stream)


def abandon(stream: TextIO) -> None:
    """Point a broken stream at nothing, or on the way out Python complains of what it holds."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
