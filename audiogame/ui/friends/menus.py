"""The way in: opening a table, joining one, and choosing the relay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from audiogame.engine.standing import SHARED_MODES
from audiogame.friends.links import Failed, Fault
from audiogame.games.game import Game
from audiogame.narration.message import Message, say
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.ui.context import Context
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.friends import sitting
from audiogame.ui.friends.relay import ChooseRelay
from audiogame.ui.menu import Menu, button
from audiogame.ui.menus.names import Rename
from audiogame.ui.options import Chooser, setting
from audiogame.ui.rule_choosers import game_options
from audiogame.ui.screen import Back, Effect, Open, refuse


class Friends(Menu):
    name = Phrase("Play with friends")

    def entries(self) -> list[Control]:
        settings = self.context.settings
        name = _("Your name: {name}", name=settings.name or _("none"))
        relay = _("Relay: {url}", url=self.context.relay or settings.relay or _("the public one"))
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
        self.context.settings.relay, self.context.relay = relay, ""
        return [Back(say(_("Saved. Your friends must use the same relay.")))]


class WhichGame(Menu):
    name = Phrase("Open a table")

    def entries(self) -> list[Control]:
        return [self.link(g.name, NewTable, g, label=g.title) for g in self.context.games]


class NewTable(Menu):
    def __init__(self, context: Context, game: Game[Any]) -> None:
        super().__init__(context)
        self.title = _("New table of {game}", game=game.title)
        self._game, self._chosen = game, {"mode": game.usual_mode}

    def options(self) -> Sequence[Chooser]:
        context, game = self.context, self._game
        rules = context.settings.of_game(game)
        mode = Option(Phrase("Mode"), {m: partial(game.mode_name, m, rules) for m in SHARED_MODES})
        return [
            Chooser(context, "mode", mode, self._chosen),
            replace(setting(context, "level"), offered=game.levels),
            *(each for each in game_options(context, game) if each.name != "point_values"),
        ]

    def entries(self) -> list[Control]:
        return [button("start", _("Open it, and get a code"), self._open), *self.choices()]

    def _open(self) -> list[Effect]:
        return sitting.open_table(self.context, self._game, self._chosen["mode"])


class JoinTable(Menu):
    """A code that fails is still in the field, where it can be put right."""

    name = Phrase("Join a table")
    editor: Editor

    def __init__(self, context: Context, quietly: bool = False) -> None:
        super().__init__(context)
        self.editor = Editor(_("Code"), 100, context.desktop)
        self._quietly = quietly

    def opened(self) -> list[Message]:
        return [] if self._quietly else super().opened()

    def entries(self) -> list[Control]:
        return [self.editor.control(), button("join", _("Join"), self.submit)]

    def submit(self) -> list[Effect]:
        if not self.editor.text.strip():
            return [refuse(say(Failed(0, Fault.BAD_CODE).words()))]
        return sitting.join(self.context, self.editor.text)


def join_at_once(context: Context, typed: str) -> list[Effect]:
    menu = JoinTable(context, quietly=True)
    menu.editor.replace(typed)
    return [Open(menu), *menu.submit()]
