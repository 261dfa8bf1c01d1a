"""Erasing: everything, by Reset, or one game from the backups and the damaged copies.

A portable home may be shared, so a file is touched only if it is known to be the game's.
"""

import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

from audiogame.narration.words import _, listed
from audiogame.storage import backups, games_file, recovery
from audiogame.storage.files import Home, beside, drafts, leftovers
from audiogame.storage.settings_file import backup_of, is_our_settings


def erase(home: Home) -> str:
    """Delete the player's settings, games, backups and logs, and return a sentence that says so.

    Exports and bug reports are kept, and so is any file that the game did not write.
    """
    _remove(*filter(is_our_settings, (home.settings, *leftovers(home.settings))))
    # The file itself goes last, or a crash meanwhile would bring it back from a backup.
    for path in (*_copies(home.games), home.games):
        if not path.exists() or _is_ours(path):
            _remove(*_stray_journals(path), *_journals(path), path)
    _remove(backup_of(home.settings), *drafts(backup_of(home.settings)))
    _remove(home.errors, beside(home.errors, ".1"), home.mailboxes)
    for phone in home.phones():
        erase(phone)
        phone.browser.unlink()
        with suppress(OSError):  # Something else may be in them.
            phone.data.rmdir()
            phone.data.parent.rmdir()
    if left := [path.name for path in (home.settings, home.games) if path.exists()]:
        return _("Erased, except for what the game did not write: {files}.", files=listed(left))
    return _("Erased.")


def erase_from_the_copies(games: Path, game_ids: Collection[str]) -> None:
    """Delete these games from every backup and damaged copy of the database at `games`.

    Their logs, chat and secrets go too. Nothing can be deleted from a damaged file, so one is
    rebuilt from the rows that can be read.
    """
    _remove(*_stray_journals(games))
    whole = backups.paths(games)
    for path in filter(_is_ours, _copies(games)):
        if path not in whole or not _delete_in_place(path, game_ids):
            with closing(recovery.readable_part(path)) as rebuilt:
                _delete(rebuilt, game_ids)
                games_file.install(rebuilt, path)


def _delete_in_place(backup: Path, game_ids: Collection[str]) -> bool:
    """Delete the games from a backup. Returns False if it is too damaged for that."""
    try:
        with closing(games_file.connect(backup)) as file:
            _delete(file, game_ids)
    except sqlite3.Error as error:
        if not games_file.is_damage(error):
            raise
        return False
    return True


def _delete(file: sqlite3.Connection, game_ids: Collection[str]) -> None:
    file.execute("PRAGMA secure_delete = ON")
    with file:
        file.execute(games_file.NOTES)
        for statement in games_file.DROP_A_GAME:
            file.executemany(statement, [(game_id,) for game_id in game_ids])


def _copies(games: Path) -> list[Path]:
    """The backups, the damaged copies, and any drafts that a crash has left."""
    unfinished = drafts(backups.automatic(games)) + drafts(backups.new_name(games))
    return [*backups.paths(games), *leftovers(games), *unfinished]


def _is_ours(path: Path) -> bool:
    return path.is_file() and games_file.is_ours(path)


def _journals(path: Path) -> list[Path]:
    return [beside(path, ending) for ending in (*games_file.JOURNALS, "-shm")]


def _stray_journals(path: Path) -> list[Path]:
    """The journals that were set aside, since they belonged to another state of the file."""
    return [leftover for journal in _journals(path) for leftover in leftovers(journal)]


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
