"""Telling sound from silence, in a recording of the sound server."""

from contextlib import closing

import numpy as np
import pytest

from audiogame.speech.mixer import Mixer
from tests.rig import SAMPLE_RATE, Recording, wait_for

WINDOW = SAMPLE_RATE // 100


def loud(recording):
    """For each hundredth of a second, whether it held sound."""
    recording.run_on(0.1)
    left = recording.samples[:, 0].astype(int)
    return np.abs(left[: len(left) // WINDOW * WINDOW]).reshape(-1, WINDOW).max(axis=1) > 500


def bursts(recording):
    """How many sounds there were, counting 50 ms of quiet as a gap."""
    moments = np.flatnonzero(loud(recording))
    return int((np.diff(moments, prepend=-100) > 5).sum())


def wait_for_sound(recording):
    wait_for(lambda: loud(recording).any(), "sound")


def wait_for_silence(recording):
    wait_for(lambda: not loud(recording)[-100:].any(), "a second of silence", seconds=10)


def recorded(folder, play):
    """What the real mixer sends to its device once `play` has had it: left ear, then right."""
    path = folder / "device.raw"
    with pytest.MonkeyPatch.context() as patch, closing(Mixer()) as mixer:
        patch.setenv("SDL_AUDIODRIVER", "disk")
        patch.setenv("SDL_DISKAUDIOFILE", str(path))
        output = mixer.open()
        play(mixer)
        wait_for(lambda: output.is_up_to_date and not output.is_speaking, "the mixer")
        Recording(path).run_on(1.1)  # No cue is longer.
    output._process.wait()  # On Windows, it has the file to itself.
    return Recording(path).samples.T / 32768
