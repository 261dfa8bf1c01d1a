"""What happens in a hand. Every event names who may know it; there is no default."""

from typing import Final, Generic, Literal, TypeVar

from msgspec import Struct

from audiogame.engine.cards import Card, Cards
from audiogame.engine.prompts import Choice, Prompt, Turn
from audiogame.engine.tricks import Seat

EVERYONE: Final = "everyone"
T = TypeVar("T")


class Event(Struct, frozen=True, tag=True):
    """Something that happened in a hand, marked with who may know it: one seat, or everyone."""

    known_to: Seat | Literal["everyone"]

    def reaches(self, seat: Seat) -> bool:
        """Whether this seat may know of the event."""
        return self.known_to in (EVERYONE, seat)


class Opened(Event, Generic[T], frozen=True):
    """The first event of every hand, which gives its terms."""

    terms: T


class Dealt(Event, frozen=True):
    """The event that tells one seat the cards that it was dealt."""

    cards: Cards


class TurnCame(Event, frozen=True):
    """The event that tells everyone whose turn it now is."""

    turns: tuple[Turn, ...]
    """Several, when seats are asked at once."""


class Asked(Event, frozen=True):
    """The event that asks one seat for a move, with the prompt that it must answer."""

    prompt: Prompt


class Chose(Event, frozen=True):
    """The event of a move other than playing a card, such as a bid or a pass.

    Cards that are chosen face down are known to their seat alone.
    """

    turn: Turn
    choice: Choice


class Played(Event, frozen=True):
    """The event of a seat playing a card to the trick."""

    seat: Seat
    card: Card
    """A back, if it is played face down."""


class FaceSeen(Event, frozen=True):
    """The event that reveals a card that was played face down.

    The trick's taker learns it, and everyone as the hand ends.
    """

    trick: int
    """The number of its trick, from 0."""
    seat: Seat
    card: Card


class TrickTaken(Event, frozen=True):
    """The event of a seat taking the finished trick."""

    seat: Seat


class Ended(Event, frozen=True, kw_only=True):
    """The event that ends a hand, whether it was scored or thrown in."""

    carried: tuple[int, ...] = ()
    """Whatever the game carries on to the terms of the next hand."""


class ThrownIn(Ended, frozen=True):
    """The event that ends a hand that nobody would play, so that it is dealt again."""


class Scored(Ended, frozen=True):
    """The event that ends a hand that was played out, with each seat's points and score."""

    points: tuple[int, ...]
    """What each seat took."""
    score: tuple[int, ...]
    """What each seat adds to its game score. In a game of teams, partners add the same."""
