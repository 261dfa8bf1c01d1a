"""Rebuilding a damaged `games.sqlite` from the rows that can be read, and from a backup."""

import shutil
import sqlite3
from collections import Counter
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from audiogame.narration.words import _, listed, ngettext
from audiogame.storage import backups, games_file
from audiogame.storage.backups import Backup
from audiogame.storage.files import name_for_damaged_copy, replacing
from audiogame.storage.games_file import FAULTS, TABLES
from audiogame.storage.salvage import PAGE

LOST = "lost"
"""A marker that is stored in place of one of the Record's totals, to call for a recount.

Any total that is not a number has that effect.
"""


def needs_recovery(path: Path) -> bool:
    """Whether the file of saved games must be rebuilt before SQLite may open it.

    That is so if it is missing but has a backup, or is the game's but has lost its header.

    SQLite would take an empty file for a new one. A file that has lost every mark of its owner is
    taken for the game's only if it is made of whole pages, and lies beside the game's backup.
    """
    if not path.exists():
        return bool(backups.every(path))
    if games_file.has_a_header(path):
        return False
    is_whole_pages = path.stat().st_size % PAGE == 0
    return games_file.is_ours(path) or (is_whole_pages and bool(backups.every(path)))


def readable_part(path: Path) -> sqlite3.Connection:
    """A temporary database of every row that can still be read from a damaged file."""
    rebuilt = games_file.blank()
    if path.exists():
        _add_rows(rebuilt, path, TABLES)
    return rebuilt


def recover(path: Path) -> tuple[sqlite3.Connection, str]:
    """Rebuild a damaged file of games into a temporary database, using the newest backup too.

    Returns that database, and sentences that tell the player what was recovered. The file is not
    changed. Its own rows are the newer, so the backup only fills the tables that are short.
    """
    rebuilt = readable_part(path)
    expected = {table: _rows_listed(path, table) for table in TABLES}
    if expected["notes"] is None and _version(path) == 1:
        expected["notes"] = 0
    own = _counts(rebuilt)
    short = {table for table, count in expected.items() if count is None or own[table] < count}
    backup = next(iter(backups.every(path)), None) if short else None
    if backup:
        games_file.require_ours(backup.path)
        _add_rows(rebuilt, backup.path, short)
    kept = _counts(rebuilt)
    lost = Counter({table: count for table, count in expected.items() if count}) - kept
    # The backup's totals fit the backup's hands. Among any other hands, they must be recounted.
    has_own_totals = own["tallies"] == kept["tallies"] > 0 and not lost["tallies"]
    if "tallies" in short and own["hands"] and not has_own_totals:
        with rebuilt:
            rebuilt.execute("INSERT OR IGNORE INTO tallies VALUES ('', '', '', ?)", (LOST,))
    if backup and kept != own:
        return rebuilt, _from_the_backup(backup, rebuilt, lost)
    if lost:
        return rebuilt, _("It has lost {lost}. Everything else is kept.", lost=_in_words(lost))
    if not short:
        return rebuilt, _("Nothing was lost.")
    if not kept.total():
        return rebuilt, _("Nothing could be recovered from it, or from a backup.")
    return rebuilt, _(
        "The game has recovered {contents}. There may have been more.", contents=contents(rebuilt)
    )


def mend(path: Path) -> str:
    """Replace a damaged or missing file of games with all that can be recovered of it.

    The damaged file is kept under another name. Returns sentences that tell the player.
    """
    was_there, size = path.exists(), path.stat().st_size if path.exists() else 0
    rebuilt, outcome = recover(path)
    with closing(rebuilt):
        if not size:
            games_file.set_journals_aside(path)
            games_file.install(rebuilt, path)
            if was_there:
                return _("The file of saved games was empty. {outcome}", outcome=outcome)
            return _("The file of saved games was missing. {outcome}", outcome=outcome)
        copy = name_for_damaged_copy(path)
        with replacing(copy) as draft:
            shutil.copyfile(path, draft)
        try:
            games_file.set_journals_aside(path)
            games_file.install(rebuilt, path)
        except FAULTS:
            copy.unlink()  # Or each try on a full disk would leave one more.
            raise
    return _(
        "The file of saved games was damaged, and has been rebuilt. {outcome} "
        "The damaged one is kept as {name}.",
        outcome=outcome,
        name=copy.name,
    )


def contents(file: sqlite3.Connection) -> str:
    """What a file of games holds, in words, such as "12 finished hands and 1 unfinished game"."""
    (hands,) = file.execute("SELECT count(*) FROM hands WHERE listed").fetchone()
    (games,) = file.execute("SELECT count(*) FROM games").fetchone()
    return _in_words(Counter(hands=hands, games=games))


def _from_the_backup(backup: Backup, rebuilt: sqlite3.Connection, lost: Counter[str]) -> str:
    recovered = _(
        "With {backup}, the game has recovered {contents}.",
        backup=backup.in_words,
        contents=contents(rebuilt),
    )
    missing = _("Any play since that backup may be missing.")
    if lost:
        missing = _("It could not recover {lost}.", lost=_in_words(lost))
    return f"{recovered} {missing}"


def _in_words(rows: Counter[str]) -> str:
    parts = {
        "games": ngettext("{count} unfinished game", "{count} unfinished games", rows["games"]),
        "hands": ngettext("{count} finished hand", "{count} finished hands", rows["hands"]),
        "tallies": _("some of the Record's totals"),
        "dailies": ngettext("{count} daily result", "{count} daily results", rows["dailies"]),
        "notes": _("some of the log, or of your practice"),
    }
    return listed(parts[table] for table in rows)


def _add_rows(rebuilt: sqlite3.Connection, path: Path, tables: Collection[str]) -> None:
    with rebuilt:
        for table, row in games_file.readable_rows(path):
            if table in tables:
                marks = ", ".join("?" * len(row))
                rebuilt.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row)


def _counts(file: sqlite3.Connection) -> Counter[str]:
    return Counter({t: file.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in TABLES})


def _version(path: Path) -> int | None:
    return _number(path, "PRAGMA user_version")


def _rows_listed(path: Path, table: str) -> int | None:
    """How many rows a table of a damaged file should have, or None if that cannot be learned.

    Its index knows, and so does the table itself, if the index is lost.
    """
    index = "hands_by_game" if table == "hands" else f"sqlite_autoindex_{table}_1"
    for how in (f"INDEXED BY {index}", "NOT INDEXED"):
        if (count := _number(path, f"SELECT count(rowid) FROM {table} {how}")) is not None:
            return count
    return None


def _number(damaged: Path, query: str) -> int | None:
    with suppress(sqlite3.Error), closing(games_file.open_damaged(damaged)) as file:
        return int(file.execute(query).fetchone()[0])
    return None
