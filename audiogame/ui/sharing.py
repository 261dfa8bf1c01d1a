"""Handing text to the player: on the clipboard, or in a file."""

from audiogame.narration.message import Line, say
from audiogame.narration.words import _
from audiogame.ui.context import Context


def save(context: Context, stem: str, text: str) -> Line:
    try:
        path = context.home.save_text(stem, text)
    except OSError as error:
        return say(_("It could not be saved: {cause}.", cause=error.strerror or error))
    return say(_("Saved as {name}, in {folder}", name=path.name, folder=path.parent))


def copy(context: Context, text: str) -> Line:
    if context.desktop.copy(text):
        return say(_("Copied."))
    return say(_("There is no clipboard to copy to."))
