"""SAPI 5, the voice that comes with Windows.

It never gets the audio device: there, what it has queued plays on after it is told to stop.
"""

from contextlib import suppress
from typing import Any

from audiogame.narration.words import _
from audiogame.speech.voices.rendered import Rendered
from audiogame.speech.voices.voice import VoiceError, cause_of, scale_rate
from audiogame.speech.voices.windows import com_object, require_windows

_22_KHZ_16_BIT_MONO = 22
_IS_NOT_XML = 16
_ENGLISH = 9


class Sapi(Rendered):
    name = "system"
    title = _("the Windows voice")
    _voice: Any = None
    _usual_rate = 0

    def load(self) -> None:
        if self._voice is not None:
            return
        require_windows()
        try:
            self._voice = com_object("SAPI.SpVoice")
            self._usual_rate = self._voice.Rate
            _choose_english(self._voice)
            if not any(self.render("a", 0)):
                raise ValueError("it makes no sound")
        except Exception as error:
            self._voice = None
            advice = _(
                "The Windows voice fails ({cause}): add a voice in Windows Settings, Speech.",
                cause=cause_of(error),
            )
            raise VoiceError(advice) from error

    def render(self, text: str, rate: int) -> bytes:
        stream = com_object("SAPI.SpMemoryStream")
        stream.Format.Type = _22_KHZ_16_BIT_MONO
        self._voice.AudioOutputStream = stream
        self._voice.Rate = scale_rate(rate, -10, self._usual_rate, 10)
        self._voice.Speak(text, _IS_NOT_XML)
        return bytes(stream.GetData() or b"")

    def close(self) -> None:
        """COM objects must be released on the thread that made them."""
        super().close()
        self._voice = None


def _choose_english(voice: Any) -> None:
    """The player's own voice, unless it would read the cards as another language."""
    with suppress(Exception):  # A voice need not say its language.
        if not _is_english(voice.Voice):
            installed = voice.GetVoices()
            voice.Voice = next(filter(_is_english, map(installed.Item, range(installed.Count))))


def _is_english(token: Any) -> bool:
    """The attribute lists Windows's numbers for languages, in hexadecimal, such as "409;9"."""
    return int(token.GetAttribute("Language").partition(";")[0], 16) & 0x3FF == _ENGLISH
