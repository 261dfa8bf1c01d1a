"""Unfinished games, finished hands and the record."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import msgspec

from audiogame.bots.levels import Level
from audiogame.engine.records import Record
from audiogame.engine.standing import Mode
from audiogame.narration.words import _
from audiogame.storage.database import Database, UnusableError, connect

_ADD_HAND = "INSERT INTO hands (game_id, listed, record) VALUES (?, ?, ?)"
_DROP_HAND = "DELETE FROM hands WHERE id = (SELECT max(id) FROM hands WHERE game_id = ?)"
_DAYS_TO_START_OF_STREAK = """
SELECT julianday(?) - julianday(day) FROM dailies AS this WHERE game = ? AND day <= ?
AND NOT EXISTS (SELECT 1 FROM dailies WHERE game = this.game AND day = date(this.day, '-1 day'))
ORDER BY day DESC LIMIT 1
"""
"""Its cost grows with the streak, and not with the whole history."""


class Progress(msgspec.Struct, frozen=True):
    """The hand under way, as its cards and every action, and the score before it."""

    deals: int
    totals: tuple[int, ...]
    hands_scored: int
    opening: dict[str, Any]
    moves: tuple[tuple[str, ...], ...]
    stand_ins: tuple[int, ...] = ()
    """The moves, counting from 0, that Sharp made for Expert."""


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


class Store:
    """Changes wait for `commit`, so that a hand is finished and recorded in one transaction."""

    def __init__(self, path: Path) -> None:
        self._database = Database(path)
        self._games: dict[str, SavedGame] = {}
        self._touched = 0
        self._unreadable = False
        rows = self._database.read("SELECT touched, CAST(saved AS BLOB) FROM games ORDER BY 1")
        for self._touched, text in rows:
            try:
                saved = msgspec.convert(json.loads(text), SavedGame)
                self._games[saved.id] = saved
            except ValueError:
                self._unreadable = True

    def notices(self) -> list[str]:
        notices = self._database.notices()
        if self._unreadable:
            self._unreadable = False
            notices.append(_("A saved game is damaged, and cannot be resumed."))
        return notices

    def unfinished(self) -> list[SavedGame]:
        """The one played last comes first."""
        return list(reversed(self._games.values()))

    def save(self, saved: SavedGame) -> None:
        self._games.pop(saved.id, None)
        self._games[saved.id] = saved
        self._touched += 1
        # Python's own encoder, since a seed word may hold bytes that are not UTF-8.
        text = json.dumps(msgspec.to_builtins(saved))
        statement = "REPLACE INTO games VALUES (?, ?, ?)"
        self._database.queue(statement, saved.id, self._touched, text, replaces=saved.id)

    def discard(self, game_id: str) -> None:
        self._games.pop(game_id, None)
        self._database.queue("DELETE FROM games WHERE id = ?", game_id, replaces=game_id)
        self._database.queue("DELETE FROM hands WHERE game_id = ? AND NOT listed", game_id)

    def pass_over(self, game_id: str) -> None:
        """Stop offering a game for this run. It stays in the file, where it might be mended."""
        del self._games[game_id]

    def add_hand(self, game_id: str, record: Record, listed: bool) -> None:
        """A hand that is not listed lasts only as long as its game, and is never exported."""
        self._database.queue(_ADD_HAND, game_id, listed, json.dumps(record, separators=(",", ":")))

    def drop_last_hand(self, game_id: str) -> None:
        self._database.queue(_DROP_HAND, game_id)

    def add_tallies(self, game: str, level: Level, tallies: Mapping[str, int]) -> None:
        """Running totals, so that the Record opens as fast after 50,000 hands as after one."""
        for name, more in tallies.items():
            self._database.queue(
                "INSERT INTO tallies VALUES (?, ?, ?, ?) "
                "ON CONFLICT (game, level, name) DO UPDATE SET total = total + excluded.total",
                *(game, level.value, name, int(more)),
            )

    def add_daily(self, game: str, day: str, result: str) -> None:
        self._database.queue("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", game, day, result)

    def commit(self) -> None:
        self._database.commit()

    def hands_of(self, game_id: str) -> list[Record]:
        """With those that the disk has not taken yet."""
        rows = self._database.read(
            "SELECT record FROM hands WHERE game_id = ? ORDER BY id", game_id
        )
        for statement, values in self._database.waiting.values():
            if statement == _ADD_HAND and values[0] == game_id:
                rows.append(values[2:])
            elif statement == _DROP_HAND and values[0] == game_id:
                del rows[-1:]
        return [json.loads(text) for (text,) in rows]

    def latest_hands(self, count: int, skip: int = 0) -> list[Record]:
        """Newest first. A hand that is damaged is an empty record."""
        query = (
            "SELECT CAST(record AS BLOB) FROM hands WHERE listed ORDER BY id DESC LIMIT ? OFFSET ?"
        )
        return [_record(text) for (text,) in self._database.read(query, count, skip)]

    def tallies(self, game: str, level: Level) -> Counter[str]:
        query = "SELECT name, total FROM tallies WHERE game = ? AND level = ?"
        return Counter(dict(self._database.read(query, game, level.value)))

    def daily(self, game: str, day: date) -> str:
        """The result of that day's first finish, if there was one."""
        query = "SELECT result FROM dailies WHERE game = ? AND day = ?"
        rows = self._database.read(query, game, day.isoformat())
        return str(rows[0][0]) if rows else ""

    def streak(self, game: str, today: date) -> int:
        """Days in a row with a finished daily. Today's may be still to come."""
        last = today if self.daily(game, today) else today - timedelta(1)
        if not self.daily(game, last):
            return 0
        rows = self._database.read(
            _DAYS_TO_START_OF_STREAK, last.isoformat(), game, last.isoformat()
        )
        return int(rows[0][0]) + 1 if rows else 0

    def forget(self) -> None:
        """Let go of the file and all that came from it, so that it can be erased."""
        self._database.waiting.clear()
        self._games.clear()
        self.close()

    def close(self) -> None:
        if self._database.waiting:
            self.commit()
        self._database.close()


def _record(text: bytes) -> Record:
    try:
        record = json.loads(text)
    except ValueError:
        return {}
    return record if isinstance(record, dict) else {}


def every_hand(path: Path) -> Iterator[Record]:
    """Oldest first. It reads a page at a time, so a slow reader never holds up a running game."""
    if not path.exists():
        return
    query = "SELECT id, record FROM hands WHERE id > ? AND listed ORDER BY id LIMIT 200"
    last = 0
    try:
        with closing(connect(path)) as connection:
            while rows := connection.execute(query, (last,)).fetchall():
                for last, text in rows:  # noqa: B007 - `last` is where the next page starts
                    yield json.loads(text)
    except sqlite3.Error as error:
        raise UnusableError(str(error)) from error
    except ValueError as error:
        raise UnusableError(_("hand {n} is damaged", n=last)) from error
