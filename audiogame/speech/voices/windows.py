"""What Windows offers through COM: accessible-output2's screen readers, and SAPI 5.

SAPI never gets the audio device: there, what it has queued plays on after it is told to stop.
"""

import locale
import platform
import sys
import tempfile
import threading
from contextlib import redirect_stdout, suppress
from functools import cache
from html import escape
from typing import Any

from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.rendered import RenderedVoice
from audiogame.speech.voices.voice import VoiceError, cause_of, scale_step
from audiogame.storage.voice_names import Installed


class _MutedForThisThread:
    """A stand-in for standard output, which drops only what the thread that made it writes.

    Meanwhile, text mode is printing the game from another thread.
    """

    def __init__(self) -> None:
        self._stream, self._thread = sys.stdout, threading.current_thread()

    def write(self, text: str) -> int:
        heard = self._stream and threading.current_thread() is not self._thread
        return self._stream.write(text) if heard else len(text)

    def flush(self) -> None:
        if self._stream:
            self._stream.flush()


def require_windows() -> None:
    """Raise `VoiceError` unless the game is running on Windows."""
    if platform.system() != "Windows":
        raise VoiceError(_("That voice works only on Windows: choose another with --voice."))


def com_object(name: str) -> Any:
    """Create the Windows COM object of this name. Only the calling thread may use it."""
    return _start_com().Dispatch(name)


def load_readers() -> tuple[list[Any], dict[str, Exception]]:
    """Load accessible-output2's driver for each Windows screen reader, running or not.

    Returns those that load, and by name, the errors of those that do not. Only the calling thread
    may use them.

    The library's own `Auto` is no use: one output that fails to load takes the rest with it.
    """
    require_windows()
    _start_com()
    import accessible_output2

    readers, failures = [], {}
    for kind in accessible_output2.get_output_classes():
        try:
            if not kind.system_output:
                readers.append(kind())
        except Exception as error:
            failures[kind.name] = error
    return readers, failures


def _start_com() -> Any:
    import pythoncom

    pythoncom.CoInitialize()
    return _late_binding()[0]


@cache
def _late_binding() -> tuple[Any, object]:
    """Load pywin32's module for late binding. Returns it, and a folder that must be kept.

    Early binding needs `gen_py`, a cache that every Python program on the machine shares. When it
    is broken, COM objects fail to load, and so may pywin32 itself. So the game never opens it.
    """
    import win32com

    unused = tempfile.TemporaryDirectory(prefix="audiogame-", ignore_cleanup_errors=True)
    win32com.__gen_path__ = unused.name
    with redirect_stdout(_MutedForThisThread()):  # It reports that it has built a new cache.
        from win32com.client import dynamic, gencache
    gencache.EnsureDispatch = dynamic.Dispatch  # What accessible-output2 calls.
    return dynamic, unused


_22_KHZ_16_BIT_MONO = 22
_IS_XML, _IS_NOT_XML = 8, 16


class Sapi(RenderedVoice):
    """The `system` voice on Windows, which renders speech with SAPI 5."""

    name = "system"
    title = Phrase("the Windows voice")
    has_pitch = True
    _voice: Any = None
    _usual_token: Any = None
    _usual_rate = 0

    def load(self) -> None:
        """Start SAPI and check that it makes sound, once, or raise `VoiceError`."""
        if self._voice is not None:
            return
        require_windows()
        try:
            self._voice = com_object("SAPI.SpVoice")
            self._usual_rate = self._voice.Rate
            self._usual_token = self._voice.Voice
            self.select("")
            if not any(self.render("a", 0)):
                raise ValueError("it makes no sound")
        except Exception as error:
            self._voice = None
            if isinstance(error, VoiceError):
                raise
            advice = _(
                "The Windows voice fails ({cause}): add a voice in Windows Settings, Speech.",
                cause=cause_of(error),
            )
            raise VoiceError(advice) from error

    def render(self, text: str, rate: int) -> bytes:
        """Synthesise text to 16-bit mono samples, at this step of rate."""
        stream = com_object("SAPI.SpMemoryStream")
        stream.Format.Type = _22_KHZ_16_BIT_MONO
        # Or SAPI may give the stream the voice's own format.
        self._voice.AllowAudioOutputFormatChangesOnNextSet = False
        self._voice.AudioOutputStream = stream
        self._voice.Rate = scale_step(rate, -10, self._usual_rate, 10)
        if self.pitch:  # SAPI takes a pitch only as markup.
            pitch = scale_step(self.pitch, -10, 0, 10)
            marked = f'<pitch absmiddle="{pitch}">{escape(text, quote=False)}</pitch>'
            self._voice.Speak(marked, _IS_XML)
        else:
            self._voice.Speak(text, _IS_NOT_XML)
        if stream.Format.Type != _22_KHZ_16_BIT_MONO:
            raise VoiceError(
                _("The Windows voice gives sound in a format that the game cannot play.")
            )
        return bytes(stream.GetData() or b"")

    def installed(self) -> Installed:
        """List the voices that SAPI has installed for the language."""
        return Installed(dict.fromkeys(_tokens(self._voice, self.language), ()))

    def select(self, name: str) -> None:
        """Choose the installed voice to render in, or with no name, the usual one."""
        if name:
            self._voice.Voice = _tokens(self._voice, self.language)[name]
        else:
            self._voice.Voice = _usual_for(self._voice, self._usual_token, self.language)

    def close(self) -> None:
        """Stop, and release SAPI's COM objects, which must be done on the thread that made them."""
        super().close()
        self._voice = self._usual_token = None
        self._selected = ""


def _usual_for(voice: Any, own: Any, language: str) -> Any:
    """The player's own voice, unless it is for another language and there is one for this."""
    with suppress(Exception):  # A voice need not say its language.
        if _language_of(own) != language:
            return next(iter(_tokens(voice, language).values()))
    return own


def _tokens(voice: Any, language: str) -> dict[str, Any]:
    """SAPI's handle on each voice for a language, by its name."""
    installed, tokens = voice.GetVoices(), {}
    for token in map(installed.Item, range(installed.Count)):
        with suppress(Exception):  # One that is half installed must not hide the rest.
            if _language_of(token) == language:
                tokens[token.GetDescription()] = token
    return tokens


def _language_of(token: Any) -> str:
    """The language of a SAPI voice, such as "en".

    The attribute lists Windows's numbers for languages, in hexadecimal, such as "409;9". The low
    ten bits give the language, and 0x400 stands for its first region.
    """
    number = int(token.GetAttribute("Language").partition(";")[0], 16)
    return locale.windows_locale[number & 0x3FF | 0x400].partition("_")[0]
