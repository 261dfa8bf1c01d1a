"""Editing and history for the line being typed in a terminal, by prompt_toolkit.

A console screen reader speaks whatever is written. The library's own prompt writes a line again at
Enter, and after everything that is printed. So here one application runs for the whole game, and
steps past a line that is already on the screen.
"""

import asyncio
import sys
import time
from collections import deque
from contextlib import suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.application.current import set_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.renderer import CPR_Support

from audiogame.speech.voices.printer import abandon, write_line

PAUSE = 3.0
"""Seconds without a key, after which a half-typed line no longer holds back the news."""


class LineEditor:
    """A `Console` for a real terminal, with line editing and history.

    Keys are taken only during `read`, on the caller's thread.
    """

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_exception_handler(self._on_error)
        self._entered: deque[str | BaseException] = deque()
        self._held: list[str] = []
        self._last_key_at = 0.0
        self._set_aside: Document | None = None
        """A half-typed line that has news below it. The next key takes it up again."""
        self._buffer = Buffer(multiline=False, accept_handler=self._accept)
        line = Window(BufferControl(self._buffer), wrap_lines=True, dont_extend_height=True)
        self._app: Application[None] = Application(
            Layout(line),
            key_bindings=self._bindings(),
            color_depth=ColorDepth.MONOCHROME,
            erase_when_done=True,
        )
        # Asking a terminal where its cursor is brings a warning from one that does not answer.
        self._app.renderer.cpr_support = CPR_Support.NOT_SUPPORTED
        self._app.key_processor.before_key_press += self._before_key
        self._app.key_processor.after_key_press += self._after_key

    def open(self) -> None:
        """Take over the terminal, and start the editor."""
        running = self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._running = self._loop.create_task(running)
        self._running.add_done_callback(lambda task: self._enter(task.exception() or EOFError()))
        self._take_keys(0)

    def read(self, seconds: float) -> str | None:
        """Wait for the next entered line. None if none comes in time; `EOFError` at the end."""
        if not self._entered:
            self._take_keys(seconds)
        self._print_held()
        line = self._entered.popleft() if self._entered else None
        if isinstance(line, BaseException):
            raise EOFError if isinstance(line, OSError) else line
        return line

    def write(self, text: str) -> None:
        """Print a line of text, or hold it back while the player is busy typing."""
        self._held.append(text)
        self._print_held()

    def wake(self) -> None:
        """End the wait in `read`, from any thread."""
        with suppress(RuntimeError):  # It may have been closed.
            self._loop.call_soon_threadsafe(self._loop.stop)

    def close(self) -> None:
        """Print whatever is still held, and give the terminal back as it was."""
        self._print_all()
        if self._app.is_running and not self._app.is_done:
            self._app.exit()
        while not self._running.done():
            self._take_keys(1)
        self._loop.close()
        try:
            sys.stdout.flush()
        except OSError:  # The terminal has hung up.
            abandon(sys.stdout)

    def _take_keys(self, seconds: float) -> None:
        timer = self._loop.call_later(seconds, self._loop.stop)
        self._loop.run_forever()
        timer.cancel()

    def _bindings(self) -> KeyBindings:
        """The key bindings that a prompt adds to the library's editing keys."""
        keys, is_empty = KeyBindings(), Condition(lambda: not self._buffer.text)
        keys.add("enter")(lambda _event: self._buffer.validate_and_handle())
        keys.add("c-c")(lambda _event: self._enter(EOFError()))
        keys.add("c-d", filter=is_empty)(lambda _event: self._enter(EOFError()))
        keys.add("c-z")(lambda _event: self._app.suspend_to_background())
        keys.add(Keys.BracketedPaste)(self._paste)
        return keys

    def _paste(self, event: KeyPressEvent) -> None:
        """Enter each whole line of pasted text, as if it had been typed."""
        *lines, rest = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        self._set_aside = None
        for line in lines:
            self._buffer.insert_text(line)
            self._buffer.validate_and_handle()
        self._buffer.insert_text(rest)

    def _before_key(self, _sender: object) -> None:
        self._last_key_at = time.monotonic()
        if self._set_aside:
            self._buffer.document = self._set_aside

    def _after_key(self, _sender: object) -> None:
        self._set_aside = None

    def _accept(self, buffer: Buffer) -> bool:
        if not self._set_aside:
            self._step_past_the_line()
        # A byte that is not in the terminal's encoding comes as a surrogate, which cannot be saved.
        self._enter(buffer.text.encode(errors="replace").decode())
        return False

    def _enter(self, line: str | BaseException) -> None:
        self._entered.append(line)
        self._loop.stop()

    def _on_error(self, _loop: object, context: dict[str, Any]) -> None:
        if error := context.get("exception"):
            self._enter(error)

    def _print_held(self) -> None:
        is_typing = self._buffer.text and time.monotonic() < self._last_key_at + PAUSE
        if self._held and not is_typing:
            self._print_all()

    def _print_all(self) -> None:
        if self._buffer.text and self._app.is_running:
            self._set_aside = self._buffer.document
            self._step_past_the_line()
            self._buffer.document = Document()
        elif self._app.invalidated:
            self._draw()  # The line may have been emptied only just now.
        for text in self._held:
            write_line(sys.stdout, text)
        self._held.clear()

    def _step_past_the_line(self) -> None:
        """Leave the line on the screen as it is, and start afresh below it."""
        self._buffer.cursor_position = len(self._buffer.text)
        self._draw()
        write_line(sys.stdout, "")
        with suppress(OSError):
            self._app.renderer.reset()

    def _draw(self) -> None:
        """Write what has changed in the line now, where the library would wait until it is idle."""
        with set_app(self._app), suppress(OSError):
            self._app.render_counter += 1
            self._app.renderer.render(self._app, self._app.layout)
