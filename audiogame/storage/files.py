"""Where the game keeps its files, and how it writes one without harming another."""

import os
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TextIO

import platformdirs
from msgspec import Struct

from audiogame import __version__

PRIVATE = 0o600
"""The mode of every file that the game makes: they hold friends' secrets and chat."""


class Home(Struct, frozen=True):
    """The two folders in which the game keeps a player's files, and the path of each file."""

    config: Path
    """The folder for the settings."""
    data: Path
    """The folder for everything else. It may be the same one."""

    @classmethod
    def find(cls) -> "Home":
        """This user's home: the folder in `AUDIOGAME_HOME`, or else the system's usual folders."""
        if portable := os.environ.get("AUDIOGAME_HOME"):
            folder = Path(portable).expanduser().absolute()
            return cls(folder, folder)
        if sys.platform == "darwin":
            return cls(
                _on_a_mac("XDG_CONFIG_HOME", "settings.json"),
                _on_a_mac("XDG_DATA_HOME", "games.sqlite"),
            )
        folders = platformdirs.PlatformDirs("audiogame", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    @property
    def settings(self) -> Path:
        """The path of the settings file."""
        return self.config / "settings.json"

    @property
    def languages(self) -> Path:
        """The path of the folder for catalogues that the player has added."""
        return self.config / "languages"

    @property
    def games(self) -> Path:
        """The path of the database of saved games and finished hands."""
        return self.data / "games.sqlite"

    @property
    def errors(self) -> Path:
        """The path of the log of unexpected errors."""
        return self.data / "audiogame-errors.log"

    @property
    def mailboxes(self) -> Path:
        """The path of the database that `audiogame relay` keeps its waiting messages in."""
        return self.data / "audiogame-relay.sqlite"

    @property
    def lock(self) -> Path:
        """The path of the file that a running game locks on Windows."""
        return self.data / "audiogame.lock"

    @property
    def browser(self) -> Path:
        """In a phone's home, the path of the file that says which browser it belongs to."""
        return self.data / "audiogame.browser"

    def phone(self, name: str) -> "Home":
        """The home, inside this one, of a guest who plays on a phone."""
        folder = self.data / "audiogame-phones" / name
        return Home(folder, folder)

    def phones(self) -> list["Home"]:
        """The homes of all the phones that have sat at this player's tables."""
        found = self.phone("").data.glob(f"*/{self.browser.name}")
        return [self.phone(path.parent.name) for path in found]

    def make_data_folder(self) -> None:
        make_folder(self.data)

    @contextmanager
    def new_text(self, pattern: str) -> Iterator[tuple[Path, TextIO]]:
        """Create a text file in the data folder, such as an export, and yield its path and stream.

        The `{}` in `pattern` gets a number, so that no old file is overwritten. If the block fails,
        the unfinished file is removed.
        """
        self.make_data_folder()
        path = unused(self.data, pattern)
        path.touch(PRIVATE, exist_ok=False)
        try:
            with path.open("w", encoding="utf-8", errors="replace") as file:
                yield path, file
        except BaseException:
            path.unlink(missing_ok=True)
            raise


def _on_a_mac(variable: str, name: str) -> Path:
    """The folder on macOS for the file called `name`: the usual one, unless it lies elsewhere.

    Some versions of platformdirs obey the XDG `variable`, so the file may have been put there.
    """
    usual = Path.home() / "Library" / "Application Support" / "audiogame"
    other = Path(os.environ.get(variable) or usual.parent) / "audiogame"
    return other if (other / name).exists() and not (usual / name).exists() else usual


def make_folder(folder: Path) -> None:
    """Make the folder if it is missing, for its owner alone."""
    folder.mkdir(0o700, parents=True, exist_ok=True)


def make_private(path: Path) -> None:
    """Take every right to a file or a folder from all but its owner, where the drive allows."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o7700)


@contextmanager
def replacing(path: Path, mode: int = PRIVATE) -> Iterator[Path]:
    """Replace a file atomically: yield a draft's path to write, then rename it over the file.

    A failure leaves the file as it was.
    """
    path = Path(os.path.realpath(path))  # A link to the file stays a link.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(13, os.strerror(13), str(path))  # A rename would defy its owner.
    draft = beside(path, f".new-{secrets.randbelow(10**9)}")
    try:
        draft.touch(mode)
        yield draft
        force_to_disk(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def force_to_disk(path: Path) -> None:
    """Wait until all that was written to a file is on the disk."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def beside(path: Path, ending: str) -> Path:
    """The path with an ending added to its name, as in `games.sqlite-journal`."""
    return path.with_name(path.name + ending)


def name_for_damaged_copy(path: Path) -> Path:
    """An unused path at which to keep a damaged file, such as `games.sqlite.damaged-1`."""
    return unused(path.parent, f"{path.name}.damaged-{{}}")


def set_aside(path: Path) -> Path:
    """Rename a file out of the way as a damaged copy, and return its new path."""
    return path.rename(name_for_damaged_copy(path))


def leftovers(path: Path) -> list[Path]:
    """The damaged copies of this file that were set aside, and any drafts that a crash has left."""
    ending = re.compile(r"\.(damaged|new)-[0-9]+")
    named = path.parent.glob(f"{path.name}.*")
    return [each for each in named if ending.fullmatch(each.name.removeprefix(path.name))]


def drafts(path: Path) -> list[Path]:
    """The drafts of this file that a crash has left."""
    return [each for each in leftovers(path) if each.suffix.startswith(".new-")]


def unused(folder: Path, pattern: str) -> Path:
    """A path in the folder that names no file, made by putting the lowest number into `pattern`."""
    return next(path for n in count(1) if not os.path.lexists(path := folder / pattern.format(n)))


ERROR_LOG_LIMIT = 1_000_000
"""The size in bytes at which a new error log is started. One older log is kept."""


def log_error(home: Home, error: Exception) -> None:
    """Append an exception and its traceback to the error log.

    It never raises: a disk that will not take the entry is no reason for a second error.
    """
    import logging.handlers  # Slow to import, and seldom needed.

    class QuietLog(logging.handlers.RotatingFileHandler):
        def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
            """Ignore a failed write, which `logging` would report on the player's terminal."""

    with suppress(OSError):
        home.make_data_folder()
        home.errors.touch(PRIVATE)
        log = QuietLog(
            home.errors, maxBytes=ERROR_LOG_LIMIT, backupCount=1, encoding="utf-8", errors="replace"
        )
        with closing(log):
            log.setFormatter(logging.Formatter(f"%(asctime)s audiogame {__version__}"))
            log.handle(
                logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
            )
        make_private(home.errors)  # It is a new file, if the full one was moved aside.
