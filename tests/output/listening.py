"""Telling sound from silence, in a recording of the sound server."""

import numpy as np

from tests.rig import SAMPLE_RATE, wait_for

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
