"""Sheephead as a seat sees it: the pack, the terms, the events and the view."""

from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Self

from audiogame.engine.cards import Card, Cards, Pack, Suit, cards, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View

PICK = "pick"
PASS = "pass"
BLIND_SIZE = 2
ALL_POINTS = 120
HAND_SIZES = {3: 10, 4: 7, 5: 6, 6: 5}
JACK = Card("JD")
"""Its holder is the picker's partner."""

_TRUMP = cards("7D 8D 9D KD TD AD JD JH JS JC QD QH QS QC")
_FAIL = {
    suit: tuple(Card(rank + suit) for rank in "789KTA")
    for suit in (Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
}
_WORTH = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_VALUES = {Card(rank + suit): worth for rank, worth in _WORTH.items() for suit in "CDHS"}
FULL_PACK = Pack({Suit.TRUMP: _TRUMP, **_FAIL}, _VALUES)
_SHORT_PACK = Pack({Suit.TRUMP: without(_TRUMP, cards("7D 8D")), **_FAIL}, _VALUES)


class AllPass(StrEnum):
    LEASTER = auto()
    REDEAL = auto()


class Doubler(StrEnum):
    BLACK_QUEENS = auto()
    RED_QUEENS = auto()
    REDEAL = auto()


QUEEN_PAIRS = {Doubler.BLACK_QUEENS: cards("QC QS"), Doubler.RED_QUEENS: cards("QH QD")}


@dataclass(frozen=True, kw_only=True)
class Terms:
    players: int
    dealer: Seat
    all_pass: AllPass = AllPass.LEASTER
    doublers: tuple[Doubler, ...] = ()
    after_redeal: bool = False

    @property
    def pack(self) -> Pack:
        return _SHORT_PACK if self.players == 4 else FULL_PACK

    @property
    def hand_size(self) -> int:
        return HAND_SIZES[self.players]

    @property
    def has_partners(self) -> bool:
        return self.players > 3

    @property
    def opener(self) -> Seat:
        """The dealer's left, who is asked to pick first and leads first."""
        return (self.dealer + 1) % self.players

    @property
    def doubled_by_redeal(self) -> bool:
        return self.after_redeal and Doubler.REDEAL in self.doublers


class Role(Enum):
    PICKER = auto()
    """With a partner."""
    ALONE = auto()
    PARTNER = auto()
    OPPONENT = auto()


class Result(Enum):
    """How the picker's side did. The value is the multiplier."""

    EVERY_TRICK = 3
    SCHNEIDER = 2
    WON = 1
    LOST = -2
    SCHNEIDERED = -3
    NO_TRICK = -4


@dataclass(frozen=True)
class Declined(Event):
    """A seat passed, rather than pick."""

    seat: Seat


@dataclass(frozen=True)
class Picked(Event):
    seat: Seat


@dataclass(frozen=True)
class BlindTaken(Event):
    cards: Cards


@dataclass(frozen=True)
class RoleLearned(Event):
    role: Role


@dataclass(frozen=True)
class Buried(Event):
    cards: Cards


@dataclass(frozen=True)
class LeasterBegan(Event):
    pass


@dataclass(frozen=True)
class QueensHeld(Event):
    doubler: Doubler


@dataclass(frozen=True)
class JackShown(Event):
    """The sides are public now. If the picker played the jack, the picker is alone."""

    seat: Seat


@dataclass(frozen=True)
class SheepheadScored(Scored):
    blind: Cards
    doublers: tuple[tuple[Doubler, Seat | None], ...]
    """Each that applied, with the seat that held the queens."""


@dataclass(frozen=True)
class PickScored(SheepheadScored):
    picker: Seat
    partner: Seat | None
    buried: Cards
    side_points: int
    """What the picker's side took, with the bury."""
    result: Result


@dataclass(frozen=True)
class LeasterScored(SheepheadScored):
    winner: Seat | None


@dataclass(frozen=True, kw_only=True)
class SheepheadView(View):
    terms: Terms
    declined: tuple[Seat, ...] = ()
    picker: Seat | None = None
    leaster: bool = False
    role: Role | None = None
    blind: Cards = ()
    """Empty for all but the picker, as is `buried`."""
    buried: Cards = ()
    queens: tuple[Doubler, ...] = ()
    """The doubling pairs that this seat held."""

    @property
    def outstanding(self) -> Cards:
        return without(super().outstanding, self.buried)

    @property
    def picker_side(self) -> tuple[Seat, ...] | None:
        """The picker, then any partner. None while this seat cannot be sure who they are."""
        if self.picker is None:
            return None
        if isinstance(self.ended, PickScored):
            partner = self.ended.partner
        elif self.role is Role.ALONE or not self.terms.has_partners:
            partner = None
        elif self.role is Role.PARTNER:
            partner = self.seat
        elif (partner := self.board.played_by(JACK)) is None:
            return None
        return (self.picker,) if partner in (None, self.picker) else (self.picker, partner)

    @property
    def own_side(self) -> tuple[Seat, ...]:
        """This seat, then every seat that it knows to be with it."""
        side = self.picker_side
        if side is None:
            return (self.seat,)
        return (self.seat, *(s for s in self.others if (s in side) == (self.seat in side)))

    def after(self, event: Event) -> Self:
        match event:
            case Declined(seat=seat):
                return replace(self, declined=(*self.declined, seat))
            case Picked(seat=seat):
                return replace(self, picker=seat)
            case BlindTaken(cards=blind):
                return replace(self, blind=blind, hand=self.pack.ordered((*self.hand, *blind)))
            case RoleLearned(role=role):
                return replace(self, role=role)
            case Buried(cards=buried):
                return replace(self, buried=buried, hand=without(self.hand, buried))
            case LeasterBegan():
                return replace(self, leaster=True)
            case QueensHeld(doubler=doubler):
                return replace(self, queens=(*self.queens, doubler))
        return super().after(event)
