"""The event loop: keys in, messages out."""

import os
import time

import pygame

from audiogame.frontends import pulse
from audiogame.frontends.desktop import Desktop
from audiogame.frontends.window.access import Access
from audiogame.frontends.window.display import Display
from audiogame.frontends.window.events import next_event
from audiogame.frontends.window.keys import key_name
from audiogame.narration.message import Message
from audiogame.output.speakers import Speakers
from audiogame.ui.app import App
from audiogame.ui.inputs import Click, Foreground, Input, Key, Text

SIZE = (1280, 800)
HEAD_START = 0.02
"""Seconds that speech gets before the picture, which would hold up the speech thread."""
ALERT = 5.0
"""Seconds of short naps after a message, which is long enough for its cues to start."""
LONG_NAP = 0.25


def open_window() -> bool:
    """False when there is no display."""
    try:
        pygame.display.init()
        # With no display SDL quietly picks a driver whose window can never get a key.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            return False
        if pygame.display.get_driver() == "x11":
            # SDL would load OpenGL, which is slow to start, only to copy the finished picture.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.display.set_caption("audiogame")
        width, height = pygame.display.get_desktop_sizes()[0]
        pygame.display.set_mode((min(SIZE[0], width), min(SIZE[1], height)), pygame.RESIZABLE)
    except pygame.error:
        return False
    # Without text input, pygame guesses a key's character as if the keyboard were American.
    pygame.key.start_text_input()
    return True


class WindowDesktop(Desktop):
    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, ValueError):
            return False
        return True


class Window:
    def __init__(self, app: App, speakers: Speakers) -> None:
        self._app = app
        self._speakers = speakers
        self._display: Display | None = Display()
        self._access = Access(app, speakers)
        self._caption = self._trouble = ""
        self._stale = True
        self._shortcut_held = False
        self._said_at = 0.0

    def run(self, opening: list[Message]) -> None:
        self._send(opening)
        while self._app.running:
            self._draw()
            event = next_event(pulse.NAP if self._expects_news() else LONG_NAP)
            self._send(pulse.tick(self._app))
            if taken := self._take(event) or self._access.take_request():
                self._send(self._app.handle(taken))
            self._access.present()

    def _expects_news(self) -> bool:
        app, table = self._app, self._app.stack.table
        timed = table and table.table.paused and app.context.settings.pace.seconds
        return bool(timed) or app.thinking or time.monotonic() < self._said_at + ALERT

    def _take(self, event: pygame.event.Event) -> Input | None:
        match event.type:
            # Only key-down events count: JAWS sends down and up together, so polling would miss
            # keys. pygame drops the repeats of a held key, so that it acts once.
            case pygame.KEYDOWN:
                self._access.set_keyboard(True)
                # B opens a text field, and must not then be typed into it.
                self._shortcut_held = not self._app.wants_text
                return Key(name) if (name := key_name(event)) else None
            case pygame.KEYUP:
                self._shortcut_held = False
            case pygame.TEXTINPUT if not self._shortcut_held:
                return Text(event.text)
            case pygame.WINDOWFOCUSGAINED:
                self._access.set_keyboard(True)
                return Foreground(True)
            case pygame.WINDOWFOCUSLOST:
                self._access.set_keyboard(False)
                self._speakers.leave()
                return Foreground(False)
            case pygame.QUIT:
                self._app.running = False
            case _:
                return self._look(event)
        return None

    def _look(self, event: pygame.event.Event) -> Input | None:
        """What concerns only those who can see the window."""
        if self._display is None:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            control = self._display.control_at(event.pos)
            return Click(control) if control else None
        if event.type == pygame.MOUSEWHEEL:
            self._display.scroll(-event.y)
        if event.type in (pygame.MOUSEWHEEL, pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._stale = True
        return None

    def _send(self, messages: list[Message]) -> None:
        self._access.look(time.monotonic(), closely=bool(messages))
        pulse.sound_out(self._app, self._speakers, messages)
        self._access.sent(messages)
        if messages:
            self._said_at = time.monotonic()
        trouble = f"{self._access.trouble} {self._speakers.trouble}".strip()
        self._stale |= bool(messages) or self._trouble != trouble
        self._trouble = trouble
        said = [
            m.speech if m.speech[-1] in ".,?!" else f"{m.speech}." for m in messages if m.speech
        ]
        self._caption = " ".join(said) or self._caption

    def _draw(self) -> None:
        surface = pygame.display.get_surface()
        # Keys that are waiting come first: nothing heard may wait for a picture.
        if not (self._stale and self._display and surface) or pygame.event.peek(pygame.KEYDOWN):
            return
        if self._access.is_about_to_speak or time.monotonic() < self._said_at + HEAD_START:
            return
        self._stale = False
        try:
            self._display.draw(surface, self._app, self._caption, self._trouble)
            pygame.display.flip()
            if self._access.in_use:
                shown = self._display.shown
                self._access.drew({b.control: (r.x, r.y, r.w, r.h) for r, b in shown if b.control})
        except Exception as error:
            self._display = None  # The game goes on by ear.
            self._send(self._app.failed(error))
