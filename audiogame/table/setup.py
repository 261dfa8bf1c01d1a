"""What is fixed about a game from its start, and what differs when friends play in it."""

from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.ai.search import Level
from audiogame.engine.standing import Goal, Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.games.records import HandRecord

FRIENDS = "friends"
"""What a record gives as the level of a hand that was played with friends."""


class Etiquette(NamedTuple):
    """What a table allows and how fast its bots move, which differ alone and among friends."""

    undo: bool
    """Whether a move can be taken back, or its position be kept for Practice."""
    hints: bool
    automatic_plays: bool
    """Whether a forced card may play itself. Its speed would show friends that it was forced."""
    beat: float
    """The seconds that each move of a bot takes, forced or hard. At 0, a bot moves when asked."""
    experts_beat: float

    @property
    def is_live(self) -> bool:
        """Whether the table moves on in its own time, and not only when the listener asks."""
        return self.beat > 0


ALONE = Etiquette(undo=True, hints=True, automatic_plays=True, beat=0, experts_beat=0)
AMONG_FRIENDS = Etiquette(
    undo=False, hints=False, automatic_plays=False, beat=0.25, experts_beat=1.5
)
"""The host can turn hints on, for everyone."""


class Setup(Struct, frozen=True, kw_only=True):
    """The choices that a game starts with, as one listener knows them. They never change."""

    id: str
    game: Game[Any]
    mode: Mode
    level: Level
    players: int
    key: str
    """What every deal is worked out from. A daily deal's is its date, and a guest has none."""
    rules: dict[str, Any] = field(default_factory=dict)
    """The house rules. One that is left out is at its default."""
    seat: Seat = 0
    """The listener's seat."""
    seeded: bool = False
    """The player chose the cards, so they are exported but left out of the Record."""
    practice: bool = False
    """Teaching, or a daily that has been finished before. It is neither recorded nor exported."""
    lesson: str = ""
    """The lesson's name, if this is one. Practice goes by a name too."""
    with_friends: bool = False

    @property
    def etiquette(self) -> Etiquette:
        """What this game allows, such as undo and hints, by whether friends play in it."""
        return AMONG_FRIENDS if self.with_friends else ALONE

    @property
    def against(self) -> str:
        """The part of the Record that the game goes into: the bots' level, or friends."""
        return FRIENDS if self.with_friends else self.level.value

    @property
    def goal(self) -> Goal:
        """What ends the game, in this mode and under these rules."""
        if self.mode is Mode.DAILY:
            return replace(self.game.goal, target=None, hands=self.game.daily_hands)
        if self.mode is Mode.TEACHING:
            return replace(self.game.goal, target=None)
        return self.game.goal_under(self.rules)

    def standing(self, totals: tuple[int, ...] = (), hands_scored: int = 0) -> Standing:
        """The game's standing with these scores, or at its start."""
        totals = self.game.by_seat(totals) or (0,) * self.players
        return Standing(self.mode, self.goal, totals, hands_scored, self.game.teams)

    def standing_after(self, record: HandRecord) -> Standing:
        """The game's standing once this recorded hand of it has been scored."""
        before = self.standing(tuple(record.get("totals", ())), record.get("hand", 1) - 1)
        return before.after(tuple(record["score"]))
