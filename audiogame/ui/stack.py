"""The open screens, with the main menu at the bottom."""

from audiogame.narration.message import Line, Message, reply
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.context import Context
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.screen import Screen


class Stack:
    def __init__(self, context: Context) -> None:
        self.screens: list[Screen] = [MainMenu(context)]

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def table(self) -> TableScreen | None:
        return next((s for s in self.screens if isinstance(s, TableScreen)), None)

    def open(self, screen: Screen) -> list[Message]:
        self.screens.append(screen)
        return screen.opened()

    def close_above(self, screen: Screen) -> None:
        while self.top is not screen:
            self.screens.pop().closed()

    def back(self, first: Line, screens: int) -> Message:
        self.close_above(self.screens[-1 - screens])
        return reply(first, self.top.whereabouts())

    def clear(self) -> None:
        self.close_above(self.screens[0])
        # Its entries have changed, and Resume comes first.
        self.top.focus = ""
