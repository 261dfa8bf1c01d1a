"""The `print` voice, which writes a transcript to standard output and so cannot fail."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from audiogame.narration.words import Phrase, for_terminal
from audiogame.speech.voices.voice import Voice, VoiceRole


class Printer(Voice):
    """The voice that prints each message to standard output, in place of speaking it."""

    name = "print"
    title = Phrase("standard output")
    role = VoiceRole.TRANSCRIPT

    def __init__(self, muted: bool = False) -> None:
        """Make the voice. It is `muted` where the caller prints every message anyway."""
        self._muted = muted

    def prepare(self) -> None:
        """Do nothing, since standard output is open already."""

    def speak(self, text: str, rate: int, gain: float) -> None:
        """Print the text as one line, unless muted."""
        write_line(None if self._muted else sys.stdout, text)

    def stop(self) -> None:
        """Do nothing, since what is written stays written."""


def write_line(stream: TextIO | None, text: str) -> None:
    """Write and flush a line, and ignore a stream that is closed, broken or missing.

    A windowed program has no standard streams.
    """
    if stream is None or stream.closed:
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(for_terminal(text).encode(encoding, "replace").decode(encoding) + "\n")
        stream.flush()
    except OSError:
        abandon(stream)


def abandon(stream: TextIO) -> None:
    """Redirect a broken stream to the null device, or Python complains of it at exit."""
    with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())
