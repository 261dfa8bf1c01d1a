"""The `native` voice: a screen reader speaks what the window puts in its accessibility tree."""

import threading
from dataclasses import dataclass, field

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.voice import Voice, VoiceError, VoiceRole

TIMEOUT = 4.0
"""Seconds for a screen reader to ask for the tree."""
UNREAD = Phrase("No screen reader reads the window: start or restart yours.")
"""The fault when no screen reader has asked for the tree."""


@dataclass
class PendingSpeech:
    """The speech and braille that are waiting for the window to pass them to a screen reader."""

    speech: list[str] = field(default_factory=list)
    braille: str = ""
    interrupts: bool = False
    """Whether this should cut off what the screen reader is saying."""


class NativeSpeechOutlet:
    """The hand-over point between the native voice and the window's accessibility tree.

    The voice leaves speech here, and the window takes it, since only the window's thread may touch
    the tree. The window also says here whether a screen reader is listening.
    """

    def __init__(self) -> None:
        self._decided = threading.Event()
        self.telling = PendingSpeech()
        """The speech that is waiting. It belongs to the speech thread."""
        self.shut(_("The native voice needs the game's window: choose another with --voice."))

    def open(self) -> None:
        """Let the native voice speak, because a screen reader is reading the window."""
        self.shut("")

    def shut(self, why: str) -> None:
        """Keep the native voice from speaking. `why` is the sentence that the player is told."""
        self._fault = why
        self._decided.set()

    def expect(self) -> None:
        """Make the next message wait for a screen reader to start reading the window's tree."""
        self._fault = UNREAD()
        self._decided.clear()

    def check(self) -> None:
        """Raise `VoiceError` unless a screen reader is reading. It waits for one expected."""
        self._decided.wait(TIMEOUT)
        self._decided.set()  # Only one message waits in vain.
        if self._fault:
            raise VoiceError(self._fault)

    def take(self) -> PendingSpeech:
        """Remove and return the speech and braille that are waiting for the window."""
        taken, self.telling = self.telling, PendingSpeech()
        return taken


class Native(Voice):
    """The voice that gives its speech to a screen reader, through the accessibility tree."""

    name = "native"
    title = Phrase("the screen reader")
    role = VoiceRole.SCREEN_READER

    def __init__(self, outlet: NativeSpeechOutlet | None = None) -> None:
        self._outlet = outlet or NativeSpeechOutlet()

    def prepare(self) -> None:
        """Raise `VoiceError` unless a screen reader is reading the window."""
        self._outlet.check()

    def speak(self, text: str, rate: int, gain: float) -> None:
        """Leave the text for the window to give to the screen reader, which sets its own rate."""
        self._outlet.telling.speech.append(text)

    def stop(self) -> None:
        """Drop the waiting speech, and mark what follows as interrupting.

        A tree cannot ask for silence. A screen reader stops by itself at each key.
        """
        self._outlet.telling = PendingSpeech(interrupts=True)

    def braille(self, text: str) -> None:
        """Leave the braille for the window, in place of any that is still waiting."""
        self._outlet.telling.braille = text
