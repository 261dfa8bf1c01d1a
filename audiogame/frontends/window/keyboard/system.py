"""A key's name on any layout, and what each system can add to what SDL tells of it."""

import platform
import sys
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
KEYPAD = {
    pygame.K_KP_0: ("0", pygame.K_INSERT),
    pygame.K_KP_1: ("1", pygame.K_END),
    pygame.K_KP_2: ("2", pygame.K_DOWN),
    pygame.K_KP_3: ("3", pygame.K_PAGEDOWN),
    pygame.K_KP_4: ("4", pygame.K_LEFT),
    pygame.K_KP_5: ("5", pygame.K_CLEAR),
    pygame.K_KP_6: ("6", pygame.K_RIGHT),
    pygame.K_KP_7: ("7", pygame.K_HOME),
    pygame.K_KP_8: ("8", pygame.K_UP),
    pygame.K_KP_9: ("9", pygame.K_PAGEUP),
    pygame.K_KP_PERIOD: (".", pygame.K_DELETE),
}
"""What each key is with Num Lock on, and off. SDL gives the same code for both."""
_QUESTION_MARKS = ("?", "\N{ARABIC QUESTION MARK}", "\N{FULLWIDTH QUESTION MARK}")
_LAST_LATIN = 0x24F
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
_SIGNS = {",", ".", *digits}
"""The keys that are known by the character that they type, wherever a layout has put it."""
_ALT_GR = pygame.KMOD_RALT | pygame.KMOD_MODE
_SYSTEM = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_IN_A_MAC_FIELD = {
    pygame.KMOD_GUI: {"left": "home", "right": "end", **{key: f"ctrl+{key}" for key in "acvxz"}},
    pygame.KMOD_ALT: {key: f"ctrl+{key}" for key in ("left", "right", "backspace", "delete")},
}
"""What Command and Option do there, by the names that those keys have elsewhere."""


def key_name(key: int, place: int, typed: str, mod: int, in_field: bool = False) -> str | None:
    """The keymap's name for a key press, such as "shift+f5", on any layout.

    None for a key that belongs to the screen reader or the system. `place` is the scan code.
    """
    if key in (pygame.K_LCTRL, pygame.K_RCTRL):
        return "ctrl"
    if key in KEYPAD:
        key, typed, mod = _on_the_keypad(key, typed, mod)
    shift, name = "shift+" if mod & pygame.KMOD_SHIFT else "", _plain_name(key, place)
    if not mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        if typed in _QUESTION_MARKS:
            return "?"  # Every layout needs Shift or AltGr for it.
        if mod & _ALT_GR and typed in _SIGNS:
            return typed
    if mod & _SYSTEM:
        meanings = _IN_A_MAC_FIELD if in_field and platform.system() == "Darwin" else {}
        meant = next((keys.get(name or "") for held, keys in meanings.items() if mod & held), None)
        return meant and (("ctrl+" if "+" in meant else "") + shift + meant.removeprefix("ctrl+"))
    control = "ctrl+" if mod & pygame.KMOD_CTRL else ""
    if control and (size := _size_key(key, place, typed)):
        return control + size
    if typed in _SIGNS:
        return control + typed  # Some layouts need Shift for these too.
    if name == "insert" and not (in_field and (control or shift)):
        return None
    return control + shift + name if name else None


def own_letter(key: int, typed: str, mod: int) -> str:
    """The letter of a key that is pressed by itself, if it is beyond A to Z. Else nothing."""
    letter = (typed or (chr(key) if key <= sys.maxunicode else "")).lower()
    is_bare = not mod & (pygame.KMOD_SHIFT | pygame.KMOD_CTRL | _SYSTEM)
    return (
        letter if is_bare and len(letter) == 1 and letter.isalpha() and not letter.isascii() else ""
    )


def character_of(event: pygame.Event, mod: int) -> str:
    """A guess at what a key types, as if the keyboard were American, where the system is silent."""
    if event.key in KEYPAD or mod & _ALT_GR:
        return ""
    return "?" if event.key == pygame.K_SLASH and mod & pygame.KMOD_SHIFT else str(event.unicode)


def _on_the_keypad(key: int, typed: str, mod: int) -> tuple[int, str, int]:
    """The key, character and modifiers that a keypad key stands for. A Mac has no Num Lock."""
    character, moving_key = KEYPAD[key]
    num_lock, shift = mod & pygame.KMOD_NUM, mod & pygame.KMOD_SHIFT
    if typed in _SIGNS:
        return key, typed, mod
    if (num_lock and not shift) or platform.system() == "Darwin":
        return key, character, mod
    # With Num Lock on, Shift only lifts it for one key. That is how Windows tells it too.
    return moving_key, "", mod & ~pygame.KMOD_SHIFT if num_lock else mod


def _size_key(key: int, place: int, typed: str) -> str | None:
    """Plus, minus or 0, with Shift or without. With Control, a system may name no character."""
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
    if key > _LAST_LATIN or not key:
        return _US_PLACES.get(scancode)
    # Hebrew and Greek have punctuation in the places of Q and W.
    in_another_script = sdl().SDL_GetKeyFromScancode(pygame.KSCAN_H) > _LAST_LATIN
    return _US_PLACES.get(scancode) if in_another_script else None


STROKE = pygame.event.custom_type()
"""It comes just before a key goes down or up, where the system knows more than SDL passes on."""


def stroke(at: float, was_down: bool = False, mod: int = 0, key: int = 0) -> pygame.Event:
    """Make the event that carries what the system knows of the next key to go down or up.

    `at` is in seconds by the system's own clock, so a busy game does not distort a rhythm. `key`,
    if there is one, takes the place of SDL's.
    """
    return pygame.Event(STROKE, at=at, was_down=was_down, mod=mod, key=key)


class System:
    """The base for each platform's keyboard handling. Used as it is, it suits Wayland."""

    repeat_delay = 1.0
    """Seconds until a held key first repeats. Here, the longest that is usual."""
    knows_held_keys = False
    """Whether it tells of every key that went down in another window."""

    def __init__(self) -> None:
        # pygame's filter drops the repeats of a held key. They have the rate that the player chose.
        sdl().SDL_SetEventFilter(None, None)

    def amend(self, events: list[pygame.Event]) -> list[pygame.Event]:
        """Add what the platform knows about keys to SDL's events. The base adds nothing."""
        return events

    def set_typing(self, typing: bool) -> None:
        """Switch text input on or off, as focus enters or leaves a text field.

        Outside a text field, an input method must be off, or it would swallow the letters.
        """
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def close(self) -> None:
        """Remove any hook on the keyboard. Call it before the program ends."""


class Mac(System):
    """Keyboard handling for macOS, where text input stays on.

    SDL passes on every key here, and only text input tells which character it is.
    """

    def set_typing(self, typing: bool) -> None:
        """Restart text input, in a field or out of one, to drop any half-composed text."""
        pygame.key.stop_text_input()  # This drops whatever an input method has begun to compose.
        pygame.key.start_text_input()
