"""The face of a card, plain or traditional."""

from typing import NamedTuple

import pygame

from audiogame.engine.cards import Card
from audiogame.frontends.artwork.portraits import GOLD, LINE, dressed
from audiogame.frontends.artwork.printing import EMBLEMS, emblem_of, index_of, is_red
from audiogame.frontends.artwork.shapes import CROWN, PIPS, STAR
from audiogame.frontends.window.display.boxes import Box, padded, row
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.pictures import pictures
from audiogame.frontends.window.display.shapes import Plate, icon, layered, picture
from audiogame.frontends.window.display.text import SMALLEST, line, rendered, width_of
from audiogame.narration.cards import Badge

TALLNESS = 1.42
"""A card's height, divided by its width."""
INDEX = 0.38
"""The text size of a traditional card's rank, as a share of the card's width."""
INDEX_WIDTH = 0.58
"""The share of a traditional card's width that its rank and suit take."""
DETAILED = 64
"""The least width of a card with full pips or a portrait.

On a narrower card, ten pips would be a blur.
"""
BACKDROP = "#f6ecd0"
ON_GOLD = "#14110a"


class Inks(NamedTuple):
    """The colours in which a card is drawn."""

    paper: str
    edge: str
    black: str
    red: str


PRINTED = Inks(paper="#fffdf6", edge="#77807a", black="#14161a", red="#a50d18")


class Face(NamedTuple):
    """All that decides how one card is drawn. It paints itself."""

    card: Card
    badge: Badge | None
    plain: bool
    inks: Inks
    width: int
    shown: int
    """How much of its width the next card leaves in sight."""

    @property
    def ink(self) -> str:
        """The colour of the card's rank and suit: the red ink or the black."""
        return self.inks.red if is_red(self.card) else self.inks.black

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw the card over its shadow."""
        reach = self.width // 10
        # Only the part that the next card leaves in sight is worth blending.
        seen = (0, 0, self.shown + 3 * reach, 2 * rect.height)
        surface.blit(_shadow(self.width), rect.move(-reach // 2 - 2, -reach // 2 - 2), seen)
        surface.blit(card_image(self), rect)


def face(card: Card, badge: Badge | None, look: Look, width: int, shown: int = 0) -> Box:
    """The box that shows one card. `shown` is the width left in sight, if it is overlapped.

    Where its index would be covered, or hardly larger than the text, any card is in large print.
    """
    colours, shown = look.colours, shown or width
    inks = Inks(colours.panel, colours.ink, colours.ink, colours.red) if look.plain else PRINTED
    plain = look.plain or shown < INDEX_WIDTH * width or INDEX * width < 1.15 * look.em
    return Box(shown, round(width * TALLNESS), Face(card, badge, plain, inks, width, shown))


def slip(card: Card, look: Look) -> Box:
    """A card's rank and suit alone, on a slip that is one line high."""
    ink = Face(card, None, True, PRINTED, 0, 0).ink
    rank = line(index_of(card), look.small, ink)
    both = row((rank, icon(EMBLEMS[emblem_of(card)], look.small * 4 // 5, ink)), 2, centred=True)
    return padded(both, look.small // 5, 0, Plate(PRINTED.paper, radius=look.small // 5))


@pictures.keeps
def _shadow(width: int) -> pygame.Surface:
    """The soft shadow of a card, which is a tenth of its width larger on each side."""
    small = pygame.Surface((24, 32), pygame.SRCALPHA)
    small.fill((0, 0, 0, 40), (1, 2, 22, 29))
    small.fill((0, 0, 0, 105), (2, 3, 20, 27))
    for corner in ((1, 2), (22, 2), (1, 30), (22, 30)):
        small.set_at(corner, (0, 0, 0, 10))
    return pygame.transform.smoothscale(small, (width * 1.2, width * (TALLNESS + 0.2)))


@pictures.keeps
def card_image(face: Face) -> pygame.Surface:
    """The picture of a whole card, with any badge. It is cached."""
    image = pygame.Surface((face.width, round(face.width * TALLNESS)), pygame.SRCALPHA)
    rect = image.get_rect()
    radius = max(1, rect.width // 10)
    Plate(face.inks.paper, radius=radius).paint(image, rect)
    body = pygame.Rect(0, 0, face.shown, rect.height)
    if face.badge:
        body.height = round(rect.height * 0.81)
        _band(image, face.badge, pygame.Rect(body.bottomleft, (body.w, rect.h - body.h)), radius)
    (_back if face.card.is_back else _plain if face.plain else _traditional)(image, face, body)
    Plate(None, face.inks.edge, 1 if face.inks == PRINTED else 2, radius).paint(image, rect)
    return image


def _back(image: pygame.Surface, face: Face, body: pygame.Rect) -> None:
    """Draw a card's back, with the suit that it stands for."""
    Plate(face.inks.black, radius=3).paint(image, body.inflate(-body.w // 7, -body.w // 7))
    pip = picture(EMBLEMS[emblem_of(face.card)], body.width // 2, face.inks.paper)
    image.blit(pip, pip.get_rect(center=body.center))


def _plain(image: pygame.Surface, face: Face, body: pygame.Rect) -> None:
    rank = _rank(face, round(face.width * 0.56), round(body.width * 0.88))
    image.blit(rank, rank.get_rect(center=(body.centerx, body.height * 0.28)))
    side = round(min(face.width * 0.54, body.width * 0.88))
    pip = picture(EMBLEMS[emblem_of(face.card)], side, face.ink)
    image.blit(pip, pip.get_rect(center=(body.centerx, body.height * 0.73)))


@pictures.keeps
def portrait(rank: str, side: int, red: bool) -> pygame.Surface:
    """The square picture of a king, queen or jack."""
    return layered(dressed(rank, red), side, LINE)


def _framed(image: pygame.Surface, face: Face, frame: pygame.Rect) -> None:
    Plate(BACKDROP, radius=3).paint(image, frame)
    sitter = portrait(face.card.rank, min(frame.size), face.ink == face.inks.red)
    image.blit(sitter, sitter.get_rect(midbottom=frame.midbottom))
    Plate(None, face.ink, radius=3).paint(image, frame)


def _traditional(image: pygame.Surface, face: Face, body: pygame.Rect) -> None:
    """Draw a jumbo index, as on cards for low vision, above the usual pips or a portrait."""
    width, suit = face.width, EMBLEMS[emblem_of(face.card)]
    rank = _rank(face, round(width * INDEX), round(width * 0.3))
    index = image.blit(rank, (width * 0.05, width * 0.02))
    field = pygame.Rect(width * 0.1, width * 0.53, width * 0.8, body.height - width * 0.61)
    if width < DETAILED or face.card.rank == "A":
        pip = picture(suit, min(field.height, round(width * 0.66)), face.ink)
        image.blit(pip, pip.get_rect(center=field.center))
    elif face.card.rank in PIPS:
        _pips(image, face, field)
    else:
        _framed(image, face, field)
    if width >= DETAILED:
        pip = picture(suit, round(width * 0.235), face.ink)
        image.blit(pip, pip.get_rect(midleft=(index.right + width * 0.01, index.centery)))


def _pips(image: pygame.Surface, face: Face, field: pygame.Rect) -> None:
    outer, middle = PIPS[face.card.rank]
    side = min(round(field.width * 0.29), field.height // max(3, len(outer)))
    pip = picture(EMBLEMS[emblem_of(face.card)], side, face.ink)
    for across, downs in ((0.16, outer), (0.5, middle), (0.84, outer)):
        for down in downs:
            place = (field.x + across * field.width - side / 2, field.y + down * (field.h - side))
            image.blit(pygame.transform.flip(pip, False, down > 0.5), place)


def _band(image: pygame.Surface, badge: Badge, band: pygame.Rect, radius: int) -> None:
    Plate(GOLD, radius=radius).paint(image, pygame.Rect(band.topleft, (image.width, band.height)))
    image.fill(GOLD, (band.topleft, (image.width, radius)))
    word, size = badge.word() if badge.word else "", round(band.height * 0.72)
    if word and size >= SMALLEST and width_of(word, size) < band.width - 6:
        mark = rendered(word, size, ON_GOLD)
    elif badge.shape == "crown":
        mark = picture(CROWN, round(band.height * 0.98), ON_GOLD)
    else:
        mark = picture(STAR, round(band.height * 0.85), ON_GOLD)
    image.blit(mark, mark.get_rect(center=(band.centerx, band.centery - 1)))


def _rank(face: Face, size: int, widest: int) -> pygame.Surface:
    """The picture of a card's rank. A wide one, such as 10, is narrowed and keeps its height."""
    rank = rendered(index_of(face.card), size, face.ink)
    return pygame.transform.smoothscale(rank, (min(widest, rank.width), rank.height))
