"""The voice that comes with macOS, through its `say` program."""

import json
import subprocess
import tempfile
import wave
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from audiogame.narration.causes import not_started
from audiogame.narration.words import Phrase, _
from audiogame.speech.voices.rendered import SAMPLE_RATE, RenderedVoice
from audiogame.speech.voices.voice import VoiceError, cause_of, scale_step
from audiogame.storage.voice_names import Installed

TIMEOUT = 10.0
PLAYERS_CHOICES = """
ObjC.import("AppKit");
const all = $.NSSpeechSynthesizer;
const about = voice => ObjC.deepUnwrap(all.attributesForVoice(voice));
const english = voice => about(voice).VoiceLocaleIdentifier.startsWith("en");
const others = ObjC.deepUnwrap(all.availableVoices).filter(english).map(v => about(v).VoiceName);
JSON.stringify([all.alloc.init.rate, english(all.defaultVoice), others]);
"""
"""A script for osascript, which asks macOS about the player's speech settings.

It gives their rate, whether their voice is English, and the voices that are.
"""
PLAIN_ENGLISH = ("Samantha", "Daniel", "Alex")
"""The English voices to fall back on. Many of the others sing or whisper."""


class Say(RenderedVoice):
    """The `system` voice on macOS, which renders speech with the `say` program."""

    name = "system"
    title = Phrase("the system voice")
    _flags: list[str] | None = None
    _usual_rate = 175
    _english: Sequence[str] = ()
    _chosen = ""

    def load(self) -> None:
        """Learn the player's speech settings, and check that `say` works, once."""
        if self._flags is not None:
            return
        self._flags = []
        with suppress(OSError, ValueError, TypeError, subprocess.SubprocessError):
            answer = _run("osascript", "-l", "JavaScript", text=PLAYERS_CHOICES)
            rate, is_english, self._english = json.loads(answer)
            self._usual_rate = round(rate) or self._usual_rate
            plain = [name for name in PLAIN_ENGLISH if name in self._english]
            if plain and not is_english:
                self._flags = ["-v", plain[0]]
        try:
            self.render("a", 0)
        except (OSError, EOFError, wave.Error, subprocess.SubprocessError) as error:
            self._flags = None
            if isinstance(error, OSError):
                raise VoiceError(not_started(self.title(), error)) from error
            advice = _(
                "The system voice fails ({cause}): check Spoken Content in System Settings.",
                cause=cause_of(error),
            )
            raise VoiceError(advice) from error

    def installed(self) -> Installed:
        """List the English voices that macOS has installed."""
        return Installed(dict.fromkeys(self._english, ()))

    def select(self, name: str) -> None:
        """Choose the installed voice to render in, or with no name, the usual one."""
        if name and name not in self._english:
            raise LookupError(name)
        self._chosen = name

    def render(self, text: str, rate: int) -> bytes:
        """Synthesise text to 16-bit mono samples, at this step of rate."""
        usual = self._usual_rate
        words_per_minute = scale_step(rate, min(usual, 90), usual, max(2 * usual, 450))
        voice = ["-v", self._chosen] if self._chosen else self._flags or []
        flags = [*voice, *(("-r", str(words_per_minute)) if rate else ())]
        with tempfile.TemporaryDirectory(prefix="audiogame-") as folder:
            path = str(Path(folder, "speech.wav"))
            _run("say", *flags, f"--data-format=LEI16@{SAMPLE_RATE}", "-o", path, text=text)
            with wave.open(path, "rb") as sound:
                return sound.readframes(sound.getnframes())


def _run(*command: str, text: str) -> bytes:
    """Run a program and return its output. The text is piped in, and so is never a flag."""
    return subprocess.check_output(
        command, input=text.encode(), stderr=subprocess.DEVNULL, timeout=TIMEOUT
    )
