"""Choosing a mode, a level and a table size."""

from collections.abc import Sequence
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.words import _, ngettext
from audiogame.table.sitting import Setup
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.options import LEVEL, Option
from audiogame.ui.screen import Effect, Open


class NewGame(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title = _("New game of {game}", game=game.title)
        self.game = game
        self.mode = Mode.QUICK
        self.players = game.usual_size

    def options(self) -> Sequence[tuple[Option, object]]:
        mode = Option(field="mode", label=_("Mode"), values=tuple(Mode), name=self._mode_name)
        size = Option(
            field="players",
            label=_("Table size"),
            values=self.game.table_sizes,
            name=lambda count: ngettext("{count} player", "{count} players", count),
        )
        options = [(mode, self), (LEVEL, self.context.settings)]
        return [*options, (size, self)] if len(size.values) > 1 else options

    def _mode_name(self, mode: Mode) -> str:
        if mode is Mode.QUICK:
            return _("quick hand")
        target = self.game.goal.target
        return _("match to {target}", target=target) if target else _("running game")

    def entries(self) -> list[Control]:
        return [Button(id="start", label=_("Start")), *self.choices()]

    def press(self, button: str) -> list[Effect]:
        level, key = self.context.settings.level, next(self.context.keys)
        setup = Setup(self.game, self.mode, level, {"players": self.players}, key)
        return [Open(TableScreen(self.context, setup), from_main_menu=True)]
