"""The one form in which an unfinished game is stored, and the writing of it."""

import json
from collections.abc import Callable, Mapping
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from audiogame.ai.search import Level
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord
from audiogame.narration.message import Line
from audiogame.storage.store import Store
from audiogame.table.hints import Hint
from audiogame.table.host import SavedHost
from audiogame.table.setup import Setup

F = TypeVar("F")


class SavedTable(msgspec.Struct, Generic[F], frozen=True, kw_only=True):
    """One listener's unfinished game, as it is stored. It starts with the fields of its `Setup`.

    A solo game has a `host`, a guest's has `friends`, and that of a host among friends has both.
    """

    id: str
    game: str
    mode: Mode
    level: Level
    key: str
    rules: dict[str, Any]
    seat: Seat
    seeded: bool
    practice: bool
    lesson: str
    totals: tuple[int, ...]
    """The game score, with every hand that has been scored."""
    hands_scored: int
    untold: int
    """How many of the latest events the listener has still to hear."""
    hints: dict[str, Hint]
    host: SavedHost | None
    friends: F | None


class Recorder(Protocol):
    """Counts a game's finished hands into the player's history, for the store's next commit."""

    def recall(self) -> None:
        """Read what the end of a resumed game will need of its earlier hands."""

    def add_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Count a finished hand, and the match or the daily deal that it ends."""

    def withdraw_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Take out of the Record what `add_hand` put in for this hand."""

    def end_game(self, standing: Standing) -> None:
        """Count a running game as a match, now that the player has ended it."""

    def daily_ending(self, standing: Standing) -> Line:
        """What is said as a daily deal ends: the score against par, and the streak."""

    def daily_result(self, standing: Standing) -> str:
        """The line to share of a finished daily deal."""


class Saver:
    """Writes one game to the store. No move needs to read it, so a locked file spoils none."""

    def __init__(
        self, store: Store, setup: Setup, today: Callable[[], date], recorder: Recorder
    ) -> None:
        self.store, self.setup, self.recorder = store, setup, recorder
        self._today = today

    def save(
        self,
        standing: Standing,
        untold: int,
        hints: Mapping[str, Hint],
        host: SavedHost | None,
        friends: msgspec.Struct | None = None,
    ) -> None:
        """Store the game in one transaction, with any hand that has just been added."""
        setup = self.setup
        saved = SavedTable(
            id=setup.id,
            game=setup.game.name,
            mode=setup.mode,
            level=setup.level,
            key=setup.key,
            rules=setup.rules,
            seat=setup.seat,
            seeded=setup.seeded,
            practice=setup.practice,
            lesson=setup.lesson,
            totals=standing.totals,
            hands_scored=standing.hands_scored,
            untold=untold,
            hints=dict(hints),
            host=host,
            friends=friends,
        )
        # Python's own encoder, since a seed word may hold bytes that are not UTF-8.
        self.store.save(setup.id, json.dumps(msgspec.to_builtins(saved)))
        self.store.commit()

    def add_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Stage a finished hand for the next save. `friends` has their ids, by seat."""
        self.store.add_hand(self.setup.id, record, listed=not self.setup.practice)
        self.recorder.add_hand(record, friends)

    def withdraw_hand(self, record: HandRecord, friends: Mapping[Seat, str]) -> None:
        """Stage the removal of the game's latest hand, which its host no longer has."""
        self.store.drop_last_hand(self.setup.id)
        self.recorder.withdraw_hand(record, friends)

    def circumstances(self, before: Standing, stand_ins: tuple[int, ...] = ()) -> HandRecord:
        """The fields of a record that say where and when its hand was played.

        `before` is the standing as the hand was dealt.
        """
        setup = self.setup
        fields = {"mode": setup.mode.value, "level": setup.against, "date": str(self._today())}
        notes: HandRecord = {
            "seeded": setup.seeded,
            "seat": setup.seat,
            "stand_ins": sorted(stand_ins),
        }
        if before.keeps_score:
            notes |= {"hand": before.hands_scored + 1, "totals": list(before.totals)}
        return fields | {name: value for name, value in notes.items() if value}

    def drop_last_hand(self) -> None:
        """Forget the latest finished hand, whose last card has been taken back."""
        assert self.setup.practice, "a recorded hand cannot be taken back"
        self.store.drop_last_hand(self.setup.id)

    def end(self, standing: Standing) -> None:
        """Remove the game from the unfinished ones, for good."""
        self.recorder.end_game(standing)
        if self.setup.lesson:
            self.store.discard(self.setup.id)
            self.store.commit()
        else:
            self.store.erase([self.setup.id])
