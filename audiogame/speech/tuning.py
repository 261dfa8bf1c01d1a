"""Giving each synthesiser the installed voice and the pitch that the player chose."""

from collections.abc import Mapping

from audiogame.narration.words import _
from audiogame.speech.voices.voice import Voice, VoiceError, cause_of
from audiogame.storage.voice_names import Installed, spoken_name


class Tuning:
    """The player's choices, and what became of them.

    Its methods belong to the speech thread. Any thread may use its attributes.
    """

    def __init__(self) -> None:
        self.pitch = 0
        self.names: Mapping[str, str] = {}
        """By synthesiser, the installed voice to speak in."""
        self.installed: Installed | None = None
        """As last listed."""
        self.unusable: frozenset[str] = frozenset()
        """The names that have turned out to be missing or silent."""

    def apply(self, voice: Voice) -> str:
        """Tune a voice that is about to speak. Returns what to tell of a choice that has failed.

        Such a choice gives way to the usual voice, and is told only once.
        """
        name, notice = self.names.get(voice.name, ""), ""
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
                return ""
        voice.tune("", self.pitch)
        return notice

    def list_voices(self, voice: Voice) -> None:
        """Fill in `installed`. It never raises."""
        try:
            voice.prepare()
            self.installed = voice.installed()
        except VoiceError as error:
            self.installed = Installed(fault=str(error))
        except Exception as error:
            fault = _("The voices cannot be listed ({cause}).", cause=cause_of(error))
            self.installed = Installed(fault=fault)
