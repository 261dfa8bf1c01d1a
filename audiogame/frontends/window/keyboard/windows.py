"""A hook on the window's messages, for keys that no keyboard made.

A braille display, dictation and an on-screen keyboard send a key with no scan code, or as a bare
character. SDL 2 drops the first, and can mistake the second for another key.
"""

import ctypes
from ctypes import wintypes
from typing import Any

import pygame

from audiogame.frontends.window.keyboard.system import System, stroke
from audiogame.speech.sdl import sdl

_GET_MESSAGE_HOOK, _REMOVED, _GET_KEYBOARD_DELAY = 3, 1, 0x16
_NULL, _CHARACTER = 0, 0x102
_DOWNS, _UPS = (0x100, 0x104), (0x101, 0x105)
_PACKET = 0xE7
_MOVING_KEYS = (*range(0x21, 0x29), 0x2D, 0x2E)
"""Page Up to Down, Insert and Delete. Unless they are extended, SDL takes them for the keypad's."""
_SCAN_CODE, _EXTENDED, _WAS_DOWN = 0xFF << 16, 1 << 24, 1 << 30


class Windows(System):
    """Keyboard handling for Windows: a message hook that mends keys which no keyboard made."""

    def __init__(self) -> None:
        super().__init__()
        windows: Any = ctypes
        self._user = windows.WinDLL("user32")
        self._user.SetWindowsHookExW.restype = wintypes.HHOOK
        delay = ctypes.c_int(1)
        self._user.SystemParametersInfoW(_GET_KEYBOARD_DELAY, 0, ctypes.byref(delay), 0)
        self.repeat_delay = (delay.value + 1) / 4
        self._character_is_bare = False
        message = ctypes.POINTER(wintypes.MSG)
        kind = windows.WINFUNCTYPE(wintypes.LPARAM, ctypes.c_int, wintypes.WPARAM, message)
        self._callback = kind(self._see)  # Kept, because Windows holds no reference to it.
        thread = windows.WinDLL("kernel32").GetCurrentThreadId()
        self._hook = self._user.SetWindowsHookExW(_GET_MESSAGE_HOOK, self._callback, None, thread)

    def set_typing(self, typing: bool) -> None:
        """Switch the input method on or off, but have SDL pass characters on either way."""
        super().set_typing(typing)
        sdl().SDL_EventState(pygame.TEXTINPUT, True)

    def close(self) -> None:
        """Remove the hook that watches the keys."""
        self._user.UnhookWindowsHookEx(wintypes.HHOOK(self._hook))

    def _see(self, code: int, flags: int, message: Any) -> int:
        if code >= 0 and flags & _REMOVED:
            self._mend(message.contents)
        return int(self._user.CallNextHookEx(None, code, wintypes.WPARAM(flags), message))

    def _mend(self, message: wintypes.MSG) -> None:
        if message.message == _CHARACTER and self._character_is_bare and message.wParam < 32:
            # SDL drops Enter, Tab and the like as text, and no key has come for them.
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=chr(message.wParam)))
        if message.message not in (*_DOWNS, *_UPS):
            return
        self._character_is_bare = message.wParam == _PACKET
        if message.wParam == _PACKET:
            self._user.TranslateMessage(ctypes.byref(message))
            message.message = _NULL
            return
        if not 0 < (message.lParam & _SCAN_CODE) >> 16 < 128:
            scan_code = self._user.MapVirtualKeyW(message.wParam, 0)
            message.lParam = message.lParam & ~_SCAN_CODE | scan_code << 16
        if message.wParam in _MOVING_KEYS:
            message.lParam |= _EXTENDED
        pygame.event.post(stroke(message.time / 1000, bool(message.lParam & _WAS_DOWN)))
