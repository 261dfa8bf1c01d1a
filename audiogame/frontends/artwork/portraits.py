"""The king, the queen and the jack."""

from audiogame.frontends.artwork.shapes import Layer, Polygon, Shape, curve, disc, mirrored

GOLD = "#f7c948"
LINE, SKIN, WHITE, BLUSH = "#2a1c14", "#ffdfbd", "#ffffff", "#f7b59c"
RED, BLUE = "#b3202a", "#24427f"
SILVER, AUBURN, BROWN = "#e9e6df", "#a8541f", "#6b4020"
ROBE, TRIM = "robe", "trim"
"""These two stand for red and blue, which way round depending on the suit."""


def _pair(left: Polygon) -> Shape:
    return left, tuple((100 - x, y) for x, y in left)


_SHOULDERS = (mirrored(curve((42, 72), (22, 76), (7, 82), (4, 101))),)
_NECK = (mirrored(((43, 62), (42, 74), (34, 77), (42, 87), (50, 90))),)
_HEAD = (mirrored(curve((50, 26), (35, 26), (32, 36), (32, 47), (32, 61), (41, 71), (50, 71))),)
_FEATURES: tuple[Layer, ...] = (
    (_HEAD, SKIN, True),
    (_pair(disc(38.5, 54, 3.6)), BLUSH, False),
    (_pair(disc(42.5, 46.5, 2.2)), LINE, False),
    (_pair(((38, 42.4), (42, 40.2), (46.5, 41.2), (46.5, 42.4), (42, 41.7))), LINE, False),
    ((((50, 48), (47.3, 55), (50, 56.3), (52.7, 55), (49.4, 54.6)),), AUBURN, False),
)
_SMILE = (
    mirrored(curve((50, 61), (48, 61), (46, 61), (43.5, 59.5), (45, 63), (48, 64), (50, 64))),
)
_LIPS = (mirrored(curve((50, 60), (48, 58), (46, 60), (44, 61), (46, 64), (48, 65), (50, 65))),)

_KING_HAIR = curve((50, 26), (24, 24), (30, 44), (23, 58), (22, 68), (34, 70), (50, 66))
_ERMINE = curve((40, 70), (28, 72), (18, 76), (14, 82), (22, 92), (38, 96), (50, 97))
_BEARD = curve(*((50, 66), (42, 66), (36, 62), (32, 53)), *((29, 68), (38, 80), (50, 88)))
_MOUSTACHE = curve((50, 57), (44, 54), (42, 60), (35, 58), (38, 65), (47, 63), (50, 60))
_CROWN = ((50, 6), (42, 21), (35, 10), (32, 22), (22, 13), (30, 36))
_QUEEN_HAIR = curve(
    *((50, 20), (26, 20), (24, 40), (25, 52)),
    *((26, 62), (14, 68), (19, 80)),
    *((24, 88), (40, 84), (50, 76)),
)
_PARTING = curve((50, 29), (47, 37), (38, 37), (32, 50), (26, 32), (36, 22), (50, 23))
_TIARA = ((50, 8), (44, 19), (37, 12), (36, 22), (28, 18), (34, 30), (50, 27))
_PEARLS = tuple(disc(50 + 3.8 * n, 82 - 0.9 * n * n, 2) for n in range(-2, 3))
_BOB = curve((50, 26), (26, 24), (27, 44), (26, 56), (26, 65), (36, 65), (50, 62))
_CAP = curve((27, 37), (8, 28), (30, 11), (52, 13), (76, 13), (84, 26), (72, 32))
_BRIM = ((28, 33), (71, 27), (72, 34), (29, 40))
_FEATHER = curve((60, 28), (60, 12), (76, 2), (94, 4), (90, 18), (76, 27), (60, 28))

PORTRAITS: dict[str, tuple[Layer, ...]] = {
    "K": (
        (_SHOULDERS, ROBE, True),
        ((mirrored(_ERMINE),), WHITE, True),
        ((*_pair(disc(24, 82, 1.8)), *_pair(disc(34, 88, 1.8))), LINE, False),
        ((mirrored(_KING_HAIR),), SILVER, True),
        *_FEATURES,
        (_LIPS, RED, False),
        ((mirrored(_BEARD), mirrored(_MOUSTACHE)), SILVER, True),
        ((mirrored(_CROWN), disc(50, 6, 3.2), *_pair(disc(22, 12, 3))), GOLD, True),
        ((disc(50, 28, 4),), ROBE, False),
        (_pair(disc(38, 29, 2.6)), TRIM, False),
    ),
    "Q": (
        ((mirrored(_QUEEN_HAIR),), AUBURN, True),
        (_SHOULDERS, ROBE, True),
        ((mirrored(((32, 75), (26, 78), (38, 94), (50, 98))),), GOLD, True),
        (_NECK, SKIN, True),
        (_PEARLS, TRIM, False),
        *_FEATURES,
        (_LIPS, RED, False),
        ((mirrored(_PARTING),), AUBURN, True),
        ((mirrored(_TIARA), *_pair(disc(31, 58, 2.6))), GOLD, True),
        ((disc(50, 7, 3), *_pair(disc(37, 11, 2.5)), *_pair(disc(27, 17, 2.5))), WHITE, True),
        ((disc(50, 21, 2.8),), ROBE, False),
    ),
    "J": (
        (_SHOULDERS, TRIM, True),
        ((mirrored(((36, 74), (33, 101))),), ROBE, True),
        ((mirrored(((43, 62), (42, 74), (50, 82))),), SKIN, True),
        (_pair(((41, 70), (30, 77), (41, 88), (50, 81))), WHITE, True),
        ((disc(50, 89, 2.2), disc(50, 96, 2.2)), GOLD, False),
        ((mirrored(_BOB),), BROWN, True),
        *_FEATURES,
        (_SMILE, LINE, False),
        ((_CAP,), ROBE, True),
        ((_FEATHER,), WHITE, True),
        ((_BRIM,), GOLD, True),
    ),
}


def dressed(rank: str, red: bool) -> list[Layer]:
    """The layers of a king, queen or jack, dressed for a red suit or a black one."""
    dyes = {ROBE: RED, TRIM: BLUE} if red else {ROBE: BLUE, TRIM: RED}
    return [(shape, dyes.get(ink, ink), outlined) for shape, ink, outlined in PORTRAITS[rank]]
