"""The main menu, and choosing a new game from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.host.unfinished import Unfinished
from audiogame.narration.message import say
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.help import Help
from audiogame.ui.menus.learn import Learn
from audiogame.ui.menus.record import RecordPage
from audiogame.ui.menus.settings import SettingsMenu
from audiogame.ui.menus.unfinished import UnfinishedList
from audiogame.ui.options import Chooser, game_options, setting
from audiogame.ui.screen import Effect, Open, Quit, refuse


class MainMenu(Menu):
    name = Phrase("Main menu")

    def entries(self) -> list[Control]:
        left = self.context.unfinished.all()
        listed = left or self.context.unfinished.damaged
        return [
            *(
                Button(id="resume", label=_("Resume {game}", game=starting.described(s)))
                for s in left[:1]
            ),
            *(Button(id="unfinished", label=UnfinishedList.name()) for _any in listed[:1]),
            *(Button(id=game.name, label=game.title) for game in self.context.games),
            Button(id="learn", label=Learn.name()),
            Button(id="record", label=_("Record")),
            Button(id="settings", label=SettingsMenu.name()),
            Button(id="help", label=Help.name()),
            Button(id="quit", label=_("Quit")),
        ]

    def controls(self) -> list[Control]:
        return self.entries()

    def back(self) -> list[Effect]:
        """One Escape too many must not close the game."""
        if self.context.typed:
            return [refuse(say(_("This is the main menu. Type quit to leave the game.")))]
        return [self.move_to(self.controls()[-1])]

    def press(self, button: str) -> list[Effect]:
        context = self.context
        for game in context.games:
            if game.name == button:
                return [Open(NewGame(context, game))]
        if button == "resume":
            return starting.resume_last(context)
        if button == "quit":
            return [Quit()]
        screens: dict[str, Callable[[Context], Menu]] = {
            "unfinished": UnfinishedList,
            "learn": Learn,
            "record": RecordPage,
            "settings": SettingsMenu,
            "help": Help,
        }
        return [Open(screens[button](context))]


class NewGame(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title = _("New game of {game}", game=game.title)
        self._game = game
        self._chosen = {"mode": game.usual_mode}

    def options(self) -> Sequence[Chooser]:
        context, game = self.context, self._game
        mode = Option(
            Phrase("Mode"),
            {mode: partial(starting.mode_name, game, mode) for mode in game.modes},
            {
                Mode.TEACHING: Phrase("With hints and undo. Nothing is recorded."),
                Mode.DAILY: Phrase("The same cards for everyone today, against Sharp."),
            },
        )
        level = replace(setting(context, "level"), offered=game.levels)
        sizes = [each for each in game_options(context, game) if each.name == "players"]
        fixed = _("fixed for the daily deal") if self._chosen["mode"] is Mode.DAILY else ""
        return [
            Chooser(context, "mode", mode, self._chosen),
            *(replace(each, fixed=fixed) for each in (level, *sizes)),
        ]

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
