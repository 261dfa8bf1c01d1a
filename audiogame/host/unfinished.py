"""The games that were left, and which of them a new game may take the place of."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from audiogame.engine.events import Scored
from audiogame.engine.standing import Mode, Standing
from audiogame.games.game import Game
from audiogame.host.replay import Hand, position_of
from audiogame.host.setup import YOU, Setup
from audiogame.storage.store import SavedGame, Store


@dataclass(frozen=True)
class Unfinished:
    saved: SavedGame
    game: Game[Any]

    @cached_property
    def _position(self) -> Hand | None:
        try:
            return position_of(self.game, self.saved.progress.opening, self.saved.progress.moves)
        except (ValueError, LookupError):
            return None

    @property
    def standing(self) -> Standing:
        """With the hand on the table, if that has been scored."""
        progress, goal = self.saved.progress, Setup.of(self.saved, self.game).goal
        before = Standing(self.saved.mode, goal, progress.totals, progress.hands_scored)
        ended = self._position and self._position.ended
        return before.after(ended.score) if isinstance(ended, Scored) else before

    @property
    def tricks(self) -> int | None:
        """Taken in the hand under way. None between hands."""
        position = self._position
        return len(position.views[YOU].board.taken) if position and position.turn else None

    @property
    def has_stake(self) -> bool:
        """The player has moved in it, and it is not over. So it goes only when they say so."""
        position, saved = self._position, self.saved
        if saved.over or position is None:
            return not saved.over
        earlier = saved.progress.deals > 1 and saved.mode is not Mode.QUICK
        return earlier or any(turn.seat == YOU for turn, _choice in position.moves)


class UnfinishedGames:
    def __init__(self, store: Store, games: Iterable[Game[Any]]) -> None:
        self._store = store
        self._games = {game.name: game for game in games}
        self._known: dict[str, Unfinished] = {}
        """So that each is played through only once."""

    def all(self) -> list[Unfinished]:
        """The one played last comes first."""
        known, self._known = self._known, {}
        for saved in self._store.unfinished():
            if saved.game in self._games:
                same = saved.id in known and known[saved.id].saved is saved
                game = self._games[saved.game]
                self._known[saved.id] = known[saved.id] if same else Unfinished(saved, game)
        return list(self._known.values())

    def of(self, game: Game[Any], mode: Mode) -> list[Unfinished]:
        return [
            each for each in self.all() if (each.saved.game, each.saved.mode) == (game.name, mode)
        ]

    def make_room(self, game: Game[Any], mode: Mode) -> bool:
        """Drop those of this kind that hold nothing of the player's. Whether any is kept."""
        for each in self.of(game, mode):
            if not each.has_stake:
                self._store.discard(each.saved.id)
        return bool(self.of(game, mode))
