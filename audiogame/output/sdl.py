"""SDL itself, for the few calls that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def sdl() -> ctypes.CDLL:
    # Elsewhere than on Windows, a library's handle also finds what the library is linked with.
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__)
