"""Giving each synthesiser the installed voice and the pitch that the player chose."""

import platform
from collections.abc import Mapping

from audiogame.narration.words import _
from audiogame.speech.voices.voice import Voice, VoiceError, cause_of
from audiogame.storage.voice_names import Installed, key_for, spoken_name

_FIXES = {
    "Windows": "Add one in Windows Settings, under Time and language, Speech.",
    "Darwin": "Add one in System Settings, under Accessibility, Spoken Content.",
    "Linux": "Install espeak-ng, or another voice for Speech Dispatcher.",
}


class Tuning:
    """Applies the player's chosen pitch and installed voice to whichever synthesiser speaks.

    It also remembers which choices have failed. Its methods belong to the speech thread, but any
    thread may use its attributes.
    """

    def __init__(self) -> None:
        self.pitch = 0
        self.language = "en"
        self.names: Mapping[str, str] = {}
        """The installed voices to speak in, by `key_for`."""
        self.installed: Installed | None = None
        """The synthesiser's installed voices as last listed, or None until that is done."""
        self.unusable: frozenset[str] = frozenset()
        """The names that have turned out to be missing or silent."""

    def apply(self, voice: Voice) -> str:
        """Give a voice the chosen pitch and installed voice, just before it speaks.

        A choice that fails gives way to the usual voice. The first time, a sentence that says so is
        returned. Otherwise the result is empty.
        """
        name, notice = self.names.get(key_for(voice.name, self.language), ""), self._lack(voice)
        if name and voice.has_voices and name not in self.unusable:
            try:
                voice.tune(name, self.pitch)
            except LookupError:
                self.unusable |= {name}
                notice = _(
                    "The voice {name} is not available. Using the usual voice.",
                    name=spoken_name(name),
                )
            else:
                return notice
        voice.tune("", self.pitch)
        return notice

    def _lack(self, voice: Voice) -> str:
        """Give a voice the language, if that is new to it. Says so if it cannot speak it.

        The words are English, which it can speak.
        """
        language = self.language.partition("-")[0]
        if voice.language == language or voice.change_language(language):
            return ""
        from babel import Locale  # It is slow to load, and seldom needed.

        name, system = Locale("en").languages.get(language, language), platform.system()
        fix = _FIXES.get(system, _FIXES["Linux"])
        return f"No {name} voice is installed. {fix} Or start the game with --language en."

    def list_voices(self, voice: Voice) -> None:
        """List this synthesiser's installed voices into `installed`. It never raises."""
        try:
            voice.prepare()
            self._lack(voice)
            self.installed = voice.installed()
        except VoiceError as error:
            self.installed = Installed(fault=str(error))
        except Exception as error:
            fault = _("The voices cannot be listed ({cause}).", cause=cause_of(error))
            self.installed = Installed(fault=fault)
