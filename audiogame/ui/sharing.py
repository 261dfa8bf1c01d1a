"""Handing text to the player: on the clipboard, or in a file."""

from collections.abc import Iterable

from audiogame.narration.message import Line, join, say
from audiogame.narration.words import _
from audiogame.storage.games_file import UnusableError, cause_of
from audiogame.ui.context import Context, Job


def saving(context: Context, pattern: str, pieces: Iterable[str]) -> Job:
    try:
        with context.home.new_text(pattern) as (path, file):
            for piece in pieces:
                file.write(piece)
                yield
    except (OSError, UnusableError) as error:
        return say(_("It could not be saved: {cause}.", cause=cause_of(error)))
    return say(_("Saved as {name}, in {folder}", name=path.name, folder=path.parent))


def copying(context: Context, pieces: Iterable[str]) -> Job:
    text = []
    try:
        for piece in pieces:
            text.append(piece)
            yield
    except UnusableError as error:
        return unreadable(error)
    return copy(context, "".join(text))


def copy(context: Context, text: str) -> Line:
    copied = say(_("Copied.")) if context.desktop.copy(text) else Line()
    trouble = context.desktop.copy_trouble
    return join(copied, say(trouble)) if trouble else copied


def unreadable(error: UnusableError) -> Line:
    return say(_("Saved games cannot be read just now: {cause}.", cause=error))
