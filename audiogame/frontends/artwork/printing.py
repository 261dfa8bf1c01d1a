"""What is printed on each card. The window and the page both draw a card from this alone."""

from audiogame.engine.cards import BIG_JOKER, Card, Suit
from audiogame.frontends.artwork.shapes import FOOLS_CAP, SUITS, Shape
from audiogame.narration.cards import rank_letter
from audiogame.narration.words import _

JOKER = "joker"
EMBLEMS: dict[str, Shape] = {str(suit): shape for suit, shape in SUITS.items()} | {JOKER: FOOLS_CAP}
"""Each shape that can stand for a card's suit, by name."""


def emblem_of(card: Card) -> str:
    """The name of the shape that stands for a card's suit. A joker has a fool's cap."""
    return JOKER if card.is_joker else str(card.printed_suit)


def index_of(card: Card) -> str:
    """The rank that is printed in a card's corner."""
    return {"T": "10", "B": _("Big"), "L": _("Little")}.get(card.rank) or rank_letter(card.rank)


def is_red(card: Card) -> bool:
    """Whether a card is printed in red ink, and not in black."""
    return card.printed_suit in (Suit.HEARTS, Suit.DIAMONDS) or card == BIG_JOKER
