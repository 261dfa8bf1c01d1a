"""Speech and sound cues together, as a front end uses them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from audiogame.narration.message import Cue, Line, Message, Sound, SoundName, news, reply, say
from audiogame.narration.words import catalogue
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.lineup import lineup
from audiogame.speech.voices.native import NativeSpeechOutlet
from audiogame.speech.voices.printer import write_line
from audiogame.storage.settings import Settings


class Speakers:
    """All the audio output of one listener: it speaks messages and plays their sound cues."""

    def __init__(
        self,
        voice: str,
        printed: bool = False,
        sounds: Iterable[SoundName] = Sound,
        mixer: Mixer | None = None,
    ) -> None:
        """Start the speech thread, with the voice of this name as its first choice.

        With `printed`, the caller prints every message itself. `sounds` are the cues to load.
        A `mixer` is given if it has been started early.
        """
        self._wanted = voice
        self._mixer = mixer or Mixer()
        self.outlet = NativeSpeechOutlet()
        """Where the native voice leaves its speech. A window opens it, to let that voice speak."""
        self._lineup = partial(lineup, mixer=self._mixer, outlet=self.outlet, printed=printed)
        self._speech = SpeechQueue(self._lineup(voice))
        self.tuning = self._speech.tuning
        self._cues = CuePlayer(self._mixer, sounds)
        self._reported = ""
        self._cued: tuple[Cue, ...] = ()

    @property
    def voice_name(self) -> str:
        """The name of the voice in use. After a fallback, it is not the one in the settings."""
        return self._speech.voice_name

    @property
    def owns_rate(self) -> bool:
        """Whether the game controls the voice's rate and volume, as it cannot a screen reader's."""
        return self._speech.owns_rate

    @property
    def has_pitch(self) -> bool:
        """Whether the game can change the pitch of the voice in use."""
        return self._speech.voice.has_pitch

    @property
    def has_voices(self) -> bool:
        """Whether the voice in use is a synthesiser with installed voices to choose among."""
        return self._speech.voice.has_voices

    @property
    def speaking(self) -> bool | None:
        """Whether speech is still to be heard, or None if the voice cannot tell."""
        return self._speech.speaking

    @property
    def sound_trouble(self) -> str:
        """Sentences on why sound cues cannot be played, or nothing if they can."""
        return self._cues.trouble

    @property
    def trouble(self) -> str:
        """Sentences on what is wrong with speech or sound, or nothing when all is well."""
        return " ".join(filter(None, (self._speech.trouble, self._reported)))

    def send(
        self, messages: list[Message], settings: Settings, now: float, greets: bool = False
    ) -> None:
        """Start speaking these messages and playing their cues, under these settings.

        Call it on every tick, even with no messages, since it also starts the cues that are due.
        With `greets`, the window has just come to the front.
        """
        self._follow(settings)
        (self._speech.greet if greets else self._speech.say)(messages)
        self._cues.play([m for m in messages if not self._cued or m.cues != self._cued], now)
        self._cued = ()
        self._cues.tick(now)
        reported, self._reported = self._reported, self.sound_trouble
        if self._reported and self._reported != reported:
            write_line(sys.stderr, self._reported)
            self._speech.say([news(say(self._reported))])

    def expect(self, texts: Sequence[str]) -> None:
        """Let the voice prepare texts that the next key press may say, the likeliest first."""
        self._speech.expect(texts)

    def list_voices(self) -> None:
        """Start listing the installed voices. The speech thread puts them in `tuning.installed`."""
        self._speech.list_voices()

    def cue_early(self, answer: Line, now: float) -> None:
        """Play a reply's cues now, ahead of its words. The next `send` does not play them again."""
        self._cues.play([reply(answer)], now)
        self._cued = answer.cues

    def then(self, job: Callable[[], None]) -> None:
        """Run a job on the speech thread, once all that has been sent is handed to the voice."""
        self._speech.then(job)

    def leave(self) -> None:
        """Drop waiting speech and cues, because the window has gone to the background."""
        self._speech.leave()
        self._cues.hush()

    def close(self) -> None:
        """End the speech thread, and the process that holds the audio device."""
        self._speech.close()
        self._mixer.close()

    def _follow(self, settings: Settings) -> None:
        """Apply the settings that concern speech and sound."""
        if settings.voice != self._wanted:
            self._wanted = settings.voice
            self._speech.set_voices(self._lineup(settings.voice))
        self._speech.set_rate(settings.voice_rate)
        self._speech.set_volume(settings.voice_volume)
        self.tuning.pitch, self.tuning.names = settings.voice_pitch, dict(settings.voice_names)
        self.tuning.language = catalogue().code
        self._speech.braille = settings.braille
        self._cues.volume = settings.sound_volume
        self._cues.mono = settings.mono
