"""The file `games.sqlite`: its schema, how it is recognised, and how it is opened."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath
from types import NoneType
from urllib.parse import quote

from audiogame.narration.causes import reason
from audiogame.narration.words import _
from audiogame.storage.files import beside, replacing, set_aside
from audiogame.storage.salvage import Row, rows_in

VERSION = 3
"""The version of the file.

An older file gains `NOTES` and `LISTED_HANDS` at its first write. Saved games and daily results of
versions 1 and 2 are migrated as they are read.
"""
NOTES = """CREATE TABLE IF NOT EXISTS notes (
    place INTEGER, owner TEXT, note TEXT NOT NULL, PRIMARY KEY (owner, place)
)"""
LISTED_HANDS = "CREATE INDEX IF NOT EXISTS listed_hands ON hands (id, listed) WHERE listed"
"""The index by which hands are counted without being read."""
HAS_NOTES = "SELECT 1 FROM sqlite_master WHERE name = 'notes'"
DROP_A_GAME = (
    "DELETE FROM games WHERE id = ?",
    "DELETE FROM hands WHERE game_id = ? AND NOT listed",
    "DELETE FROM notes WHERE owner = ?",
)
"""Given a game's id, these delete all of it but the hands that are listed in the Record."""
APPLICATION = int.from_bytes(b"audg")
"""The number in the file's header that marks it as this game's."""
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
{NOTES};
{LISTED_HANDS};
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
_TABLE_OF: dict[tuple[type, ...], str] = {
    (str, int, str): "games",
    (NoneType, str, int, str): "hands",
    (str, str, str, int): "tallies",
    (str, str, str): "dailies",
    (int, str, str): "notes",
}
"""The table that a salvaged row belongs to, by the types of its values."""
_MAGIC = b"SQLite format 3\0"
TABLES = tuple(_TABLE_OF.values())
JOURNALS = ("-journal", "-wal")
"""The endings of SQLite's journal files. Only version 0.1 and other programs leave a "-wal"."""


class UnusableError(Exception):
    """The file of saved games cannot be used as it is. The message says why, as a clause."""


class ForeignError(UnusableError):
    """The file is not this game's to change: it is another program's, or a later version's."""


class DamagedError(UnusableError):
    """A check of the whole file of saved games, or of a backup, has found damage."""


FAULTS = (sqlite3.Error, OSError, UnusableError)
"""Every exception that using the file of saved games may raise."""


def cause_of(error: Exception) -> str:
    """Why a file could not be used, as a clause for the player, such as "the disk is full"."""
    return {
        sqlite3.SQLITE_FULL: _("the disk is full"),
        sqlite3.SQLITE_IOERR: _("the system could not read or write the file"),
        sqlite3.SQLITE_READONLY: _("the file or its folder is read-only"),
        sqlite3.SQLITE_CANTOPEN: _("the system would not open the file, or its journal"),
        sqlite3.SQLITE_BUSY: _("another program has the file locked"),
    }.get(_code(error)) or (str(error) if isinstance(error, UnusableError) else reason(error))


def is_damage(error: Exception) -> bool:
    """Whether an error means that the file is corrupt, and not a full, read-only or busy disk.

    SQLite has no code of its own for a lost table or an unknown format, so its message is read.
    """
    if isinstance(error, DamagedError):
        return True
    corrupt = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or str(error).startswith(("no such table", "unsupported file format"))


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def has_a_header(path: Path) -> bool:
    """Whether the file starts with a whole SQLite header.

    As with `is_ours`, never ask while the file is open.
    """
    header = _header(path)
    return header.startswith(_MAGIC) and len(header) == 100


def is_ours(path: Path) -> bool:
    """Whether the game wrote the file, or a crash has left nothing in it that anyone could want.

    Never ask while the file is open: on POSIX, closing any handle of it drops SQLite's locks.
    """
    if has_a_header(path):
        return int.from_bytes(_header(path)[68:72]) == APPLICATION
    marks = ('{"format":', '{"id": ')
    has_our_rows = any(str(row[-1]).startswith(marks) for _table, row in readable_rows(path))
    return has_our_rows or _is_wiped(path)


def _is_wiped(path: Path) -> bool:
    """Whether it holds only zeros, or only a part of SQLite's header."""
    with path.open("rb") as file:
        if _MAGIC.startswith(file.read(len(_MAGIC))) and path.stat().st_size < 100:
            return True
        file.seek(0)
        return not any(block.strip(b"\0") for block in iter(lambda: file.read(2**20), b""))


def require_ours(path: Path) -> None:
    """Raise `ForeignError` if the file is another program's, or a later version's."""
    if not is_ours(path):
        raise ForeignError(
            _(
                "{name} is not this game's file, so move it out of {folder}",
                name=path.name,
                folder=path.parent,
            )
        )
    header = _header(path)
    if header.startswith(_MAGIC) and int.from_bytes(header[60:64]) > VERSION:
        raise ForeignError(_("the file is from a later version, so install that one"))


def _own_journals(path: Path) -> dict[Path, bool]:
    """Each journal beside the file, and whether it belongs to it.

    SQLite does not ask. It would apply a killed game's journal to a backup that was put back.
    """
    header, found = _header(path), {}
    if (log := beside(path, "-wal")).exists():
        found[log] = header[18:19] == b"\2"  # The file says that it has a write-ahead log.
    with suppress(FileNotFoundError):
        # A journal holds the header as it was. A commit adds 1 to the count of changes in it.
        before = beside(path, "-journal").read_bytes().partition(_MAGIC)[2][8:12]
        changes = int.from_bytes(header[24:28]) - int.from_bytes(before)
        found[beside(path, "-journal")] = not before or changes in (0, 1)
    return found


def set_journals_aside(path: Path) -> None:
    """Rename a database's journal files out of the way, before a new file takes its place.

    SQLite would otherwise apply the old file's journals to the new one.
    """
    for ending in JOURNALS:
        with suppress(FileNotFoundError):
            set_aside(beside(path, ending))


def address(path: PurePath, query: str) -> str:
    """The `file:` URI by which SQLite opens an absolute path, with a query such as "mode=ro".

    `Path.as_uri` makes the server of a Windows share the address's host, which SQLite refuses.
    """
    return f"file:///{quote(os.fsencode(path.as_posix().removeprefix('/')))}?{query}"


def blank() -> sqlite3.Connection:
    """Open a new temporary database that has the game's tables, and no rows."""
    connection = _connect("")
    connection.executescript(SCHEMA)
    return connection


def open_draft(draft: Path) -> sqlite3.Connection:
    """Open a draft file from `files.replacing` for fast writing, with no journal and no syncing.

    `replacing` forces the draft to the disk, so SQLite need not.
    """
    connection = _connect(address(draft, "mode=rw"))
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute("PRAGMA synchronous = OFF")
    return connection


def open_damaged(path: Path) -> sqlite3.Connection:
    """Open a damaged file for reading, with no lock taken and no journal applied."""
    return _connect(address(path.absolute(), "mode=ro&immutable=1"))


def is_whole(file: sqlite3.Connection) -> bool:
    """Whether SQLite finds no fault in any page, and every table is there."""
    tables = {name for (name,) in file.execute("SELECT name FROM sqlite_master")}
    has_tables = tables | {"notes"} >= {*TABLES}
    return has_tables and file.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _connect(name: str) -> sqlite3.Connection:
    connection = sqlite3.connect(name, timeout=0.25, uri=True, check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def connect(path: Path) -> sqlite3.Connection:
    """Open the file of saved games for reading and writing, creating it if it is missing or empty.

    It reads only the first page, so a large file opens as fast as a new one.
    """
    if path.exists() and path.stat().st_size:
        require_ours(path)
        for journal, is_own in _own_journals(path).items():
            if not is_own:
                set_aside(journal)
    else:
        set_journals_aside(path)
        with closing(blank()) as empty:
            install(empty, path)
    connection = _connect(address(path.absolute(), "mode=rw"))
    try:
        # With no write-ahead log, the one file is whole after every commit.
        connection.execute("PRAGMA journal_mode = DELETE")
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")  # Or a salvage might bring a row back.
        # In KiB. The usual 2 MB would fill with old hands, which are seldom read again.
        connection.execute("PRAGMA cache_size = -256")
    except BaseException:
        connection.close()
        raise
    return connection


@contextmanager
def opened_to_read(path: Path) -> Iterator[sqlite3.Connection]:
    """Yield a connection for reading a file of saved games, without changing anything on the disk.

    Where SQLite would have to recover the file from its journal first, this reads a copy.
    """
    require_ours(path)
    with tempfile.TemporaryDirectory() as folder:
        connection = _connect(address(path.absolute(), "mode=ro"))
        if (journals := _own_journals(path)) and not _is_being_written(connection, journals):
            connection.close()
            for each in (path, *filter(journals.get, journals)):
                shutil.copyfile(each, Path(folder, each.name))
            connection = _connect(address(Path(folder, path.name), "mode=rw"))
        with closing(connection):
            yield connection


def _is_being_written(connection: sqlite3.Connection, journals: dict[Path, bool]) -> bool:
    """Whether the journal belongs to a running game, and was not left by a crash.

    A running game's journal comes and goes, and SQLite waits for it.
    """
    if any(journal.name.endswith("-wal") for journal in journals):
        return False
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return True


def install(source: sqlite3.Connection, path: Path) -> None:
    """Replace the file at `path` with a copy of an open database, atomically."""
    with replacing(path) as draft, closing(open_draft(draft)) as target:
        source.backup(target)


def readable_rows(path: Path) -> Iterator[tuple[str, Row]]:
    """Each row that can be read straight from the file's pages, with its table's name."""
    for row_id, row in rows_in(path):
        if table := _TABLE_OF.get(tuple(map(type, row))):
            yield table, (row_id, *row[1:]) if table == "hands" else row
