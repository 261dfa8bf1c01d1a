"""Finds another program's window, and types into it."""

import ctypes
import sys
import time
from ctypes import wintypes
from typing import Any

TAB, ENTER, SHIFT, ESCAPE, RIGHT, F1 = 0x09, 0x0D, 0x10, 0x1B, 0x27, 0x70
GAME, DIALOG = "pygame", "#32770"
"""Window classes."""

_KEY_DOWN, _CLOSE = 0x100, 0x10
_KEYBOARD, _UP, _UNICODE = 1, 2, 4


class _Key(ctypes.Structure):
    _fields_ = (
        *(("key", wintypes.WORD), ("scan_code", wintypes.WORD), ("flags", wintypes.DWORD)),
        *(("time", wintypes.DWORD), ("extra", ctypes.c_void_p)),
    )


class _Input(ctypes.Structure):
    _fields_ = (("kind", wintypes.DWORD), ("key", _Key), ("room_for_a_mouse", ctypes.c_uint64))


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

    def press(self, *keys: int) -> None:
        """Together, and with no scan code, as NVDA sends a braille display's keys."""
        self._send([_Key(key) for key in keys] + [_Key(key, 0, _UP) for key in reversed(keys)])

    def write(self, text: str) -> None:
        """As bare characters, as dictation and braille typing do."""
        self._send([_Key(0, ord(each), _UNICODE | up) for each in text for up in (0, _UP)])

    def post_repeat(self, key: int) -> None:
        """What a window gets from a key that is still down, wherever it went down."""
        was_down = 1 << 30 | _user32().MapVirtualKeyW(key, 0) << 16 | 1
        _user32().PostMessageW(self._handle, _KEY_DOWN, key, was_down)

    def _send(self, keys: list[_Key]) -> None:
        """They go to whichever window is in front, so never unless that is this one."""
        if _user32().GetForegroundWindow() != self._handle:
            _user32().SetForegroundWindow(self._handle)
            time.sleep(1.2)
        if _user32().GetForegroundWindow() != self._handle:
            raise OSError("the window will not come to the front")
        inputs = (_Input * len(keys))(*(_Input(_KEYBOARD, key) for key in keys))
        _user32().SendInput(len(keys), inputs, ctypes.sizeof(_Input))

    def close(self) -> None:
        _user32().PostMessageW(self._handle, _CLOSE, 0, 0)


def _find(kind: str, process_id: int) -> int:
    handle, owner = 0, wintypes.DWORD()
    while handle := _user32().FindWindowExW(None, handle, kind, "audiogame"):
        _user32().GetWindowThreadProcessId(handle, ctypes.byref(owner))
        if owner.value == process_id and _user32().IsWindowVisible(handle):
            break
    return int(handle)
