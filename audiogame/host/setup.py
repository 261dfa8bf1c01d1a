"""What is fixed about a game from its start."""

from dataclasses import dataclass, field, replace
from typing import Any

from audiogame.ai.search import Level
from audiogame.engine.standing import Goal, Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game

FRIENDS = "friends"


@dataclass(frozen=True, kw_only=True)
class Setup:
    id: str
    game: Game[Any]
    mode: Mode
    level: Level
    players: int
    key: str
    """For a daily deal, the date."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The house rules, which hold for the whole game. One that is left out is at its default."""
    people: tuple[Seat, ...] = (0,)
    """The seats that no bot holds. The first is the player whose Record the game goes into."""
    seeded: bool = False
    """The player chose the cards, so they are exported but left out of the Record."""
    practice: bool = False
    """Teaching, or a daily that has been finished before. It is neither recorded nor exported."""
    lesson: str = ""
    """Its name, if this is one. Practice goes by a name too."""
    shared: bool = False
    """Friends play in it."""

    @property
    def against(self) -> str:
        """The part of the Record that it goes into."""
        return FRIENDS if self.shared else self.level.value

    @property
    def seat(self) -> Seat:
        return self.people[0]

    @property
    def goal(self) -> Goal:
        if self.mode is Mode.DAILY:
            return replace(self.game.goal, target=None, hands=self.game.daily_hands)
        if self.mode is Mode.TEACHING:
            return replace(self.game.goal, target=None)
        return self.game.goal_under(self.rules)

    def standing(self, totals: tuple[int, ...] = (), hands_scored: int = 0) -> Standing:
        totals = totals or (0,) * self.players
        return Standing(self.mode, self.goal, totals, hands_scored, self.game.teams)
