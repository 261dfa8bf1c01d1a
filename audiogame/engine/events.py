"""What happens in a hand. Every event names who may know it; there is no default."""

from typing import Final, Generic, Literal, TypeVar

from msgspec import Struct

from audiogame.engine.cards import Card, Cards
from audiogame.engine.prompts import Choice, Prompt, Turn
from audiogame.engine.tricks import Seat

EVERYONE: Final = "everyone"
T = TypeVar("T")


class Event(Struct, frozen=True, tag=True):
    known_to: Seat | Literal["everyone"]

    def reaches(self, seat: Seat) -> bool:
        return self.known_to in (EVERYONE, seat)


class Opened(Event, Generic[T], frozen=True):
    """The first event of every hand."""

    terms: T


class Dealt(Event, frozen=True):
    cards: Cards


class TurnCame(Event, frozen=True):
    turns: tuple[Turn, ...]
    """Several, when seats are asked at once."""


class Asked(Event, frozen=True):
    prompt: Prompt


class Chose(Event, frozen=True):
    """A move other than a play. Cards that are chosen face down are known to their seat alone."""

    turn: Turn
    choice: Choice


class Played(Event, frozen=True):
    seat: Seat
    card: Card
    """A back, if it is played face down."""


class FaceSeen(Event, frozen=True):
    """What was played face down. The trick's taker learns it, and everyone as the hand ends."""

    trick: int
    """From 0."""
    seat: Seat
    card: Card


class TrickTaken(Event, frozen=True):
    seat: Seat


class Ended(Event, frozen=True, kw_only=True):
    """The hand is over."""

    carried: tuple[int, ...] = ()
    """Whatever the game carries on to the terms of the next hand."""


class ThrownIn(Ended, frozen=True):
    """Nobody would play the hand, so it is dealt again."""


class Scored(Ended, frozen=True):
    points: tuple[int, ...]
    """What each seat took."""
    score: tuple[int, ...]
    """What each seat adds to its game score. In a game of teams, partners add the same."""
