"""What a check found, and how it is printed and said."""

import os
import shlex
import subprocess
import sys
import time
from dataclasses import replace

from msgspec import Struct

from audiogame.narration.airtime import Airtime
from audiogame.narration.message import Cue, Line, Sound, news, say
from audiogame.narration.words import _, for_terminal
from audiogame.speech.speakers import Speakers
from audiogame.storage.settings import Settings


class Finding(Struct, frozen=True):
    """The result of one of the doctor's checks: whether the thing works, and what to say of it."""

    words: str
    """The sentences that are said and printed. For a fault, they end with the fix."""
    works: bool = True
    detail: str = ""
    """A path or a command. It is only printed, on a line of its own, where it can be copied."""
    optional: bool = False
    """Whether the game is whole without the thing that was checked."""

    @property
    def needs_mending(self) -> bool:
        """Whether this is a fault in something that the game needs."""
        return not (self.works or self.optional)


def reinstall(fault: str, package: str) -> Finding:
    """A failed finding that advises reinstalling a missing or damaged package, with the command."""
    if getattr(sys, "frozen", False):
        return Finding(_("{fault} Unzip the whole game again.", fault=fault), works=False)
    words = [sys.executable, "-m", "pip", "install", "--force-reinstall", package]
    command = subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
    advice = _("{fault} Run the printed command to install {name}.", fault=fault, name=package)
    return Finding(advice, works=False, detail=command)


def refused(fault: str) -> Finding:
    """A failed finding for a process that the system would not start, with advice on why."""
    advice = _(
        "{fault} Close other programs, or check what limits or blocks new processes.", fault=fault
    )
    return Finding(advice, works=False)


SECONDS_FOR_A_CUE = 0.7
"""How long to wait for a test sound to be heard."""
LEFT, RIGHT = 0.25, 0.75
"""The places round the table that the test sounds come from."""


class Announcer:
    """Prints the doctor's findings, speaks them, and plays its test sounds."""

    def __init__(self, settings: Settings, has_sound: bool, has_reader: bool) -> None:
        self._has_reader = has_reader
        # With the volume at 0 the speakers leave it to the doctor to say that there is no sound.
        volume = (settings.sound_volume or Settings.sound_volume) if has_sound else 0
        self._settings = replace(settings, sound_volume=volume, mono=False)
        self._speakers = Speakers(settings.voice, printed=True)
        self._speakers.send([], self._settings, time.monotonic())  # The mixer starts meanwhile.
        self._airtime = Airtime(lambda: settings.reader_speed)

    def speak(self, words: str) -> None:
        """Print and speak these words, even if a screen reader is reading the terminal."""
        self.write(words)
        self._say(words)

    def tell(self, finding: Finding) -> None:
        """Print a finding, and speak it too, unless a screen reader will read the terminal."""
        self.write(finding.words)
        if finding.detail:
            self.write(f"    {finding.detail}")
        has_reader = self._has_reader or not self._speakers.owns_rate
        if not (has_reader and sys.stdout.isatty()):  # Or it would read the terminal as well.
            self._say(finding.words)

    def write(self, line: str) -> None:
        """Print a line, without speaking it."""
        print(for_terminal(line), flush=True)

    def play(self, words: str, place: float) -> None:
        """Say these words, and then play a test sound from this place round the table."""
        self.speak(words)
        self.wait()
        cue = Line(cues=(Cue(Sound.TRICK_THEIRS, place),))
        self._speakers.send([news(cue)], self._settings, time.monotonic())
        time.sleep(SECONDS_FOR_A_CUE)

    def wait(self) -> None:
        """Wait until all the speech that was sent has been heard."""
        while True:
            self._airtime.follow(self._speakers.speaking, now := time.monotonic())
            if now > self._airtime.ends_at:
                return
            time.sleep(0.05)

    def close(self) -> None:
        """End speech, and release the audio device."""
        self._speakers.close()

    def _say(self, words: str) -> None:
        if self._settings.voice != "print":
            now, messages = time.monotonic(), [news(say(words))]
            self._speakers.send(messages, self._settings, now)
            self._airtime.add(messages, now)
