"""Names a key-down event as the table of commands does, on any keyboard layout."""

from string import ascii_lowercase, digits

import pygame

_NAMED = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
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
_SYSTEM = pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE


def key_name(event: pygame.event.Event) -> str | None:
    """None for a key that belongs to the screen reader or the system."""
    if event.key in (pygame.K_LCTRL, pygame.K_RCTRL):
        return "ctrl"
    typed: str = event.unicode
    if typed == "?" and not event.mod & (pygame.KMOD_LALT | pygame.KMOD_GUI):
        return typed  # Every layout needs Shift or AltGr for it.
    if event.mod & _SYSTEM:
        return None
    control = "ctrl+" if event.mod & pygame.KMOD_CTRL else ""
    if typed and typed in ",." + digits:
        return control + typed  # Some layouts need Shift for these too.
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    name = _plain_name(event.key, event.scancode)
    return control + shift + name if name else None


def _plain_name(key: int, scancode: int) -> str | None:
    if key in _NAMED:
        return _NAMED[key]
    if scancode in _DIGIT_ROW:
        return _DIGIT_ROW[scancode]
    if pygame.K_a <= key <= pygame.K_z:
        return chr(key)
    # A layout in another script has no H, so the key in H's place stands in for it.
    return _US_PLACES.get(scancode) if key > 0x24F or not key else None
