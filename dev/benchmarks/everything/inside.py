"""The real game, with a side door through which the benchmark looks around between its keys.

Whatever is timed goes through the front door: a key, a typed line or a click.
"""

import os
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from audiogame.__main__ import main
from audiogame.engine.prompts import PLAY
from audiogame.narration.message import Message, reply
from audiogame.ui.app import App
from audiogame.ui.commands import Use
from audiogame.ui.controls import Reader
from audiogame.ui.menu import Menu
from audiogame.ui.table.guard import Guard
from audiogame.ui.table.layout import Id


class Entry(NamedTuple):
    """A control that can be pressed, and the number that text mode gives it."""

    id: str
    label: str
    number: int


class Sight(NamedTuple):
    """What the game is showing."""

    screen: str
    depth: int
    entries: list[Entry]
    is_busy: bool
    is_menu: bool
    wants_text: bool


class Inside:
    """The questions and the small moves that the benchmark may make."""

    def __init__(self, app: App) -> None:
        self._app, self.said = app, list[Message]()

    def look(self) -> tuple[Any, ...]:
        """The fields of a `Sight`."""
        app, screen = self._app, self._app.screen
        controls = [each for each in screen.controls() if not isinstance(each, Reader)]
        entries = [(str(c.id), c.label, n) for n, c in enumerate(controls, 1) if c.clickable]
        is_busy, depth = app.thinking or bool(app.to_load), len(app.stack.screens)
        name = type(screen).__name__
        return name, depth, entries, is_busy, isinstance(screen, Menu), app.wants_text

    def focus(self, control_id: str) -> None:
        """Move the focus, as some presses of Tab would."""
        screen = self._app.screen
        control = next(each for each in screen.controls() if each.id == control_id)
        if screen.focused.id != control_id:
            self.said.append(screen.move_to(control))

    def return_to(self, depth: int) -> None:
        """Close the screens above this depth, and give up any export."""
        stack = self._app.stack
        stack.close_above(stack.screens[:depth][-1])
        self.give_up_exports()
        self.said.append(reply(stack.top.whereabouts()))

    def give_up_exports(self) -> None:
        """End any export that is under way."""
        self._app.archive.jobs.close()

    def commands(self) -> list[tuple[str, str]]:
        """Each command that asks something at this table, with its key."""
        keymap, screen = self._app.listener.keymap, self._app.stack.table
        assert screen
        asking = (b for b in keymap.bindings if not b.plays and b.use is not Use.MOVE_ABOUT)
        offered = (b.command for b in asking if screen.offers(b.command))
        return [(str(command), keymap.keys(command)[0]) for command in offered]

    def move(self) -> tuple[str, str] | None:
        """The control to press next for some move, and the line to type. None after the hand."""
        screen = self._app.stack.table
        assert screen
        if (prompt := screen.table.view.prompt) is None:
            return None
        wanted = prompt.legal[: prompt.count] if prompt.of_cards else prompt.legal[-1:]
        if not prompt.of_cards and prompt.legal[0].isdigit():
            wanted = prompt.legal[3:4]
        unmarked = [each for each in wanted if prompt.phase == PLAY or each not in screen.marks]
        verb = "" if prompt.of_cards else f"{prompt.phase} "
        return str((*unmarked, Id.CONFIRM)[0]), verb + " ".join(wanted)

    def has_searched_hint(self) -> bool:
        """Whether a hint would now come from the search, with no wait."""
        screen = self._app.stack.table
        assert screen
        view = screen.table.view
        is_free = view.prompt and not view.prompt.forced
        return not is_free or screen.table.search.has_judged(view.seat, view.events)


def serve(door: Connection) -> int:
    """Run the game, and answer through the door at each of its ticks."""
    tick, apps, questions = App.tick, list[App](), SimpleQueue[tuple[Any, ...]]()

    def listen() -> None:
        with suppress(EOFError):
            while True:
                questions.put(door.recv())
                for app in apps:
                    app.listener.devices.wake()

    def listening(app: App, now: float) -> list[Message]:
        inside, apps[:] = Inside(app), [app]
        if not questions.empty():
            name, *given = questions.get()
            door.send(getattr(inside, name)(*given))
        return [*inside.said, *tick(app, now)]

    Thread(target=listen, daemon=True).start()
    # The benchmark's keys come so fast that the game would take them for accidents.
    Guard.too_soon = lambda *_given, **_named: False  # type: ignore[method-assign]
    App.tick = listening  # type: ignore[method-assign, assignment]
    return main()


if __name__ == "__main__":
    sys.exit(serve(Connection(int(os.environ["SIDE_DOOR"]))))
