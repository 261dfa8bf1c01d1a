"""Saving and reading unfinished games, finished hands and the Record."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from audiogame.narration.words import _
from audiogame.storage import games_file, recovery
from audiogame.storage.backing_up import ERASED, BackupKeeper
from audiogame.storage.database import Database
from audiogame.storage.games_file import FAULTS, UnusableError, cause_of, is_damage
from audiogame.storage.notes import Notes

HandRecord = dict[str, Any]
"""One finished hand, as the JSON object that `audiogame export --json` prints."""

_SAVE_GAME = """
INSERT INTO games VALUES (?, ?, ?)
ON CONFLICT (id) DO UPDATE SET touched = excluded.touched, saved = excluded.saved
"""
_DROP_GAME, _DROP_UNLISTED_HANDS = games_file.DROP_A_GAME[:2]
_ADD_HAND = "INSERT INTO hands (game_id, listed, record) VALUES (?, ?, ?)"
_DROP_HAND = "DELETE FROM hands WHERE id = (SELECT max(id) FROM hands WHERE game_id = ?)"
_ADD_TALLY = """
INSERT INTO tallies VALUES (?, ?, ?, ?)
ON CONFLICT (game, level, name) DO UPDATE SET total = total + excluded.total
"""
_ADD_DAILY = "INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)"
_DAYS_TO_START_OF_STREAK = """
SELECT julianday(?2) - julianday(day) FROM dailies AS this WHERE game = ?1 AND day <= ?2
AND EXISTS (SELECT 1 FROM dailies WHERE game = ?1 AND day = ?2)
AND NOT EXISTS (SELECT 1 FROM dailies WHERE game = this.game AND day = date(this.day, '-1 day'))
ORDER BY day DESC LIMIT 1
"""
"""A query for how many days before a given one its run of finished dailies began.

Its cost grows with the streak, and not with the whole history.
"""


class Store:
    """The player's saved data: unfinished games, finished hands, totals, daily results and notes.

    Changes wait for `commit`, so that a hand is finished and recorded in one transaction. Every
    answer includes the changes that are not on the disk yet. One that needs a file which cannot be
    read raises `UnusableError`: such a file is never taken for empty. A damaged hand is returned as
    an empty record.

    A hand is "listed" if it counts in the Record and in exports.
    """

    def __init__(self, path: Path, claim: Callable[[], None]) -> None:
        """Open the store at `path`. `claim` makes its folder, or raises if it may not."""
        self.database = Database(path, claim)
        self.keeper = BackupKeeper(self.database)
        self.notes = Notes(self.database)
        self._games: dict[str, str] = {}
        self._touched = 0
        self._opening: int | None = None
        with suppress(UnusableError):
            self.catch_up()

    def notices(self) -> list[str]:
        """Take the sentences about saved data that the player has not yet been told."""
        if not self.database.trouble:
            with suppress(UnusableError):
                self.catch_up()
        return self.database.notices()

    def tell(self, notice: str) -> None:
        """Keep a sentence about saved data for the player, until `notices` takes it."""
        self.database.tell(notice)

    def catch_up(self) -> None:
        """Load the unfinished games into memory, unless that was done since the file was opened."""
        if self._opening == self.database.openings:
            return
        with self.database.unwritten() as unwritten:
            query = "SELECT id, saved, CAST(touched AS INTEGER) FROM games ORDER BY 3"
            rows = self.database.read(query)
            self._touched = max([self._touched, *(row[2] for row in rows)])
            texts = {row[0]: row[1] for row in rows}
            for statement, (game_id, *values) in unwritten:
                if statement in (_SAVE_GAME, _DROP_GAME):
                    texts.pop(game_id, None)
                if statement == _SAVE_GAME:
                    texts[game_id] = values[1]
            # Any that the file lacks was on a damaged page, and is written again.
            known, self._games, self._opening = self._games, texts, self.database.openings
        if missing := [game_id for game_id in known if texts.get(game_id) != known[game_id]]:
            for game_id in missing:
                self.save(game_id, known[game_id])
            self.commit()

    def unfinished(self) -> Mapping[str, str]:
        """The saved text of each unfinished game, by its id. The one saved last comes last."""
        return self._games

    def save(self, game_id: str, text: str) -> None:
        """Stage an unfinished game's text for saving, in place of its earlier text."""
        self._games.pop(game_id, None)
        self._games[game_id] = text
        self._touched += 1
        self.database.queue(_SAVE_GAME, game_id, self._touched, text, replaces=game_id)

    def discard(self, game_id: str) -> None:
        """Stage the deletion of an unfinished game and its notes. Its listed hands are kept.

        Unlike `erase`, this leaves the game in the backups.
        """
        self._games.pop(game_id, None)
        self.database.queue(_DROP_GAME, game_id, replaces=game_id)
        self.database.queue(_DROP_UNLISTED_HANDS, game_id)
        self.notes.drop_all(game_id)

    def erase(self, game_ids: Iterable[str]) -> None:
        """Delete games that the player wants gone, from the backups and damaged copies too.

        Unlike most changes, this one commits at once.
        """
        for game_id in game_ids:
            self.discard(game_id)
            self.notes.append(ERASED, game_id)
        self.commit()
        self.keeper.catch_up()

    def add_hand(self, game_id: str, record: HandRecord, listed: bool) -> None:
        """Stage a finished hand's record, as part of a game.

        A hand that is not listed lasts only as long as its game, and is never exported.
        """
        self.database.queue(_ADD_HAND, game_id, listed, json.dumps(record, separators=(",", ":")))

    def drop_last_hand(self, game_id: str) -> None:
        """Stage the deletion of a game's most recently finished hand."""
        self.database.queue(_DROP_HAND, game_id)

    def add_tallies(self, game: str, level: str, tallies: Mapping[str, int]) -> None:
        """Stage additions to the Record's running totals, by name, for one game and level.

        Totals are kept so that the Record opens as fast after 50,000 hands as after one.
        """
        for name, more in tallies.items():
            self.database.queue(_ADD_TALLY, game, level, name, int(more))

    def add_daily(self, game: str, day: str, result: str) -> None:
        """Stage the result of a day's daily deal, unless that day already has one."""
        self.database.queue(_ADD_DAILY, game, day, result)

    def commit(self) -> None:
        """Write all the staged changes to the disk as one transaction, in the background."""
        self.database.commit()

    def count_hands(self, game_id: str | None = None) -> int:
        """How many finished hands one game has, or with no id, how many hands are listed."""
        with self.database.unwritten():
            added, dropped = self._unwritten_hands(game_id)
            rows = self.database.read(
                f"SELECT count(*) FROM hands WHERE {_among(game_id)}", game_id
            )
        return sum(row[0] for row in rows) + len(added) - dropped

    def latest_hands(
        self, count: int, skip: int = 0, game_id: str | None = None
    ) -> list[HandRecord]:
        """Up to `count` finished hands, newest first, after skipping the `skip` newest.

        They are those of one game, or with no id, all that are listed.
        """
        with self.database.unwritten():
            added, dropped = self._unwritten_hands(game_id)
            query = f"SELECT record FROM hands WHERE {_among(game_id)} ORDER BY id DESC"
            skipped = max(0, skip - len(added)) + dropped
            rows = self.database.read(f"{query} LIMIT ?2 OFFSET ?3", game_id, count, skipped)
        return list(map(_record, [*added[::-1][skip:], *(row[0] for row in rows)][:count]))

    def hands(self, game_id: str | None = None) -> Iterator[HandRecord]:
        """Yield the finished hands of one game, or with no id, all that are listed, oldest first.

        Hands that are finished after the first has been yielded are left out.
        """
        with self.database.unwritten():
            added, dropped = self._unwritten_hands(game_id)
            query = f"SELECT id FROM hands WHERE {_among(game_id)} ORDER BY id DESC"
            newest = self.database.read(f"{query} LIMIT 1 OFFSET ?2", game_id, dropped)
        for row_id, text in _rows(self.database.read, game_id, 0) if newest else ():
            if row_id > newest[0][0]:
                break
            yield _record(text)
        yield from map(_record, added)

    def _unwritten_hands(self, game_id: str | None) -> tuple[list[str], int]:
        """The hands that the file still lacks, and how many of its last ones are to be deleted."""
        added: list[str] = []
        dropped = 0
        with self.database.unwritten() as unwritten:
            for statement, values in unwritten:
                if statement == _ADD_HAND and (
                    values[0] == game_id if game_id is not None else values[1]
                ):
                    added.append(values[2])
                elif statement == _DROP_HAND and values[0] == game_id:
                    if added:
                        added.pop()
                    else:
                        dropped += 1
        return added, dropped

    def has_field(self, game_id: str, name: str) -> bool:
        """Whether the record of any finished hand of that game has a field with this name."""
        mark = json.dumps(name)
        query = "SELECT 1 FROM hands WHERE game_id = ? AND instr(record, ?) LIMIT 1"
        with self.database.unwritten():
            added, _dropped = self._unwritten_hands(game_id)
            return any(mark in text for text in added) or bool(
                self.database.read(query, game_id, mark)
            )

    def tallies(self, game: str) -> defaultdict[str, Counter[str]]:
        """The Record's running totals for one game, by level and then by the total's name."""
        query = "SELECT * FROM tallies WHERE game = ? AND typeof(total) = 'integer'"
        found = defaultdict[str, Counter[str]](Counter)
        with self.database.unwritten() as unwritten:
            rows = self.database.read(query, game)
            rows += [values for statement, values in unwritten if statement == _ADD_TALLY]
        for its_game, level, name, total in rows:
            if its_game == game:
                found[level][str(name)] += total
        return found

    def clear_damaged_tallies(self) -> bool:
        """Stage the deletion of any totals that are not numbers. Returns whether there were any."""
        damaged = "FROM tallies WHERE typeof(total) != 'integer'"
        with self.database.unwritten() as unwritten:
            is_cleared = any(statement == f"DELETE {damaged}" for statement, _values in unwritten)
            if is_cleared or not self.database.read(f"SELECT 1 {damaged}"):
                return False
        self.database.queue(f"DELETE {damaged}")
        return True

    def daily(self, game: str, day: date) -> str:
        """The result of the first finish of that day's daily deal, or else nothing."""
        key = (game, day.isoformat())
        with self.database.unwritten() as unwritten:
            rows = self.database.read("SELECT * FROM dailies WHERE game = ? AND day = ?", *key)
            rows += [row for each, row in unwritten if each == _ADD_DAILY and row[:2] == key]
        return str(rows[0][2]) if rows else ""

    def dailies(self, game: str) -> dict[str, str]:
        """The result of every finished daily deal of one game, by its date, oldest first."""
        with self.database.unwritten() as unwritten:
            rows = [row for each, row in unwritten if each == _ADD_DAILY and row[0] == game]
            rows += self.database.read("SELECT * FROM dailies WHERE game = ?", game)
        return dict(sorted({str(day): str(result) for _game, day, result in rows}.items()))

    def streak(self, game: str, today: date) -> int:
        """How many days in a row the daily deal has been finished, up to today or yesterday."""
        last, days = today if self.daily(game, today) else today - timedelta(1), 0
        while self.daily(game, last - timedelta(days)):
            day = (last - timedelta(days)).isoformat()
            rows = self.database.read(_DAYS_TO_START_OF_STREAK, game, day)
            days += 1 + sum(int(row[0] or 0) for row in rows)
        return days

    @contextmanager
    def forgetting(self) -> Iterator[None]:
        """Close the file unsaved, drop all that was read, and keep it closed while it is erased."""
        with self.database.unwritten():
            self._games = {}
            self.notes.forget()
            self.database.close(saving=False)
            yield

    def restore(self, backup: Path) -> Generator[float, None, Path | None]:
        """Replace all the saved data with a backup's, and load its unfinished games.

        It yields the share that is done. It returns the path of a new backup of what was replaced,
        or None if there was no file.
        """
        before = yield from self.keeper.restore(backup)
        self._games = {}
        self.catch_up()
        return before

    def do_chores(self, now: float) -> None:
        """Do the periodic chores: retry a write that failed, and start a backup if one is due."""
        self.database.retry()
        self.keeper.do_chores(now)

    def close(self) -> bool:
        """Save, update the backup, and close the file. Returns whether nothing is left unsaved."""
        self.keeper.close()
        return self.database.close()


def _among(game_id: str | None) -> str:
    """The SQL condition for one game's hands, or with no id, for all the listed hands."""
    return "?1 IS NULL AND listed" if game_id is None else "game_id = ?1"


def _rows(
    read: Callable[..., list[Any]], game_id: str | None, after: int
) -> Iterator[tuple[int, object]]:
    """Yield the id and text of each hand after the row id `after`.

    They are read a few at a time, so that a slow reader never holds up a game that is saving.
    """
    query = f"SELECT id, record FROM hands WHERE {_among(game_id)} AND id > ?2 ORDER BY id LIMIT 50"
    while rows := read(query, game_id, after):
        yield from rows
        after = rows[-1][0]


def _record(text: Any) -> HandRecord:
    """A hand's record from its stored text, or an empty one if the text is damaged."""
    try:
        record = json.loads(text)
    except (ValueError, TypeError, RecursionError):
        return {}
    is_hand = isinstance(record, dict) and {"format", "game", "plays", "score"} <= record.keys()
    return record if is_hand else {}


def every_hand(path: Path, tell: Callable[[str], object] = print) -> Iterator[HandRecord]:
    """Yield every listed hand in a file of saved games, oldest first, without changing the file.

    If the file is damaged or missing, it yields what can be recovered, and passes `tell` a sentence
    that says so.
    """
    last = 0

    def rest(file: sqlite3.Connection) -> Iterator[HandRecord]:
        nonlocal last
        for row in _rows(lambda query, *values: file.execute(query, values).fetchall(), None, last):
            last = row[0]
            yield _record(row[1])

    try:
        if not recovery.needs_recovery(path):
            try:
                if path.exists():
                    with games_file.opened_to_read(path) as file:
                        yield from rest(file)
                return
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
        recovered, outcome = recovery.recover(path)
        with closing(recovered):
            yield from rest(recovered)
        if path.exists():
            tell(_("The file of saved games is damaged. {outcome}", outcome=outcome))
        else:
            tell(_("The file of saved games is missing. {outcome}", outcome=outcome))
    except FAULTS as error:
        raise UnusableError(cause_of(error)) from error
