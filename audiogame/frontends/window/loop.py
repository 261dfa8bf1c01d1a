"""The event loop: keys in, messages out."""

import time
from collections.abc import Iterator
from contextlib import closing

import pygame

from audiogame.frontends import pulse
from audiogame.frontends.window import frame
from audiogame.frontends.window.access import Access
from audiogame.frontends.window.display import Display, only_answers
from audiogame.frontends.window.keyboard import Keyboard
from audiogame.narration.message import Message
from audiogame.narration.words import closed
from audiogame.speech.speakers import Speakers
from audiogame.ui.app import App
from audiogame.ui.inputs import Click, Foreground, Input
from audiogame.ui.screen import Quit

HEAD_START = 0.02
"""Seconds that speech gets before the picture, which would hold up the speech thread."""
ALERT = 5.0
"""Seconds of short naps after a message, which is long enough for its cues to start."""
LONG_NAP = 0.25
HUSH = 0.1
"""Seconds after a message in which no job runs, so that its speech starts as soon as ever."""


class Window:
    """The window's event loop, which gives input to the app, and speaks and draws its answers."""

    def __init__(self, window: pygame.Window, app: App, speakers: Speakers) -> None:
        self._window = window
        self._app = app
        self._speakers = speakers
        self._display: Display | None = Display(frame.scale())
        self._keyboard = Keyboard(lambda: app.wants_text)
        self._access = Access(window, app, speakers)
        self._caption = self._trouble = ""
        self._is_answer = False
        self._stale = True
        self._said_at = 0.0
        app.listener.devices.wake = frame.wake

    def run(self, opening: list[Message]) -> None:
        """Say the opening messages, show the window, and handle events until the player quits."""
        self._send(opening, greets=True)
        self._window.show()
        with closing(self._keyboard):
            while self._app.running:
                self._draw()
                working = self._app.archive.jobs and time.monotonic() > self._said_at + HUSH
                if working and not pygame.event.peek(pygame.KEYDOWN):
                    self._send(self._app.work())
                nap = pulse.NAP if self._expects_news() else LONG_NAP
                events = frame.next_events(0 if working else nap)
                self._send(pulse.tick(self._app))
                for taken in self._inputs(events):
                    if self._app.running:
                        self._send(self._app.handle(taken), greets=taken == Foreground(True))
                if any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events):
                    self._send(self._app.act(lambda: [Quit()]))
                self._access.present()

    def _expects_news(self) -> bool:
        app, table = self._app, self._app.stack.table
        timed = table and table.table.paused and app.listener.settings.pace.seconds
        lately = time.monotonic() < self._said_at + ALERT
        return bool(timed or app.stack.lobby) or app.thinking or lately or self._keyboard.is_waiting

    def _inputs(self, events: list[pygame.Event]) -> Iterator[Input]:
        for each in self._keyboard.read(events):
            if not isinstance(each, pygame.Event):
                self._access.set_keyboard(True)
                yield each
            elif taken := self._take(each):
                yield taken
        yield from iter(self._access.take_request, None)

    def _take(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.WINDOWFOCUSGAINED:
                self._access.set_keyboard(True)
                return Foreground(True)
            case pygame.WINDOWFOCUSLOST:
                self._access.set_keyboard(False)
                self._speakers.leave()
                return Foreground(False)
        return self._look(event)

    def _look(self, event: pygame.Event) -> Input | None:
        """Handle a mouse or redraw event, which concerns only those who can see the window."""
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

    def _send(self, messages: list[Message], greets: bool = False) -> None:
        self._access.look(time.monotonic(), closely=bool(messages))
        pulse.sound_out(self._app, self._speakers, messages, greets)
        self._access.sent(messages)
        if messages:
            self._said_at = time.monotonic()
            time.sleep(0.0005)  # The speech thread needs the interpreter now.
        trouble = f"{self._access.trouble} {self._speakers.trouble}".strip()
        self._stale |= bool(messages) or self._trouble != trouble
        self._trouble = trouble
        said = [closed(message.speech) for message in messages if message.speech]
        if said:
            self._caption, self._is_answer = " ".join(said), only_answers(messages)

    def _draw(self) -> None:
        # Keys that are waiting come first: nothing heard may wait for a picture.
        if not (self._stale and self._display) or pygame.event.peek(pygame.KEYDOWN):
            return
        if self._access.is_about_to_speak or time.monotonic() < self._said_at + HEAD_START:
            return
        self._stale = False
        try:
            surface = self._window.get_surface()
            self._display.draw(surface, self._app, self._caption, self._trouble, self._is_answer)
            self._window.flip()
            if self._access.in_use:
                shown = self._display.shown
                self._access.drew({b.control: (r.x, r.y, r.w, r.h) for r, b in shown if b.control})
            if self._speakers.owns_rate:
                self._speakers.expect(self._app.screen.likely_words())
        except Exception as error:
            self._display = None  # The game goes on by ear.
            self._send(self._app.failed(error))
