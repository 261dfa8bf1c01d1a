"""The face of a card, plain or traditional. The top right corner is kept free for a mark."""

from typing import NamedTuple

import pygame

from audiogame.engine.cards import Card, Suit
from audiogame.frontends.window.display.boxes import Box
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.pictures import pictures
from audiogame.frontends.window.display.shapes import (
    CROWN,
    STAR,
    SUITS,
    Plate,
    Shape,
    curve,
    disc,
    mirrored,
    picture,
)
from audiogame.frontends.window.display.text import rendered, width_of
from audiogame.narration.cards import Badge
from audiogame.narration.words import _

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


TALLNESS = 1.42
DETAILED = 72
"""On a narrower card, ten pips would be a blur."""
GOLD = "#f7c948"
ON_GOLD = "#14110a"


class Inks(NamedTuple):
    paper: str
    edge: str
    black: str
    red: str


PRINTED = Inks(paper="#fffdf6", edge="#4b574f", black="#14161a", red="#a50d18")

_PIPS = {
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


class Face(NamedTuple):
    card: Card
    badge: Badge | None
    plain: bool
    inks: Inks

    @property
    def ink(self) -> str:
        red = self.card.printed_suit in (Suit.HEARTS, Suit.DIAMONDS)
        return self.inks.red if red else self.inks.black

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.blit(_image(self, rect.size), rect)


def face(card: Card, badge: Badge | None, look: Look, width: int) -> Box:
    colours = look.colours
    inks = Inks(colours.panel, colours.ink, colours.ink, colours.red) if look.plain else PRINTED
    return Box(width, round(width * TALLNESS), Face(card, badge, look.plain, inks))


@pictures.keeps
def _image(face: Face, size: tuple[int, int]) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    rect = image.get_rect()
    radius = rect.width // 10
    Plate(face.inks.paper, radius=radius).paint(image, rect)
    body = rect.copy()
    if face.badge:
        body.height = round(rect.height * 0.79)
        _band(image, face.badge, pygame.Rect(body.bottomleft, (rect.w, rect.h - body.h)), radius)
    (_plain if face.plain else _traditional)(image, face, body)
    Plate(None, face.inks.edge, 2 if face.plain else 1, radius).paint(image, rect)
    return image


def _plain(image: pygame.Surface, face: Face, body: pygame.Rect) -> None:
    rank = _rank(face, round(body.height * 0.44))
    image.blit(rank, rank.get_rect(center=(body.centerx, body.height * 0.28)))
    pip = picture(SUITS[face.card.printed_suit], round(body.height * 0.42), face.ink)
    image.blit(pip, pip.get_rect(center=(body.centerx, body.height * 0.73)))


def _traditional(image: pygame.Surface, face: Face, body: pygame.Rect) -> None:
    """A jumbo index, as on cards made for low vision, above the usual pips or a portrait."""
    width, suit = body.width, SUITS[face.card.printed_suit]
    rank = _rank(face, round(width * (0.4 if width >= DETAILED else 0.46)))
    index = image.blit(rank, (width * 0.07, width * 0.01))
    field = pygame.Rect(width * 0.1, width * 0.53, width * 0.8, body.height - width * 0.61)
    if width < DETAILED or face.card.rank == "A":
        pip = picture(suit, min(field.height, round(width * 0.66)), face.ink)
        image.blit(pip, pip.get_rect(center=field.center))
    elif face.card.rank in _PIPS:
        _pips(image, face, field)
    else:
        paint(
            image,
            field,
            face.card.rank,
            face.ink,
            GOLD,
            bool(face.badge and face.badge.shape == "crown"),
        )
    if width >= DETAILED:
        pip = picture(suit, round(width * 0.29), face.ink)
        image.blit(pip, pip.get_rect(midleft=(index.right + width * 0.02, index.centery)))


def _pips(image: pygame.Surface, face: Face, field: pygame.Rect) -> None:
    outer, middle = _PIPS[face.card.rank]
    side = min(round(field.width * 0.29), field.height // max(3, len(outer)))
    pip = picture(SUITS[face.card.printed_suit], side, face.ink)
    for across, downs in ((0.16, outer), (0.5, middle), (0.84, outer)):
        for down in downs:
            place = (field.x + across * field.width - side / 2, field.y + down * (field.h - side))
            image.blit(pygame.transform.flip(pip, False, down > 0.5), place)


def _band(image: pygame.Surface, badge: Badge, band: pygame.Rect, radius: int) -> None:
    Plate(GOLD, radius=radius).paint(image, band)
    image.fill(GOLD, (band.topleft, (band.width, radius)))
    word, size = badge.word() if badge.word else "", round(band.height * 0.72)
    if word and band.width >= DETAILED and width_of(word, size) < band.width:
        mark = rendered(word, size, ON_GOLD)
    elif badge.shape == "crown":
        mark = picture(CROWN, round(band.height * 0.98), ON_GOLD)
    else:
        mark = picture(STAR, round(band.height * 0.85), ON_GOLD)
    image.blit(mark, mark.get_rect(center=(band.centerx, band.centery - 1)))


def _rank(face: Face, size: int) -> pygame.Surface:
    letters = {"T": "10", "J": _("J"), "Q": _("Q"), "K": _("K"), "A": _("A")}
    return rendered(letters.get(face.card.rank, face.card.rank), size, face.ink)
