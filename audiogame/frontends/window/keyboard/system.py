"""A key's name on any layout, and what each system can add to what SDL tells of it."""

import platform
from string import ascii_lowercase, digits

import pygame

from audiogame.speech.sdl import sdl

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
    pygame.K_INSERT: "insert",
    pygame.K_ESCAPE: "escape",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    **{getattr(pygame, f"K_F{n}"): f"f{n}" for n in range(1, 13)},
}
_DIGIT_ROW = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in digits}
_US_PLACES = {
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
    **{getattr(pygame, f"KSCAN_{letter.upper()}"): letter for letter in ascii_lowercase},
}
_SIZE_SIGNS = {"+": "plus", "=": "plus", "-": "minus", "0": "0"}
_SIZE_KEYS = {
    pygame.K_KP_PLUS: "plus",
    pygame.K_KP_MINUS: "minus",
    **{ord(sign): name for sign, name in _SIZE_SIGNS.items()},
}
_SIZE_PLACES = {pygame.KSCAN_EQUALS: "plus", pygame.KSCAN_MINUS: "minus"}
_SYSTEM = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_IN_A_MAC_FIELD = {
    pygame.KMOD_GUI: {"left": "home", "right": "end", **{key: f"ctrl+{key}" for key in "acvxz"}},
    pygame.KMOD_ALT: {key: f"ctrl+{key}" for key in ("left", "right", "backspace", "delete")},
}
"""What Command and Option do there, by the names that those keys have elsewhere."""


def key_name(key: int, place: int, typed: str, mod: int, in_field: bool = False) -> str | None:
    """None for a key that belongs to the screen reader or the system."""
    if key in (pygame.K_LCTRL, pygame.K_RCTRL):
        return "ctrl"
    shift, name = "shift+" if mod & pygame.KMOD_SHIFT else "", _plain_name(key, place)
    if typed == "?" and not mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        return typed  # Every layout needs Shift or AltGr for it.
    if mod & _SYSTEM:
        meanings = _IN_A_MAC_FIELD if in_field and platform.system() == "Darwin" else {}
        meant = next((keys.get(name or "") for held, keys in meanings.items() if mod & held), None)
        return meant and ("ctrl+" * ("+" in meant) + shift + meant.removeprefix("ctrl+"))
    control = "ctrl+" if mod & pygame.KMOD_CTRL else ""
    if control and (size := _size_key(key, place, typed, mod)):
        return control + size
    if typed and typed in ",." + digits:
        return control + typed  # Some layouts need Shift for these too.
    if name == "insert" and not (in_field and (control or shift)):
        return None
    return control + shift + name if name else None


def _size_key(key: int, place: int, typed: str, mod: int) -> str | None:
    """Plus, minus or 0, with Shift or without. With Control, a system may name no character."""
    if key == pygame.K_KP_0 and mod & pygame.KMOD_NUM:
        return "0"  # Without Num Lock it is Insert, which is the screen reader's.
    by_place = None if _plain_name(key, place) else _SIZE_PLACES.get(place)
    return _SIZE_SIGNS.get(typed) or _SIZE_KEYS.get(key) or by_place


def _plain_name(key: int, scancode: int) -> str | None:
    if key in _NAMED:
        return _NAMED[key]
    if scancode in _DIGIT_ROW:
        return _DIGIT_ROW[scancode]
    if pygame.K_a <= key <= pygame.K_z:
        return chr(key)
    # A layout in another script has no H, so the key in H's place stands in for it.
    return _US_PLACES.get(scancode) if key > 0x24F or not key else None


STROKE = pygame.event.custom_type()
"""It comes just before a key goes down or up, where the system knows more than SDL passes on."""


def stroke(at: float, was_down: bool = False, mod: int = 0) -> pygame.Event:
    """`at` is in seconds by the system's own clock, so a busy game does not distort a rhythm."""
    return pygame.Event(STROKE, at=at, was_down=was_down, mod=mod)


class System:
    """As it stands, it suits Wayland."""

    repeat_delay = 1.0
    """Seconds until a held key first repeats. Here, the longest that is usual."""
    knows_held_keys = False
    """Whether it tells of every key that went down in another window."""

    def __init__(self) -> None:
        # pygame's filter drops the repeats of a held key. They have the rate that the player chose.
        sdl().SDL_SetEventFilter(None, None)

    def amend(self, events: list[pygame.Event]) -> list[pygame.Event]:
        return events

    def set_typing(self, typing: bool) -> None:
        """Outside a text field, an input method must be off, or it would swallow the letters."""
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def close(self) -> None:
        """Call before the program ends."""


class Mac(System):
    """SDL passes on every key here, and only text input tells which character it is."""

    def set_typing(self, typing: bool) -> None:
        pygame.key.stop_text_input()  # This drops whatever an input method has begun to compose.
        pygame.key.start_text_input()
