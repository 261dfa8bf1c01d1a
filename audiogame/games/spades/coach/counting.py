"""The lessons' ways of judging a hand before the bid."""

from typing import NamedTuple

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.spades.model import PACK, SIDE_SUITS, SpadesView
from audiogame.games.spades.scoring import BAG_LIMIT

NEAR_THE_LIMIT = 2
FEW_SPADES = 3
"""Each spade beyond these should win, and a nil can stand no more."""


class TrickCount(NamedTuple):
    """The usual count of a hand's tricks."""

    aces: int
    kings: int
    """Those that are guarded."""
    long_spades: int

    @property
    def total(self) -> int:
        """The tricks that the hand counts for: its aces, guarded kings and long spades together."""
        return sum(self)


def usual_count(hand: Cards) -> TrickCount:
    """Count a hand's tricks as the lessons do: aces, guarded kings and long spades."""
    suits = [PACK.of_suit(hand, suit) for suit in PACK.suits]
    return TrickCount(
        aces=sum(card.rank == "A" for card in hand),
        kings=sum(card.rank == "K" for held in suits if held[1:] for card in held),
        long_spades=len(PACK.of_suit(hand, Suit.SPADES)[FEW_SPADES:]),
    )


def unprotected_card(held: Cards) -> Card | None:
    """The lowest card of a side suit with too few low ones under it to be safe in a nil, if any."""
    limits = ("789TJQKA", "TJQKA", "QKA")
    return next((card for card, high in zip(held, limits, strict=False) if card.rank in high), None)


def has_nil_spades(hand: Cards) -> bool:
    """Whether the spades are few and small enough for a nil."""
    spades = PACK.of_suit(hand, Suit.SPADES)
    return len(spades) <= FEW_SPADES and not any(card.rank in "TJQKA" for card in spades)


def has_nil_cards(hand: Cards) -> bool:
    """Whether the hand has few and small spades, and low cards in every other suit."""
    return has_nil_spades(hand) and not any(
        unprotected_card(PACK.of_suit(hand, s)) for s in SIDE_SUITS
    )


def calls_for_nil(view: SpadesView) -> bool:
    """Whether the lessons would bid nil: the cards are right, and the partner has not bid it."""
    return has_nil_cards(view.hand) and not view.ours.nil_bidders


def bags_are_near(view: SpadesView) -> bool:
    """Whether the side began this hand within two bags of the penalty."""
    return view.terms.bags[view.ours.team] >= BAG_LIMIT - NEAR_THE_LIMIT
