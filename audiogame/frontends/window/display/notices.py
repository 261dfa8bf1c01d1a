"""The caption of the last message, and the notice of any trouble."""

from audiogame.frontends.window.display.boxes import Box, padded, stack
from audiogame.frontends.window.display.fonts import line_height
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import SMALLEST, text, wrapped
from audiogame.narration.words import _


def caption_bar(caption: str, look: Look, size: tuple[int, int]) -> tuple[Box, bool]:
    """The bar, and whether the caption is whole in it.

    Its height never depends on the words, or the page would jump at every key.
    """
    colours, (width, window_height) = look.colours, size
    em = round(look.em * 1.1)
    rows = 2 if width > 40 * em else 3
    height, inner = min(window_height // 5, rows * line_height(em)), width - 4 * look.pad
    # Someone who asked for large text is not served by a whole caption in small text.
    least = max(SMALLEST, min(em * 2 // 3, height // 3))
    whole = len(wrapped(caption, least, inner)) * line_height(least) <= height
    if not whole:
        caption = _ending(caption, least, inner, height // line_height(least))
    words = text(caption, em, colours.ink, inner, height, smallest=least)
    place = (2 * look.pad, look.gap + (height - words.height) // 2, words)
    bar = Box(width, height + 2 * look.gap, Plate(colours.panel, radius=0), (place,))
    return stack((Box(width, 2, Plate(colours.edge, radius=0)), bar)), whole


def _ending(caption: str, size: int, width: int, rows: int) -> str:
    """The end is what is kept, because the prompt and the focused card are there."""
    kept = "".join(wrapped(caption, size, width)[-rows:])
    while kept and len(wrapped(_("… {end}", end=kept), size, width)) > rows:
        kept = kept.partition(" ")[2] or kept[1:]
    return _("… {end}", end=kept)


def trouble_notice(trouble: str, look: Look, width: int) -> Box:
    if not trouble:
        return Box(0, 0)
    colours = look.colours
    words = text(trouble, look.em, colours.on_warning, width - 4 * look.pad, look.room // 8)
    return padded(words, 2 * look.pad, look.gap, Plate(colours.warning, radius=0), width)
