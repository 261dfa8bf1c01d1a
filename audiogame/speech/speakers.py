"""Speech and cues together, as a front end uses them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from audiogame.narration.message import Cue, Line, Message, Sound, SoundName, news, reply, say
from audiogame.speech.cues import CuePlayer
from audiogame.speech.mixer import Mixer
from audiogame.speech.queue import SpeechQueue
from audiogame.speech.voices.lineup import lineup
from audiogame.speech.voices.native import Outlet
from audiogame.speech.voices.printer import write_line
from audiogame.storage.settings import Settings


class Speakers:
    def __init__(
        self, voice: str, printed: bool = False, sounds: Iterable[SoundName] = Sound
    ) -> None:
        """With `printed`, the caller prints every message itself."""
        self._wanted = voice
        self._mixer = Mixer()
        self.outlet = Outlet()
        """A window opens it, to let the native voice speak."""
        self._lineup = partial(lineup, mixer=self._mixer, outlet=self.outlet, printed=printed)
        self._speech = SpeechQueue(self._lineup(voice))
        self.tuning = self._speech.tuning
        self._cues = CuePlayer(self._mixer, sounds)
        self._reported = ""
        self._cued: tuple[Cue, ...] = ()

    @property
    def voice_name(self) -> str:
        """The voice that is speaking. After a fallback, it is not the one in the settings."""
        return self._speech.voice_name

    @property
    def owns_rate(self) -> bool:
        """Whether the game sets the voice's rate, and with it the volume."""
        return self._speech.owns_rate

    @property
    def has_pitch(self) -> bool:
        return self._speech.voice.has_pitch

    @property
    def has_voices(self) -> bool:
        return self._speech.voice.has_voices

    @property
    def speaking(self) -> bool | None:
        """None if the voice cannot tell."""
        return self._speech.speaking

    @property
    def sound_trouble(self) -> str:
        return self._cues.trouble

    @property
    def trouble(self) -> str:
        return " ".join(filter(None, (self._speech.trouble, self._reported)))

    def send(
        self, messages: list[Message], settings: Settings, now: float, greets: bool = False
    ) -> None:
        """Call this on every tick, even with no messages: it also starts the cues that are due.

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
        """What the next key may say, the likeliest first."""
        self._speech.expect(texts)

    def list_voices(self) -> None:
        """Have the speech thread fill in `tuning.installed` afresh."""
        self._speech.list_voices()

    def cue_early(self, answer: Line, now: float) -> None:
        """Start its cues. The next `send` brings its words, and does not sound them again."""
        self._cues.play([reply(answer)], now)
        self._cued = answer.cues

    def then(self, job: Callable[[], None]) -> None:
        """Run this on the speech thread, after what has been sent."""
        self._speech.then(job)

    def leave(self) -> None:
        """The window went to the background."""
        self._speech.leave()
        self._cues.hush()

    def close(self) -> None:
        self._speech.close()
        self._mixer.close()

    def _follow(self, settings: Settings) -> None:
        if settings.voice != self._wanted:
            self._wanted = settings.voice
            self._speech.set_voices(self._lineup(settings.voice))
        self._speech.set_rate(settings.voice_rate)
        self._speech.set_volume(settings.voice_volume)
        self.tuning.pitch, self.tuning.names = settings.voice_pitch, dict(settings.voice_names)
        self._speech.braille = settings.braille
        self._cues.volume = settings.sound_volume
        self._cues.mono = settings.mono
