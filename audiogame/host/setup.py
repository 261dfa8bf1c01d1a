"""What is fixed about a game from its start."""

from dataclasses import dataclass, replace
from typing import Any

from audiogame.ai.levels import Level
from audiogame.engine.standing import Goal, Mode
from audiogame.games.game import Game
from audiogame.storage.store import SavedGame

YOU = 0


@dataclass(frozen=True, kw_only=True)
class Setup:
    id: str
    game: Game[Any]
    mode: Mode
    level: Level
    players: int
    key: str
    """For a daily deal, the date."""
    seeded: bool = False
    """The player chose the cards, so they are exported but left out of the Record."""
    practice: bool = False
    """Teaching, or a daily that has been finished before. It is neither recorded nor exported."""

    @classmethod
    def of(cls, saved: SavedGame, game: Game[Any]) -> "Setup":
        return cls(
            id=saved.id,
            game=game,
            mode=saved.mode,
            level=saved.level,
            players=len(saved.progress.totals),
            key=saved.key,
            seeded=saved.seeded,
            practice=saved.practice,
        )

    @property
    def goal(self) -> Goal:
        if self.mode is Mode.DAILY:
            return replace(self.game.goal, target=None, hands=self.game.daily_hands)
        if self.mode is Mode.TEACHING:
            return replace(self.game.goal, target=None)
        return self.game.goal
