"""The SQLite file: opening it, and carrying on whatever state it or the disk is in."""

import sqlite3
from collections.abc import Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from audiogame.narration.words import _
from audiogame.storage.files import set_aside

VERSION = 1
APPLICATION = int.from_bytes(b"audg")
SCHEMA = f"""
BEGIN;
CREATE TABLE games (id TEXT PRIMARY KEY, touched INTEGER NOT NULL, saved TEXT NOT NULL);
CREATE TABLE hands (
    id INTEGER PRIMARY KEY, game_id TEXT NOT NULL, listed INTEGER NOT NULL, record TEXT NOT NULL
);
CREATE INDEX hands_by_game ON hands (game_id);
CREATE TABLE tallies (
    game TEXT, level TEXT, name TEXT, total INTEGER NOT NULL, PRIMARY KEY (game, level, name)
);
CREATE TABLE dailies (game TEXT, day TEXT, result TEXT NOT NULL, PRIMARY KEY (game, day));
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""

Statement = tuple[str, Sequence[Any]]


class UnusableError(Exception):
    """The message says why, without the file's name."""


class DamagedError(UnusableError):
    pass


def connect(path: Path) -> sqlite3.Connection:
    """Reads only the first page, so that a large file opens as fast as a new one."""
    connection = sqlite3.connect(path, timeout=0.5)
    try:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if application == APPLICATION and version > VERSION:
            raise UnusableError(_("it is from a later version of audiogame"))
        if not tables and not version:
            connection.executescript(SCHEMA)
        elif (application, version) != (APPLICATION, VERSION):
            raise DamagedError(_("it is not a file of audiogame's"))
        # In KiB. The usual 2 MB would fill with old hands, which are seldom read again.
        connection.execute("PRAGMA cache_size = -256")
    except BaseException:
        connection.close()
        raise
    return connection


def _set_journal(connection: sqlite3.Connection, mode: str) -> None:
    """A write-ahead log survives a kill, yet no key waits for the disk. It is folded back on
    closing, since a file that has one cannot be read from a read-only disk."""
    with suppress(sqlite3.OperationalError):
        if connection.execute(f"PRAGMA journal_mode = {mode}").fetchone() == ("wal",):
            connection.execute("PRAGMA synchronous = NORMAL")


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    corrupt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or isinstance(error, DamagedError) or str(error).startswith("no such table")


class Database:
    """Never raises. Writes that fail are kept, and tried again with each later one."""

    def __init__(self, path: Path) -> None:
        self.waiting: dict[Hashable, Statement] = {}
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._notices: list[str] = []
        self._writing = self._warned = False

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def read(self, query: str, *values: object) -> list[Any]:
        for _attempt in range(2):
            try:
                return self._connected().execute(query, values).fetchall()
            except (sqlite3.Error, OSError, UnusableError) as error:
                if not self._recover(error):
                    break
        return []

    def queue(self, statement: str, *values: object, replaces: Hashable = None) -> None:
        """`replaces` names what the statement sets, so that only the latest of its kind waits."""
        self.waiting.pop(replaces, None)
        self.waiting[object() if replaces is None else replaces] = (statement, values)

    def commit(self) -> None:
        """Everything that waits, in one transaction."""
        for _attempt in range(2):
            try:
                connection = self._connected()
                if not self._writing:
                    self._writing = True
                    _set_journal(connection, "WAL")
                with connection:
                    for statement in self.waiting.values():
                        connection.execute(*statement)
                self.waiting.clear()
                return
            except (sqlite3.Error, OSError, UnusableError) as error:
                if not self._recover(error):
                    return

    def close(self) -> None:
        if self._connection:
            with suppress(sqlite3.Error):
                _set_journal(self._connection, "DELETE")
            self._connection.close()
        self._connection = None

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = connect(self._path)
            self._writing = False
        return self._connection

    def _recover(self, error: Exception) -> bool:
        """Whether it is worth trying again at once."""
        if self._connection:
            self._connection.close()
        self._connection = None
        if is_damage(error):
            try:
                aside = set_aside(self._path)
            except OSError as refusal:
                error = refusal
            else:
                notice = _(
                    "The file of saved games was damaged, so a new one is started. "
                    "The old one is kept as {name}.",
                    name=aside.name,
                )
                self._notices.append(notice)
                return True
        if not self._warned:
            self._warned = True
            notice = _("Games cannot be saved: {cause}. You can still play.", cause=_cause(error))
            self._notices.append(notice)
        return False


def _cause(error: Exception) -> str:
    if isinstance(error, UnusableError):
        return _("the file is left untouched, as {reason}", reason=error)
    return {
        sqlite3.SQLITE_FULL: _("the disk is full"),
        sqlite3.SQLITE_READONLY: _("the file or its folder is read-only"),
        sqlite3.SQLITE_CANTOPEN: _("the file or its folder is read-only"),
        sqlite3.SQLITE_BUSY: _("another program has the file locked"),
    }.get(getattr(error, "sqlite_errorcode", 0) & 0xFF) or str(
        getattr(error, "strerror", None) or error
    )
