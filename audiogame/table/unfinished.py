"""The games that were left, and which of them a new game may take the place of."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from audiogame.coach.lessons import Lesson, load
from audiogame.engine.standing import Mode, Standing
from audiogame.games.game import Game
from audiogame.narration.words import _, commas
from audiogame.storage.store import Store
from audiogame.table.migration import DAMAGE, migrated, position_of
from audiogame.table.remote.saved import SavedSeat
from audiogame.table.saving import SavedTable
from audiogame.table.setup import Setup


class Unfinished(Struct, frozen=True, dict=True):
    """A game that was left, with what a menu needs in order to describe it."""

    saved: SavedTable[SavedSeat]
    game: Game[Any]

    @property
    def setup(self) -> Setup:
        """The game's `Setup`, rebuilt from what was saved."""
        saved = self.saved
        return Setup(
            id=saved.id,
            game=self.game,
            mode=saved.mode,
            level=saved.level,
            players=len(saved.totals),
            key=saved.key,
            rules=dict(saved.rules),
            seat=saved.seat,
            seeded=saved.seeded,
            practice=saved.practice,
            lesson=saved.lesson,
            with_friends=saved.friends is not None,
        )

    @property
    def standing(self) -> Standing:
        """The game score as it was saved."""
        return self.setup.standing(self.saved.totals, self.saved.hands_scored)

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that this game is. None if it is no lesson that this release has."""
        lessons = load(self.game.lessons) if self.saved.lesson else ()
        return next((each for each in lessons if each.name == self.saved.lesson), None)

    @cached_property
    def tricks(self) -> int | None:
        """How many tricks of a solo game's hand have been taken. None between hands."""
        if (host := self.saved.host) and not self.saved.friends:
            with suppress(*DAMAGE):
                position = position_of(self.game, host.opening, host.moves)
                return len(position.views[0].board.taken) if position.turn else None
        return None

    @property
    def has_stake(self) -> bool:
        """Whether the game has progress to lose: the player has moved in it, and it is not over.

        Such a game goes only if they say so.
        """
        saved, host = self.saved, self.saved.host
        if host is None or self.standing.over:
            return False
        is_later_hand = host.deals > 1 and saved.mode is not Mode.QUICK
        return is_later_hand or any(seat == saved.seat for seat, _choice in host.moves)


class UnfinishedGames:
    """The unfinished games in the store, each read once, and those that proved to be damaged."""

    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.damaged: dict[str, str] = {}
        """By id, as much of each one's name as can be read. They stay until they are removed."""
        self._store = store
        self._games = {game.name: game for game in games}
        self._read: dict[str, Unfinished | None] = {}
        """By its text, so that each is read only once."""

    def all(self) -> list[Unfinished]:
        """Every unfinished game that is not damaged. The one played last comes first."""
        texts, known = self._store.unfinished(), self._read
        self.damaged = {each: name for each, name in self.damaged.items() if each in texts}
        self._read = {
            text: known[text] if text in known else self._decoded(game_id, text)
            for game_id, text in texts.items()
        }
        found = reversed(self._read.values())
        return [each for each in found if each and each.saved.id not in self.damaged]

    def of(self, game: Game[Any], mode: Mode) -> list[Unfinished]:
        """The unfinished solo games of one game and mode, without lessons."""
        games = (each for each in self.all() if not (each.saved.lesson or each.saved.friends))
        return [each for each in games if (each.saved.game, each.saved.mode) == (game.name, mode)]

    def make_room(self, game: Game[Any], mode: Mode) -> bool:
        """Discard the unfinished solo games of this kind that have no progress to lose.

        Returns whether any game of the kind is left.
        """
        for each in self.of(game, mode):
            if not each.has_stake:
                self._store.discard(each.saved.id)
        return bool(self.of(game, mode))

    def mark_damaged(self, game_id: str) -> str:
        """Stop offering to resume a game. Returns the words for the player."""
        self.damaged[game_id] = name = self._name_in(str(self._store.unfinished()[game_id]))
        if not name:
            return _(
                "A saved game is damaged, and cannot be resumed. "
                "You can remove it under Unfinished games."
            )
        return _(
            "A saved game is damaged, and cannot be resumed: {game}. "
            "You can remove it under Unfinished games.",
            game=name,
        )

    def forget(self) -> None:
        """Read every game afresh, since the file has been replaced."""
        self.damaged, self._read = {}, {}

    def _name_in(self, text: str) -> str:
        """The game and the mode that a saved text gives, even if it is no longer JSON."""
        fields = dict(re.findall(r'"(game|mode|lesson)": "([^"]+)"', text))
        if (game := self._games.get(fields.get("game", ""))) is None:
            return ""
        if "lesson" in fields:
            return _("a lesson of {game}", game=game.title)
        if re.search(r'"(friends|shared)": {', text):
            return _("{game} with friends", game=game.title)
        if fields.get("mode") == Mode.MATCH and game.goal.target:
            return commas((game.title, _("match")))  # Its target may be past reading.
        if fields.get("mode") in game.modes:
            return commas((game.title, game.mode_name(Mode(fields["mode"]), {})))
        return game.title

    def _decoded(self, game_id: str, text: str) -> Unfinished | None:
        try:
            fields = json.loads(text)
            if (game := self._games.get(fields["game"])) is None:
                return None
            saved = msgspec.convert(migrated(fields, game), SavedTable[SavedSeat], str_keys=True)
            _check(saved, game_id, game)
        except (*DAMAGE, RecursionError):
            self._store.tell(self.mark_damaged(game_id))
            return None
        return Unfinished(saved, game)


def _check(saved: SavedTable[SavedSeat], game_id: str, game: Game[Any]) -> None:
    """Raises `ValueError` for a game that could not even be described in a menu."""
    game.house(saved.rules)
    is_seated = saved.seat in range(len(saved.totals))
    if saved.id != game_id or not is_seated or not (saved.host or saved.friends):
        raise ValueError(game_id)
