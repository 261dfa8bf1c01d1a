"""The one connection to the audio device, shared by the cues and the game's own voice."""

import ctypes
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

SPEECH_CHANNEL = 0
CUE_CHANNELS = (1, 2, 3, 4)

_opening = threading.Lock()


def open_mixer() -> bool:
    """Whether there is a device to play on. Call it from any thread, as often as you like."""
    with _opening:
        if not pygame.mixer.get_init():
            try:
                with _quiet_alsa():
                    # 512 frames are 12 ms. With no changes allowed, SDL converts for a device
                    # that is not stereo, so panning means the same everywhere.
                    pygame.mixer.init(44100, -16, channels=2, buffer=512, allowedchanges=0)
            except pygame.error:
                return False
        pygame.mixer.set_reserved(1 + len(CUE_CHANNELS))
        return True


@contextmanager
def _quiet_alsa() -> Iterator[None]:
    """With no sound card ALSA prints lines of diagnostics, which a screen reader would read out."""
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:
        yield
        return
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    alsa.snd_lib_error_set_handler(ignore)
    try:
        yield
    finally:
        alsa.snd_lib_error_set_handler(None)
