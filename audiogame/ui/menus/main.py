"""The main menu, and the ways from it into a game, new or unfinished."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.host.unfinished import Unfinished
from audiogame.narration.message import Line, say
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.storage.games_file import UnusableError
from audiogame.ui import starting
from audiogame.ui.commands import POSITION_KEYS
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.menu import Menu, button
from audiogame.ui.menus.backups import Backups
from audiogame.ui.menus.help import Help
from audiogame.ui.menus.learn import Learn
from audiogame.ui.menus.record import RecordPage
from audiogame.ui.menus.settings import SettingsMenu
from audiogame.ui.menus.unfinished import UnfinishedList
from audiogame.ui.options import Chooser, setting
from audiogame.ui.rule_choosers import game_options
from audiogame.ui.screen import Effect, Open, Quit, refuse


class MainMenu(Menu):
    name = Phrase("Main menu")

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._done: dict[tuple[str, date], bool] = {}

    def whereabouts(self) -> Line:
        self._done.clear()
        return super().whereabouts()

    def handle(self, press: Press) -> list[Effect]:
        """A number goes to that game's daily deal."""
        games = dict(zip(POSITION_KEYS, self.context.games, strict=False))
        if game := games.get(press.key):
            return [self.move_to(self._daily(game))]
        return super().handle(press)

    def _daily(self, game: Game[Any]) -> Control:
        context = self.context
        key = game.name, context.today
        if key not in self._done and not context.store.database.trouble:
            with suppress(UnusableError):
                self._done[key] = bool(context.store.daily(*key))
        labels = {
            None: _("Daily {game}", game=game.title),
            False: _("Daily {game}, still to play", game=game.title),
            True: _("Daily {game}, done today", game=game.title),
        }
        start = partial(starting.new_game, context, game, Mode.DAILY)
        return button(f"daily_{game.name}", labels[self._done.get(key)], start)

    def entries(self) -> list[Control]:
        context, left = self.context, self.context.unfinished.all()
        resume = partial(starting.resume_last, context)
        labels = (_("Resume {game}", game=starting.described(each)) for each in left[:1])
        return [
            *(button("resume", label, resume) for label in labels),
            *[self.link("unfinished", UnfinishedList)] * bool(left or context.unfinished.damaged),
            *(self.link(game.name, NewGame, game, label=game.title) for game in context.games),
            *map(self._daily, context.games),
            self.link("friends", _friends, label=_("Play with friends")),
            self.link("learn", Learn),
            self.link("record", RecordPage, label=_("Record")),
            self.link("settings", SettingsMenu),
            self.link("backups", Backups),
            self.link("help", Help),
            button("quit", _("Quit"), Quit()),
        ]

    controls = entries

    def back(self) -> list[Effect]:
        """One Escape too many must not close the game."""
        if self.context.typed:
            return [refuse(say(_("This is the main menu. Type quit to leave the game.")))]
        return [self.move_to(self.controls()[-1])]


def _friends(context: Context) -> Menu:
    from audiogame.ui.friends.menus import Friends  # Solo play does not wait for it to load.

    return Friends(context)


class NewGame(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title = _("New game of {game}", game=game.title)
        self._game, last = game, context.settings.modes.get(game.name, "")
        self._chosen = {"mode": Mode(last) if last in game.modes else game.usual_mode}

    def options(self) -> Sequence[Chooser]:
        context, game = self.context, self._game
        rules = context.settings.of_game(game)
        mode = Option(
            Phrase("Mode"),
            {mode: partial(game.mode_name, mode, rules) for mode in game.modes},
            {
                Mode.TEACHING: Phrase("With hints and undo. Nothing is recorded."),
                Mode.DAILY: Phrase("The same cards for everyone today, against Sharp."),
            },
        )
        level = replace(setting(context, "level"), offered=game.levels)
        sizes = [each for each in game_options(context, game) if each.name in ("house", "players")]
        fixed = _("fixed for the daily deal") if self._chosen["mode"] is Mode.DAILY else ""
        return [
            Chooser(context, "mode", mode, self._chosen),
            *(replace(each, fixed=fixed) for each in (level, *sizes)),
        ]

    def entries(self) -> list[Control]:
        return [button("start", _("Start"), self._start), *self.choices()]

    def _start(self) -> list[Effect]:
        mode = self._chosen["mode"]
        if mode != self.context.settings.modes.get(self._game.name, self._game.usual_mode):
            self.context.settings.modes[self._game.name] = mode.value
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
            button("resume", _("Resume it"), partial(starting.resume, self.context, self._left)),
            button("keep", _("Keep it for later, and start a new one"), self._start),
            button("replace", _("Abandon it, and start a new one"), self._replace),
        ]

    def _start(self) -> list[Effect]:
        return starting.new_game(self.context, self._left.game, self._left.saved.mode)

    def _replace(self) -> list[Effect]:
        self.context.store.erase([self._left.saved.id])
        return self._start()
