"""The games that were left, and which of them a new game may take the place of."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from audiogame.engine.events import Scored
from audiogame.engine.position import Position
from audiogame.engine.standing import Mode, Standing
from audiogame.games.game import Game
from audiogame.host.saving import SavedGame
from audiogame.host.setup import Setup
from audiogame.narration.words import _, commas
from audiogame.storage.store import Store

DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
"""What reading a saved game may raise."""


@dataclass(frozen=True)
class Unfinished:
    saved: SavedGame
    game: Game[Any]

    @property
    def setup(self) -> Setup:
        saved = self.saved
        return Setup(
            id=saved.id,
            game=self.game,
            mode=saved.mode,
            level=saved.level,
            players=len(saved.progress.totals),
            key=saved.key,
            people=saved.people,
            seeded=saved.seeded,
            practice=saved.practice,
            lesson=saved.lesson,
            rules=self._rules,
            shared=saved.shared is not None,
        )

    @cached_property
    def _rules(self) -> dict[str, Any]:
        """Its house rules. Earlier releases saved only some, and the latest hand has the rest."""
        with suppress(*DAMAGE):
            script = self.game.notation.read(self.game.rules.view, self.saved.progress.opening)
            return self.game.rules_of(script.terms.house) | self.saved.rules
        return dict(self.saved.rules)

    @cached_property
    def _position(self) -> Position[Any, Any] | None:
        with suppress(*DAMAGE):
            position = _opening(self.game, self.saved.progress.opening)
            for seat, choice in self.saved.progress.moves:
                position = position.after(choice, seat)
            return position
        return None

    @property
    def standing(self) -> Standing:
        """With the hand on the table, if that has been scored."""
        before = self.setup.standing(self.saved.progress.totals, self.saved.progress.hands_scored)
        ended = self._position and self._position.ended
        return before.after(ended.score) if isinstance(ended, Scored) else before

    @property
    def tricks(self) -> int | None:
        """Taken in the hand under way. None between hands."""
        position = self._position
        return len(position.views[0].board.taken) if position and position.turn else None

    @property
    def has_stake(self) -> bool:
        """A person has moved in it, and it is not over. So it goes only when they say so."""
        saved = self.saved
        earlier = saved.progress.deals > 1 and saved.mode is not Mode.QUICK
        moved = any(seat in saved.people for seat, _choice in saved.progress.moves)
        return (earlier or moved) and not saved.over


class UnfinishedGames:
    """The games in the store, each read once, and those that proved to be damaged."""

    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self.damaged: dict[str, str] = {}
        """By id, as much of each one's name as can be read. They stay until they are removed."""
        self._store = store
        self._games = {game.name: game for game in games}
        self._read: dict[str, Unfinished | None] = {}
        """By its text, so that each is read only once."""

    def all(self) -> list[Unfinished]:
        """The one played last comes first."""
        texts, known = self._store.unfinished(), self._read
        self.damaged = {each: name for each, name in self.damaged.items() if each in texts}
        self._read = {
            text: known[text] if text in known else self._decoded(game_id, text)
            for game_id, text in texts.items()
        }
        found = reversed(self._read.values())
        return [each for each in found if each and each.saved.id not in self.damaged]

    def of(self, game: Game[Any], mode: Mode) -> list[Unfinished]:
        games = (each for each in self.all() if not (each.saved.lesson or each.saved.shared))
        return [each for each in games if (each.saved.game, each.saved.mode) == (game.name, mode)]

    def make_room(self, game: Game[Any], mode: Mode) -> bool:
        """Drop those of this kind that hold nothing of the player's. Whether any is kept."""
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
        """The file has been replaced, so a game that was damaged may be whole again."""
        self.damaged, self._read = {}, {}

    def _name_in(self, text: str) -> str:
        """The game and the mode that a saved text gives, even if it is no longer JSON."""
        fields = dict(re.findall(r'"(game|mode|lesson)": "([^"]+)"', text))
        if (game := self._games.get(fields.get("game", ""))) is None:
            return ""
        if "lesson" in fields:
            return _("a lesson of {game}", game=game.title)
        if '"shared": {' in text:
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
            if "people" not in fields:
                _name_the_seats(game, fields["progress"])
            saved = msgspec.convert(fields, SavedGame, str_keys=True)
            _check(saved, game_id, game)
        except (*DAMAGE, RecursionError):
            self._store.tell(self.mark_damaged(game_id))
            return None
        return Unfinished(saved, game)


def _check(saved: SavedGame, game_id: str, game: Game[Any]) -> None:
    """Raises `ValueError` for a game that could not even be described in a menu."""
    game.house(saved.rules)
    seats = range(len(saved.progress.totals))
    if saved.id != game_id or not saved.people or not set(saved.people) <= set(seats):
        raise ValueError(game_id)


def _opening(game: Game[Any], fields: Mapping[str, Any]) -> Position[Any, Any]:
    script = game.notation.read(game.rules.view, fields)
    return Position.start(game.rules, script.terms, script.deal)


def _name_the_seats(game: Game[Any], progress: dict[str, Any]) -> None:
    """The migration from version 1 of the file, whose moves had no seats."""
    position = _opening(game, progress["opening"])
    for choice in progress["moves"]:
        position = position.after(choice)
    progress["moves"] = [(turn.seat, [*map(str, choice)]) for turn, choice in position.moves]
