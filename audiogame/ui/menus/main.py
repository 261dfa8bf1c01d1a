"""The main menu, and the ways from it into a game, new or unfinished."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from typing import Any

from msgspec.structs import replace

from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.narration.message import Line, say
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store
from audiogame.table.unfinished import Unfinished
from audiogame.ui.archive import Archive
from audiogame.ui.commands import POSITION_KEYS
from audiogame.ui.controls import Control
from audiogame.ui.help.menu import Help
from audiogame.ui.history.record import RecordPage
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.menus.backups import Backups
from audiogame.ui.menus.learn import Learn
from audiogame.ui.menus.unfinished import UnfinishedList, described
from audiogame.ui.options import Chooser, setting
from audiogame.ui.requests import OpenSettings, Resume, StartGame
from audiogame.ui.screen import Effect, Open, Quit, refuse
from audiogame.ui.settings.rule_choosers import game_options


class MainMenu(Menu):
    """The first screen: resume or start a game, or go to lessons, the Record, settings or help."""

    name = Phrase("Main menu")
    ends_with_back = False

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive
        self._done: dict[tuple[str, date], bool] = {}

    def whereabouts(self) -> Line:
        """Say where the player is, looking up afresh which daily deals are done."""
        self._done.clear()
        return super().whereabouts()

    def handle(self, press: Press) -> list[Effect]:
        """Answer a key as any menu does, but a number moves to that game's daily deal."""
        games = dict(zip(POSITION_KEYS, self.listener.games, strict=False))
        if game := games.get(press.key):
            return [self.move_to(self._daily(game))]
        return super().handle(press)

    def _daily(self, game: Game[Any]) -> Control:
        archive, key = self._archive, (game.name, self.listener.today)
        if key not in self._done and not archive.store.database.trouble:
            with suppress(UnusableError):
                self._done[key] = bool(archive.store.daily(*key))
        labels = {
            None: _("Daily {game}", game=game.title),
            False: _("Daily {game}, still to play", game=game.title),
            True: _("Daily {game}, done today", game=game.title),
        }
        start = StartGame(game, Mode.DAILY)
        return button(f"daily_{game.name}", labels[self._done.get(key)], start)

    def entries(self) -> list[Control]:
        """The menu's entries, with Resume first if a game is unfinished."""
        archive, games, left = self._archive, self.listener.games, self._archive.unfinished.all()
        entries: list[Control] = []
        if left:
            entries.append(button("resume", _("Resume {game}", game=described(left[0])), Resume()))
        if left or archive.unfinished.damaged:
            entries.append(self.link("unfinished", UnfinishedList, archive))
        return [
            *entries,
            *(self.link(game.name, NewGame, archive, game, label=game.title) for game in games),
            *map(self._daily, games),
            self.link("friends", _friends, self._archive, label=_("Play with friends")),
            self.link("learn", Learn, archive),
            self.link("record", RecordPage, archive, label=_("Record")),
            button("settings", _("Settings"), OpenSettings()),
            self.link("backups", Backups, archive),
            self.link("help", Help),
            button("quit", _("Quit"), Quit()),
        ]

    def back(self) -> list[Effect]:
        """Move the focus to Quit, or in text mode say how to quit.

        One Escape too many must not close the game.
        """
        if not self.listener.front_end.has_focus:
            return [refuse(say(_("This is the main menu. Type quit to leave the game.")))]
        return [self.move_to(self.controls()[-1])]


def _friends(listener: Listener, archive: Archive) -> Menu:
    from audiogame.ui.friends.menus import Friends  # Solo play does not wait for it to load.

    return Friends(listener, archive)


class NewGame(Menu):
    """The menu for choosing a solo game's mode, level, house and size, and starting it."""

    def __init__(self, listener: Listener, archive: Archive, game: Game[Any]) -> None:
        super().__init__(listener)
        self._archive = archive
        self.entitle(lambda: _("New game of {game}", game=game.title))
        self._game, last = game, listener.settings.modes.get(game.name, "")
        self._chosen = {"mode": Mode(last) if last in game.modes else game.usual_mode}

    def options(self) -> Sequence[Chooser]:
        """The choices to make before the game starts, such as its mode."""
        listener, game = self.listener, self._game
        rules = listener.settings.of_game(game)
        mode = Option(
            Phrase("Mode"),
            {mode: partial(game.mode_name, mode, rules) for mode in game.modes},
            {
                Mode.TEACHING: Phrase("With hints and undo. Nothing is recorded."),
                Mode.DAILY: Phrase("The same cards for everyone today, against Sharp."),
            },
        )
        level = replace(setting(listener, "level"), offered=game.levels)
        sizes = [each for each in game_options(listener, game) if each.name in ("house", "players")]
        fixed = _("fixed for the daily deal") if self._chosen["mode"] is Mode.DAILY else ""
        return [
            Chooser(listener, "mode", mode, self._chosen),
            *(replace(each, fixed=fixed) for each in (level, *sizes)),
        ]

    def entries(self) -> list[Control]:
        """Start, and then the choices, so that Enter starts at once."""
        return [button("start", _("Start"), self._start), *self.choices()]

    def _start(self) -> list[Effect]:
        mode = self._chosen["mode"]
        if mode != self.listener.settings.modes.get(self._game.name, self._game.usual_mode):
            self.listener.settings.modes[self._game.name] = mode.value
        left = [each for each in self._archive.unfinished.of(self._game, mode) if each.has_stake]
        if mode is Mode.DAILY or not left:
            return [StartGame(self._game, mode)]
        return [Open(ResumeOrNew(self.listener, self._archive.store, left[0]))]


class ResumeOrNew(Menu):
    """The menu that asks whether to resume an unfinished game, or start a new one.

    Focus starts on the safe answer, so a second Enter loses nothing.
    """

    def __init__(self, listener: Listener, store: Store, left: Unfinished) -> None:
        super().__init__(listener)
        self.entitle(lambda: _("You have an unfinished game: {game}", game=described(left)))
        self._store, self._left = store, left

    def entries(self) -> list[Control]:
        """Buttons to resume the unfinished game, or to keep or abandon it and start a new one."""
        return [
            button("resume", _("Resume it"), Resume(self._left)),
            button("keep", _("Keep it for later, and start a new one"), self._start),
            button("replace", _("Abandon it, and start a new one"), self._replace),
        ]

    def _start(self) -> list[Effect]:
        return [StartGame(self._left.game, self._left.saved.mode)]

    def _replace(self) -> list[Effect]:
        self._store.erase([self._left.saved.id])
        return self._start()
