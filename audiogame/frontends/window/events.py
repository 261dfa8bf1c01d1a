"""Waiting for the next event without using the processor."""

import ctypes
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache

import pygame


def next_event(seconds: float) -> pygame.event.Event:
    """A `NOEVENT` if none comes in time."""
    milliseconds = max(1, round(1000 * seconds))  # To pygame, 0 means for ever.
    if (wait := _sdl_wait()) is None:
        return pygame.event.wait(milliseconds)
    wait(None, milliseconds)  # With nowhere to put the event, SDL leaves it in the queue.
    return pygame.event.poll()


@cache
def _sdl_wait() -> Callable[[None, int], int] | None:
    """SDL sleeps until the system has an event. pygame's own wait looks 1,000 times a second."""
    # Elsewhere than on Windows, a library's handle also finds what the library is linked with.
    library = "SDL2.dll" if sys.platform == "win32" else pygame.event.__file__
    with suppress(OSError, AttributeError):
        return ctypes.CDLL(library).SDL_WaitEventTimeout
    return None
