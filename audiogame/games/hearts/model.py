"""Hearts as a seat sees it: the pack, the events and the view."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from audiogame.engine.cards import PRINTED_SUITS, RANKS, Card, Cards, Pack, Suit, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.prompts import Refusal
from audiogame.engine.tricks import Board, Seat
from audiogame.engine.view import View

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


class MoonShot(float):
    """The value of a move that often ends, in the search, with this seat shooting the moon."""


@dataclass(frozen=True)
class MustLeadTwoOfClubs(Refusal):
    pass


@dataclass(frozen=True)
class NoPointsOnFirstTrick(Refusal):
    pass


@dataclass(frozen=True)
class HeartsNotBroken(Refusal):
    pass


@dataclass(frozen=True)
class Passed(Event):
    cards: Cards


@dataclass(frozen=True)
class Received(Event):
    cards: Cards


@dataclass(frozen=True)
class HeartsBroken(Event):
    seat: Seat


@dataclass(frozen=True)
class HeartsScored(Scored):
    shooter: Seat | None


@dataclass(frozen=True, kw_only=True)
class HeartsView(View):
    direction: Direction
    passed: Cards = ()
    received: Cards = ()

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

    def after(self, event: Event) -> Self:
        match event:
            case Passed(cards=cards):
                return replace(self, passed=cards, hand=without(self.hand, cards))
            case Received(cards=cards):
                return replace(self, received=cards, hand=PACK.ordered((*self.hand, *cards)))
        return super().after(event)
