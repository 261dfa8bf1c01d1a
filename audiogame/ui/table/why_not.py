"""Which move "why not?" is asked of: the marked cards, the one in focus, or one from a list."""

from functools import partial
from typing import TYPE_CHECKING

from audiogame.narration.words import Phrase
from audiogame.ui.controls import Control
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect, Open

if TYPE_CHECKING:
    from audiogame.ui.table.screen import TableScreen


def ask(screen: "TableScreen") -> list[Effect]:
    prompt, focus = screen.table.view.prompt, screen.focused.id
    assert prompt
    if len(screen.marks) == prompt.count:
        return screen.guide.why_not(tuple(screen.marks))
    askable = screen.table.view.hand if prompt.of_cards else prompt.legal
    if focus in askable and not screen.context.typed:
        return screen.guide.why_not((focus,))
    return [Open(WhyNot(screen))]


class WhyNot(Menu):
    """For a player who has had to leave the cards to reach the button."""

    name = Phrase("Why not which move?")

    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table.context)
        self._table = table

    def entries(self) -> list[Control]:
        screen, prompt = self._table, self._table.table.view.prompt
        moves = [each for each in screen.controls() if prompt and each.id in prompt.legal]
        return [
            button(each.id, each.label, partial(screen.guide.why_not, (each.id,))) for each in moves
        ]
