"""The screens that are open, from the main menu up to the one that has the keys."""

from typing import TYPE_CHECKING, cast

from audiogame.narration.message import Line, Message, reply
from audiogame.ui.screen import Back, Effect, Open, Screen
from audiogame.ui.table.screen import TableScreen

if TYPE_CHECKING:
    from audiogame.ui.friends.lobby import Lobby


class Stack:
    """The open screens, bottom first. The bottom one is never closed."""

    def __init__(self, main_menu: Screen) -> None:
        self.screens = [main_menu]

    @property
    def top(self) -> Screen:
        """The screen that was opened last, which takes the keys."""
        return self.screens[-1]

    @property
    def table(self) -> TableScreen | None:
        """The table that the player sits at, even if a menu is open above it."""
        return next((s for s in self.screens if isinstance(s, TableScreen)), None)

    @property
    def lobby(self) -> "Lobby | None":
        """The screen that keeps the player's seat among friends, while they have one."""
        return cast("Lobby | None", next((s for s in self.screens if s.is_lobby), None))

    def open(self, screen: Screen) -> list[Message]:
        """Put a screen on top, and return what it says on opening."""
        self.screens.append(screen)
        return screen.opened()

    def visit(self, screen: Screen) -> list[Effect]:
        """Open a screen, or go back to an open one with its title, so that help never piles up."""
        for twin in self.screens:
            if twin.title == screen.title:
                self.close_above(twin)
                return [reply(twin.whereabouts())]
        return [Open(screen)]

    def close_above(self, screen: Screen) -> None:
        """Close every screen that lies above this one."""
        while self.top is not screen:
            self.screens.pop().closed()

    def back(self, back: Back) -> Message:
        """Close the top screens, and say the effect's words and then where the player is."""
        self.close_above(self.screens[-1 - back.screens])
        return reply(back.first, Line() if back.alone else self.top.whereabouts())

    def clear(self) -> None:
        """Close every screen but the main menu."""
        self.close_above(self.screens[0])
        # Its entries have changed, and Resume comes first.
        self.top.focus = ""
