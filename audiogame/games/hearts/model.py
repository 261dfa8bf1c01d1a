"""Hearts as a seat sees it: the pack, the events and the view."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct, field

from audiogame.engine.cards import PRINTED_SUITS, RANKS, Card, Cards, Pack, Suit, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.rules import Terms
from audiogame.engine.tricks import Board, Seat
from audiogame.engine.view import View

PASS = "pass"
"""The phase before play."""
MOON = "moon"
"""The search's plan, for a move that often ends with this seat shooting the moon."""
OTHERS_MOON = "others_moon"
"""In an outlook, beside `MOON` and `QUEEN`: another seat shoots it."""
SEATS = 4
HAND_SIZE = 13
PASS_SIZE = 3
ALL_POINTS = 26
QUEEN = Card("QS")
TWO_OF_CLUBS = Card("2C")

PACK = Pack(
    suits={suit: tuple(Card(rank + suit) for rank in RANKS) for suit in PRINTED_SUITS},
    values={Card(rank + Suit.HEARTS): 1 for rank in RANKS} | {QUEEN: 13},
)


class Direction(StrEnum):
    """In the order that the hands take them."""

    LEFT = auto()
    RIGHT = auto()
    ACROSS = auto()
    NONE = auto()

    @property
    def steps(self) -> int:
        """How many seats to the left the cards go."""
        return {"left": 1, "right": 3, "across": 2, "none": 0}[self]


def hearts_broken(board: Board) -> bool:
    return any(PACK.suit(play.card) is Suit.HEARTS for play in board.plays)


class House(Struct, frozen=True):
    """Hearts has no house rule yet."""

    players = SEATS


class HeartsTerms(Terms, frozen=True, kw_only=True):
    house: House = field(name="rules", default=House())
    direction: Direction = field(name="pass")

    @property
    def pack(self) -> Pack:
        return PACK


class Rule(StrEnum):
    """The reasons of Hearts for refusing a card."""

    LEAD_THE_TWO = auto()
    NO_POINTS_YET = auto()
    NOT_BROKEN = auto()


class Passed(Event, frozen=True):
    cards: Cards


class Received(Event, frozen=True):
    cards: Cards


class HeartsBroken(Event, frozen=True):
    seat: Seat


class HeartsScored(Scored, frozen=True):
    shooter: Seat | None


@dataclass(frozen=True, kw_only=True)
class HeartsView(View):
    terms: HeartsTerms
    passed: Cards = ()
    received: Cards = ()

    @property
    def direction(self) -> Direction:
        return self.terms.direction

    @property
    def passes_to(self) -> Seat:
        return (self.seat + self.direction.steps) % SEATS

    @property
    def receives_from(self) -> Seat:
        return (self.seat - self.direction.steps) % SEATS

    @property
    def collector(self) -> Seat | None:
        """The one seat that has taken points, if only one has: it could yet shoot the moon."""
        takers = [seat for seat, points in enumerate(self.board.points) if points]
        return takers[0] if len(takers) == 1 else None

    @property
    def settled(self) -> bool:
        return sum(self.board.points) == ALL_POINTS or super().settled

    def changes(self, event: Event) -> dict[str, Any]:
        match event:
            case Passed(cards=cards):
                return {"passed": cards, "hand": without(self.hand, cards)}
            case Received(cards=cards):
                return {"received": cards, "hand": PACK.ordered((*self.hand, *cards))}
        return super().changes(event)
