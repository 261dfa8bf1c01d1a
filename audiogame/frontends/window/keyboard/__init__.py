"""Every way of pressing a key, turned into the names that the table of commands uses."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

import pygame

from audiogame.frontends.window.keyboard.system import (
    STROKE,
    Mac,
    System,
    character_of,
    key_name,
    own_letter,
    stroke,
)
from audiogame.ui.inputs import Held, Key, Text

INSTANT = 0.03
"""Seconds from down to up. No finger is this quick, but a key that a program passes on is."""
JAWS_DELAY, JAWS_GAP = 0.5, 0.4
"""JAWS passes a held key on as fresh presses: after 512 ms, and then every 250."""
EARLY, LATE = 0.04, 0.08
"""How far a first repeat may be from its time."""
WORD_GAP = 0.04
"""Bare characters that come this close together are dictated words, and not keys."""


@dataclass
class _Press:
    place: int
    at: float
    held: Held
    was_instant: bool = False


class Keyboard:
    """Turns pygame's keyboard events into named keys and typed text, and spots held keys."""

    def __init__(self, in_field: Callable[[], bool], system: System | None = None) -> None:
        self._in_field = in_field
        self._system = system or _this_system()
        self._typing: bool | None = None
        self._stroke: pygame.Event | None = None
        self._down: dict[int, bool] = {}
        """For each key that is down, whether it went down in a text field."""
        self._last: _Press | None = None
        self._focused_at = -math.inf
        self._text_is_a_shortcuts = False
        self._bare, self._bare_at = "", 0.0

    @property
    def is_waiting(self) -> bool:
        """Whether text is held back that `read` will soon give, with no further event."""
        return bool(self._bare)

    def read(self, events: list[pygame.Event]) -> Iterator[Key | Text | pygame.Event]:
        """Yield the keys and text in these events, and pass on events that are not the keyboard's.

        Act on each before taking the next.
        """
        events = self._system.amend(events)
        for event, following in zip_longest(events, events[1:]):
            if event.type == pygame.KEYDOWN:
                yield from self._take_bare()
            if taken := self._take(event, following):
                yield taken
        if time.monotonic() >= self._bare_at + WORD_GAP:
            yield from self._take_bare()
        if (typing := self._in_field()) != self._typing:
            self._typing = typing
            self._system.set_typing(typing)

    def close(self) -> None:
        """Remove any hook on the system's keyboard messages."""
        self._system.close()

    def _take(
        self, event: pygame.Event, following: pygame.Event | None
    ) -> Key | Text | pygame.Event | None:
        if event.type == STROKE:
            self._stroke = event
            return None
        known, self._stroke = self._stroke or stroke(time.monotonic()), None
        match event.type:
            case pygame.KEYDOWN:
                typed = following.text if following and following.type == pygame.TEXTINPUT else ""
                return self._press(event, known, typed)
            case pygame.KEYUP:
                self._release(event.scancode, known.at)
            case pygame.TEXTINPUT:
                return self._text(event.text)
            case pygame.TEXTEDITING if event.text and not self._typing:
                self._typing = None  # An input method is at work where it should not be.
            case pygame.WINDOWFOCUSGAINED:
                # Windows switches an input method off only for a window that has the keyboard.
                self._focused_at, self._typing = time.monotonic(), None
                return event
            case _:
                return event
        return None

    def _press(self, event: pygame.Event, known: pygame.Event, typed: str) -> Key | None:
        place, in_field = event.scancode, self._in_field()
        held = (
            Held.YES if known.was_down or place in self._down else self._by_rhythm(place, known.at)
        )
        self._last, self._focused_at = _Press(place, known.at, held), -math.inf
        # B opens a text field, and must not then be typed into it.
        self._text_is_a_shortcuts = not self._down.setdefault(place, in_field) or not in_field
        mod = event.mod | known.mod
        if known.key:  # AltGr, if it is down, went to make this key.
            name = key_name(known.key, place, "", known.mod, in_field)
        else:
            name = key_name(event.key, place, typed or character_of(event, mod), mod, in_field)
        if name and name.startswith("ctrl+"):
            self._text_is_a_shortcuts = True  # X11 types the minus of Control minus.
        letter = "" if in_field else own_letter(event.key, typed, mod)
        return Key(name or letter, held, letter) if name or letter else None

    def _by_rhythm(self, place: int, at: float) -> Held:
        delay, last = self._system.repeat_delay, self._last
        if time.monotonic() < self._focused_at + delay + LATE and not self._system.knows_held_keys:
            return Held.PERHAPS  # It may have gone down in another window.
        if not (last and last.place == place and last.was_instant):
            return Held.NO
        gap = at - last.at
        if last.held is not Held.NO and gap < JAWS_GAP:
            return Held.YES
        on_time = any(-EARLY < gap - first < LATE for first in (delay, JAWS_DELAY))
        return Held.PERHAPS if on_time else Held.NO

    def _release(self, place: int, at: float) -> None:
        self._down.pop(place, None)
        self._text_is_a_shortcuts = False
        if self._last and self._last.place == place:
            self._last.was_instant = at - self._last.at < INSTANT

    def _text(self, text: str) -> Text | None:
        if self._text_is_a_shortcuts:
            return None
        if self._in_field():
            return Text(text)
        self._bare, self._bare_at = self._bare + text, time.monotonic()
        return None

    def _take_bare(self) -> Iterator[Text]:
        bare, self._bare = self._bare, ""
        if bare:
            yield Text(bare)


def _this_system() -> System:
    match pygame.display.get_driver():
        case "x11":
            from audiogame.frontends.window.keyboard.x11 import X11

            return X11()
        case "windows":
            from audiogame.frontends.window.keyboard.windows import Windows

            return Windows()
        case "cocoa":
            return Mac()
    return System()
