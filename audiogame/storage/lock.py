"""The lock that allows one running copy, so that two never overwrite each other's games."""

import os
import sys
from contextlib import suppress

from audiogame.narration.words import _
from audiogame.storage.files import Home, make_folder
from audiogame.storage.games_file import UnusableError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


class AlreadyRunningError(UnusableError):
    """Another running copy of the game holds the lock on this data folder."""


class Lock:
    """An exclusive lock on the data folder, which keeps out a second running copy of the game.

    The system drops it when a process dies, so a crash never locks the player out. Unlike the locks
    of libraries, it needs no right to write. Except on Windows, it is held on the folder itself, so
    no file can be in its way.
    """

    def __init__(self, home: Home) -> None:
        self._folder = home.data
        self._path = home.lock if sys.platform == "win32" else home.data
        self._handle: int | None = None

    def claim(self) -> None:
        """Take the lock, making the folder if need be, or raise `AlreadyRunningError`.

        It is cheap if the lock is already held. Call it before every write, since the folder may
        have been removed.
        """
        with suppress(FileNotFoundError):
            if self._handle and os.path.samestat(os.fstat(self._handle), self._path.stat()):
                return
        self.close()
        make_folder(self._folder)
        flags = os.O_RDONLY if self._path == self._folder else os.O_RDONLY | os.O_CREAT
        handle = os.open(self._path, flags)
        try:
            if sys.platform == "win32":
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
            else:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            os.close(handle)
            raise AlreadyRunningError(
                _("another copy of the game is running, so close that one")
            ) from None
        except OSError:
            pass  # Some network drives have no locks at all.
        self._handle = handle

    def close(self) -> None:
        """Release the lock, if it is held."""
        if self._handle:
            os.close(self._handle)
        self._handle = None
