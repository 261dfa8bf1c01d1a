"""Sets of cards as the bits of an integer, which is how kernels hold them.

Each card has a place, which is the number of its bit. A kernel knows a single card by its place.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import cast

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]

from audiogame.ai.kernels import step, use_instruction
from audiogame.engine.cards import Card, Pack

Bits = int
"""A set of cards, one bit for each."""
NO_CARD = -1
"""In place of a card: the winning card of a trick that has not been led yet."""


class BitPack:
    """A game's pack in bits: where each card's bit is, and tables of how the cards rank.

    Each table gives a set of cards for a card's place. They are worked out from the engine's
    `Pack`, so a kernel need not restate which card follows or beats which.
    """

    def __init__(self, pack: Pack, places: Mapping[Card, int]) -> None:
        self._places = cast(Mapping[str, int], places)
        suit_of, beaten_by, itself = np.zeros((3, max(places.values()) + 2), np.int64)
        for card, place in places.items():
            suit_of[place] = self.bits(pack.of_suit(places, pack.suit(card)))
            beaten_by[place] = self.bits(other for other in places if pack.beats(other, card))
            itself[place] = 1 << place
        beaten_by[NO_CARD] = self.bits(places)
        self.suit_of = cast(Sequence[Bits], suit_of)
        """Every card of a card's suit."""
        self.beaten_by = cast(Sequence[Bits], beaten_by)
        """The cards that would take a trick from a card. Any card takes it from `NO_CARD`."""
        self.above = cast(Sequence[Bits], suit_of & beaten_by)
        """The higher cards of a card's own suit."""
        self.below = cast(Sequence[Bits], suit_of & ~beaten_by & ~itself)
        """The lower cards of a card's own suit."""

    def bits(self, cards: Iterable[str]) -> Bits:
        """These cards as a set of bits."""
        return sum(1 << self._places[card] for card in cards)


def singly(cards: Bits) -> list[Bits]:
    """Split a set into sets of one card each, lowest place first. Kernels cannot call it."""
    return [1 << place for place in range(int(cards).bit_length()) if cards >> place & 1]


def size(cards: Bits) -> int:
    """How many cards a set has."""
    return int(cards).bit_count()


def lowest(cards: Bits) -> int:
    """The lowest place in a set of cards, which must not be empty."""
    return int(cards & -cards).bit_length() - 1


use_instruction(size, lambda builder, cards: builder.ctpop(cards))
# The second argument, a one-bit false, says that the instruction must allow an empty set.
use_instruction(lowest, lambda builder, cards: builder.cttz(cards, ir.IntType(1)(0)))


@step
def highest(cards: Bits) -> int:
    """The highest place in a set of cards, or `NO_CARD` if it is empty."""
    for shift in (1, 2, 4, 8, 16, 32):
        cards |= cards >> shift
    return size(cards) - 1


@step
def has(cards: Bits, card: int) -> int:
    """1 if the set has the card at this place, and 0 if not."""
    return cards >> card & 1


@step
def playable(hand: Bits, required: Bits) -> Bits:
    """The cards of a hand that are among those required, or the whole hand if none are.

    Given the suit that was led, this is the rule of following suit.
    """
    return hand & required if hand & required else hand
