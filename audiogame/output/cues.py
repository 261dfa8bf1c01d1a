"""Plays the cues of messages through the mixer, each from its seat."""

from collections.abc import Sequence

from audiogame.narration.message import Message
from audiogame.narration.words import _
from audiogame.output.cue_schedule import CueSchedule
from audiogame.output.loudness import LOUDEST, gain
from audiogame.output.mixer import Mixer
from audiogame.output.sound_files import file_name, file_names, is_whole, sounds_folder
from audiogame.output.stereo import balance, is_far
from audiogame.storage.settings import Settings


class CuePlayer:
    """Never raises, and never waits. What it cannot play it leaves out, and `trouble` says why."""

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._schedule = CueSchedule()
        self._volume = Settings.sound_volume
        self.mono = Settings.mono
        folder = sounds_folder()
        # SDL aborts on a file that ends after its header.
        self._files = {name: folder / name for name in file_names() if is_whole(folder / name)}

    @property
    def trouble(self) -> str:
        """What is missing and how to mend it. Empty when all is well, or the sounds are off."""
        if not self._volume:
            return ""
        if self._mixer.lacks_device():
            return _(
                "There is no audio device, so there are no sounds. "
                "Connect speakers or headphones, then press a key."
            )
        if len(self._files) < len(file_names()):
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
        if start := self._schedule.take_due(now):
            place = start.cue.place
            if path := self._files.get(file_name(start.cue.sound, far=is_far(place))):
                ears = balance(0 if self.mono else place)
                self._mixer.play_cue(path, gain(self._volume), ears, cuts=start.answers_key)

    def hush(self) -> None:
        """Drop the cues that are waiting. One that has started rings out."""
        self._schedule.clear()
