"""Sheephead as a seat sees it: the pack, the terms, the events and the view."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Annotated, Any

from msgspec import Struct, field

from audiogame.engine.cards import Card, Cards, Pack, Suit, cards, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.rules import Terms
from audiogame.engine.tricks import Seat
from audiogame.engine.view import View
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, Words, ngettext

PICK = "pick"
"""A phase, and one of its options."""
BURY = "bury"
PASS = "pass"
WIN = "win"
"""In an outlook: this seat wins the hand."""
BLIND_SIZE = 2
ALL_POINTS = 120
RESULT_LINES = (30, 60, 90)
"""With one point more than any of these, the picker's side has a better result."""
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

    @property
    def rule(self) -> str:
        return f"double_{self}"


QUEEN_PAIRS = {Doubler.BLACK_QUEENS: cards("QC QS"), Doubler.RED_QUEENS: cards("QH QD")}


def _size(players: int) -> Words:
    return lambda: ngettext("{count} player", "{count} players", players)


class House(Struct, frozen=True, kw_only=True):
    players: Annotated[int, Option(Phrase("Table size"), {n: _size(n) for n in HAND_SIZES})] = 5
    all_pass: Annotated[
        AllPass,
        Option(
            Phrase("When everyone passes"),
            {AllPass.LEASTER: Phrase("leaster"), AllPass.REDEAL: Phrase("redeal")},
            flag=Phrase("when everyone passes"),
        ),
    ] = AllPass.LEASTER
    double_black_queens: Annotated[bool, Option(Phrase("Black queens double"))] = False
    double_red_queens: Annotated[bool, Option(Phrase("Red queens double"))] = False
    double_redeal: Annotated[bool, Option(Phrase("A redeal doubles"))] = False


class SheepheadTerms(Terms, frozen=True, kw_only=True):
    house: House = field(name="rules")
    dealer: Seat
    after_redeal: bool = False

    @property
    def doublers(self) -> tuple[Doubler, ...]:
        return tuple(doubler for doubler in Doubler if getattr(self.house, doubler.rule))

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
        return self.after_redeal and self.house.double_redeal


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


class Declined(Event, frozen=True):
    """A seat passed, rather than pick."""

    seat: Seat


class Picked(Event, frozen=True):
    seat: Seat


class BlindTaken(Event, frozen=True):
    cards: Cards


class RoleLearned(Event, frozen=True):
    role: Role


class Buried(Event, frozen=True):
    cards: Cards


class LeasterBegan(Event, frozen=True):
    pass


class QueensHeld(Event, frozen=True):
    doubler: Doubler


class JackShown(Event, frozen=True):
    """The sides are public now. If the picker played the jack, the picker is alone."""

    seat: Seat


class SheepheadScored(Scored, frozen=True):
    blind: Cards
    doublers: tuple[tuple[Doubler, Seat | None], ...]
    """Each that applied, with the seat that held the queens."""


class PickScored(SheepheadScored, frozen=True):
    picker: Seat
    partner: Seat | None
    buried: Cards
    side_points: int
    """What the picker's side took, with the bury."""
    result: Result


class LeasterScored(SheepheadScored, frozen=True):
    winner: Seat | None


@dataclass(frozen=True, kw_only=True)
class SheepheadView(View):
    terms: SheepheadTerms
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

    @property
    def settled(self) -> bool:
        """Or each side has a trick, and the points that are left cannot change the result."""
        side, board = self.picker_side, self.board
        winners = {trick.winning.seat in (side or ()) for trick in board.taken}
        if side is None or len(winners) < 2:
            return super().settled
        least = sum(board.points[seat] for seat in side) + self.pack.points(self.buried)
        most = ALL_POINTS - sum(n for seat, n in enumerate(board.points) if seat not in side)
        return not any(least <= line < most for line in RESULT_LINES) or super().settled

    def changes(self, event: Event) -> dict[str, Any]:
        match event:
            case Declined(seat=seat):
                return {"declined": (*self.declined, seat)}
            case Picked(seat=seat):
                return {"picker": seat}
            case BlindTaken(cards=blind):
                return {"blind": blind, "hand": self.pack.ordered((*self.hand, *blind))}
            case RoleLearned(role=role):
                return {"role": role}
            case Buried(cards=buried):
                return {"buried": buried, "hand": without(self.hand, buried)}
            case LeasterBegan():
                return {"leaster": True}
            case QueensHeld(doubler=doubler):
                return {"queens": (*self.queens, doubler)}
        return super().changes(event)
