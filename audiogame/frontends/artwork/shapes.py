"""The suits and the signs, as polygons."""

from collections.abc import Sequence
from math import cos, pi, sin

from audiogame.engine.cards import Suit

Point = tuple[float, float]
Polygon = tuple[Point, ...]
Shape = tuple[Polygon, ...]
"""Polygons within a square of side 100."""
Layer = tuple[Shape, str, bool]
"""A shape, its ink, and whether it has an outline."""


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
BUBBLES: Shape = (
    ((2, 8), (68, 8), (68, 54), (30, 54), (12, 72), (12, 54), (2, 54)),
    ((75, 32), (98, 32), (98, 78), (88, 78), (88, 96), (70, 78), (36, 78), (36, 61), (75, 61)),
)
LINES: Shape = tuple(
    polygon
    for y in (14, 43, 72)
    for polygon in (disc(14, y + 7, 9), ((32, y), (94, y), (94, y + 14), (32, y + 14)))
)
LOUDSPEAKER: Shape = (
    ((4, 36), (24, 36), (50, 12), (50, 88), (24, 64), (4, 64)),
    curve((62, 30), (80, 40), (80, 60), (62, 70), (70, 58), (70, 42), (62, 30)),
    curve((72, 12), (106, 32), (106, 68), (72, 88), (94, 66), (94, 34), (72, 12)),
)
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
PIPS = {
    "2": ((), (0, 1)),
    "3": ((), (0, 0.5, 1)),
    "4": ((0, 1), ()),
    "5": ((0, 1), (0.5,)),
    "6": ((0, 0.5, 1), ()),
    "7": ((0, 0.5, 1), (0.25,)),
    "8": ((0, 0.5, 1), (0.25, 0.75)),
    "9": ((0, 1 / 3, 2 / 3, 1), (0.5,)),
    "T": ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}
"""How far down the pips are: in each of the outer columns, and in the middle one."""
