"""SDL itself, for the few calls that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded. In the Windows zip, its name would find another."""
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    return ctypes.CDLL(pygame.event.__file__)  # A handle finds what its library is linked with.
