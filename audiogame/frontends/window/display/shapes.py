"""Smooth shapes. pygame's polygons have jagged edges, so each is drawn large and scaled down."""

from collections.abc import Sequence
from math import cos, pi, sin
from typing import NamedTuple

import pygame

from audiogame.engine.cards import Suit
from audiogame.frontends.window.display.boxes import Box
from audiogame.frontends.window.display.pictures import pictures

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Shape = tuple[Polygon, ...]
"""Polygons within a square of side 100."""
Layer = tuple[Shape, str, bool]
"""A shape, its ink, and whether it has an outline."""

FINENESS = 4
"""How many times larger a shape is drawn, before it is scaled down."""


def curve(*points: Point) -> Polygon:
    """The points along a chain of cubic Bézier curves.

    Give a start, then two handles and an end for each curve.
    """
    return tuple(
        _along(points[i : i + 4], step / 12)
        for i in range(0, len(points) - 1, 3)
        for step in range(13)
    )


def _along(points: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, points, strict=True)) for axis in (0, 1))
    return x, y


def mirrored(half: Polygon) -> Polygon:
    """A symmetrical polygon, made of one half and its reflection from left to right."""
    return (*half, *((100 - x, y) for x, y in reversed(half)))


def disc(x: float, y: float, radius: float) -> Polygon:
    """A polygon that approximates a circle."""
    return tuple((x + radius * cos(i * pi / 20), y + radius * sin(i * pi / 20)) for i in range(40))


_STEM = mirrored(curve((47, 50), (47, 80), (42, 92), (31, 99)))
_HEART = curve((50, 26), (44, -2), (3, -2), (3, 32), (3, 56), (36, 72), (50, 98))
_SPADE = curve((50, 0), (38, 22), (6, 38), (6, 60), (6, 84), (42, 88), (50, 62))
SUITS: dict[Suit, Shape] = {
    Suit.CLUBS: (disc(50, 24, 22), disc(23, 60, 22), disc(77, 60, 22), disc(50, 52, 13), _STEM),
    Suit.DIAMONDS: (
        mirrored(curve((50, 0), *((39, 18), (25, 36), (10, 50)), *((25, 64), (39, 82), (50, 100)))),
    ),
    Suit.HEARTS: (mirrored(_HEART),),
    Suit.SPADES: (mirrored(_SPADE), _STEM),
}
CROWN: Shape = (
    mirrored(((50, 20), (32, 54), (7, 32), (17, 74))),
    mirrored(((17, 78), (17, 87))),
    *(disc(x, y, 7) for x, y in ((7, 30), (50, 19), (93, 30))),
)
FOOLS_CAP: Shape = (
    mirrored(
        curve((50, 10), (42, 24), (38, 38), (38, 52), (30, 30), (10, 30), (7, 58))
        + curve((7, 58), (16, 48), (24, 60), (24, 78))
    ),
    mirrored(((22, 82), (22, 93))),
    *(disc(x, y, 7) for x, y in ((7, 63), (50, 9), (93, 63))),
)
STAR: Shape = (
    tuple(
        (50 + radius * sin(i * pi / 5), 54 - radius * cos(i * pi / 5))
        for i, radius in enumerate((50, 22) * 5)
    ),
)
TICK: Shape = (((4, 54), (19, 39), (38, 58), (81, 14), (96, 29), (38, 88)),)
UP: Shape = (((10, 85), (90, 85), (50, 15)),)
PLUS: Shape = (((8, 39), (92, 39), (92, 61), (8, 61)), ((39, 8), (61, 8), (61, 92), (39, 92)))
LEFT: Shape = (((75, 10), (75, 90), (15, 50)),)
RIGHT: Shape = (((25, 10), (25, 90), (85, 50)),)
BARS: Shape = tuple(((8, y), (92, y), (92, y + 14), (8, y + 14)) for y in (14, 43, 72))
BUBBLE: Shape = (disc(50, 45, 41), ((18, 62), (8, 97), (48, 82)))
BULB: Shape = (
    disc(50, 34, 32),
    mirrored(((25, 54), (36, 74))),
    mirrored(((36, 81), (36, 91), (44, 98))),
)
CAP: Shape = (
    ((50, 12), (100, 38), (50, 63), (0, 38)),
    mirrored(((50, 71), (21, 56), (21, 77), (36, 86), (50, 88))),
)
AGAIN: Shape = (
    (*disc(50, 52, 43)[3:36], *disc(50, 52, 28)[35:2:-1]),
    ((96, 8), (96, 48), (56, 48)),
)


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
