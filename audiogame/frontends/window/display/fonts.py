"""One line of text in any script: pygame's own font, and the system's for what that lacks."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype

OWN = str(Path(pygame.__file__).with_name(pygame.font.get_default_font()))
_LIKELY = ("dejavusans", "segoeui", "arial", "notosans", "yahei", "gothic", "pingfang", "nirmala")
"""Tried first, because a system may have thousands and each must be opened to be asked."""


class Run(NamedTuple):
    text: str
    file: str
    leftward: bool


def line_height(size: int) -> int:
    return round(size * 1.3)


@lru_cache(maxsize=8192)
def width_of(text: str, size: int) -> int:
    return sum(_font(run.file, run.leftward, size).size(run.text)[0] for run in runs(text))


@lru_cache(maxsize=512)
def rendered(text: str, size: int, ink: str) -> pygame.Surface:
    image = pygame.Surface((width_of(text, size), line_height(size)), pygame.SRCALPHA)
    x = 0
    for run in runs(text):
        font = _font(run.file, run.leftward, size)
        if width := font.size(run.text)[0]:
            # Fonts differ in height, so they are lined up by their baselines.
            image.blit(font.render(run.text, True, ink), (x, size - font.get_ascent()))
            x += width
    return image


def runs(text: str) -> list[Run]:
    """Stretches that share a font and a direction."""
    if text.isascii() and text.isprintable():
        return [Run(text, OWN, False)]
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    kinds = [(file_for(c), unicodedata.bidirectional(c) in ("R", "AL")) for c in text]
    for i, character in enumerate(text[1:], 1):
        between_words = character == " " and kinds[i + 1 : i + 2] == [kinds[i - 1]]
        if between_words or unicodedata.category(character) in ("Mn", "Mc", "Cf"):
            kinds[i] = kinds[i - 1]
    stretches = groupby(zip(text, kinds, strict=True), key=lambda pair: pair[1])
    return [Run("".join(c for c, _kind in pairs), *kind) for kind, pairs in stretches]


@cache
def file_for(character: str) -> str:
    """The system's fonts are not so much as listed until a character needs one."""
    if character.isascii() or _has(OWN, character):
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
def _font(file: str, leftward: bool, size: int) -> pygame.Font:
    pygame.font.init()
    pygame.register_quit(_font.cache_clear)
    font = pygame.Font(file, size)
    if leftward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
