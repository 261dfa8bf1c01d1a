"""Prints each line, and says it."""

import io
import sys
import time
from dataclasses import replace

from audiogame.doctor.finding import Finding
from audiogame.narration.message import Cue, Line, Sound, news, say
from audiogame.output.speakers import Speakers
from audiogame.storage.settings import Settings

LETTERS_PER_SECOND = 13
"""A little slower than any voice's usual rate. No voice reports when it has finished."""
SECONDS_FOR_A_CUE = 0.7
LEFT, RIGHT = 0.25, 0.75


class Announcer:
    def __init__(self, settings: Settings, has_sound: bool, has_reader: bool) -> None:
        # When its last voice fails, the queue prints what has been printed here already.
        self._out, sys.stdout = sys.stdout, io.StringIO()
        self._has_reader = has_reader
        # With the volume at 0 the speakers leave it to the doctor to say that there is no sound.
        volume = (settings.sound_volume or Settings.sound_volume) if has_sound else 0
        self._settings = replace(settings, sound_volume=volume, mono=False)
        self._speakers = None if settings.voice == "print" else Speakers(settings.voice)
        self._cues = self._speakers or Speakers("print")
        self._quiet_at = 0.0

    def speak(self, words: str) -> None:
        self.write(words)
        self._say(words)

    def tell(self, finding: Finding) -> None:
        self.write(finding.words)
        if finding.detail:
            self.write(f"    {finding.detail}")
        has_reader = self._has_reader or (self._speakers and not self._speakers.owns_rate)
        if not (has_reader and self._out.isatty()):  # Or it would read the terminal as well.
            self._say(finding.words)

    def write(self, line: str) -> None:
        print(line, file=self._out, flush=True)

    def play(self, words: str, place: float) -> None:
        self.speak(words)
        self.wait()
        cue = Line(cues=(Cue(Sound.TRICK_THEIRS, place),))
        self._cues.send([news(cue)], self._settings, time.monotonic())
        self._quiet_at = time.monotonic() + SECONDS_FOR_A_CUE
        self.wait()

    def wait(self) -> None:
        """Until all that was sent has probably been heard."""
        time.sleep(max(0.0, self._quiet_at - time.monotonic()))

    def close(self) -> None:
        self._cues.close()
        sys.stdout = self._out

    def _say(self, words: str) -> None:
        if self._speakers:
            now = time.monotonic()
            self._speakers.send([news(say(words))], self._settings, now)
            slowness = 1 - min(0, self._settings.voice_rate) / 4
            seconds = 0.3 + slowness * len(words) / LETTERS_PER_SECOND
            self._quiet_at = max(now, self._quiet_at) + seconds
