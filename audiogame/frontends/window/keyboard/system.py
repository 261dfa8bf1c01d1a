"""What SDL does not tell about a key, and what each system can add."""

import pygame

from audiogame.speech.sdl import sdl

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
