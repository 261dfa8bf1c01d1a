"""The game menu. Laptops hide the function keys, so whatever they do is here too."""

from collections.abc import Sequence

from audiogame.narration import scores
from audiogame.narration.message import Line
from audiogame.narration.words import _
from audiogame.table.table import Table
from audiogame.ui.commands import BINDING, Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import BACK, Menu
from audiogame.ui.menus.confirm import Confirm
from audiogame.ui.menus.keys import KeyList
from audiogame.ui.options import PACE, RATE, VERBOSITY, VOLUME, Option
from audiogame.ui.screen import Effect, Open, Quit, Run, ToMainMenu


class GameMenu(Menu):
    title = _("Game menu")

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self._table = table

    def options(self) -> Sequence[tuple[Option, object]]:
        return [(option, self.context.settings) for option in (PACE, VERBOSITY, VOLUME, RATE)]

    def entries(self) -> list[Control]:
        return [
            *self.choices(),
            Button(id="keys", label=_("Key list")),
            Button(id="group", label=BINDING[Command.NEXT_GROUP].label),
            Button(id="end", label=_("End this game")),
            Button(id="quit", label=_("Quit")),
        ]

    def controls(self) -> list[Control]:
        return [Button(id=BACK, label=_("Back to the table")), *self.entries()]

    def press(self, button: str) -> list[Effect]:
        if button == "keys":
            return [Open(KeyList(self.context))]
        if button == "group":
            return [Run(Command.NEXT_GROUP)]
        if button == "quit":
            return self._leave(_("Quit? This game will be lost."), _("Quit"), Quit())
        standing = self._table.standing
        played = standing.keeps_score and standing.hands_scored and not standing.winners
        farewell = scores.game_score(self._table.narrator) if played else Line()
        return self._leave(_("End this game?"), _("End it"), ToMainMenu(farewell))

    def _leave(self, question: str, yes: str, effect: Effect) -> list[Effect]:
        standing = self._table.standing
        if standing.winners or (standing.hands_scored and not standing.keeps_score):
            return [effect]
        return [Open(Confirm(self.context, question, _("Keep playing"), yes, effect))]
