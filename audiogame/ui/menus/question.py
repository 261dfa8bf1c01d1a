"""A question, asked before something is lost."""

from collections.abc import Callable

from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import BACK, Menu
from audiogame.ui.screen import Effect


class Question(Menu):
    """Focus starts on the safe answer, so a second Enter loses nothing."""

    def __init__(
        self, context: Context, question: str, no: str, yes: str, act: Callable[[], list[Effect]]
    ) -> None:
        super().__init__(context)
        self.title = question
        self._answers: list[Control] = [Button(id=BACK, label=no), Button(id="yes", label=yes)]
        self._act = act

    def entries(self) -> list[Control]:
        return self._answers

    def controls(self) -> list[Control]:
        return self.entries()

    def press(self, button: str) -> list[Effect]:
        return self._act()
