"""Hearts as a seat sees it: the pack, the events and the view."""

from enum import StrEnum, auto
from functools import partial
from typing import Annotated, Any

from msgspec import Struct, field

from audiogame.engine.cards import PRINTED_SUITS, RANKS, Card, Cards, Pack, Suit, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.rules import Terms
from audiogame.engine.tricks import Board, Seat, Trick
from audiogame.engine.view import View
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase, number, phrase_in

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
JACK = Card("JD")
JACK_POINTS = -10
TWO_OF_CLUBS = Card("2C")

PACK = Pack(
    suits={suit: tuple(Card(rank + suit) for rank in RANKS) for suit in PRINTED_SUITS},
    values={Card(rank + Suit.HEARTS): 1 for rank in RANKS} | {QUEEN: 13},
)
"""The pack without the jack's bonus.

Its values are the penalties: the points that make a moon, and that the first trick bars.
"""
_WITH_THE_JACK = Pack(PACK.suits, {**PACK.values, JACK: JACK_POINTS})


def penalty(trick: Trick) -> int:
    """A trick's points for hearts and the queen of spades, leaving out the jack of diamonds."""
    return PACK.points(trick.cards)


def penalties(board: Board) -> tuple[int, ...]:
    """Each seat's points for hearts and the queen of spades, leaving out the jack of diamonds."""
    return tuple(sum(map(penalty, board.tricks_of(seat))) for seat in range(SEATS))


def taker_of(card: Card, board: Board) -> Seat | None:
    """The seat that took the trick with this card, or None if it has not been taken."""
    return next((trick.winning.seat for trick in board.taken if card in trick.cards), None)


class Direction(StrEnum):
    """Which way the cards are passed in a hand. The hands take the members in this order."""

    LEFT = auto()
    RIGHT = auto()
    ACROSS = auto()
    NONE = auto()

    @property
    def steps(self) -> int:
        """How many seats to the left the cards go."""
        return {"left": 1, "right": 3, "across": 2, "none": 0}[self]


class Passing(StrEnum):
    """The house rule for passing: the direction rotates from hand to hand, or there is no pass."""

    ROTATING = auto()
    NONE = auto()


class Moon(StrEnum):
    """The house rule for scoring a moon: add 26 to the others, or subtract 26 from the shooter."""

    ADD = auto()
    SUBTRACT = auto()


class House(Struct, frozen=True, kw_only=True):
    """The house rules of Hearts, with a field for each."""

    players = SEATS
    passing: Annotated[
        Passing,
        Option(
            Phrase("Passing"),
            {
                Passing.ROTATING: Phrase("rotating"),
                Passing.NONE: phrase_in("passing at Hearts", "none"),
            },
            about=Phrase("Rotating passes left, right, across, and then not at all."),
        ),
    ] = Passing.ROTATING
    jack_of_diamonds: Annotated[
        bool,
        Option(
            Phrase("Jack of diamonds"),
            about=Phrase("Whoever takes it scores minus 10."),
            scoring=True,
        ),
    ] = False
    queen_breaks_hearts: Annotated[
        bool,
        Option(
            Phrase("The queen breaks hearts"),
            about=Phrase("Hearts may be led once the queen of spades has been played."),
        ),
    ] = False
    first_trick_points: Annotated[
        bool,
        Option(
            Phrase("Points on the first trick"),
            about=Phrase("A player with no club may throw a heart or the queen of spades on it."),
        ),
    ] = False
    moon: Annotated[
        Moon,
        Option(
            Phrase("The moon"),
            {Moon.ADD: Phrase("add 26"), Moon.SUBTRACT: Phrase("subtract 26")},
            about=Phrase("Add 26 to everyone else's score, or subtract 26 from the shooter's."),
            scoring=True,
        ),
    ] = Moon.ADD
    target: Annotated[
        int,
        Option(
            Phrase("Target"),
            {total: partial(number, total) for total in (50, 100, 150)},
            about=Phrase("A match ends when someone reaches this score."),
        ),
    ] = 100

    @property
    def pack(self) -> Pack:
        """The pack under these rules, in which the jack of diamonds may be worth minus 10."""
        return _WITH_THE_JACK if self.jack_of_diamonds else PACK

    def breaks_hearts(self, card: Card) -> bool:
        """Whether playing this card lets hearts be led: a heart, or by house rule the queen."""
        return PACK.suit(card) is Suit.HEARTS or (card == QUEEN and self.queen_breaks_hearts)

    def hearts_broken(self, board: Board) -> bool:
        """Whether a card that breaks hearts has been played."""
        return any(self.breaks_hearts(play.card) for play in board.plays)


class HeartsTerms(Terms, frozen=True, kw_only=True):
    """What everyone knows of a Hearts hand before the deal: house rules and pass direction."""

    house: House = field(name="rules", default=House())
    direction: Direction = field(name="pass")

    @property
    def pack(self) -> Pack:
        """The pack under this hand's house rules, which set the jack of diamonds' worth."""
        return self.house.pack


class Restriction(StrEnum):
    """The reasons of Hearts for refusing a card."""

    LEAD_THE_TWO = auto()
    NO_POINTS_YET = auto()
    NOT_BROKEN = auto()


class Passed(Event, frozen=True):
    """The event that tells a seat the three cards that it has passed."""

    cards: Cards


class Received(Event, frozen=True):
    """The event that tells a seat the three cards that were passed to it."""

    cards: Cards


class HeartsBroken(Event, frozen=True):
    """The event of a seat breaking hearts, so that they may now be led."""

    seat: Seat


class HeartsScored(Scored, frozen=True):
    """The event that ends a hand of Hearts with its score, and who shot the moon, if anyone did."""

    shooter: Seat | None


class HeartsView(View, frozen=True, kw_only=True):
    """One seat's view of a hand of Hearts, with the cards that it passed and received."""

    terms: HeartsTerms
    passed: Cards = ()
    received: Cards = ()

    @property
    def house(self) -> House:
        """The house rules in force."""
        return self.terms.house

    @property
    def direction(self) -> Direction:
        """Which way the cards are passed in this hand."""
        return self.terms.direction

    @property
    def passes_to(self) -> Seat:
        """The seat that this seat passes its cards to."""
        return (self.seat + self.direction.steps) % SEATS

    @property
    def receives_from(self) -> Seat:
        """The seat that passes its cards to this seat."""
        return (self.seat - self.direction.steps) % SEATS

    @property
    def collector(self) -> Seat | None:
        """The one seat that has taken penalties, if only one has: it could yet shoot the moon."""
        takers = {trick.winning.seat for trick in self.board.taken if penalty(trick)}
        return takers.pop() if len(takers) == 1 else None

    @property
    def points_barred(self) -> bool:
        """Whether penalty cards are barred from this trick, the first, unless one has no other."""
        return not (self.board.taken or self.house.first_trick_points)

    @property
    def jack_at_stake(self) -> bool:
        """Whether the jack of diamonds counts in this house, and has yet to be taken."""
        return self.house.jack_of_diamonds and taker_of(JACK, self.board) is None

    @property
    def all_taken(self) -> bool:
        """Whether every card that counts toward the score has been taken."""
        return sum(penalties(self.board)) == ALL_POINTS and not self.jack_at_stake

    @property
    def settled(self) -> bool:
        """Whether no play can change the score, as when every card that counts has been taken."""
        return self.all_taken or super().settled

    def changes(self, event: Event) -> dict[str, Any]:
        """The fields that an event changes, with the cards passed and received among them."""
        match event:
            case Passed(cards=cards):
                return {"passed": cards, "hand": without(self.hand, cards)}
            case Received(cards=cards):
                return {"received": cards, "hand": PACK.ordered((*self.hand, *cards))}
        return super().changes(event)
