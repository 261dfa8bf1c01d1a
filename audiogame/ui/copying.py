"""Handing text to the player: on the clipboard, or in a file."""

from collections.abc import Iterable

from audiogame.narration.message import Line, join, say
from audiogame.narration.words import _
from audiogame.storage.files import Home
from audiogame.storage.games_file import UnusableError, cause_of
from audiogame.ui.jobs import Job
from audiogame.ui.listener import Listener


def saving(home: Home, pattern: str, pieces: Iterable[str], count: int = 1) -> Job:
    """A job that writes text to a new file, a piece at a step, and says where or why not.

    `count` is how many pieces to expect.
    """
    try:
        with home.new_text(pattern) as (path, file):
            for n, piece in enumerate(pieces, 1):
                file.write(piece)
                yield n / max(1, count)
    except (OSError, UnusableError) as error:
        return say(_("It could not be saved: {cause}.", cause=cause_of(error)))
    return say(_("Saved as {name}, in {folder}", name=path.name, folder=path.parent))


def copying(listener: Listener, pieces: Iterable[str], count: int) -> Job:
    """A job that gathers text, a piece at a step, and then copies it to the clipboard."""
    text = []
    try:
        for piece in pieces:
            text.append(piece)
            yield len(text) / max(1, count)
    except UnusableError as error:
        return unreadable(error)
    return copy(listener, "".join(text))


def copy(listener: Listener, text: str) -> Line:
    """Put text on the clipboard, and return the words that say how that went."""
    copied = say(_("Copied.")) if listener.desktop.copy(text) else Line()
    trouble = listener.desktop.copy_trouble
    return join(copied, say(trouble)) if trouble else copied


def unreadable(error: UnusableError) -> Line:
    """The words that say why saved games cannot be read just now."""
    return say(_("Saved games cannot be read just now: {cause}.", cause=error))
