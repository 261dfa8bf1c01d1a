"""Playing cues, which are short sounds: their files, their timing, and their place in stereo.

A `place` is how far round the table a seat is from the listener, as a fraction: 0 is the listener's
own seat, 0.25 is on the left, 0.5 is opposite, and 0.75 is on the right.
"""

import math
import wave
from collections import deque
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec import Struct

from audiogame.narration.message import Cue, Kind, Message, Sound, SoundName
from audiogame.narration.words import _
from audiogame.speech.mixer import LOUDEST, Mixer, gain
from audiogame.storage.settings import Settings

WIDEST = 0.7
"""The furthest that a cue is panned, so that it reaches a player who hears with one ear."""


def pan(place: float) -> float:
    """The stereo position of a seat's place, from `-WIDEST` on the left to `WIDEST` on the right.

    The others sit along an arc. On a true circle, two seats of six would share a direction.
    """
    if place == 0:
        return 0.0
    return WIDEST * max(-1.0, min(1.0, 4 * (place - 0.5)))


def balance(place: float) -> tuple[float, float]:
    """The volumes in the left and right ears, each up to 1, for a cue from this place."""
    return min(1.0, 1 - pan(place)), min(1.0, 1 + pan(place))


def is_far(place: float) -> bool:
    """Whether a place is across the table, where a cue has its distant version."""
    return 0.25 < place < 0.75


SPACING = 0.3
"""Seconds from the start of one cue to the start of the next."""


class ScheduledCue(Struct, frozen=True):
    """A sound cue that is waiting for its turn to play."""

    cue: Cue
    answers_key: bool
    """Whether it answers a key press. Then it plays at once, and cuts other cues short."""


class CueSchedule:
    """A queue of sound cues, which spaces them out so that each can be heard."""

    def __init__(self) -> None:
        self._waiting: deque[ScheduledCue] = deque()
        self._free_at = -math.inf

    @property
    def next_due(self) -> float | None:
        """The time at which the next cue may start, or None if none is waiting."""
        return self._free_at if self._waiting else None

    def add(self, message: Message) -> None:
        """Queue a message's cues. A reply to a key first drops all those that are waiting."""
        is_reply = message.kind is Kind.REPLY
        if is_reply:
            self.clear()
        for position, cue in enumerate(message.cues):
            self._waiting.append(ScheduledCue(cue, answers_key=is_reply and position == 0))

    def take_due(self, now: float) -> ScheduledCue | None:
        """Remove and return the next cue, if its time has come.

        It gives one at most, so that a loop which was held up does not release a heap of them.
        """
        if not self._waiting or (now < self._free_at and not self._waiting[0].answers_key):
            return None
        self._free_at = now + SPACING
        return self._waiting.popleft()

    def clear(self) -> None:
        """Drop every cue that is waiting."""
        self._waiting.clear()


def file_name(sound: SoundName, *, far: bool = False) -> str:
    """The name of a sound's WAV file, or with `far`, of its distant version if it has one."""
    return f"{sound}_far.wav" if far and sound.from_any_seat else f"{sound}.wav"


def file_names(sounds: Iterable[SoundName]) -> set[str]:
    """The names of all the WAV files that these sounds need, near and far."""
    return {file_name(sound, far=far) for sound in sounds for far in (False, True)}


def sounds_folder() -> Path:
    """The folder of WAV files: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).parents[1]
    installed = package / "sounds"
    return installed if installed.is_dir() else package.parent / "sounds"


def is_whole(path: Path) -> bool:
    """Whether the path is a WAV file that holds all the sound that its header promises."""
    try:
        with wave.open(str(path)) as file:
            frames = file.getnframes()
            promised: int = frames * file.getnchannels() * file.getsampwidth()
            return 0 < promised == len(file.readframes(frames))
    # `wave` raises RuntimeError for a chunk that claims to run past the end of the file.
    except (OSError, EOFError, RuntimeError, wave.Error):
        return False


class CuePlayer:
    """Plays the sound cues of messages through the mixer, spaced out and panned to their seats.

    It never raises, and never waits. What it cannot play it leaves out, and `trouble` says why.
    """

    def __init__(self, mixer: Mixer, sounds: Iterable[SoundName] = Sound) -> None:
        self._mixer = mixer
        self._schedule = CueSchedule()
        self._volume = Settings.sound_volume
        self.mono = Settings.mono
        folder, self._names = sounds_folder(), file_names(sounds)
        # SDL aborts on a file that ends after its header.
        self._files = {name: folder / name for name in self._names if is_whole(folder / name)}

    @property
    def trouble(self) -> str:
        """Sentences on why cues cannot be played. Empty when all is well, or the sounds are off."""
        if not self._volume:
            return ""
        if fault := self._mixer.fault():
            return _("There are no sounds. {fault}", fault=fault)
        if len(self._files) < len(self._names):
            return _("Some sound files cannot be read. Install the game again to restore them.")
        return ""

    @property
    def volume(self) -> int:
        """The cues' volume, from 0, which is off, to `LOUDEST`. Setting it clamps it to those."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(LOUDEST, volume))
        if not self._volume:
            self.hush()

    @property
    def next_due(self) -> float | None:
        """The time at which `tick` next has a cue to start, or None if none is waiting."""
        return self._schedule.next_due

    def play(self, messages: Sequence[Message], now: float) -> None:
        """Queue the cues of these messages, and start the first if it is due."""
        if self._volume:
            for message in messages:
                self._schedule.add(message)
            self.tick(now)

    def tick(self, now: float) -> None:
        """Start the next waiting cue, if it is due. Call this on every turn of the event loop."""
        if start := self._schedule.take_due(now):
            place = start.cue.place
            if path := self._files.get(file_name(start.cue.sound, far=is_far(place))):
                ears = balance(0 if self.mono else place)
                self._mixer.play_cue(path, gain(self._volume), ears, cuts=start.answers_key)

    def hush(self) -> None:
        """Drop the cues that are waiting. One that has started rings out."""
        self._schedule.clear()
