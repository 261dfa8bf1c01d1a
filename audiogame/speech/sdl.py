"""Direct access to the SDL library, for the few calls that pygame does not offer."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def sdl() -> ctypes.CDLL:
    """A ctypes handle on the copy of SDL that pygame has loaded.

    In the Windows zip, loading SDL by its name would find another copy.
    """
    if sys.platform == "win32":
        loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        loaded.restype = ctypes.c_void_p
        return ctypes.CDLL("SDL2.dll", handle=loaded("SDL2.dll"))
    return ctypes.CDLL(pygame.event.__file__)  # A handle finds what its library is linked with.
