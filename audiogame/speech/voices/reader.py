"""The `reader` voice: NVDA, JAWS and the other Windows screen readers, with braille."""

from contextlib import suppress
from typing import Any

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.voice import UnreachableError, Voice, VoiceError, VoiceRole, cause_of
from audiogame.speech.voices.windows import com_object, load_readers

_ZDSR_SPEAKING = 3


class ScreenReader(Voice):
    """The voice that sends speech and braille straight to a running Windows screen reader."""

    name = "reader"
    title = Phrase("the screen reader")
    role = VoiceRole.SCREEN_READER
    announces_windows = True

    def __init__(self) -> None:
        self._outputs: list[Any] | None = None
        self._failures: dict[str, Exception] = {}
        self._running: Any = None

    def prepare(self) -> None:
        """Find the screen reader that is running, or raise `VoiceError`."""
        if self._outputs is None:
            self._outputs, self._failures = load_readers()
        self._running = next(filter(_is_running, self._outputs), None)
        if self._running is None:
            raise self._why_none()

    def speak(self, text: str, rate: int, gain: float) -> None:
        """Give the text to the screen reader. Raises `VoiceError` if it does not take it."""
        if not _takes(self._running, text):
            self._outputs = None  # A COM object may have died with its program.
            raise VoiceError(_("The screen reader does not take speech from the game: restart it."))

    def stop(self) -> None:
        if self._running.name == "jaws":
            self._running.object.StopSpeech()  # The library has no silence() for JAWS.
        else:
            self._running.silence()

    def is_speaking(self) -> bool | None:
        """Whether the screen reader is speaking. Only ZDSR tells, so any other gives None."""
        if self._running.name != "ZDSR":
            return None
        return bool(self._running.lib.GetSpeakState() == _ZDSR_SPEAKING)

    def braille(self, text: str) -> None:
        """Show the text on the braille display. JAWS gets slashes in place of backslashes."""
        if self._running.name == "jaws":
            # It goes into a script, between quotes. The library replaces quotes, but not this.
            text = text.replace("\\", "/")
        self._running.braille(text)

    def close(self) -> None:
        """Release the readers' COM objects, which only the thread that made them may do."""
        self._outputs = self._running = None

    def _why_none(self) -> VoiceError:
        import win32gui

        if "jaws" in self._failures and win32gui.FindWindow("JFWUI2", "JAWS"):
            self._outputs = None  # It is tried again at the next message.
            try:
                com_object("FreedomSci.JawsApi")  # The library hides why it failed.
            except Exception as error:
                return UnreachableError(
                    _(
                        "JAWS is running, but cannot be reached ({cause}): repair JAWS.",
                        cause=cause_of(error),
                    )
                )
        if failure := self._failures.get("NVDA"):
            return VoiceError(
                _(
                    "The library for NVDA does not load ({cause}): install the game again.",
                    cause=cause_of(failure),
                )
            )
        return VoiceError(_("No supported screen reader is running: start NVDA or JAWS."))


def _takes(output: Any, text: str) -> bool:
    """Send text to a screen reader, and return whether it accepted it.

    It calls the reader directly, as the library throws away each answer that tells of failure.
    """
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
