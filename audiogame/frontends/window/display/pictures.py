"""Keeps the pictures drawn lately, up to a number of pixels that suits the window.

A limit on their number would be no limit on memory: one line of large text takes a megabyte.
"""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from typing import TypeVarTuple

import pygame
from cachetools import LRUCache

WINDOWFULS = 2.5
"""How many windows' worth of pixels the cache holds.

At the largest text, one frame needs the cloth, its cards, and the parts they are made of.
"""
LEAST_AREA = 1280 * 800
"""The least window area that the cache is sized for.

A small window shows only part of a large picture, but needs all of it.
"""
_UPKEEP = 128
"""What an entry takes besides its picture, counted as pixels."""

_Arguments = TypeVarTuple("_Arguments")


class PictureCache:
    """A cache of the pictures drawn lately, limited by their total number of pixels."""

    def __init__(self) -> None:
        self._pictures = _empty(_room(LEAST_AREA))

    def fit(self, window: tuple[int, int]) -> None:
        """Size the cache for a window. A change in its limit empties it."""
        pixels = _room(window[0] * window[1])
        if pixels != self._pictures.maxsize:
            self._pictures = _empty(pixels)

    def keeps(
        self, draw: Callable[[*_Arguments], pygame.Surface]
    ) -> Callable[[*_Arguments], pygame.Surface]:
        """Decorate a drawing function, so that its pictures are cached by its arguments."""

        @wraps(draw)
        def kept(*arguments: *_Arguments) -> pygame.Surface:
            key = (draw, *arguments)
            if (picture := self._pictures.get(key)) is None:
                picture = draw(*arguments)
                with suppress(ValueError):  # It is larger than the whole store of pictures.
                    self._pictures[key] = picture
            return picture

        return kept


def _room(area: int) -> int:
    return round(WINDOWFULS * max(LEAST_AREA, area))


def _empty(pixels: int) -> LRUCache[Hashable, pygame.Surface]:
    return LRUCache(pixels, lambda picture: picture.width * picture.height + _UPKEEP)


pictures = PictureCache()
