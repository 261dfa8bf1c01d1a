"""Where the game keeps its files, and how it sets one aside or erases them all."""

import os
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import platformdirs

_WORKING = ("-journal", "-wal", "-shm", ".new")
"""The endings of files that belong to another while it is being written."""


@dataclass(frozen=True)
class Home:
    config: Path
    data: Path

    @classmethod
    def find(cls) -> "Home":
        if portable := os.environ.get("AUDIOGAME_HOME"):
            folder = Path(portable).expanduser().absolute()
            return cls(folder, folder)
        folders = platformdirs.PlatformDirs("audiogame", appauthor=False)
        return cls(folders.user_config_path, folders.user_data_path)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def games(self) -> Path:
        return self.data / "games.sqlite"

    @property
    def errors(self) -> Path:
        return self.data / "audiogame-errors.log"

    @property
    def lock(self) -> Path:
        return self.data / "audiogame.lock"

    def save_text(self, stem: str, text: str) -> Path:
        """Write a new file for the player, never over an old one."""
        self.data.mkdir(parents=True, exist_ok=True)
        path = unused(self.data, f"{stem}-{{}}.txt")
        path.write_text(text, encoding="utf-8", errors="replace")
        return path

    def erase(self) -> None:
        """By name, since a portable home may be shared. What the player saved is theirs to keep."""
        for path in (self.settings, self.games, self.errors):
            damaged = path.parent.glob(f"{path.name}.damaged-[0-9]*")
            for ours in (*damaged, *(_beside(path, ending) for ending in _WORKING), path):
                ours.unlink(missing_ok=True)


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def unused(folder: Path, pattern: str) -> Path:
    return next(path for n in count(1) if not (path := folder / pattern.format(n)).exists())


def set_aside(path: Path) -> Path:
    """Rename a damaged file, so that it can still be mended."""
    aside = path.rename(unused(path.parent, f"{path.name}.damaged-{{}}"))
    for ending in _WORKING:
        with suppress(FileNotFoundError):
            _beside(path, ending).rename(_beside(aside, ending))
    return aside
