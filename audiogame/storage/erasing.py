"""Reset. A portable home may be shared, so a file goes only if it is known to be the game's."""

from pathlib import Path

from audiogame.storage import games_file
from audiogame.storage.files import Home, beside, spares
from audiogame.storage.settings_file import erase_settings


def erase(home: Home) -> None:
    """What the player saved is theirs to keep."""
    for path in (home.settings, *spares(home.settings)):
        erase_settings(path)
    for path in (*spares(home.games), home.games):
        if not path.exists() or (path.is_file() and games_file.is_ours(path)):
            journals = [beside(path, ending) for ending in (*games_file.JOURNALS, "-shm")]
            _remove(*(spare for each in journals for spare in spares(each)), *journals, path)
    _remove(home.errors, beside(home.errors, ".1"))


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
