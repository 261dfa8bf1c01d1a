"""The lessons' ways of judging a hand before the bid."""

from typing import NamedTuple

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.games.spades.model import SIDE_SUITS, SpadesView, legal_bids
from audiogame.games.spades.scoring import BAG_LIMIT, NIL

NEAR_THE_LIMIT = 2
TOP_SPADES = 3
"""With jokers, so many of the highest spades count as tricks."""


class TrickCount(NamedTuple):
    """The usual count of a hand's tricks."""

    aces: int
    kings: int
    """Those that are guarded."""
    long_spades: int
    top_spades: int
    """With jokers, these are counted in place of the ace and king of spades."""

    @property
    def total(self) -> int:
        """The tricks that the hand counts for: its aces, guarded kings and long spades together."""
        return sum(self)


def held(view: SpadesView, suit: Suit) -> Cards:
    """The seat's cards of a suit, weakest first."""
    return view.pack.of_suit(view.hand, suit)


def few_spades(view: SpadesView) -> int:
    """How many spades are a fair share. Each beyond these should win, and a nil stands no more."""
    return 4 if view.house.has_jokers else 3


def usual_count(view: SpadesView) -> TrickCount:
    """Count a hand's tricks as the lessons do: aces, guarded kings, and long or top spades."""
    has_jokers, spades = view.house.has_jokers, held(view, Suit.SPADES)
    suits = [held(view, suit) for suit in (SIDE_SUITS if has_jokers else view.pack.suits)]
    tops = view.pack.suits[Suit.SPADES][-TOP_SPADES:] if has_jokers else ()
    return TrickCount(
        aces=sum(card.rank == "A" for cards in suits for card in cards),
        kings=sum(card.rank == "K" for cards in suits if cards[1:] for card in cards),
        long_spades=len(spades[few_spades(view) :]),
        top_spades=sum(card in tops for card in spades),
    )


def is_high_spade(view: SpadesView, card: Card) -> bool:
    """Whether a spade is too high for a nil: from the 10 up, or with jokers from the queen."""
    return not view.pack.beats(Card("QS" if view.house.has_jokers else "TS"), card)


def unprotected_card(cards: Cards) -> Card | None:
    """The lowest card of a side suit with too few low ones under it to be safe in a nil, if any."""
    limits = ("789TJQKA", "TJQKA", "QKA")
    return next(
        (card for card, high in zip(cards, limits, strict=False) if card.rank in high), None
    )


def dangers(view: SpadesView, hand: Cards) -> list[Card]:
    """For each suit that could break a nil with this hand, the card to blame. A spade is first."""
    spades = view.pack.of_suit(hand, Suit.SPADES)
    is_risky = len(spades) > few_spades(view) or any(is_high_spade(view, card) for card in spades)
    sides = (unprotected_card(view.pack.of_suit(hand, suit)) for suit in SIDE_SUITS)
    return [*(spades[-1:] if is_risky else ()), *filter(None, sides)]


def has_nil_spades(view: SpadesView) -> bool:
    """Whether the spades are few and small enough for a nil."""
    return not dangers(view, held(view, Suit.SPADES))


def may_exchange(view: SpadesView) -> bool:
    """Whether a nil that is bid now would bring an exchange, as far as can be known."""
    return view.house.has_exchange(is_blind=False) and not view.ours.nil_bidders


def calls_for_nil(view: SpadesView) -> bool:
    """Whether the lessons would bid nil: the cards are right, and the partner has not bid it."""
    is_allowed = NIL in legal_bids(view.house, view.bids, view.seat)
    return is_allowed and not (dangers(view, view.hand) or view.ours.nil_bidders)


def bags_are_near(view: SpadesView) -> bool:
    """Whether the side began this hand within two bags of the penalty."""
    return view.house.bag_penalty and view.terms.bags[view.ours.team] >= BAG_LIMIT - NEAR_THE_LIMIT
