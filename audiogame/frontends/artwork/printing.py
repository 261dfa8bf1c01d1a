"""What is printed on each card. The window and the page both draw a card from this alone."""

from audiogame.engine.cards import Card, Suit
from audiogame.frontends.artwork.shapes import SUITS, Shape
from audiogame.narration.words import _

EMBLEMS: dict[str, Shape] = {str(suit): shape for suit, shape in SUITS.items()}
"""Each shape that can stand for a card's suit, by name."""


def emblem_of(card: Card) -> str:
    """The name of the shape that stands for a card's suit."""
    return str(card.printed_suit)


def index_of(card: Card) -> str:
    """The rank that is printed in a card's corner."""
    letters = {"T": "10", "J": _("J"), "Q": _("Q"), "K": _("K"), "A": _("A")}
    return letters.get(card.rank, card.rank)


def is_red(card: Card) -> bool:
    """Whether a card is printed in red ink, and not in black."""
    return card.printed_suit in (Suit.HEARTS, Suit.DIAMONDS)
