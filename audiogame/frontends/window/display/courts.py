"""The portraits on traditional jacks, queens and kings. Only a card with the badge is crowned."""

import pygame

from audiogame.frontends.window.display.shapes import (
    CROWN,
    Plate,
    Shape,
    curve,
    disc,
    mirrored,
    picture,
)

BACKDROP = "#f6ecd0"
SKIN = "#fffdf6"

_ROBE = mirrored(curve((42, 64), (24, 70), (10, 78), (8, 100)))
_HEAD = disc(50, 44, 20)
_COLLAR = mirrored(((50, 80), (36, 68), (27, 72), (50, 94)))
_FACE = disc(50, 46, 15)
_EYES = (disc(44, 45, 2), disc(56, 45, 2))
_BEHIND: dict[str, Shape] = {
    "J": (curve((24, 34), (22, 12), (68, 8), (78, 30)),),
    "Q": (mirrored(curve((50, 21), (20, 21), (32, 52), (19, 68))),),
    "K": (mirrored(curve((50, 21), (26, 21), (28, 40), (25, 58))),),
}
_IN_FRONT: dict[str, Shape] = {
    "J": (((28, 30), (74, 26), (72, 34), (30, 39)),),
    "Q": (mirrored(curve((50, 28), (48, 36), (40, 40), (32, 41), (32, 30), (40, 26), (50, 26))),),
    "K": (mirrored(curve((50, 52), (44, 50), (40, 56), (33, 50), (33, 64), (42, 72), (50, 78))),),
}
_JEWELS: dict[str, Shape] = {
    "J": (curve((60, 26), (62, 10), (76, 4), (88, 6), (84, 18), (74, 26), (60, 26)),),
    "Q": (disc(33, 55, 3), disc(67, 55, 3)),
    "K": (mirrored(((30, 30), (29, 36))),),
}


def paint(
    image: pygame.Surface, frame: pygame.Rect, rank: str, ink: str, gold: str, crowned: bool
) -> None:
    Plate(BACKDROP, radius=3).paint(image, frame)
    side = min(frame.size)
    square = pygame.Rect(frame.centerx - side // 2, frame.bottom - side, side, side)
    layers = (
        ((_ROBE, _HEAD, *_BEHIND[rank]), ink),
        ((_COLLAR,), gold),
        ((_FACE,), SKIN),
        ((*_EYES, *_IN_FRONT[rank]), ink),
        (_JEWELS[rank], gold),
    )
    for shape, colour in layers:
        image.blit(picture(shape, side, colour), square)
    Plate(None, ink, radius=3).paint(image, frame)
    if crowned:
        for share, colour in ((0.56, ink), (0.47, gold)):
            crown = picture(CROWN, round(side * share), colour)
            image.blit(crown, crown.get_rect(center=(square.centerx, square.y + side * 0.15)))
