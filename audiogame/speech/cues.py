"""The cues: their files, when each starts, and where its seat is heard."""

import math
import wave
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from audiogame.narration.message import Cue, Kind, Message, Sound, SoundName
from audiogame.narration.words import _
from audiogame.speech.mixer import LOUDEST, Mixer, gain
from audiogame.storage.settings import Settings

WIDEST = 0.7
"""Even the seat beside you reaches the other ear, for a player who hears with only one."""


def pan(place: float) -> float:
    """From `-WIDEST` on your left to `WIDEST` on your right.

    The others sit along an arc. On a true circle, two seats of six would share a direction.
    """
    if place == 0:
        return 0.0
    return WIDEST * max(-1.0, min(1.0, 4 * (place - 0.5)))


def balance(place: float) -> tuple[float, float]:
    """The levels of the left and right ears, up to 1."""
    return min(1.0, 1 - pan(place)), min(1.0, 1 + pan(place))


def is_far(place: float) -> bool:
    return 0.25 < place < 0.75


SPACING = 0.3
"""Seconds from the start of one cue to the start of the next."""


@dataclass(frozen=True)
class ScheduledCue:
    cue: Cue
    answers_key: bool
    """Then it does not wait, and it cuts short whatever is still sounding."""


class CueSchedule:
    def __init__(self) -> None:
        self._waiting: deque[ScheduledCue] = deque()
        self._free_at = -math.inf

    @property
    def next_due(self) -> float | None:
        return self._free_at if self._waiting else None

    def add(self, message: Message) -> None:
        is_reply = message.kind is Kind.REPLY
        if is_reply:
            self.clear()
        for position, cue in enumerate(message.cues):
            self._waiting.append(ScheduledCue(cue, answers_key=is_reply and position == 0))

    def take_due(self, now: float) -> ScheduledCue | None:
        """One cue at most, so that a loop which was held up does not release a heap of them."""
        if not self._waiting or (now < self._free_at and not self._waiting[0].answers_key):
            return None
        self._free_at = now + SPACING
        return self._waiting.popleft()

    def clear(self) -> None:
        self._waiting.clear()


def file_name(sound: SoundName, *, far: bool = False) -> str:
    return f"{sound}_far.wav" if far and sound.from_any_seat else f"{sound}.wav"


def file_names(sounds: Iterable[SoundName]) -> set[str]:
    return {file_name(sound, far=far) for sound in sounds for far in (False, True)}


def sounds_folder() -> Path:
    """A wheel has it inside the package; a checkout has it beside the package."""
    package = Path(__file__).parents[1]
    installed = package / "sounds"
    return installed if installed.is_dir() else package.parent / "sounds"


def is_whole(path: Path) -> bool:
    """Whether it is a WAV file that holds all the sound its header promises."""
    try:
        with wave.open(str(path)) as file:
            frames = file.getnframes()
            promised: int = frames * file.getnchannels() * file.getsampwidth()
            return 0 < promised == len(file.readframes(frames))
    # `wave` raises RuntimeError for a chunk that claims to run past the end of the file.
    except (OSError, EOFError, RuntimeError, wave.Error):
        return False


class CuePlayer:
    """Never raises, and never waits. What it cannot play it leaves out, and `trouble` says why."""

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
        """What is missing and how to mend it. Empty when all is well, or the sounds are off."""
        if not self._volume:
            return ""
        if fault := self._mixer.fault():
            return _("There are no sounds. {fault}", fault=fault)
        if len(self._files) < len(self._names):
            return _("Some sound files cannot be read. Install the game again to restore them.")
        return ""

    @property
    def volume(self) -> int:
        """From 0, which is off, to `LOUDEST`. A value beyond either end stops there."""
        return self._volume

    @volume.setter
    def volume(self, volume: int) -> None:
        self._volume = max(0, min(LOUDEST, volume))
        if not self._volume:
            self.hush()

    @property
    def next_due(self) -> float | None:
        """When `tick` next has a cue to start, if any is waiting."""
        return self._schedule.next_due

    def play(self, messages: Sequence[Message], now: float) -> None:
        if self._volume:
            for message in messages:
                self._schedule.add(message)
            self.tick(now)

    def tick(self, now: float) -> None:
        if start := self._schedule.take_due(now):
            place = start.cue.place
            if path := self._files.get(file_name(start.cue.sound, far=is_far(place))):
                ears = balance(0 if self.mono else place)
                self._mixer.play_cue(path, gain(self._volume), ears, cuts=start.answers_key)

    def hush(self) -> None:
        """Drop the cues that are waiting. One that has started rings out."""
        self._schedule.clear()
