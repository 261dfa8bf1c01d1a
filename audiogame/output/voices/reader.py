"""NVDA, JAWS and the other Windows screen readers, with braille."""

from contextlib import suppress
from typing import Any

from audiogame.narration.words import _
from audiogame.output.voices.voice import Role, Voice, VoiceError
from audiogame.output.voices.windows import load_outputs


class ScreenReader(Voice):
    name = "reader"
    title = _("the screen reader")
    role = Role.SCREEN_READER

    def __init__(self) -> None:
        self._outputs: list[Any] | None = None
        self._running: Any = None

    def prepare(self) -> None:
        if self._outputs is None:
            self._outputs = load_outputs(screen_readers=True)
        self._running = next(filter(_is_running, self._outputs), None)
        if self._running is None:
            raise VoiceError(_("No supported screen reader is running: start NVDA or JAWS."))

    def speak(self, text: str, rate: int, gain: float) -> None:
        if not _takes(self._running, text):
            self._outputs = None  # A COM object may have died with its program.
            raise VoiceError(_("The screen reader does not take speech from the game: restart it."))

    def stop(self) -> None:
        if self._running.name == "jaws":
            self._running.object.StopSpeech()  # The library has no silence() for JAWS.
        else:
            self._running.silence()

    def braille(self, text: str) -> None:
        if self._running.name == "jaws":
            # It goes into a script, between quotes. The library replaces quotes, but not this.
            text = text.replace("\\", "/")
        self._running.braille(text)

    def close(self) -> None:
        """COM objects must be released on the thread that made them."""
        self._outputs = self._running = None


def _takes(output: Any, text: str) -> bool:
    """The library throws away each answer that tells of failure, and the message with it."""
    try:
        match output.name:
            case "NVDA":
                return bool(output.lib.nvdaController_speakText(text) == 0)
            case "jaws":
                return bool(output.object.SayString(text, False))
            case "ZDSR":
                return bool(output.lib.Speak(text, False) == 0)
        output.speak(text, interrupt=False)
    except Exception:
        return False
    return True


def _is_running(output: Any) -> bool:
    with suppress(Exception):
        # The library takes every state but one for running, a DLL of the wrong version included.
        return bool(
            output.is_active() and (output.name != "ZDSR" or output.lib.GetSpeakState() > 2)
        )
    return False
