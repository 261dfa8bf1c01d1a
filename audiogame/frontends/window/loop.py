"""The event loop: keys in, messages out."""

import os
import time

import pygame

from audiogame.frontends.window import caption
from audiogame.frontends.window.keys import key_name
from audiogame.narration.message import Message
from audiogame.narration.words import _
from audiogame.output.speakers import Speakers
from audiogame.ui.app import App
from audiogame.ui.inputs import Foreground, Key

SIZE = (960, 600)
NAP_MS = 25
"""The longest wait between ticks. A key ends it at once."""


class NoDisplayError(Exception):
    pass


def open_window() -> None:
    try:
        pygame.display.init()
        # With no display SDL quietly picks a driver whose window can never get a key.
        unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if unseen and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error
        pygame.font.init()
        pygame.display.set_caption("audiogame")
        pygame.display.set_mode(SIZE, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplayError(
            _("There is no display to open a window on. Start the game from a desktop session.")
        ) from error
    # Without text input, pygame guesses a key's character as if the keyboard were American.
    pygame.key.start_text_input()


class Window:
    def __init__(self, app: App, speakers: Speakers) -> None:
        self._app = app
        self._speakers = speakers
        self._caption = ""
        self._drawn: tuple[str, str] | None = None

    def run(self, opening: list[Message]) -> None:
        self._send(opening)
        while self._app.running:
            self._draw()
            event = pygame.event.wait(NAP_MS)
            self._send(self._app.tick(time.monotonic()))
            self._take(event)

    def _take(self, event: pygame.event.Event) -> None:
        # Only key-down events count: JAWS sends down and up together, so polling would miss keys.
        # pygame drops the repeats of a held key, so that it acts once.
        if event.type == pygame.KEYDOWN and (name := key_name(event)):
            self._send(self._app.handle(Key(name)))
        elif event.type == pygame.WINDOWFOCUSGAINED:
            self._send(self._app.handle(Foreground(True)))
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._send(self._app.handle(Foreground(False)))
            self._speakers.leave()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        elif event.type == pygame.QUIT:
            self._app.running = False

    def _send(self, messages: list[Message]) -> None:
        context = self._app.context
        self._speakers.send(messages, context.settings, time.monotonic())
        context.devices.owns_rate = self._speakers.owns_rate
        context.devices.sound_trouble = self._speakers.sound_trouble
        self._caption = " ".join(filter(None, (m.speech for m in messages))) or self._caption

    def _draw(self) -> None:
        wanted, surface = (self._caption, self._speakers.trouble), pygame.display.get_surface()
        if surface and wanted != self._drawn:
            caption.draw(surface, *wanted)
            pygame.display.flip()
            self._drawn = wanted
