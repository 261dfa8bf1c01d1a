"""What a screen can ask the app to start or open, so that it needs no way to do that itself."""

from collections.abc import Callable, Mapping
from typing import Any, Self

from msgspec import Struct

from audiogame.ai.search import Level
from audiogame.coach.lessons import Lesson
from audiogame.engine.standing import Mode
from audiogame.games.game import Game
from audiogame.games.records import Script
from audiogame.narration.message import Section
from audiogame.table.setup import Setup
from audiogame.table.unfinished import Unfinished


class StartGame(Struct, frozen=True):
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


class Replay(Struct, frozen=True):
    """Play a finished hand's deal again, in Teaching."""

    game: Game[Any]
    script: Script
    seat: int


class Resume(Struct, frozen=True):
    """Go on with a game that was left: this one, or else the one that was played last."""

    left: Unfinished | None = None


class StartLesson(Struct, frozen=True):
    """Take a lesson, from wherever it was left."""

    game: Game[Any]
    lesson: Lesson
    finished: Callable[[], object] = list
    """Called once the lesson is done."""


class StartPractice(Struct, frozen=True):
    """Try the kept positions of a game that are due."""

    game: Game[Any]


class HostFriends(Struct, frozen=True):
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


class JoinByCode(Struct, frozen=True):
    """Join the table that waits at a code."""

    code: str


class JoinFriend(Struct, frozen=True):
    """Join the table of the remembered friend who is listed under this name."""

    name: str


class OpenReview(Struct, frozen=True):
    """Open the coach's review of a finished hand."""

    record: Mapping[str, Any]


class OpenExport(Struct, frozen=True):
    """Open the written account of the game at the table."""


class OpenBugReport(Struct, frozen=True):
    """Open a bug report, with the game at the table if there is one."""

    findings: Section | None = None
    """The findings of the screen reader check, if it is a report of that."""


class OpenSettings(Struct, frozen=True):
    """Open the Settings menu."""


AmongFriends = HostFriends | JoinByCode | JoinFriend
SitDown = StartGame | Replay | Resume | StartLesson | StartPractice | AmongFriends
Visit = OpenReview | OpenExport | OpenBugReport | OpenSettings
ForVisitors = JoinByCode | Resume | OpenReview | OpenSettings
"""All that a guest on a phone may ask for."""
