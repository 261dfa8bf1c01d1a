"""The pack as kernels see it: a card is its place in the pack, and a set of cards is bits."""

from collections.abc import Iterable

import numpy as np

from audiogame.ai.kernels import Bits, size, step
from audiogame.engine.cards import Suit
from audiogame.games.sheephead import model
from audiogame.games.sheephead.model import FULL_PACK

CARDS = FULL_PACK.cards
PLACE: dict[str, int] = {card: place for place, card in enumerate(CARDS)}


def bits(cards: Iterable[str]) -> Bits:
    return sum(1 << PLACE[card] for card in cards)


def _of_rank(rank: str) -> Bits:
    return bits(card for card in CARDS if card.rank == rank)


SUITS = np.array([bits(suit) for suit in FULL_PACK.suits.values()])
SUIT_OF = np.array([list(FULL_PACK.suits).index(FULL_PACK.suit(card)) for card in CARDS])
TRUMP_SUIT = list(FULL_PACK.suits).index(Suit.TRUMP)
TRUMP = bits(FULL_PACK.suits[Suit.TRUMP])
JACK = bits([model.JACK])
ACES, TENS, KINGS, QUEENS, JACKS = map(_of_rank, "ATKQJ")

POINTS = np.array([FULL_PACK.points([card]) for card in CARDS])
BEATEN_BY = np.array([bits(c for c in CARDS if FULL_PACK.beats(c, card)) for card in CARDS])
ABOVE = BEATEN_BY & SUITS[SUIT_OF]
"""The higher cards of a card's own suit."""


@step
def points_in(cards: Bits) -> int:
    return (
        11 * size(cards & ACES)
        + 10 * size(cards & TENS)
        + 4 * size(cards & KINGS)
        + 3 * size(cards & QUEENS)
        + 2 * size(cards & JACKS)
    )


@step
def first_pair(cards: Bits) -> Bits:
    """The two lowest cards, or none if there are not two."""
    rest = cards & (cards - 1)
    return (cards & -cards) | (rest & -rest) if rest else 0


@step
def next_pair(cards: Bits, pair: Bits) -> Bits:
    """In the order of `itertools.combinations`, with none after the last."""
    first, second = pair & -pair, pair & (pair - 1)
    later = cards & -(second << 1)
    return first | (later & -later) if later else first_pair(cards & -(first << 1))
