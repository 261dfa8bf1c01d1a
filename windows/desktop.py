"""Finds another program's window, and types into it."""

import ctypes
import sys
import time
from ctypes import wintypes
from typing import Any

ENTER, X = 0x0D, 0x58
GAME, DIALOG = "pygame", "#32770"
"""Window classes."""

_KEY_DOWN, _KEY_UP, _CLOSE = 0x100, 0x101, 0x10


def _user32() -> Any:
    if sys.platform != "win32":
        raise OSError("this needs Windows")
    return ctypes.windll.user32


class Window:
    def __init__(self, kind: str, process_id: int, patience: float = 120) -> None:
        """Waits until that process shows a window of this class."""
        deadline = time.monotonic() + patience
        while not (handle := _find(kind, process_id)):
            if time.monotonic() > deadline:
                raise TimeoutError(f"no {kind} window opened")
            time.sleep(0.1)
        self._handle = handle

    def press(self, key: int) -> None:
        place = _user32().MapVirtualKeyW(key, 0) << 16
        _user32().PostMessageW(self._handle, _KEY_DOWN, key, place | 1)
        _user32().PostMessageW(self._handle, _KEY_UP, key, wintypes.LPARAM(place | 0xC0000001))

    def close(self) -> None:
        _user32().PostMessageW(self._handle, _CLOSE, 0, 0)


def _find(kind: str, process_id: int) -> int:
    handle, owner = 0, wintypes.DWORD()
    while handle := _user32().FindWindowExW(None, handle, kind, "audiogame"):
        _user32().GetWindowThreadProcessId(handle, ctypes.byref(owner))
        if owner.value == process_id and _user32().IsWindowVisible(handle):
            break
    return int(handle)
