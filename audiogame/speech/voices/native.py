"""The screen reader's own speech, which it reads from the window's accessibility tree."""

import threading
from dataclasses import dataclass, field

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.voice import Voice, VoiceError, VoiceRole

TIMEOUT = 4.0
"""Seconds for a screen reader to ask for the tree."""
UNREAD = Phrase("No screen reader reads the window: start or restart yours.")


@dataclass
class Telling:
    """What the window has yet to pass on."""

    speech: list[str] = field(default_factory=list)
    braille: str = ""
    interrupts: bool = False


class Outlet:
    """Where the voice meets the window. Only the window's thread may touch the tree."""

    def __init__(self) -> None:
        self._decided = threading.Event()
        self.telling = Telling()
        """It belongs to the speech thread."""
        self.shut(_("The native voice needs the game's window: choose another with --voice."))

    def open(self) -> None:
        self.shut("")

    def shut(self, why: str) -> None:
        self._fault = why
        self._decided.set()

    def expect(self) -> None:
        """The tree is on offer, and the next message should wait for it to be taken up."""
        self._fault = UNREAD()
        self._decided.clear()

    def check(self) -> None:
        self._decided.wait(TIMEOUT)
        self._decided.set()  # Only one message waits in vain.
        if self._fault:
            raise VoiceError(self._fault)

    def take(self) -> Telling:
        taken, self.telling = self.telling, Telling()
        return taken


class Native(Voice):
    name = "native"
    title = Phrase("the screen reader")
    role = VoiceRole.SCREEN_READER

    def __init__(self, outlet: Outlet | None = None) -> None:
        self._outlet = outlet or Outlet()

    def prepare(self) -> None:
        self._outlet.check()

    def speak(self, text: str, rate: int, gain: float) -> None:
        self._outlet.telling.speech.append(text)

    def stop(self) -> None:
        """A tree cannot ask for silence. A screen reader stops by itself at each key."""
        self._outlet.telling = Telling(interrupts=True)

    def braille(self, text: str) -> None:
        self._outlet.telling.braille = text
