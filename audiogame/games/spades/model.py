"""Spades as a seat sees it: the pack, the house rules, the view, and how each side stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property, partial
from typing import Annotated, Any, Literal

import msgspec

from audiogame.engine.cards import PRINTED_SUITS, RANKS, Card, Pack, Suit
from audiogame.engine.events import Chose, Event
from audiogame.engine.rules import Terms
from audiogame.engine.tricks import Board, Seat
from audiogame.engine.view import View
from audiogame.games.spades.scoring import NIL, Result, counted, result
from audiogame.narration.options import Option
from audiogame.narration.words import Phrase

BID = "bid"
"""The phase before play."""
NOT_BROKEN = "not_broken"
"""The one reason of its own that Spades has for refusing a card."""
SEATS = 4
TRICKS = 13
TEAMS = ((0, 2), (1, 3))
SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)

PACK = Pack(
    suits={suit: tuple(Card(rank + suit) for rank in RANKS) for suit in PRINTED_SUITS},
    values={},
    trump=Suit.SPADES,
)


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % SEATS


def is_spade(card: Card) -> bool:
    return PACK.suit(card) is Suit.SPADES


def spades_broken(board: Board) -> bool:
    """Whether a spade has been played, so that spades may be led."""
    return any(is_spade(play.card) for play in board.plays)


def most_to_bid(bids: Mapping[Seat, int], seat: Seat) -> int:
    """The highest bid that a seat may make: 13, less its partner's bid."""
    return TRICKS - bids.get(partner_of(seat), 0)


class House(msgspec.Struct, frozen=True):
    """The house rules of Spades, with a field for each."""

    players = SEATS
    target: Annotated[
        int,
        Option(
            Phrase("Match target"),
            {n: partial(str, n) for n in (200, 300, 500)},
            about=Phrase("A match ends when a side has this score."),
        ),
    ] = 500
    nil_tricks_help: Annotated[
        bool,
        Option(
            Phrase("A failed nil's tricks help"),
            about=Phrase("On, they count toward the contract. Off, they are only bags."),
            scoring=True,
        ),
    ] = False


Bags = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]


class SpadesTerms(Terms, frozen=True, kw_only=True):
    """What everyone knows of a Spades hand before the deal: house rules, dealer and bags."""

    house: House = msgspec.field(name="rules", default=House())
    dealer: Literal[0, 1, 2, 3]
    bags: tuple[Bags, Bags] = (0, 0)
    """Each team's bags before the hand."""

    @property
    def pack(self) -> Pack:
        return PACK

    @property
    def opener(self) -> Seat:
        """The dealer's left, who bids first and leads first."""
        return (self.dealer + 1) % SEATS


@dataclass(frozen=True)
class Side:
    """How one team stands in a hand: its contract, tricks, nils and bags. All of it is public."""

    team: int
    terms: SpadesTerms
    bids: Mapping[Seat, int]
    """The bid of every seat that has bid, on either team."""
    board: Board

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return TEAMS[self.team]

    @cached_property
    def contract(self) -> int:
        """How many tricks the team has bid, between its two seats."""
        return sum(self.bids.get(seat, 0) for seat in self.seats)

    @cached_property
    def taken(self) -> int:
        """How many of the team's tricks count toward its contract."""
        return sum(self.board.tricks[seat] for seat in self.seats if self.counts(seat))

    def counts(self, seat: Seat) -> bool:
        """Whether a seat's tricks count toward the contract.

        A nil bidder's do only by house rule.
        """
        return bool(counted(self.bids.get(seat, 1), 1, self.terms.house.nil_tricks_help))

    @property
    def needs(self) -> int:
        """How many more tricks the team needs to make its contract."""
        return max(0, self.contract - self.taken)

    @property
    def spare(self) -> int:
        """How many of the tricks to come the team can do without. Below zero, it is set."""
        return TRICKS - len(self.board.taken) - self.needs

    @property
    def is_set(self) -> bool:
        """Whether too few tricks are left for the team to make its contract."""
        return self.spare < 0

    @property
    def in_doubt(self) -> bool:
        """Whether the contract is neither made nor set yet."""
        return self.needs > 0 and not self.is_set

    @property
    def nil_bidders(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if self.bids.get(seat) == NIL)

    @cached_property
    def live_nils(self) -> tuple[Seat, ...]:
        """The team's seats that bid nil, and have taken no trick."""
        return tuple(seat for seat in self.nil_bidders if not self.board.tricks[seat])

    @property
    def bags(self) -> int:
        """The team's bags, with those of this hand so far, and before any penalty."""
        return self.terms.bags[self.team] + self.result.bags

    @cached_property
    def result(self) -> Result:
        """What the team would score if the hand ended now."""
        (one, other), tricks = self.seats, self.board.tricks
        return result(
            (self.bids.get(one, 0), self.bids.get(other, 0)),
            (tricks[one], tricks[other]),
            self.terms.bags[self.team],
            self.terms.house.nil_tricks_help,
        )


@dataclass(frozen=True, kw_only=True)
class SpadesView(View):
    """One seat's view of a hand of Spades, with the bids."""

    terms: SpadesTerms
    bids: Mapping[Seat, int] = field(default_factory=dict)
    """Each seat's bid, in the order that they were made."""

    @property
    def partner(self) -> Seat:
        return partner_of(self.seat)

    @property
    def bidding(self) -> bool:
        """Whether some seat has yet to bid."""
        return len(self.bids) < SEATS

    def side(self, seat: Seat) -> Side:
        """How the team of the given seat stands."""
        return Side(seat % len(TEAMS), self.terms, self.bids, self.board)

    @property
    def ours(self) -> Side:
        """How this seat's own team stands."""
        return self.side(self.seat)

    @property
    def theirs(self) -> Side:
        """How the opposing team stands."""
        return self.side(self.seat + 1)

    def changes(self, event: Event) -> dict[str, Any]:
        changes = super().changes(event)
        if isinstance(event, Chose):
            changes["bids"] = {**self.bids, event.turn.seat: int(event.choice[0])}
        return changes


class Outcome(StrEnum):
    """The outcomes whose chances the search estimates for the coach, seen from the asker's side."""

    MADE = auto()
    THEY_ARE_SET = auto()
    NIL_MADE = auto()
    """Every nil of this side that is still holding is made."""
    THEIR_NIL_BROKEN = auto()
    """A nil of the other side that is still holding is broken."""
    BAG = auto()
    """That any one trick of the hand is a bag."""
    THEIR_BAG = auto()
