"""Calling a partner: which cards may be called, and how a call binds the play."""

from enum import StrEnum, auto

from audiogame.engine.cards import Card, Cards, Suit, cards, without
from audiogame.engine.prompts import Refusal
from audiogame.games.sheephead.house import Partner
from audiogame.games.sheephead.model import FAIL_ACES, FULL_PACK, SheepheadView

HIGHER_JACKS = cards("JH JS JC")
"""The jacks that may be called up, lowest first."""
FAIL_TENS = cards("TC TH TS")
CALLS = {Partner.CALL_UP: HIGHER_JACKS, Partner.CALLED_ACE: (*FAIL_ACES, *FAIL_TENS)}


class CannotCall(StrEnum):
    """The reasons why the picker may not call a card."""

    OWN_CARD = auto()
    LOWER_JACK = auto()
    NO_SUIT = auto()
    NO_TEN = auto()


class Bound(StrEnum):
    """The ways in which a call restricts the play of the picker and the partner.

    Until the called suit is led, each has one card that waits for it.
    """

    KEEP = auto()
    """It may not be discarded."""
    PLAY = auto()
    """The suit is led, so no other card will do."""
    LEAD = auto()
    """No other card may lead the suit."""


def callable_cards(rule: Partner | None, hand: Cards, buried: Cards) -> Cards:
    """The cards that the picker may call for a partner. `hand` is as it is after the bury."""
    own = (*hand, *buried)
    if rule is Partner.CALL_UP:
        return without(HIGHER_JACKS, own)[:1]
    if aces := without(FAIL_ACES, own):
        return tuple(ace for ace in aces if not goes_under(ace, hand)) or aces
    return tuple(ten for ten in without(FAIL_TENS, own) if ace_of(ten.printed_suit) in hand)


def goes_under(called: Card, hand: Cards) -> bool:
    """Whether this call needs a card laid under: it is a fail ace of a suit that the hand lacks."""
    return called in FAIL_ACES and not FULL_PACK.of_suit(hand, called.printed_suit)


def ace_of(suit: Suit) -> Card:
    """The ace of a printed suit."""
    return Card("A" + suit)


def cannot_call(view: SheepheadView, card: Card) -> Refusal | None:
    """Why the picker may not call this card, or None if they may."""
    if card in callable_cards(view.terms.house.partner_by, view.hand, view.buried):
        return None
    if card in (*view.hand, *view.buried):
        return Refusal(CannotCall.OWN_CARD)
    why = {"J": CannotCall.LOWER_JACK, "A": CannotCall.NO_SUIT, "T": CannotCall.NO_TEN}
    return Refusal(why[card.rank], card.printed_suit)


def waiting_card(view: SheepheadView) -> Card | None:
    """The card in this seat's hand that waits for the called suit to be led."""
    if not (view.called and (suit := view.awaited)):
        return None
    if view.seat != view.picker:
        return view.called if view.called in view.hand else None
    if view.called in FAIL_TENS:
        return ace_of(suit) if ace_of(suit) in view.hand else None
    held = [card for card in view.hand if view.pack.suit(view.as_played(card)) is suit]
    return held[0] if len(held) == 1 else None


def bound(view: SheepheadView, card: Card) -> Refusal | None:
    """Why the call forbids this seat to play this card now, or None if it does not."""
    waiting, suit, led = waiting_card(view), view.awaited, view.board.trick.led
    if waiting is None or len(view.hand) == 1:
        return None
    if card == waiting:
        return Refusal(Bound.KEEP, suit) if led not in (None, suit) else None
    if led is suit:
        return Refusal(Bound.PLAY, suit)
    return Refusal(Bound.LEAD, suit) if led is None and view.pack.suit(card) is suit else None
