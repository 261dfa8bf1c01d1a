"""Reset. A portable home may be shared, so a file goes only if it is known to be the game's."""

from pathlib import Path

from audiogame.narration.words import _, listed
from audiogame.storage import games_file
from audiogame.storage.files import Home, beside, spares
from audiogame.storage.settings_file import is_our_settings


def erase(home: Home) -> str:
    """Returns the words for the player. What they saved is theirs to keep."""
    _remove(*filter(is_our_settings, (home.settings, *spares(home.settings))))
    for path in (*spares(home.games), home.games):
        if not path.exists() or (path.is_file() and games_file.is_ours(path)):
            journals = [beside(path, ending) for ending in (*games_file.JOURNALS, "-shm")]
            _remove(*(spare for each in journals for spare in spares(each)), *journals, path)
    _remove(home.errors, beside(home.errors, ".1"), home.mailboxes)
    if left := [path.name for path in (home.settings, home.games) if path.exists()]:
        return _("Erased, except for what the game did not write: {files}.", files=listed(left))
    return _("Erased.")


def _remove(*paths: Path) -> None:
    for path in paths:
        path.unlink(missing_ok=True)
