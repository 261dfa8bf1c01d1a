"""Text: its fonts, its pictures, and fitting it to a width."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from math import ceil
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

from audiogame.frontends.window.display.boxes import Box, stack
from audiogame.frontends.window.display.pictures import pictures
from audiogame.narration.words import _

OWN = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
"""The file of pygame's own font."""
_LIKELY = ("dejavusans", "segoeui", "arial", "notosans", "yahei", "gothic", "pingfang", "nirmala")
"""Fonts to try first, since a system may have thousands and each must be opened to be asked."""


_SCRIPTS = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
"""Script codes, by the first word of a character's name.

Letters join only if the font is told their script.
"""


class Writing(NamedTuple):
    """How a character is drawn: its font file, its direction and its script."""

    file: str = OWN
    leftward: bool = False
    script: str = ""


class TextRun(NamedTuple):
    """A stretch of text that has one font, direction and script."""

    text: str
    writing: Writing


def line_height(size: int) -> int:
    """The pixels from one line of text to the next, at this size of font."""
    return round(size * 1.3)


@lru_cache(maxsize=2048)
def width_of(text: str, size: int) -> int:
    """How many pixels wide a line of text is at a size."""
    fine = _fineness(size)
    widths = (_font(run.writing, size * fine).size(run.text)[0] for run in runs(text))
    return ceil(sum(widths) / fine)


@pictures.keeps
def rendered(text: str, size: int, ink: str) -> pygame.Surface:
    """The picture of one line of text. It is cached."""
    fine, width, height = _fineness(size), width_of(text, size), line_height(size)
    image = pygame.Surface((width * fine, height * fine), pygame.SRCALPHA)
    image.fill((*pygame.Color(ink)[:3], 0))
    x = 0
    for run in runs(text):
        font = _font(run.writing, size * fine)
        if advance := font.size(run.text)[0]:
            # Fonts differ in height, so they are lined up by their baselines.
            image.blit(font.render(run.text, True, ink), (x, size * fine - font.get_ascent()))
            x += advance
    return pygame.transform.smoothscale(image, (width, height)) if fine > 1 else image


def _fineness(size: int) -> int:
    """How many times larger text is drawn, before it is scaled down.

    Small letters snap to pixels and come out unevenly spaced, so they are drawn large.
    """
    return 2 if size < 40 else 1


def runs(text: str) -> list[TextRun]:
    """Split text into stretches that share a font, a direction and a script."""
    if text.isascii() and text.isprintable():
        return [TextRun(text, Writing())]
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    kinds = [_writing(character) for character in text]
    for i, character in enumerate(text[1:], 1):
        between_words = character == " " and kinds[i + 1 : i + 2] == [kinds[i - 1]]
        if between_words or unicodedata.category(character) in ("Mn", "Mc", "Cf"):
            kinds[i] = kinds[i - 1]
    stretches = groupby(zip(text, kinds, strict=True), key=lambda pair: pair[1])
    return [TextRun("".join(c for c, _kind in pairs), kind) for kind, pairs in stretches]


@cache
def _writing(character: str) -> Writing:
    leftward = unicodedata.bidirectional(character) in ("R", "AL")
    script = _SCRIPTS.get(unicodedata.name(character, "").partition(" ")[0], "")
    return Writing(_file_for(character), leftward, script)


def _file_for(character: str) -> str:
    """The font file for a character. The system's fonts are not listed until one is needed."""
    # pygame's font has some Arabic letters, but not the forms that join them.
    arabic = unicodedata.bidirectional(character) == "AL"
    if character.isascii() or (not arabic and _has(OWN, character)):
        return OWN
    files = _system_files()
    found = next((file for file in files if _has(file, character)), OWN)
    if found in files:
        # The next character is likely to be of the same script.
        files.insert(0, files.pop(files.index(found)))
    return found


@cache
def _system_files() -> list[str]:
    names = sorted(pygame.font.get_fonts(), key=lambda n: (not any(w in n for w in _LIKELY), n))
    return [file for name in names if (file := pygame.font.match_font(name, bold=True))]


def _has(file: str, character: str) -> bool:
    # pygame.font measures the box that stands in for a missing glyph; only freetype says so.
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
        return font.scalable and font.get_metrics(character)[0] is not None
    except (OSError, pygame.error):
        return False


@lru_cache(maxsize=64)
def _font(writing: Writing, size: int) -> pygame.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)
    font = pygame.Font(writing.file, size)
    if writing.script:
        font.set_script(writing.script)
    if writing.leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


SMALLEST = 14


class Words(NamedTuple):
    """One line of text with its size and colour, which paints itself into a box."""

    text: str
    size: int
    ink: str

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(rendered(*self), rect)


def line(words: str, size: int, ink: str) -> Box:
    """A box that shows text on one line, with no wrapping."""
    return Box(width_of(words, size), line_height(size), Words(words, size, ink))


def cut_short(words: str, size: int, ink: str, width: int) -> Box:
    """A box that shows text on one line, ending in an ellipsis if it is too wide."""
    shown = words
    while words and width_of(shown, size) > width:
        words = words[:-1]
        shown = words and _("{start}…", start=words)
    return line(shown, size, ink) if shown else Box(0, 0)


def opening(words: str, size: int, width: int, rows: int) -> str:
    """As much of the start of some text as fits in these rows, with an ellipsis for any more."""
    if len(wrapped(words, size, width)) <= rows:
        return words
    kept = "".join(wrapped(words, size, width)[:rows]).rstrip()
    while kept and len(wrapped(_("{start}…", start=kept), size, width)) > rows:
        kept = kept.rpartition(" ")[0] or kept[:-1]
    return _("{start}…", start=kept)


@lru_cache(maxsize=512)
def text(
    words: str,
    size: int,
    ink: str,
    width: int,
    height: int | None = None,
    centred: bool = False,
) -> Box:
    """A box that shows text, wrapped to a width.

    It shrinks a little sooner than break a word, and further if it must to fit `height`.
    """
    widest = max(words.split(), key=lambda word: width_of(word, size), default="")
    if size * 2 // 3 * width_of(widest, size) <= size * width:
        while size > SMALLEST and width_of(widest, size) > width:
            size -= 1
    while height is not None and size > SMALLEST:
        if len(wrapped(words, size, width)) * line_height(size) <= height:
            break
        size = max(SMALLEST, size * 9 // 10)
    rows = (line(each.rstrip(), size, ink) for each in wrapped(words, size, width))
    return stack(rows, centred=centred)


@lru_cache(maxsize=512)
def wrapped(words: str, size: int, width: int) -> tuple[str, ...]:
    """Split text into rows that fit a width.

    They join up to the very same text, so that a caret can be found in them.
    """
    rows = [""]
    for word in re.findall(r"\S+\s*|\s+", words):
        if width_of((rows[-1] + word).rstrip(), size) <= width:
            rows[-1] += word
        elif width_of(word.rstrip(), size) <= width:
            rows.append(word)
        else:
            for character in word:
                if rows[-1] and width_of((rows[-1] + character).rstrip(), size) > width:
                    rows.append("")
                rows[-1] += character
    return tuple(rows) if words else ()
