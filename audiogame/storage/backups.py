"""The backups of `games.sqlite`, which lie beside it: finding them, and writing one."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from audiogame.narration.words import _
from audiogame.storage import games_file
from audiogame.storage.files import drafts, replacing, unused
from audiogame.storage.games_file import FAULTS, DamagedError

_STAMP = "backup"
"""The owner of the note that says when a backup was made. Copying a file changes its own date."""


class Backup(Struct, frozen=True):
    """One backup file, and when it was made, if that can be read."""

    path: Path
    made: datetime | None

    @property
    def in_words(self) -> str:
        """How a sentence names the backup: by its date and time, or else by its file."""
        if self.made is None:
            return _("the backup named {name}", name=self.path.name)
        day, time = self.made.date(), f"{self.made:%H:%M}"
        return _("the backup of {day} at {time}", day=day, time=time)


def automatic(games: Path) -> Path:
    """The path of the automatic backup of the database at `games`."""
    return games.with_stem(f"{games.stem}-backup")


def new_name(games: Path) -> Path:
    """An unused path for a new backup that the player asks for, beside the database at `games`."""
    return unused(games.parent, f"{automatic(games).stem}-{{}}{games.suffix}")


def paths(games: Path) -> list[Path]:
    """The path of every file that is named like a backup of `games`, whoever wrote it."""
    named = games.parent.glob(f"{automatic(games).stem}*{games.suffix}")
    return sorted(path for path in named if path.is_file())


def every(games: Path) -> list[Backup]:
    """All the backups of the database at `games`, newest first.

    Another program's file that has such a name is left out.
    """
    found = [Backup(path, _made(path)) for path in paths(games) if games_file.is_ours(path)]
    return sorted(found, key=lambda each: each.made or datetime.min, reverse=True)


def _made(path: Path) -> datetime | None:
    with suppress(*FAULTS, ValueError, TypeError), games_file.opened_to_read(path) as file:
        (stamp,) = file.execute("SELECT note FROM notes WHERE owner = ?", (_STAMP,)).fetchone()
        return datetime.fromisoformat(stamp)
    return None


def write(path: Path, copy_to: Callable[[sqlite3.Connection], None]) -> None:
    """Write a backup at `path`, checked and dated. `copy_to` fills the new database with the data.

    Raises `DamagedError` if the copy is not whole, so that damage never replaces a good backup.
    """
    if path.exists():
        games_file.require_ours(path)
    for left_by_a_crash in drafts(path):
        left_by_a_crash.unlink()
    with replacing(path) as draft, closing(games_file.open_draft(draft)) as copy:
        copy_to(copy)
        if not games_file.is_whole(copy):
            raise DamagedError(_("the file of saved games is damaged"))
        with copy:
            copy.execute(games_file.NOTES)
            now = datetime.now().isoformat()
            copy.execute("INSERT OR REPLACE INTO notes VALUES (0, ?, ?)", (_STAMP, now))
