"""`games.sqlite` on the disk: whose it is, how it is opened, and how it is mended."""

import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from types import NoneType

from audiogame.narration.words import _, listed, ngettext
from audiogame.storage.files import beside, replacing, set_aside, spare_name
from audiogame.storage.salvage import Row, rows_in

VERSION = 2
"""Version 1 gains `NOTES` at its first write. Its saved games are migrated as they are read."""
NOTES = """CREATE TABLE IF NOT EXISTS notes (
    place INTEGER, owner TEXT, note TEXT NOT NULL, PRIMARY KEY (owner, place)
)"""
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
{NOTES};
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
"""A salvaged row is known by the types of its values."""
_MAGIC = b"SQLite format 3\0"
LOST = "lost"
"""In place of a total. Like any total that is not a number, it calls for a recount."""
JOURNALS = ("-journal", "-wal")
"""The second is left only by version 0.1, and by other programs."""


class UnusableError(Exception):
    """The file cannot be used as it is. The message says why, as a clause."""


class ForeignError(UnusableError):
    """It is not this game's to change: it is another program's, or a later version's."""


FAULTS = (sqlite3.Error, OSError, UnusableError)


def cause_of(error: Exception) -> str:
    return {
        sqlite3.SQLITE_FULL: _("the disk is full"),
        sqlite3.SQLITE_IOERR: _("the disk is full or failing"),
        sqlite3.SQLITE_READONLY: _("the file or its folder is read-only"),
        sqlite3.SQLITE_CANTOPEN: _("the file or its folder is read-only"),
        sqlite3.SQLITE_BUSY: _("another program has the file locked"),
    }.get(_code(error)) or str(getattr(error, "strerror", None) or error)


def is_damage(error: Exception) -> bool:
    """As opposed to a disk that is full, read-only or busy."""
    corrupt = _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return corrupt or str(error).startswith(("no such table", "unsupported file format"))


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _header(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(100)


def is_ours(path: Path) -> bool:
    """Never while it is open: on POSIX, closing any handle of a file drops SQLite's locks."""
    header = _header(path)
    if header.startswith(_MAGIC) and len(header) == 100:
        return int.from_bytes(header[68:72]) == APPLICATION
    marks = ('{"format":', '{"id": ')
    return not header or any(str(row[-1]).startswith(marks) for _id, _table, row in _salvaged(path))


def _vouch_for(path: Path) -> None:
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


def _connect(name: str) -> sqlite3.Connection:
    connection = sqlite3.connect(name, timeout=0.25, uri=True, check_same_thread=False)
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def connect(path: Path) -> sqlite3.Connection:
    """For playing. It reads only the first page, so a large file opens as fast as a new one."""
    if path.exists() and path.stat().st_size:
        _vouch_for(path)
        for journal, is_own in _own_journals(path).items():
            if not is_own:
                set_aside(journal)
    else:
        for ending in JOURNALS:
            with suppress(FileNotFoundError):
                set_aside(beside(path, ending))
        with closing(_connect(":memory:")) as blank:
            blank.executescript(SCHEMA)
            install(blank, path)
    connection = _connect(f"{path.absolute().as_uri()}?mode=rw")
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
    """Changes nothing. Where SQLite would have to recover the file first, this reads a copy."""
    _vouch_for(path)
    with tempfile.TemporaryDirectory() as folder:
        connection = _connect(f"{path.absolute().as_uri()}?mode=ro")
        if (journals := _own_journals(path)) and not _is_being_written(connection, journals):
            connection.close()
            for each in (path, *filter(journals.get, journals)):
                shutil.copyfile(each, Path(folder, each.name))
            connection = _connect(Path(folder, path.name).as_uri())
        with closing(connection):
            yield connection


def _is_being_written(connection: sqlite3.Connection, journals: dict[Path, bool]) -> bool:
    """A running game's journal comes and goes, and SQLite waits for it."""
    if any(journal.name.endswith("-wal") for journal in journals):
        return False
    try:
        connection.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return True


def install(source: sqlite3.Connection, path: Path) -> None:
    """Make the file a copy of that database, in one step."""
    with replacing(path) as draft, closing(_connect(draft.as_uri())) as target:
        source.backup(target)


def _salvaged(path: Path) -> Iterator[tuple[int, str, Row]]:
    for row_id, row in rows_in(path):
        if table := _TABLE_OF.get(tuple(map(type, row))):
            yield row_id, table, row


def salvage(path: Path) -> tuple[sqlite3.Connection, str]:
    """A temporary database of every row that can be read, and a sentence on those that cannot."""
    connection, kept = _connect(""), Counter[str]()
    connection.executescript(SCHEMA)
    with connection:
        for row_id, table, row in _salvaged(path):
            values = (row_id, *row[1:]) if table == "hands" else row
            statement = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})"
            kept[table] += connection.execute(statement, values).rowcount
    counts = {table: _rows_listed(path, table) for table in _TABLE_OF.values()}
    lost = Counter({table: n for table, n in counts.items() if n}) - kept
    parts = {
        "games": ngettext("{count} unfinished game", "{count} unfinished games", lost["games"]),
        "hands": ngettext("{count} finished hand", "{count} finished hands", lost["hands"]),
        "tallies": _("some of the Record's totals"),
        "dailies": ngettext("{count} daily result", "{count} daily results", lost["dailies"]),
        "notes": _("some of the log, or of your practice"),
    }
    if lost["tallies"] or (counts["tallies"] is None and not kept["tallies"]):
        with connection:
            connection.execute(f"INSERT OR IGNORE INTO tallies VALUES ('', '', '', '{LOST}')")
    if lost:
        what = listed(map(parts.__getitem__, lost))
        return connection, _("It has lost {lost}. Everything else is kept.", lost=what)
    del counts["notes"]  # Version 1 has none.
    if None in counts.values():
        return connection, ngettext(
            "All that could be read is kept, with {count} finished hand. There may have been more.",
            "All that could be read is kept, with {count} finished hands. "
            "There may have been more.",
            kept["hands"],
        )
    return connection, _("Nothing was lost.")


def _rows_listed(path: Path, table: str) -> int | None:
    """A table's index knows how many rows it had, and so does the table, if its index is lost."""
    with closing(_connect(f"{path.absolute().as_uri()}?immutable=1")) as damaged:
        index = "hands_by_game" if table == "hands" else f"sqlite_autoindex_{table}_1"
        for how in (f"INDEXED BY {index}", "NOT INDEXED"):
            with suppress(sqlite3.Error):
                return int(damaged.execute(f"SELECT count(rowid) FROM {table} {how}").fetchone()[0])
    return None


def mend(path: Path) -> str:
    """Rebuild the file from what can be read of it. Returns the words for the player."""
    kept, loss = salvage(path)
    with closing(kept):
        copy = spare_name(path)
        with replacing(copy) as draft:
            shutil.copyfile(path, draft)
        try:
            install(kept, path)
        except FAULTS:
            copy.unlink()  # Or each try on a full disk would leave one more.
            raise
    return _(
        "The file of saved games was damaged, and has been mended. {loss} "
        "The damaged one is kept as {name}.",
        loss=loss,
        name=copy.name,
    )
