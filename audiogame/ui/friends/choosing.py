"""Choosing what a table of friends plays: the game, its mode, its level and its rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.engine.standing import SHARED_MODES
from audiogame.games.game import Game
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, _
from audiogame.table.remote.protocol import Offer
from audiogame.ui.controls import Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.requests import HostFriends
from audiogame.ui.screen import Effect
from audiogame.ui.settings.rule_choosers import rule_choosers


def too_small(game: Game[Any], people: int) -> str:
    """Why a game cannot seat so many people. Empty if it can."""
    most = max(game.table_sizes)
    return _("{game} seats only {n}", game=game.title, n=most) if people > most else ""


def offer_of(chosen: HostFriends, people: int) -> Offer:
    """The offer of a chosen game, at a table that has grown if need be to seat so many people."""
    game, rules = chosen.game, dict(chosen.rules)
    if rules.get("players", game.usual_size) < people:
        rules["players"] = min(size for size in game.table_sizes if size >= people)
    level = chosen.level if chosen.level in game.levels else Level.SHARP
    rules = msgspec.to_builtins(game.rules_of(game.house(rules)))
    return Offer(game.name, chosen.mode, level, rules, seeded=chosen.seed is not None)


class Purpose(Struct, frozen=True):
    """What a game is being chosen for: a new table, or the next game at one that is open."""

    title: Phrase
    label: Phrase
    """That of the button which ends the choosing."""
    act: Callable[[HostFriends], list[Effect]]
    people: int = 1
    current: Offer | None = None


class WhichGame(Menu):
    """The menu for choosing which game a table of friends will play."""

    def __init__(self, listener: Listener, purpose: Purpose) -> None:
        super().__init__(listener)
        self.entitle(purpose.title)
        self._purpose = purpose

    def entries(self) -> list[Control]:
        return [
            replace(
                self.link(game.name, WhichRules, game, self._purpose, label=game.title),
                unavailable=too_small(game, self._purpose.people),
            )
            for game in self.listener.games
        ]


class WhichRules(Menu):
    """The menu for a table's mode, level and rules. They start as a copy of the player's own."""

    def __init__(self, listener: Listener, game: Game[Any], purpose: Purpose) -> None:
        super().__init__(listener)
        self.entitle(lambda: _("{game} with friends", game=game.title))
        self._game, self._purpose = game, purpose
        self._rules, self._own_rules = dict(listener.settings.of_game(game)), dict[str, Any]()
        self._chosen: dict[str, Any] = {"mode": game.usual_mode, "level": listener.settings.level}
        if current := purpose.current:
            self._chosen["level"] = current.level
        if current and current.game == game.name:
            self._chosen["mode"] = current.mode
            self._rules |= game.rules_of(game.house(current.rules))

    def options(self) -> Sequence[Chooser]:
        listener, game, rules = self.listener, self._game, self._rules
        mode = Option(Phrase("Mode"), {m: partial(game.mode_name, m, rules) for m in SHARED_MODES})
        choosers = rule_choosers(listener, game, rules, self._own_rules)
        return [
            Chooser(listener, "mode", mode, self._chosen),
            replace(setting(listener, "level"), values=self._chosen, offered=game.levels),
            *(each for each in choosers if each.name != "point_values"),
        ]

    def entries(self) -> list[Control]:
        return [button("start", self._purpose.label(), self._finish), *self.choices()]

    def _finish(self) -> list[Effect]:
        mode, level = self._chosen["mode"], self._chosen["level"]
        return self._purpose.act(HostFriends(self._game, mode, level, self._rules))
