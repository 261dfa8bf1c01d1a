"""Smooth shapes. pygame's polygons have jagged edges, so each is drawn large and scaled down."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from audiogame.frontends.artwork.shapes import Layer, Shape
from audiogame.frontends.window.display.boxes import Box
from audiogame.frontends.window.display.pictures import pictures

FINENESS = 4
"""How many times larger a shape is drawn, before it is scaled down."""


@pictures.keeps
def picture(shape: Shape, side: int, ink: str) -> pygame.Surface:
    """A smooth, square image of a shape in one colour. It is cached."""
    return layered(((shape, ink, False),), side, ink)


def layered(layers: Sequence[Layer], side: int, outline: str) -> pygame.Surface:
    """A smooth, square image of several shapes, each drawn over the one before."""
    large = _blank(side * FINENESS, outline)
    scale = side * FINENESS / 100
    for shape, ink, outlined in layers:
        for polygon in shape:
            points = [(x * scale, y * scale) for x, y in polygon]
            pygame.draw.polygon(large, ink, points)
            if outlined:
                pygame.draw.lines(large, outline, True, points, max(2, round(scale * 1.3)))
    return pygame.transform.smoothscale(large, (side, side))


class Icon(NamedTuple):
    """A shape in one colour, which paints itself into a box."""

    shape: Shape
    ink: str

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(picture(self.shape, rect.width, self.ink), rect)


def icon(shape: Shape, side: int, ink: str) -> Box:
    """A square box that shows a shape in one colour."""
    return Box(side, side, Icon(shape, ink))


class Plate(NamedTuple):
    """A rounded rectangle. Without a fill it is a ring."""

    fill: str | None
    edge: str | None = None
    thickness: int = 1
    radius: int = 8

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw the rounded fill and then the edge, if it has each."""
        radius = min(self.radius, rect.width // 2, rect.height // 2)
        if self.fill:
            _rounded(surface, rect, self.fill, radius, radius)
            surface.fill(self.fill, rect.inflate(-2 * radius, -2 * radius).clip(surface.get_clip()))
        if self.edge:
            _rounded(surface, rect, self.edge, radius, self.thickness)


def _rounded(surface: pygame.Surface, rect: pygame.Rect, ink: str, radius: int, band: int) -> None:
    """Four corners from one small picture, and four straight sides."""
    corners, inner = _circle(radius, band, ink), rect.inflate(-2 * radius, -2 * radius)
    for x, from_x in ((rect.left, 0), (inner.right, radius)):
        for y, from_y in ((rect.top, 0), (inner.bottom, radius)):
            surface.blit(corners, (x, y), (from_x, from_y, radius, radius))
    sides = [
        *((inner.left, y, inner.width, band) for y in (rect.top, rect.bottom - band)),
        *((x, inner.top, band, inner.height) for x in (rect.left, rect.right - band)),
    ]
    for side in sides:
        # `fill` moves a rectangle that starts off the surface, instead of clipping it.
        surface.fill(ink, surface.get_clip().clip(side))


@pictures.keeps
def _circle(radius: int, band: int, ink: str) -> pygame.Surface:
    large = _blank(2 * radius * FINENESS, ink)
    pygame.draw.circle(large, ink, large.get_rect().center, radius * FINENESS, band * FINENESS)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _blank(side: int, ink: str) -> pygame.Surface:
    """A transparent square of the ink's colour. Scaling would blend clear black into a fringe."""
    surface = pygame.Surface((side, side), pygame.SRCALPHA)
    surface.fill((*pygame.Color(ink)[:3], 0))
    return surface
