"""A game as it is stored, and what its hands add to the Record."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any

import msgspec

from audiogame.ai.search import Level
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode, Standing
from audiogame.engine.tricks import Seat
from audiogame.games.records import HandRecord
from audiogame.host import dailies, tallies
from audiogame.host.hints import Hint
from audiogame.host.setup import Setup
from audiogame.narration.scores import daily_result
from audiogame.storage.games_file import UnusableError
from audiogame.storage.store import Store


class Progress(msgspec.Struct, frozen=True):
    """The hand under way, as its cards and every move, and the score before it."""

    deals: int
    totals: tuple[int, ...]
    hands_scored: int
    opening: dict[str, Any]
    moves: tuple[tuple[Seat, Choice], ...]
    stand_ins: tuple[int, ...] = ()
    untold: dict[Seat, int] = {}
    """By listener, how many of the latest events it has still to hear."""
    hints: dict[str, Hint] = {}


class SavedGame(msgspec.Struct, frozen=True):
    id: str
    game: str
    mode: Mode
    level: Level
    key: str
    seeded: bool
    practice: bool
    over: bool
    progress: Progress
    people: tuple[Seat, ...] = (0,)
    lesson: str = ""
    rules: dict[str, Any] = {}
    shared: dict[str, Any] | None = None
    """A seat at a table of friends. Then `progress` has only the score."""


class Saver:
    """Writes one game to the store. No move needs to read it, so a locked file spoils none."""

    def __init__(
        self,
        store: Store,
        setup: Setup,
        today: Callable[[], date],
        recorded: Callable[[HandRecord], None] = lambda _record: None,
    ) -> None:
        """`recorded` is given each hand that goes into the Record."""
        self._recorded = recorded
        self.store = store
        self._setup = setup
        self._today = today
        self._daily_scores: list[int | None] = []
        self._had_stand_in = False

    def recall(self) -> None:
        """What the end of a resumed game will need of its earlier hands."""
        setup, store = self._setup, self.store
        if setup.mode is Mode.DAILY:
            self._daily_scores = [_score(record, setup.seat) for record in store.hands(setup.id)]
        self._had_stand_in = setup.level is Level.EXPERT and store.has_field(setup.id, "stand_ins")

    def about(self) -> HandRecord:
        """What a record says of a hand that was played at the table."""
        setup = self._setup
        about = {"mode": setup.mode.value, "level": setup.against, "date": str(self._today())}
        notes = {"seeded": setup.seeded, "seat": setup.seat}
        return about | {name: value for name, value in notes.items() if value}

    def save(
        self,
        progress: Progress,
        standing: Standing,
        record: HandRecord | None,
        shared: dict[str, Any] | None = None,
    ) -> None:
        setup = self._setup
        saved = SavedGame(
            id=setup.id,
            game=setup.game.name,
            mode=setup.mode,
            level=setup.level,
            key=setup.key,
            seeded=setup.seeded,
            practice=setup.practice,
            over=standing.over,
            progress=progress,
            people=setup.people,
            lesson=setup.lesson,
            rules=setup.rules,
            shared=shared,
        )
        # Python's own encoder, since a seed word may hold bytes that are not UTF-8.
        self.store.save(setup.id, json.dumps(msgspec.to_builtins(saved)))
        if record:
            self._record(record, standing)
        self.store.commit()

    def unscore(self) -> None:
        """The last card has been taken back. The next save commits this."""
        assert self._setup.practice, "a recorded hand cannot be taken back"
        self.store.drop_last_hand(self._setup.id)

    def end(self, standing: Standing) -> None:
        """Forget the game. One that can end no other way counts as a match played."""
        if standing.open_ended and standing.hands_scored:
            self._count_match(standing.goal.leaders(standing.totals))
        if self._setup.lesson:
            self.store.discard(self._setup.id)
            self.store.commit()
        else:
            self.store.erase([self._setup.id])

    @cached_property
    def par(self) -> int:
        return dailies.par(self._setup)

    def streak(self) -> int:
        """0 while the file cannot be read."""
        with suppress(UnusableError):
            return self.store.streak(self._setup.game.name, self._today())
        return 0

    def daily_result(self, standing: Standing) -> str:
        setup, scores = self._setup, self._daily_scores
        return daily_result(
            setup.game.title, setup.key, standing, setup.seat, scores, setup.practice
        )

    def _record(self, record: HandRecord, standing: Standing) -> None:
        setup = self._setup
        self.store.add_hand(setup.id, record, listed=not setup.practice)
        self._daily_scores += [record["score"][setup.seat]] * (setup.mode is Mode.DAILY)
        if not setup.seeded and not setup.practice:
            self._recorded(record)
        if "stand_ins" in record:
            self._had_stand_in = True
        else:
            self._count(tallies.of_hand(setup.game, record), record["rules"])
        if standing.winners and setup.mode is Mode.MATCH:
            self._count_match(standing.winners)
        elif standing.winners and not setup.practice:
            day = dailies.Day(standing.totals[setup.seat], standing.place(setup.seat), self.par)
            dailies.keep(self.store, setup, day, self.daily_result(standing))

    def _count_match(self, winners: tuple[Seat, ...]) -> None:
        if not self._had_stand_in:
            self._count(
                {"matches": 1, "matches_won": self._setup.seat in winners}, self._setup.rules
            )

    def _count(self, more: Mapping[str, int], rules: Mapping[str, Any]) -> None:
        setup = self._setup
        if not setup.seeded and not setup.practice:
            heading = tallies.heading(setup.game, setup.against, rules)
            self.store.add_tallies(setup.game.name, heading, more)


def _score(record: HandRecord, seat: Seat) -> int | None:
    match record:
        case {"score": [*score]} if score[seat:] and isinstance(score[seat], int):
            return int(score[seat])
    return None
