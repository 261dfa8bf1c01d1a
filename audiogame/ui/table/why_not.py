"""Which move "why not?" is asked of: the marked cards, the one in focus, or one from a list."""

from collections.abc import Callable
from functools import partial

from audiogame.engine.prompts import Choice
from audiogame.narration.words import Phrase
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect, Open
from audiogame.ui.table.focus import TableFocus

AskAbout = Callable[[Choice], list[Effect]]


def ask(screen: TableFocus, about: AskAbout) -> list[Effect]:
    """Ask about the move that the player must mean, or else let them choose one."""
    prompt, focus = screen.table.view.prompt, screen.focused.id
    assert prompt
    if len(screen.marks) == prompt.count:
        return about(tuple(screen.marks))
    askable = screen.table.view.hand if prompt.of_cards else prompt.legal
    if focus in askable and screen.listener.front_end.has_focus:
        return about((focus,))
    return [Open(WhyNot(screen, about))]


class WhyNot(Menu):
    """A menu of the legal moves, to ask the coach about one without focusing its card."""

    name = Phrase("Why not which move?")
    may_show_cards = True

    def __init__(self, screen: TableFocus, about: AskAbout) -> None:
        super().__init__(screen.listener)
        self._screen, self._about = screen, about

    def entries(self) -> list[Control]:
        """A button for each legal card or option, which asks the coach about it."""
        prompt = self._screen.table.view.prompt
        moves = [each for each in self._screen.controls() if prompt and each.id in prompt.legal]
        return [button(each.id, each.label, partial(self._about, (each.id,))) for each in moves]
