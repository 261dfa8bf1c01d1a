"""Text, wrapped to a width and never cut."""

import re
from functools import lru_cache
from typing import NamedTuple

import pygame

from audiogame.frontends.window.display.boxes import Box, stack
from audiogame.frontends.window.display.fonts import line_height, rendered, width_of

SMALLEST = 14


class Words(NamedTuple):
    text: str
    size: int
    ink: str

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(rendered(*self), rect)


def line(words: str, size: int, ink: str) -> Box:
    return Box(width_of(words, size), line_height(size), Words(words, size, ink))


@lru_cache(maxsize=512)
def text(
    words: str,
    size: int,
    ink: str,
    width: int,
    height: int | None = None,
    centred: bool = False,
    smallest: int = SMALLEST,
) -> Box:
    """It shrinks a little sooner than break a word, and further if it must to fit `height`."""
    widest = max(words.split(), key=lambda word: width_of(word, size), default="")
    if size * 2 // 3 * width_of(widest, size) <= size * width:
        while size > SMALLEST and width_of(widest, size) > width:
            size -= 1
    while height is not None and size > smallest:
        if len(wrapped(words, size, width)) * line_height(size) <= height:
            break
        size = max(smallest, size * 9 // 10)
    rows = (line(each.rstrip(), size, ink) for each in wrapped(words, size, width))
    return stack(rows, centred=centred)


@lru_cache(maxsize=512)
def wrapped(words: str, size: int, width: int) -> tuple[str, ...]:
    """Rows that join up to the very same text, so that a caret can be found in them."""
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
