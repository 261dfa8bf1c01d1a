"""The one connection to the audio device, shared by the cues and the game's own voice."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

# pygame is offered from here so that its importers need not hide the banner themselves.
__all__ = ["CUE_CHANNELS", "SPEECH_CHANNEL", "in_use", "open_mixer", "pygame"]

SPEECH_CHANNEL = 0
CUE_CHANNELS = (1, 2, 3, 4)
"""Enough for the longest cue to ring out under those that follow it."""

in_use = threading.RLock()
"""Hold it to use the mixer, or another thread may close it under you to open it anew."""

_DEVICE_IDS = range(1, 17)
_STOPPED = 0


def open_mixer() -> bool:
    """Whether there is a device to play on. Call it from any thread, as often as you like."""
    with in_use:
        if pygame.mixer.get_init() and _is_cut_off():
            pygame.mixer.quit()
        if not pygame.mixer.get_init():
            _quieten_alsa()
            try:
                # 512 frames are 12 ms. With no changes allowed, SDL converts for a device that
                # is not stereo, so panning means the same everywhere.
                pygame.mixer.init(44100, -16, channels=2, buffer=512, allowedchanges=0)
            except pygame.error:
                return False
        pygame.mixer.set_reserved(1 + len(CUE_CHANNELS))
        return True


def _is_cut_off() -> bool:
    """When the sound server or the device goes, SDL plays on into nothing, and never returns."""
    status = _device_status()
    return status is not None and all(status(device) == _STOPPED for device in _DEVICE_IDS)


@cache
def _device_status() -> Callable[[int], int] | None:
    """pygame tells of a lost device only by an event, and text mode has no event loop."""
    # Elsewhere than on Windows, a library's handle also finds what the library is linked with.
    library = "SDL2.dll" if sys.platform == "win32" else pygame.mixer.__file__
    with suppress(OSError, AttributeError):
        return ctypes.CDLL(library).SDL_GetAudioDeviceStatus
    return None


@cache
def _quieten_alsa() -> None:
    """With no sound card ALSA prints lines of diagnostics, which a screen reader would read out."""
    with suppress(OSError):
        alsa = ctypes.CDLL("libasound.so.2")
        # Any C function that ignores its arguments will do. A Python callback would deadlock:
        # SDL calls it from a thread that pygame waits for while holding the interpreter's lock.
        alsa.snd_lib_error_set_handler(alsa.snd_asoundlib_version)
