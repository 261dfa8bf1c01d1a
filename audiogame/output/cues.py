"""Plays the cues of messages through the mixer, each from its seat."""

import itertools
from collections.abc import Sequence
from contextlib import suppress
from time import monotonic

from audiogame.narration.message import Message
from audiogame.narration.words import _
from audiogame.output.cue_schedule import CueSchedule, Start
from audiogame.output.loudness import LOUDEST, gain
from audiogame.output.mixer import CUE_CHANNELS, in_use, open_mixer, pygame
from audiogame.output.sound_files import file_name, file_names, is_whole, sounds_folder
from audiogame.output.stereo import balance, is_far
from audiogame.storage.settings import Settings

CUT_MILLISECONDS = 25
REST_FACTOR = 20
"""After a vain search for a device, the next waits this many times as long as it took."""


class CuePlayer:
    """Never raises. What it cannot play it leaves out, and `trouble` says why."""

    def __init__(self) -> None:
        self._schedule = CueSchedule()
        self._channels = itertools.cycle(CUE_CHANNELS)
        self._volume = Settings.sound_volume
        self.mono = Settings.mono
        self._sounds: dict[str, pygame.mixer.Sound | None] | None = None
        self._has_device = False
        self._next_search = 0.0
        with in_use:
            self._find_device()

    @property
    def trouble(self) -> str:
        """What is missing and how to mend it. Empty when all is well."""
        if not self._has_device:
            return _(
                "There is no audio device, so there are no sounds. "
                "Connect speakers or headphones, then press a key."
            )
        if file_names() - set(self._sounds or ()):
            return _("Sound files are missing or damaged. Install the game again to restore them.")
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
        # A key must not wait while the speech thread opens a device. The cue is due again.
        if self._schedule.next_due is None or not in_use.acquire(timeout=0.005):
            return
        try:
            if (start := self._schedule.take_due(now)) and self._find_device():
                with suppress(pygame.error):
                    self._start(start)
        finally:
            in_use.release()

    def hush(self) -> None:
        """Drop the cues that are waiting. One that has started rings out."""
        self._schedule.clear()

    def _find_device(self) -> bool:
        if (began := monotonic()) >= self._next_search:
            self._has_device = open_mixer()
            if not self._has_device:
                self._next_search = monotonic() + REST_FACTOR * (monotonic() - began)
            elif self._sounds is None:
                self._sounds = dict.fromkeys(_whole_files())
        return self._has_device

    def _start(self, start: Start) -> None:
        if start.answers_key:
            for number in CUE_CHANNELS:
                # Stopping dead would click.
                pygame.mixer.Channel(number).fadeout(CUT_MILLISECONDS)
        cue = start.cue
        if sound := self._sound(file_name(cue.sound, far=is_far(cue.place))):
            sound.set_volume(gain(self._volume))
            channel = pygame.mixer.Channel(next(self._channels))
            channel.play(sound)
            # Only now, because playing resets a channel's balance.
            channel.set_volume(*balance(0 if self.mono else cue.place))

    def _sound(self, name: str) -> pygame.mixer.Sound | None:
        """Loaded when first wanted, since converting them all would delay the first word."""
        sounds = self._sounds or {}
        if name in sounds and sounds[name] is None:
            try:
                sounds[name] = pygame.mixer.Sound(sounds_folder() / name)
            except (OSError, pygame.error):
                del sounds[name]
        return sounds.get(name)


def _whole_files() -> list[str]:
    """SDL aborts the process on a file that ends after its header."""
    folder = sounds_folder()
    return [name for name in file_names() if is_whole(folder / name)]
