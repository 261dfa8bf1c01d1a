"""Choosing a mode, a level and a table size."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.table.unfinished import Unfinished
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.settings import game_options
from audiogame.ui.options import Option, Values
from audiogame.ui.screen import Effect, Open
from audiogame.ui.settings import LEVEL


class NewGame(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title = _("New game of {game}", game=game.title)
        self._game = game
        self._chosen = {"mode": game.usual_mode}

    def options(self) -> Sequence[tuple[Option, Values]]:
        mode = Option(
            "mode",
            _("Mode"),
            {mode: starting.mode_name(self._game, mode) for mode in Mode},
            {
                Mode.TEACHING: _("With hints and undo. Nothing is recorded."),
                Mode.DAILY: _("The same cards for everyone today, against Sharp."),
            },
        )
        sizes = [
            pair for pair in game_options(self.context, self._game) if pair[0].name == "players"
        ]
        options = [(LEVEL, vars(self.context.settings)), *sizes]
        if self._chosen["mode"] is Mode.DAILY:
            fixed = _("fixed for the daily deal")
            options = [(replace(o, unavailable=lambda _devices: fixed), v) for o, v in options]
        return [(mode, self._chosen), *options]

    def entries(self) -> list[Control]:
        return [Button(id="start", label=_("Start")), *self.choices()]

    def press(self, button: str) -> list[Effect]:
        mode = self._chosen["mode"]
        left = [each for each in self.context.unfinished.of(self._game, mode) if each.has_stake]
        if mode is Mode.DAILY or not left:
            return starting.new_game(self.context, self._game, mode)
        return [Open(ResumeOrNew(self.context, left[0]))]


class ResumeOrNew(Menu):
    """Focus starts on the safe answer, so a second Enter loses nothing."""

    def __init__(self, context: Context, left: Unfinished) -> None:
        super().__init__(context)
        self.title = _("You have an unfinished game: {game}", game=starting.described(left))
        self._left = left

    def entries(self) -> list[Control]:
        return [
            Button(id="resume", label=_("Resume it")),
            Button(id="keep", label=_("Keep it for later, and start a new one")),
            Button(id="replace", label=_("Abandon it, and start a new one")),
        ]

    def press(self, button: str) -> list[Effect]:
        left = self._left
        if button == "resume":
            return starting.resume(self.context, left)
        if button == "replace":
            self.context.store.discard(left.saved.id)
        return starting.new_game(self.context, left.game, left.saved.mode)
