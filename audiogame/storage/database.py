"""The open file of games. A thread writes to it, so that no key waits for a slow disk."""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Lock, RLock, Thread
from typing import Any, TypeVar

from audiogame.narration.words import _
from audiogame.storage import games_file
from audiogame.storage.games_file import (
    FAULTS,
    NOTES,
    VERSION,
    ForeignError,
    UnusableError,
    cause_of,
    is_damage,
)

Statement = tuple[str, Sequence[Any]]
R = TypeVar("R")


class Database:
    """Writes that fail are kept, and tried again."""

    patience: float | None = 0.02
    """Seconds that a commit is waited for. A usual disk is done before the move is announced."""

    def __init__(self, path: Path, claim: Callable[[], None]) -> None:
        """`claim` makes the folder, and raises unless this copy of the game may write to it."""
        self.trouble = ""
        """Why the file cannot be written, or read, as of the last try."""
        self.openings = 0
        """It grows whenever the file may hold something else than it did."""
        self._path = path
        self._claim = claim
        self._connection: sqlite3.Connection | None = None
        self._inode = 0
        self._staged: dict[Hashable, Statement] = {}
        self._waiting: dict[Hashable, Statement] = {}
        self._notices: list[str] = []
        self._using_file = RLock()
        self._using_queue = Lock()

    def notices(self) -> list[str]:
        return [self._notices.pop(0) for _notice in range(len(self._notices))]

    def queue(self, statement: str, *values: object, replaces: Hashable = None) -> None:
        """`replaces` names what the statement sets, so that only the latest of its kind waits."""
        self._staged.pop(replaces, None)
        self._staged[object() if replaces is None else replaces] = (statement, values)

    def commit(self) -> None:
        """Everything that has been queued goes into one transaction."""
        with self._using_queue:
            for key, statement in self._staged.items():
                self._waiting.pop(key, None)
                self._waiting[key] = statement
        self._staged = {}
        writer = Thread(target=self.write, name="saving")
        writer.start()
        writer.join(self.patience)

    def retry(self) -> None:
        """Also if the file has been removed, before another copy of the game takes its place."""
        removed = self._connection and not os.path.lexists(self._path)
        if (self.trouble or removed) and self._using_file.acquire(blocking=False):
            self._using_file.release()
            Thread(target=self.write, name="saving").start()

    @property
    def is_behind(self) -> bool:
        """Something is unsaved, and the disk is not just being slow."""
        return bool(self._waiting) and not self.write()

    @property
    def is_settled(self) -> bool:
        """All that was committed is on the disk, or the disk has failed. It never waits."""
        return not self._waiting or bool(self.trouble)

    @contextmanager
    def unwritten(self) -> Iterator[list[Statement]]:
        """What the file lacks. Nothing is written meanwhile, so reads and this make a whole."""
        with self._using_file:
            yield [*self._waiting.values(), *self._staged.values()]

    def read(self, query: str, *values: object) -> list[Any]:
        """Raises `UnusableError` where there may be rows that cannot be had."""
        with self._using_file:
            try:
                if not (self._connection or self._path.exists()):
                    return []
                return self._mending(lambda file: file.execute(query, values).fetchall())
            except ForeignError as error:
                self._fail(error)
                return []
            except FAULTS as error:
                words = _(
                    "Saved games cannot be opened: {cause}. You can still play.",
                    cause=cause_of(error),
                )
                self._fail(error, words)
                raise UnusableError(cause_of(error)) from error

    def write(self) -> bool:
        """Waits for the disk. Whether nothing is left unsaved."""
        with self._using_file:
            with self._using_queue:
                batch = dict(self._waiting)
            try:
                if batch or self._connection or self._path.exists():
                    self._mending(lambda file: self._execute(file, list(batch.values())))
            except FAULTS as error:
                self._fail(error)
                return not batch
            with self._using_queue:
                self._waiting = {k: s for k, s in self._waiting.items() if batch.get(k) is not s}
            if self.trouble and (batch or self._connection):
                self._notices.append(_("Saving works again, and nothing was lost."))
            self.trouble = ""
            return True

    def close(self, saving: bool = True) -> bool:
        """Whether nothing is left unsaved."""
        with self._using_file:
            saved = not (saving and (self._waiting or self._connection)) or self.write()
            self._waiting, self._staged = {}, {}
            self._disconnect()
            return saved

    def _execute(self, connection: sqlite3.Connection, statements: list[Statement]) -> None:
        self._claim()
        try:
            with connection:
                connection.execute("SELECT 1 FROM games LIMIT 1")
                if statements:
                    connection.execute("BEGIN")
                    connection.execute(NOTES)
                for statement in statements:
                    connection.execute(*statement)
                if statements and connection.execute("PRAGMA user_version").fetchone() < (VERSION,):
                    connection.execute(f"PRAGMA user_version = {VERSION}")
        except sqlite3.OperationalError as error:
            # That one comes after the commit, so trying again would count a hand twice.
            if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_DIR_FSYNC:
                raise

    def _mending(self, act: Callable[[sqlite3.Connection], R]) -> R:
        try:
            return act(self._connected())
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
        self._disconnect()
        self._claim()
        self._notices.append(games_file.mend(self._path))
        return act(self._connected())

    def _connected(self) -> sqlite3.Connection:
        if not self._path.exists():
            self._claim()
            if self._connection:  # What is open can still be read, though it has no name.
                games_file.install(self._connection, self._path)
                self._notices.append(
                    _("The file of saved games was removed. It has been put back, whole.")
                )
        if self._connection and self._path.stat().st_ino != self._inode:
            self._disconnect()
        if self._connection is None:
            self._connection = games_file.connect(self._path)
            self._inode = self._path.stat().st_ino
            self.openings += 1
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _fail(self, error: Exception, words: str = "") -> None:
        cause = cause_of(error)
        if not self.trouble:
            usual = _("Games cannot be saved: {cause}. You can still play.", cause=cause)
            self._notices.append(words or usual)
        self.trouble = cause
