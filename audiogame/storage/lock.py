"""One running copy at a time, so that two never write over each other's games."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from audiogame.narration.words import _
from audiogame.storage.files import Home


class AlreadyRunningError(Exception):
    pass


@contextmanager
def only_copy(home: Home) -> Iterator[None]:
    """The system drops the lock when a process dies, so a crash never locks the player out."""
    lock = FileLock(home.lock, blocking=False)
    try:
        home.data.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        notice = _("The game is already running. Switch to that copy, or close it first.")
        raise AlreadyRunningError(notice) from None
    except (OSError, NotImplementedError):
        pass  # Where nothing can be written, there is nothing for two copies to spoil.
    try:
        yield
    finally:
        with suppress(OSError):
            lock.release()
