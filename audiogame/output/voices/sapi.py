"""SAPI 5, the voice that comes with Windows."""

import html
from typing import Any

from audiogame.narration.words import _
from audiogame.output.voices.voice import Voice, VoiceError, scale_rate
from audiogame.output.voices.windows import load_outputs


class Sapi(Voice):
    name = "system"
    title = _("the Windows voice")

    def __init__(self) -> None:
        self._output: Any = None
        self._usual_rate = 0
        self._usual_volume = 100

    def prepare(self) -> None:
        if self._output is None:
            outputs = load_outputs(screen_readers=False)
            if not outputs:
                raise VoiceError(
                    _("Windows has no working voice: add one in Windows Settings, Speech.")
                )
            self._usual_rate = outputs[0].get_rate()
            self._usual_volume = outputs[0].get_volume()
            self._output = outputs[0]

    def speak(self, text: str, rate: int, gain: float) -> None:
        self._output.set_rate(scale_rate(rate, -10, self._usual_rate, 10))
        self._output.set_volume(round(self._usual_volume * gain))
        # The library wraps the text in XML, but escapes only "<".
        self._output.speak(html.escape(text, quote=False))

    def stop(self) -> None:
        self._output.silence()

    def close(self) -> None:
        """COM objects must be released on the thread that made them."""
        self._output = None
