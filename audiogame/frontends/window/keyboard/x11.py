"""X11's own events, for Sticky Keys, keys held from another window, and a key's character."""

import ctypes
from ctypes import c_char, c_int, c_uint, c_ulong, c_void_p
from itertools import takewhile, zip_longest

import pygame

from audiogame.frontends.window.keyboard.system import KEYPAD, System, stroke
from audiogame.speech.sdl import sdl

_PRESS, _RELEASE, _FOCUS_IN, _KEYMAP, _CLIENT_MESSAGE = 2, 3, 9, 11, 33
_AFTER_GRAB = 2
_MODS = {1: pygame.KMOD_LSHIFT, 4: pygame.KMOD_LCTRL, 8: pygame.KMOD_LALT, 64: pygame.KMOD_LGUI}
_UNICODE_KEYSYMS = 0x1000000
_ARABIC_QUESTION_MARK = 0x5BF
_NAMED_KEYSYMS = {
    0xFF08: pygame.K_BACKSPACE,
    0xFF09: pygame.K_TAB,
    0xFF0D: pygame.K_RETURN,
    0xFF1B: pygame.K_ESCAPE,
    0xFF50: pygame.K_HOME,
    0xFF51: pygame.K_LEFT,
    0xFF52: pygame.K_UP,
    0xFF53: pygame.K_RIGHT,
    0xFF54: pygame.K_DOWN,
    0xFF55: pygame.K_PAGEUP,
    0xFF56: pygame.K_PAGEDOWN,
    0xFF57: pygame.K_END,
    0xFFFF: pygame.K_DELETE,
}
"""A layout such as Neo has these on a layer of the letters, and SDL would give the letter."""
_WITHOUT_TEXT = {*range(32), *range(pygame.K_HOME, pygame.K_UP + 1), pygame.K_KP_ENTER}


_HEAD = (
    *(("type", c_int), ("serial", c_ulong), ("sent", c_int)),
    *(("display", c_void_p), ("window", c_ulong)),
)


class _Focus(ctypes.Structure):
    _fields_ = (*_HEAD, ("mode", c_int))


class _Keymap(ctypes.Structure):
    _fields_ = (*_HEAD, ("keys", ctypes.c_ubyte * 32))


class _Key(ctypes.Structure):
    _fields_ = (
        *(*_HEAD, ("root", c_ulong), ("child", c_ulong), ("time", c_ulong)),
        *(("places", c_int * 4), ("state", c_uint), ("code", c_uint), ("same_screen", c_int)),
    )


class X11(System):
    """Keyboard handling for X11, from raw events: Sticky Keys, held keys and characters."""

    repeat_delay = 0.5
    knows_held_keys = True

    def __init__(self) -> None:
        super().__init__()
        sdl().SDL_EventState(pygame.SYSWMEVENT, True)
        self._xlib = ctypes.CDLL("libX11.so.6")
        self._down: set[int] = set()
        self._released = (0, 0)
        self._passed_on: set[int] = set()
        """A key that another program grabs and then passes on is down before its press comes."""
        self._typing = self._after_grab = False

    def set_typing(self, typing: bool) -> None:
        """Turn text input on or off. While it is off, `amend` supplies the characters."""
        self._typing = typing
        super().set_typing(typing)

    def amend(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """Replace X11's raw events with stroke events, and add characters that SDL omits."""
        amended, text = [], ""
        for event, following in zip_longest(events, events[1:]):
            if event.type != pygame.SYSWMEVENT:
                amended.append(event)
            elif (key := _Key.from_buffer_copy(event.event)).type in (_PRESS, _RELEASE):
                amended.append(self._stroke(key))
                text = "" if self._typing or key.type == _RELEASE else self._character(key)
            else:
                self._note(event.event, is_last=following is None)
            # With text input off, SDL gives no character. It goes where SDL would have put it.
            if text and not (following and following.type == pygame.KEYDOWN):
                amended.append(pygame.Event(pygame.TEXTINPUT, text=text))
                text = ""
        self._after_grab, self._passed_on = False, set()
        return _composed_first(amended) if self._typing else amended

    def _stroke(self, key: _Key) -> pygame.Event:
        # Some servers repeat a key by releasing it and pressing it in the same instant.
        was_down = key.code in self._down or self._released == (key.code, key.time)
        if key.type == _PRESS:
            self._down.add(key.code)
        else:
            self._down.discard(key.code)
            self._released = (key.code, key.time) if was_down else self._released
        # Sticky Keys latches a modifier in the state, while its key is up.
        mod = sum(mod for mask, mod in _MODS.items() if key.state & mask)
        named = _NAMED_KEYSYMS.get(self._look_up(key)[0], 0) if key.type == _PRESS else 0
        return stroke(key.time / 1000, was_down and key.code not in self._passed_on, mod, named)

    def _note(self, data: bytes, is_last: bool) -> None:
        event = _Focus.from_buffer_copy(data)
        if event.type == _FOCUS_IN:
            self._after_grab = event.mode == _AFTER_GRAB
        elif event.type == _KEYMAP:
            keys = _Keymap.from_buffer_copy(data).keys
            down = {code for code in range(8, 256) if keys[code // 8] >> code % 8 & 1}
            self._passed_on, self._down = down - self._down if self._after_grab else set(), down
        elif event.type == _CLIENT_MESSAGE and is_last:
            # SDL wakes itself with such a message for each event that comes while it sleeps, and
            # now the message is an event too. Fetching the next before it sleeps ends the round.
            self._xlib.XSync(c_void_p(event.display), False)

    def _look_up(self, key: _Key) -> tuple[int, str]:
        """Its keysym and its text, under the layout and the modifiers."""
        text, symbol = (c_char * 8)(), c_ulong()
        self._xlib.XLookupString(ctypes.byref(key), text, 7, ctypes.byref(symbol), None)
        return symbol.value, text.value.decode(errors="ignore")

    def _character(self, key: _Key) -> str:
        symbol, text = self._look_up(key)
        if symbol == _ARABIC_QUESTION_MARK:
            return "?"
        if 0 < symbol - _UNICODE_KEYSYMS < 0x110000:
            return chr(symbol - _UNICODE_KEYSYMS)
        typed = chr(symbol) if 127 < symbol < 256 else text
        return typed if typed.isprintable() else ""


def _composed_first(events: list[pygame.Event]) -> list[pygame.Event]:
    """Move composed text ahead of the key that ended it.

    SDL gives the syllable that an input method composed after the key that ended it.
    """
    ordered = list(events)
    for n, event in enumerate(events):
        if event.type == pygame.KEYDOWN:
            texts = list(takewhile(lambda each: each.type == pygame.TEXTINPUT, events[n + 1 :]))
            moves = event.key in KEYPAD and not event.mod & pygame.KMOD_NUM
            if len(texts) > (0 if moves or event.key in _WITHOUT_TEXT else 1):
                ordered.insert(max(0, n - 1), ordered.pop(n + len(texts)))  # Before its stroke.
    return ordered
