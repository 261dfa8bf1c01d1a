"""The way in: opening a table, joining one, and choosing the relay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from audiogame.engine.standing import SHARED_MODES
from audiogame.games.game import Game
from audiogame.narration.message import Message, say
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.table.remote.links import Failed, Fault
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.friends import sitting
from audiogame.ui.friends.relay import ChooseRelay
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.requests import HostFriends, JoinFriends
from audiogame.ui.screen import Back, Effect, Open, refuse
from audiogame.ui.settings.names import Rename
from audiogame.ui.settings.rule_choosers import game_options


class Friends(Menu):
    """The Play with friends menu: open a table, join one, or set your name or the relay."""

    name = Phrase("Play with friends")

    def entries(self) -> list[Control]:
        settings = self.listener.settings
        name = _("Your name: {name}", name=settings.name or _("none"))
        relay = _("Relay: {url}", url=self.listener.relay or settings.relay or _("the public one"))
        seen = [
            say(sitting.what_the_relay_sees()),
            say(
                _("The host's computer holds every card, so trust the host as you would a dealer.")
            ),
        ]
        return [
            self.link("open", WhichGame),
            self.link("join", JoinTable),
            self.link("name", Rename, 0, label=name),
            self.link("relay", ChooseRelay, self._use, label=relay),
            Reader(id="seen", label=_("Who can see what"), lines=seen, cursor=self.cursor),
        ]

    def _use(self, relay: str) -> list[Effect]:
        self.listener.settings.relay, self.listener.relay = relay, ""
        return [Back(say(_("Saved. Your friends must use the same relay.")))]


class WhichGame(Menu):
    """The menu for choosing which game a new table of friends will play."""

    name = Phrase("Open a table")

    def entries(self) -> list[Control]:
        return [self.link(g.name, NewTable, g, label=g.title) for g in self.listener.games]


class NewTable(Menu):
    """The menu for choosing a new table's mode, level and rules, and opening it to friends."""

    def __init__(self, listener: Listener, game: Game[Any]) -> None:
        super().__init__(listener)
        self.title = _("New table of {game}", game=game.title)
        self._game, self._chosen = game, {"mode": game.usual_mode}

    def options(self) -> Sequence[Chooser]:
        listener, game = self.listener, self._game
        rules = listener.settings.of_game(game)
        mode = Option(Phrase("Mode"), {m: partial(game.mode_name, m, rules) for m in SHARED_MODES})
        return [
            Chooser(listener, "mode", mode, self._chosen),
            replace(setting(listener, "level"), offered=game.levels),
            *(each for each in game_options(listener, game) if each.name != "point_values"),
        ]

    def entries(self) -> list[Control]:
        return [button("start", _("Open it, and get a code"), self._open), *self.choices()]

    def _open(self) -> list[Effect]:
        return [HostFriends(self._game, self._chosen["mode"])]


class JoinTable(Menu):
    """The screen for typing a code to join a friend's table.

    A code that fails is still in the field, where it can be put right.
    """

    name = Phrase("Join a table")
    editor: Editor

    def __init__(self, listener: Listener, quietly: bool = False) -> None:
        super().__init__(listener)
        self.editor = Editor(_("Code"), 100, listener.desktop)
        self._quietly = quietly

    def opened(self) -> list[Message]:
        return [] if self._quietly else super().opened()

    def entries(self) -> list[Control]:
        return [self.editor.control(), button("join", _("Join"), self.submit)]

    def submit(self) -> list[Effect]:
        if not self.editor.text.strip():
            return [refuse(say(Failed(0, Fault.BAD_CODE).words()))]
        return [JoinFriends(self.editor.text)]


def join_at_once(listener: Listener, typed: str) -> list[Effect]:
    """Join with a code that is already typed, leaving the Join screen beneath in case it fails."""
    menu = JoinTable(listener, quietly=True)
    menu.editor.replace(typed)
    return [Open(menu), *menu.submit()]
