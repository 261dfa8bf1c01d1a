"""The window's artwork as SVG, so that the page shows the same cards."""

from collections.abc import Iterator
from itertools import pairwise

from audiogame.engine.cards import Card, Suit
from audiogame.frontends.artwork import shapes
from audiogame.frontends.artwork.portraits import GOLD, LINE, PORTRAITS, dressed
from audiogame.frontends.artwork.printing import EMBLEMS, emblem_of, is_red
from audiogame.frontends.artwork.shapes import PIPS, SUITS, Shape
from audiogame.frontends.by_sight import SIGNS

_SIGNS: dict[str, Shape] = {
    **SIGNS,
    "crown": shapes.CROWN,
    "star": shapes.STAR,
    "tick": shapes.TICK,
    "log": shapes.LINES,
    "chat": shapes.BUBBLES,
    "speak": shapes.LOUDSPEAKER,
}
PIP = 27
"""The side of a pip, where the field of a card is 100 wide and as tall."""


def symbols() -> str:
    """A symbol for each sign, each emblem, such as `emblem-S`, and each field of a card."""
    return "".join(
        f'<symbol id="{name}" viewBox="0 0 100 100">{art}</symbol>' for name, art in _all()
    )


def field_of(card: Card) -> str:
    """The name of the symbol that fills a card: its pips, its portrait, or else one emblem."""
    if card.rank in PORTRAITS:
        return f"portrait-{card.rank}{is_red(card):d}"
    return f"pips-{card.rank}{emblem_of(card)}" if card.rank in PIPS else f"large-{emblem_of(card)}"


def icon() -> str:
    """The picture for the browser's tab."""
    spade = _path(SUITS[Suit.SPADES])
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-20 -20 140 140">'
        f'<circle cx="50" cy="50" r="70" fill="{GOLD}"/>{spade}</svg>'
    )


def _all() -> Iterator[tuple[str, str]]:
    yield from ((f"sign-{name}", _path(shape)) for name, shape in _SIGNS.items())
    for rank in PORTRAITS:
        yield from ((f"portrait-{rank}{red:d}", _portrait(rank, red)) for red in (False, True))
    for emblem, shape in EMBLEMS.items():
        yield f"emblem-{emblem}", _path(shape)
        yield f"large-{emblem}", _pip(emblem, 12, 12, 76)
        yield from ((f"pips-{rank}{emblem}", _pips(rank, emblem)) for rank in PIPS)


def _path(shape: Shape, paint: str = "") -> str:
    """One element for a whole shape, since a browser copies every element for each card."""
    outlines = (" ".join(f"{x:.1f},{y:.1f}" for x, y in _clockwise(each)) for each in shape)
    return f'<path {paint} d="{"".join(f"M{points}Z" for points in outlines)}"/>'


def _clockwise(polygon: shapes.Polygon) -> shapes.Polygon:
    """Outlines that ran opposite ways would leave a hole where they overlap."""
    area = sum(a[0] * b[1] - b[0] * a[1] for a, b in pairwise((*polygon, polygon[0])))
    return polygon if area > 0 else polygon[::-1]


def _portrait(rank: str, red: bool) -> str:
    return "".join(
        _path(shape, f'fill="{ink}" stroke="{LINE if outlined else "none"}"')
        for shape, ink, outlined in dressed(rank, red)
    )


def _pips(rank: str, emblem: str) -> str:
    (outer, middle), room = PIPS[rank], 100 - PIP
    columns = ((0, outer), (0.5, middle), (1, outer))
    return "".join(_pip(emblem, x * room, y * room, PIP) for x, downs in columns for y in downs)


def _pip(emblem: str, x: float, y: float, side: int) -> str:
    return f'<use href="#emblem-{emblem}" x="{x:.0f}" y="{y:.0f}" width="{side}" height="{side}"/>'
