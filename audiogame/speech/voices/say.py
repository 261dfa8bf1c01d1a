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
const language = voice => about(voice).VoiceLocaleIdentifier.split(/[_-]/)[0];
const voices = ObjC.deepUnwrap(all.availableVoices).map(v => [about(v).VoiceName, language(v)]);
JSON.stringify([all.alloc.init.rate, language(all.defaultVoice), voices]);
"""
"""A script for osascript, which asks macOS about the player's speech settings.

It gives their rate, the language of their voice, and each voice with its language.
"""
PLAIN = ("Samantha", "Daniel", "Alex", "Mónica", "Paulina", "Jorge", "Milena", "Yuri")
"""The voices to fall back on. Many of the others sing or whisper."""


class Say(RenderedVoice):
    """The `system` voice on macOS, which renders speech with the `say` program."""

    name = "system"
    title = Phrase("the system voice")
    _is_loaded = False
    _usual_rate = 175
    _own_language = ""
    _voices: Sequence[Sequence[str]] = ()
    _chosen = ""

    def load(self) -> None:
        """Learn the player's speech settings, and check that `say` works, once."""
        if self._is_loaded:
            return
        with suppress(OSError, ValueError, TypeError, subprocess.SubprocessError):
            answer = _run("osascript", "-l", "JavaScript", text=PLAYERS_CHOICES)
            rate, self._own_language, self._voices = json.loads(answer)
            self._usual_rate = round(rate) or self._usual_rate
        try:
            self.render("a", 0)
        except (OSError, EOFError, wave.Error, subprocess.SubprocessError) as error:
            if isinstance(error, OSError):
                raise VoiceError(not_started(self.title(), error)) from error
            advice = _(
                "The system voice fails ({cause}): check Spoken Content in System Settings.",
                cause=cause_of(error),
            )
            raise VoiceError(advice) from error
        self._is_loaded = True

    def installed(self) -> Installed:
        """List the voices that macOS has installed for the language."""
        return Installed({name: () for name, its in self._voices if its == self.language})

    def select(self, name: str) -> None:
        """Choose the installed voice to render in, or with no name, the usual one."""
        if name and name not in self.installed().voices:
            raise LookupError(name)
        self._chosen = name

    def render(self, text: str, rate: int) -> bytes:
        """Synthesise text to 16-bit mono samples, at this step of rate."""
        usual = self._usual_rate
        words_per_minute = scale_step(rate, min(usual, 90), usual, max(2 * usual, 450))
        voice = ["-v", name] if (name := self._chosen or self._stand_in()) else []
        flags = [*voice, *(("-r", str(words_per_minute)) if rate else ())]
        with tempfile.TemporaryDirectory(prefix="audiogame-") as folder:
            path = str(Path(folder, "speech.wav"))
            _run("say", *flags, f"--data-format=LEI16@{SAMPLE_RATE}", "-o", path, text=text)
            with wave.open(path, "rb") as sound:
                return sound.readframes(sound.getnframes())

    def _stand_in(self) -> str:
        """A plain voice for the language, if the player's own is for another."""
        voices = self.installed().voices if self._own_language != self.language else {}
        others = () if self.language == "en" else voices
        return next((name for name in (*PLAIN, *others) if name in voices), "")


def _run(*command: str, text: str) -> bytes:
    """Run a program and return its output. The text is piped in, and so is never a flag."""
    return subprocess.check_output(
        command, input=text.encode(), stderr=subprocess.DEVNULL, timeout=TIMEOUT
    )
