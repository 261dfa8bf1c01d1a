"""Tricks, and the board: everything that has been played."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Pack, Suit

Seat = int
"""Seat `n + 1` sits to the left of seat `n`, and plays after it."""


class Play(NamedTuple):
    """One card played to a trick, with the seat that played it."""

    seat: Seat
    card: Card


class Trick(Struct, frozen=True, dict=True):
    """A trick, finished or under way."""

    pack: Pack
    plays: tuple[Play, ...] = ()
    taker: Seat | None = None
    """The seat that took the trick, as the rules name it. None until it is over."""
    faces: tuple[Play, ...] = ()
    """What is known of the backs among its plays. This alone differs from seat to seat."""

    @property
    def cards(self) -> Cards:
        """The cards played to it so far, the lead first."""
        return tuple(play.card for play in self.plays)

    @cached_property
    def led(self) -> Suit | None:
        """The suit that was led, or None before the lead."""
        return self.pack.suit(self.plays[0].card) if self.plays else None

    @cached_property
    def points(self) -> int:
        """The points in this trick, leaving out a face-down card that has not been seen."""
        return self.pack.points((*self.cards, *(face.card for face in self.faces)))

    @property
    def has_unseen(self) -> bool:
        """Whether the trick holds a face-down card whose face is not known."""
        return sum(card.is_back for card in self.cards) > len(self.faces)

    def face_of(self, play: Play) -> Card:
        """The real card of a play.

        One played face down is still a back, if it has not been seen.
        """
        return dict(self.faces).get(play.seat, play.card)

    @cached_property
    def winning(self) -> Play:
        """The play that took the trick, or that is winning it so far."""
        if self.taker is not None:
            return next(play for play in self.plays if play.seat == self.taker)
        best = self.plays[0]
        for play in self.plays[1:]:
            if self.pack.beats(play.card, best.card):
                best = play
        return best

    @cached_property
    def failed_to_follow(self) -> tuple[Play, ...]:
        """The plays that are not of the suit that was led."""
        return tuple(play for play in self.plays if self.pack.suit(play.card) is not self.led)


class Board(Struct, frozen=True, dict=True):
    """All that has been played in a hand: the finished tricks, and the trick under way."""

    seats: int
    trick: Trick
    """The trick under way."""
    taken: tuple[Trick, ...] = ()

    @classmethod
    def empty(cls, pack: Pack, seats: int) -> "Board":
        """A board on which no card has been played yet."""
        return cls(seats, Trick(pack))

    @property
    def pack(self) -> Pack:
        return self.trick.pack

    @cached_property
    def plays(self) -> tuple[Play, ...]:
        """Every play of the hand so far, in order."""
        return tuple(play for trick in (*self.taken, self.trick) for play in trick.plays)

    @property
    def cards(self) -> Cards:
        """Every card played so far, in order. One played face down is a back."""
        return tuple(play.card for play in self.plays)

    @cached_property
    def seen(self) -> Cards:
        """The cards played, with each back turned over if its face is known."""
        return tuple(t.face_of(play) for t in (*self.taken, self.trick) for play in t.plays)

    def played_by(self, card: Card) -> Seat | None:
        """The seat that played this card, or None if it has not been played face up."""
        return next((play.seat for play in self.plays if play.card == card), None)

    def tricks_of(self, seat: Seat) -> tuple[Trick, ...]:
        """The tricks that this seat has taken."""
        return tuple(trick for trick in self.taken if trick.winning.seat == seat)

    @cached_property
    def points(self) -> tuple[int, ...]:
        """The points that each seat has taken in tricks, by seat."""
        return tuple(sum(t.points for t in self.tricks_of(seat)) for seat in range(self.seats))

    @cached_property
    def tricks(self) -> tuple[int, ...]:
        """How many tricks each seat has taken, by seat."""
        return tuple(len(self.tricks_of(seat)) for seat in range(self.seats))

    def voids(self, seat: Seat) -> tuple[Suit, ...]:
        """The suits that this seat has failed to follow."""
        shown = {
            trick.led
            for trick in (*self.taken, self.trick)
            for play in trick.failed_to_follow
            if play.seat == seat
        }
        return tuple(suit for suit in self.pack.suits if suit in shown)

    def round_from(self, first: Seat) -> tuple[Seat, ...]:
        """Every seat in the order of play, starting with `first`."""
        return tuple((first + step) % self.seats for step in range(self.seats))

    def next_seat(self, opener: Seat) -> Seat:
        """Who plays next, given who leads the first trick."""
        if self.trick.plays:
            return (self.trick.plays[-1].seat + 1) % self.seats
        return self.taken[-1].winning.seat if self.taken else opener

    @property
    def taker(self) -> Seat | None:
        """Who takes the trick on the table. None until every seat has played to it."""
        return self.trick.winning.seat if len(self.trick.plays) == self.seats else None

    def with_play(self, play: Play) -> "Board":
        """A copy of the board with this play added to the trick under way."""
        trick = Trick(self.pack, (*self.trick.plays, play), None, self.trick.faces)
        return Board(self.seats, trick, self.taken)

    def with_face(self, number: int, face: Play) -> "Board":
        """A copy of the board in which a face-down card is known.

        `number` is its trick's, from 0.
        """
        tricks = [*self.taken, self.trick]
        tricks[number] = replace(tricks[number], faces=tuple(sorted({*tricks[number].faces, face})))
        return Board(self.seats, tricks[-1], tuple(tricks[:-1]))

    def gathered(self, taker: Seat) -> "Board":
        """A copy of the board with the trick under way given to `taker`, and a new one begun."""
        trick = Trick(self.pack, self.trick.plays, taker, self.trick.faces)
        return Board(self.seats, Trick(self.pack), (*self.taken, trick))
