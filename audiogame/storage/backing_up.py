"""When backups are made: on a thread during play, at each quit, and when the player asks."""

import sqlite3
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TypeVar

from audiogame.narration.words import _
from audiogame.storage import backups, erasing, games_file
from audiogame.storage.database import Database, in_the_background
from audiogame.storage.files import force_to_disk
from audiogame.storage.games_file import FAULTS, DamagedError, cause_of, is_damage

INTERVAL = 60.0
"""Seconds between automatic backups, for each `BYTES_PER_INTERVAL` bytes of the file."""
BYTES_PER_INTERVAL = 2_000_000
GLANCE = 0.005
"""Seconds that a key may wait for the thread, in case its job is a short one."""
R = TypeVar("R")
ERASED = "erased"
"""The owner of the notes that name games which are still to be erased from the copies.

A note is committed with the erasing itself, so the work outlasts a crash.
"""


class BackupKeeper:
    """Makes and restores the backups of one database.

    Its jobs run one after another on a background thread, so that no key press waits for them.
    """

    def __init__(self, database: Database) -> None:
        self._database, self._games = database, database.path
        self._thread: Thread | None = None
        self._due: float | None = None
        self._writes_copied = 0
        self._trouble = ""

    def do_chores(self, now: float) -> None:
        """Start an automatic backup in the background, if one is due at the time `now`."""
        if not self._database.is_open:
            return
        interval = INTERVAL * max(1, self._database.size / BYTES_PER_INTERVAL)
        if self._due is None:  # The very first one does not wait.
            self._due = now + interval if backups.automatic(self._games).exists() else now
        if now >= self._due:
            self._due = now + interval
            self.catch_up()

    def catch_up(self) -> None:
        """Start updating the automatic backup, and removing erased games from every copy."""
        self._start(self._update_automatic_backup)

    def back_up(self) -> None:
        """Start making a backup under a new name. The database's notices will tell how it went."""
        self._start(self._back_up_as_asked)

    def restore(self, backup: Path) -> Generator[float, None, Path | None]:
        """Replace the database's file with a backup, after backing up what the file holds now.

        The copying is done on the thread, and meanwhile this yields the share that is done. It
        returns the path of the new backup, or None if there was no file. If it raises one of
        `FAULTS`, or is closed early, the file is as it was.
        """
        with self._database.replacing() as draft:
            yield from self.awaited(partial(_copy_if_whole, backup, draft), 0)
            if self._games.exists():
                return (yield from self.awaited(self._save_and_copy, 0.5))
        return None

    def wait(self, seconds: float | None = None) -> None:
        """Wait until every backup job that has been started has finished, or for so long."""
        if self._thread:
            self._thread.join(seconds)

    def close(self) -> None:
        """Finish the jobs that have been started, and bring the automatic backup up to date."""
        self.wait()
        self._update_automatic_backup()

    def _start(self, job: Callable[[], None]) -> None:
        earlier = self._thread

        def in_turn() -> None:
            if earlier:
                earlier.join()
            job()

        self._thread = in_the_background(in_turn)
        if self._database.patience is None:
            self.wait()

    def awaited(self, job: Callable[[], R], share: float) -> Generator[float, None, R]:
        """Run a job on the thread, yield `share` until it ends, and return or raise as it does."""
        from concurrent.futures import Future  # No launch needs it.

        outcome = Future[R]()

        def run() -> None:
            try:
                outcome.set_result(job())
            except Exception as error:
                outcome.set_exception(error)

        self._start(run)
        try:
            while not outcome.done():
                yield share
                self.wait(GLANCE)
        finally:
            self.wait()
        return outcome.result()

    def _update_automatic_backup(self) -> None:
        database = self._database
        if not (database.is_open and database.write()) or database.trouble:
            return  # The player has been told why nothing can be saved.
        try:
            self._erase_from_the_copies()
            if self._is_behind():
                writes = database.writes
                self._copy(backups.automatic(self._games))
                self._writes_copied = writes
        except FAULTS as error:
            if self._trouble != (cause := cause_of(error)):
                database.tell(_("The backup cannot be brought up to date: {cause}.", cause=cause))
            self._trouble = cause
        else:
            self._trouble = ""

    def _is_behind(self) -> bool:
        backup = backups.automatic(self._games)
        if self._database.writes != self._writes_copied or not backup.exists():
            return True
        # The last run may have been killed, or the backup itself may have been damaged since.
        is_older = backup.stat().st_mtime <= self._games.stat().st_mtime
        return is_older or not games_file.has_a_header(backup)

    def _back_up_as_asked(self) -> None:
        try:
            path = self._save_and_copy()
        except FAULTS as error:
            words = _("The backup could not be made: {cause}.", cause=cause_of(error))
        else:
            words = _("Backed up as {name}, in {folder}", name=path.name, folder=path.parent)
        self._database.tell(words)

    def _save_and_copy(self) -> Path:
        """Write all that is committed, and make a backup under a new name, which is returned."""
        self._database.write_or_raise()
        return self._copy(backups.new_name(self._games))

    def _copy(self, path: Path) -> Path:
        """Copy the file as it stands to a backup, mending it first if that meets damage.

        A backup reads every page, so it may be the first to meet some damage.
        """
        try:
            backups.write(path, self._database.copy_to)
        except FAULTS as error:
            if not is_damage(error):
                raise
            self._database.mend()
            backups.write(path, self._database.copy_to)
        return path

    def _erase_from_the_copies(self) -> None:
        if game_ids := self._database.use(_erased_games):
            erasing.erase_from_the_copies(self._games, game_ids)
            self._database.use(partial(_cross_off, game_ids))


def _copy_if_whole(backup: Path, draft: Path) -> None:
    with games_file.opened_to_read(backup) as file, closing(games_file.open_draft(draft)) as copy:
        file.backup(copy)
        if not games_file.is_whole(copy):
            raise DamagedError(_("that backup is damaged"))
    force_to_disk(draft)


def _erased_games(file: sqlite3.Connection) -> list[str]:
    if not file.execute(games_file.HAS_NOTES).fetchall():
        return []
    return [row[0] for row in file.execute("SELECT note FROM notes WHERE owner = ?", (ERASED,))]


def _cross_off(game_ids: list[str], file: sqlite3.Connection) -> None:
    with file:
        rows = [(ERASED, game_id) for game_id in game_ids]
        file.executemany("DELETE FROM notes WHERE owner = ? AND note = ?", rows)
