"""The caption of the last message, and the notice of any trouble."""

from audiogame.frontends.window.display.boxes import Box, padded, stack
from audiogame.frontends.window.display.fonts import line_height
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import text
from audiogame.narration.words import _


def caption_bar(caption: str, look: Look, size: tuple[int, int]) -> tuple[Box, bool]:
    """The bar, and whether the caption is whole in it.

    Its height never depends on the words, or the page would jump at every key.
    """
    colours, (width, window_height) = look.colours, size
    em = round(look.em * 1.1)
    height = min(window_height // 4, max(2 * line_height(em), window_height // 12))
    inner = width - 4 * look.pad
    words = text(caption, em, colours.ink, inner, height)
    whole = words.height <= height
    # The end is kept, because that is where the prompt and the focused card are.
    kept = caption
    while words.height > height and kept:
        kept = kept[max(1, len(kept) * (words.height - height) // words.height // 2) :]
        words = text(_("… {end}", end=kept.split(" ", 1)[-1]), em, colours.ink, inner, height)
    place = (2 * look.pad, look.gap + (height - words.height) // 2, words)
    bar = Box(width, height + 2 * look.gap, Plate(colours.panel, radius=0), (place,))
    return stack((Box(width, 2, Plate(colours.edge, radius=0)), bar)), whole


def trouble_notice(trouble: str, look: Look, width: int) -> Box:
    if not trouble:
        return Box(0, 0)
    colours = look.colours
    words = text(trouble, look.em, colours.on_warning, width - 4 * look.pad, look.room // 8)
    return padded(words, 2 * look.pad, look.gap, Plate(colours.warning, radius=0), width)
