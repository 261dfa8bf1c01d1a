"""What a screen can ask the app to start or open, so that it needs no way to do that itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from audiogame.ai.search import Level
from audiogame.coach.lessons import Lesson
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.narration.message import Section
from audiogame.table.setup import Setup
from audiogame.table.unfinished import Unfinished


@dataclass(frozen=True)
class StartGame:
    """Sit down to a new solo game, or to today's daily deal."""

    game: Game[Any]
    mode: Mode
    players: int = 0
    """How many play, or 0 for the number that the settings have."""
    seed: str | None = None

    @classmethod
    def like(cls, setup: Setup) -> Self:
        """A new game of the same kind as one that has been played."""
        return cls(setup.game, setup.mode, setup.players)


@dataclass(frozen=True)
class Replay:
    """Play a finished hand's deal again, in Teaching."""

    game: Game[Any]
    script: Script
    seat: int


@dataclass(frozen=True)
class Resume:
    """Go on with a game that was left: this one, or else the one that was played last."""

    left: Unfinished | None = None


@dataclass(frozen=True)
class StartLesson:
    """Take a lesson, from wherever it was left."""

    game: Game[Any]
    lesson: Lesson
    finished: Callable[[], object] = list
    """Called once the lesson is done."""


@dataclass(frozen=True)
class StartPractice:
    """Try the kept positions of a game that are due."""

    game: Game[Any]


@dataclass(frozen=True)
class HostFriends:
    """Open a table for friends. Its level and rules are its own, and change no setting."""

    game: Game[Any]
    mode: Mode
    level: Level
    rules: Mapping[str, Any]
    seed: str | None = None
    codes: int = 0
    invited: tuple[str, ...] = ()
    """Names of remembered friends. With these or `codes`, it deals once all have sat down."""
    phones: int = 0
    """How many links to make. It deals once those guests have sat down too, if it `deals`."""
    deals: bool = True


@dataclass(frozen=True)
class JoinByCode:
    """Join the table that waits at a code."""

    code: str


@dataclass(frozen=True)
class JoinFriend:
    """Join the table of the remembered friend who is listed under this name."""

    name: str


@dataclass(frozen=True)
class OpenReview:
    """Open the coach's review of a finished hand."""

    record: Mapping[str, Any]


@dataclass(frozen=True)
class OpenExport:
    """Open the written account of the game at the table."""


@dataclass(frozen=True)
class OpenBugReport:
    """Open a bug report, with the game at the table if there is one."""

    findings: Section | None = None
    """The findings of the screen reader check, if it is a report of that."""


@dataclass(frozen=True)
class OpenSettings:
    """Open the Settings menu."""


AmongFriends = HostFriends | JoinByCode | JoinFriend
SitDown = StartGame | Replay | Resume | StartLesson | StartPractice | AmongFriends
Visit = OpenReview | OpenExport | OpenBugReport | OpenSettings
ForVisitors = JoinByCode | Resume | OpenReview | OpenSettings
"""All that a guest on a phone may ask for."""
