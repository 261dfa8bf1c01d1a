"""The connection to `games.sqlite`. A thread writes to it, so that no key waits for a slow disk.

A change passes through three states. `queue` stages it. `commit` makes all that is staged wait for
the disk, as one transaction. `write` puts what waits into the file, or leaves it waiting to be
tried again.
"""

import os
import sqlite3
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from contextvars import copy_context
from pathlib import Path
from threading import Event, Lock, RLock, Thread
from typing import Any, TypeVar

from audiogame.narration.words import _
from audiogame.storage import backups, files, games_file, recovery
from audiogame.storage.games_file import (
    FAULTS,
    LISTED_HANDS,
    NOTES,
    VERSION,
    ForeignError,
    UnusableError,
    cause_of,
    is_damage,
)

Statement = tuple[str, Sequence[Any]]
"""An SQL statement, and the values for its parameters."""
R = TypeVar("R")
PAGES_AT_A_TIME = 128
"""How much of a backup is copied before a move or a read may have the file."""


def in_the_background(work: Callable[[], object]) -> Thread | None:
    """Run some work on a new thread, in the caller's language, and return the thread.

    If the system refuses a thread, the work is done now, and None is returned.
    """
    thread = Thread(target=copy_context().run, args=(work,), name="saving")
    try:
        thread.start()
    except RuntimeError:
        work()
        return None
    return thread


class Database:
    """The open file of saved games, with a queue of changes that are written in the background.

    Writes that fail are kept, and tried again. A damaged file is mended when the damage is met.
    """

    patience: float | None = 0.02
    """Seconds that `commit` waits for the write, or None to wait until it is done.

    A usual disk is done before the move is announced.
    """

    def __init__(self, path: Path, claim: Callable[[], None]) -> None:
        """Prepare to use the file at `path`, which is opened when it is first needed.

        `claim` makes the folder, and raises unless this copy of the game may write to it.
        """
        self.trouble = ""
        """Why the file cannot be written, or read, as of the last try."""
        self.openings = 0
        """How many times the file has been opened. Each time, it may hold something else."""
        self.writes = 0
        """How many times this copy of the game has changed the file."""
        self.is_needed = False
        """Play stops while the file fails, as it does at a table that this player hosts."""
        self.path = path
        self._claim = claim
        self._connection: sqlite3.Connection | None = None
        self._inode = self._size = 0
        self._staged: dict[Hashable, Statement] = {}
        self._waiting: dict[Hashable, Statement] = {}
        self._notices: list[str] = []
        self._using_file = RLock()
        self._using_queue = Lock()

    @property
    def is_open(self) -> bool:
        """Whether there is a connection to the file now."""
        return self._connection is not None

    @property
    def size(self) -> int:
        """The file's size in bytes, as of the last time that it was used."""
        return self._size

    def tell(self, notice: str) -> None:
        """Keep a sentence for the player, until `notices` takes it. Any thread may call this."""
        self._notices.append(notice)

    def notices(self) -> list[str]:
        """Take the sentences about saving that the player has not yet been told, oldest first."""
        return [self._notices.pop(0) for _notice in range(len(self._notices))]

    def queue(self, statement: str, *values: object, replaces: Hashable = None) -> None:
        """Stage an SQL statement, to be written with the next `commit`.

        `replaces` is a key for what the statement sets. An unwritten statement with the same key is
        dropped, so that only the latest waits.
        """
        self._staged.pop(replaces, None)
        self._staged[object() if replaces is None else replaces] = (statement, values)

    def commit(self) -> None:
        """Start writing all the staged statements as one transaction, and wait briefly for that."""
        with self._using_queue:
            for key, statement in self._staged.items():
                self._waiting.pop(key, None)
                self._waiting[key] = statement
        self._staged = {}
        if self.patience is None:
            self.write()
        elif writer := in_the_background(self.write):
            writer.join(self.patience)

    def retry(self) -> None:
        """Start another background write, if the last one failed or the file was removed.

        A removed file is put back, before another copy of the game can take its place.
        """
        removed = self._connection and not os.path.lexists(self.path)
        if (self.trouble or removed) and self._using_file.acquire(blocking=False):
            self._using_file.release()
            in_the_background(self.write)

    @property
    def is_behind(self) -> bool:
        """Whether committed changes cannot be saved. It tries a write, and waits to see."""
        return bool(self._waiting) and not self.write()

    @property
    def is_saved(self) -> bool:
        """Whether all that was committed is on the disk. It never waits."""
        return not self._waiting

    @property
    def is_settled(self) -> bool:
        """Whether all that was committed is on the disk, or the disk has failed. It never waits."""
        return not self._waiting or bool(self.trouble)

    @contextmanager
    def unwritten(self) -> Iterator[list[Statement]]:
        """Yield the statements that are not in the file yet, and hold off writing meanwhile.

        So a read inside the block, together with these statements, gives the whole current state.
        """
        with self._using_file:
            yield [*self._waiting.values(), *self._staged.values()]

    def read(self, query: str, *values: object) -> list[Any]:
        """Run a query on the file, and return its rows. Unwritten changes are not included.

        A missing file, or another program's, gives no rows. It raises `UnusableError` where there
        may be rows that cannot be read.
        """
        with self._using_file:
            try:
                if not self._has_a_file():
                    return []
                return self.use(lambda file: file.execute(query, values).fetchall())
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
        """Write all that was committed, and wait. Returns whether nothing is left unsaved."""
        with self._using_file:
            try:
                if self._waiting or self._has_a_file():
                    self.write_or_raise()
            except FAULTS as error:
                self._fail(error)
                return not self._waiting
            self.trouble = ""
            return True

    def write_or_raise(self) -> None:
        """Write all that was committed, making the file if need be, or raise one of `FAULTS`."""
        with self._using_file:
            with self._using_queue:
                batch = dict(self._waiting)
            self.use(lambda file: self._execute(file, list(batch.values())))
            if batch:
                self.writes += 1
            with self._using_queue:
                self._waiting = {k: s for k, s in self._waiting.items() if batch.get(k) is not s}
            if self.trouble:
                self.tell(_("Saving works again, and nothing was lost."))
            self.trouble = ""

    def use(self, act: Callable[[sqlite3.Connection], R]) -> R:
        """Call `act` with the connection. If it meets damage, mend the file and try again."""
        with self._using_file:
            try:
                return act(self._connected())
            except sqlite3.Error as error:
                if not is_damage(error):
                    raise
            self.mend()
            return act(self._connected())

    def mend(self) -> None:
        """Rebuild the damaged file from all that can be recovered, and tell the player."""
        with self._using_file:
            self._disconnect()
            self._claim()
            self.tell(recovery.mend(self.path))
            self.writes += 1

    def copy_to(self, target: sqlite3.Connection) -> None:
        """Copy the whole file into another database, in short steps, so that no key waits for it.

        A move that is saved between two steps goes into the copy too.
        """
        with self._using_file:
            source = self._connected()

            def between_steps(status: int, pages_left: int, _pages: int) -> None:
                if status == sqlite3.SQLITE_BUSY:  # Python would try again for ever.
                    raise UnusableError(_("another program has the file locked"))
                if pages_left:
                    self._using_file.release()
                    Event().wait(0.001)
                    self._using_file.acquire()
                if self._connection is not source:
                    raise UnusableError(_("the file was replaced while it was being copied"))

            source.backup(target, pages=PAGES_AT_A_TIME, progress=between_steps)

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Yield a draft to fill with another database, which then takes the whole file's place.

        The file is in use as usual until the block ends.
        """
        self._claim()
        with ExitStack() as held:
            with files.replacing(self.path) as draft:
                yield draft
                held.enter_context(self._using_file)
                self._disconnect()
            self.writes += 1
            self._connected()

    def close(self, saving: bool = True) -> bool:
        """Close the file, first writing what is committed if `saving`.

        Returns False if that write fails.
        """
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
                    connection.execute(LISTED_HANDS)
                for statement in statements:
                    connection.execute(*statement)
                if statements and connection.execute("PRAGMA user_version").fetchone() < (VERSION,):
                    connection.execute(f"PRAGMA user_version = {VERSION}")
        except sqlite3.OperationalError as error:
            # That one comes after the commit, so trying again would count a hand twice.
            if error.sqlite_errorcode != sqlite3.SQLITE_IOERR_DIR_FSYNC:
                raise

    def _has_a_file(self) -> bool:
        """Whether there is one to open, or a backup to put in its place."""
        return bool(self._connection or self.path.exists() or backups.every(self.path))

    def _connected(self) -> sqlite3.Connection:
        if not self.path.exists():
            self._claim()
            if self._connection:  # What is open can still be read, though it has no name.
                games_file.install(self._connection, self.path)
                self.tell(_("The file of saved games was removed. It has been put back, whole."))
        if self._connection:
            status = self.path.stat()
            self._size = status.st_size
            if status.st_ino != self._inode or not status.st_size:
                self._disconnect()
        if self._connection is None:
            if recovery.needs_recovery(self.path):
                self.mend()
            self._connection = games_file.connect(self.path)
            self._inode = self.path.stat().st_ino
            self.openings += 1
        return self._connection

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _fail(self, error: Exception, words: str = "") -> None:
        cause = cause_of(error)
        if not (self.trouble or self.is_needed):
            usual = _("Games cannot be saved: {cause}. You can still play.", cause=cause)
            self.tell(words or usual)
        self.trouble = cause
