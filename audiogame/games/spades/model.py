"""Spades as a seat sees it: the terms of a hand, the view, and how each side stands."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.engine.cards import RANKS, Card, Cards, Pack, Suit, without
from audiogame.engine.events import Chose, Event
from audiogame.engine.rules import Terms
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board, Seat
from audiogame.engine.view import View
from audiogame.games.spades.house import FAR_BEHIND, PACKS, BlindNil, House
from audiogame.games.spades.house import SEATS as SEATS
from audiogame.games.spades.scoring import BLIND_NIL_WORTH, NIL, NIL_WORTH, Result, counted, result

BLIND, BID, EXCHANGE = "blind", "bid", "exchange"
"""The phases before play, in order. The first is also the answer that bids a blind nil."""
LOOK = "look"
"""The answer that declines a blind nil."""
TRICKS = 13
SWAPPED = 2
"""How many cards go each way in an exchange."""
TEAMS = ((0, 2), (1, 3))
SIDE_SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS)


class Restriction(StrEnum):
    """The reasons of Spades for refusing a card."""

    NOT_BROKEN = auto()


def partner_of(seat: Seat) -> Seat:
    return (seat + 2) % SEATS


def is_spade(card: Card) -> bool:
    return card[1] == Suit.SPADES or card.has_own_name


def height(pack: Pack, card: Card) -> int:
    """How high a card is in its suit, on a scale that all packs share: each suit's top is 12."""
    return pack.strength(card) + len(RANKS) - len(pack.suits[pack.suit(card)])


def plays_as(pack: Pack, card: Card) -> str:
    """The rank that a card would have, were its suit headed by the ace: a big joker's is `A`."""
    return RANKS[max(0, height(pack, card))]


def spades_broken(board: Board) -> bool:
    """Whether a spade has been played, so that spades may be led."""
    return any(is_spade(play.card) for play in board.plays)


def legal_bids(house: House, bids: Mapping[Seat, int], seat: Seat) -> range:
    """The bids open to a seat. The second partner must keep the contract within its limits."""
    if (first := bids.get(partner_of(seat))) is None:
        return range(TRICKS + 1)
    return range(max(0, house.minimum_bid - first), TRICKS - first + 1)


Total = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]
Bags = Literal[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]


class SpadesTerms(Terms, frozen=True, kw_only=True):
    """What everyone knows of a Spades hand before the deal: its rules, dealer and score."""

    house: House = msgspec.field(name="rules", default=House())
    dealer: Literal[0, 1, 2, 3]
    bags: tuple[Bags, Bags] = (0, 0)
    """Each team's bags before the hand."""
    totals: Annotated[tuple[Total, ...], msgspec.Meta(min_length=2, max_length=SEATS)] = (0, 0)
    """Each team's score before the hand. A list by seat starts with the same two figures."""
    in_match: bool | msgspec.UnsetType = msgspec.UNSET
    """True if reaching the target ends the game. It is left out of any other hand's record."""

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "totals", self.totals[: len(TEAMS)])

    @property
    def pack(self) -> Pack:
        return PACKS[self.house.trumps]

    def in_game(self, standing: Standing) -> Self:
        in_match = (standing.keeps_score and standing.goal.target is not None) or msgspec.UNSET
        return replace(self, totals=standing.totals[: len(TEAMS)], in_match=in_match)

    def may_look(self, seat: Seat) -> bool:
        """Whether a seat is told its cards at the deal. One that may go blind is not."""
        rule, team = self.house.blind_nil, seat % len(TEAMS)
        is_behind = self.totals[1 - team] - self.totals[team] >= FAR_BEHIND
        return not (rule is BlindNil.ALWAYS or (rule is BlindNil.BEHIND and is_behind))

    @property
    def opener(self) -> Seat:
        """The dealer's left, who bids first and leads first."""
        return (self.dealer + 1) % SEATS

    @property
    def bidding_order(self) -> tuple[Seat, ...]:
        return tuple((self.opener + n) % SEATS for n in range(SEATS))

    def swappers(self, bids: Mapping[Seat, int], blind: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The nil bidders who exchange cards with their partner after these bids, in order."""
        return tuple(
            seat
            for seat in self.bidding_order
            if bids.get(seat) == NIL != bids.get(partner_of(seat))
            and self.house.has_exchange(seat in blind)
        )


class Looked(Event, frozen=True):
    """The event that tells a seat its cards, once it can no longer go blind."""

    cards: Cards


class Given(Event, frozen=True):
    """The event that tells a seat which cards its partner has given it."""

    cards: Cards


class Exchanged(Event, frozen=True):
    """The event that tells everyone that a nil bidder has had two cards back from their partner."""

    seat: Seat


class Side(Struct, frozen=True, dict=True):
    """How one team stands in a hand: its contract, tricks, nils and bags. All of it is public."""

    team: int
    terms: SpadesTerms
    bids: Mapping[Seat, int]
    """The bid of every seat that has bid, on either team."""
    board: Board
    blind: tuple[Seat, ...] = ()
    """The seats whose bid is a blind nil, on either team."""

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

    def nil_worth(self, seat: Seat) -> int:
        """What this seat's nil wins or loses."""
        return BLIND_NIL_WORTH if seat in self.blind else NIL_WORTH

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
            (one in self.blind, other in self.blind),
            self.terms.house.bag_penalty,
        )


class SpadesView(View, frozen=True, kw_only=True):
    """One seat's view of a hand of Spades, with the bids."""

    terms: SpadesTerms
    bids: Mapping[Seat, int] = field(default_factory=dict)
    """Each seat's bid, in the order that they were made."""
    blind: tuple[Seat, ...] = ()
    """The seats whose bid is a blind nil."""
    gave: Cards = ()
    """The cards that this seat gave its partner in an exchange."""
    got: Cards = ()
    """The cards that its partner gave it."""
    exchanged: tuple[Seat, ...] = ()
    """The nil bidders whose exchange is over."""

    @property
    def house(self) -> House:
        return self.terms.house

    @property
    def has_looked(self) -> bool:
        """Whether this seat has been told its cards."""
        return bool(self.hand) or not self.bidding

    @property
    def phase(self) -> str:
        """The phase of the move that this seat is asked for. Empty if it is not asked."""
        return self.prompt.phase if self.prompt else ""

    @property
    def with_partner(self) -> Cards:
        """The cards that the partner is known to hold, because this seat gave them."""
        came_back = self.got if self.bids.get(self.seat) == NIL else ()
        return without(self.gave, (*came_back, *self.board.cards)) if self.gave else ()

    @property
    def face_down(self) -> int:
        return 0

    @property
    def partner(self) -> Seat:
        return partner_of(self.seat)

    @property
    def bidding(self) -> bool:
        """Whether some seat has yet to bid."""
        return len(self.bids) < SEATS

    def out_of_match(self) -> Self:
        """This view as if no match hung on the hand, which is how the coach judges it."""
        return replace(self, terms=replace(self.terms, in_match=msgspec.UNSET))

    def side(self, seat: Seat) -> Side:
        """How the team of the given seat stands."""
        return Side(seat % len(TEAMS), self.terms, self.bids, self.board, self.blind)

    @property
    def ours(self) -> Side:
        """How this seat's own team stands."""
        return self.side(self.seat)

    @property
    def theirs(self) -> Side:
        """How the opposing team stands."""
        return self.side(self.seat + 1)

    def changes(self, event: Event) -> dict[str, Any]:
        return super().changes(event) | self._own_changes(event)

    def _own_changes(self, event: Event) -> dict[str, Any]:
        match event:
            case Chose(turn=turn, choice=choice) if turn.phase == BID:
                return {"bids": {**self.bids, turn.seat: int(choice[0])}}
            case Chose(turn=turn, choice=choice) if turn.phase == EXCHANGE:
                return {"hand": without(self.hand, choice), "gave": tuple(map(Card, choice))}
            case Chose(turn=turn, choice=choice) if choice == (BLIND,):
                return {"bids": {**self.bids, turn.seat: NIL}, "blind": (*self.blind, turn.seat)}
            case Looked(cards=cards):
                return {"hand": self.pack.ordered(cards)}
            case Given(cards=cards):
                return {"hand": self.pack.ordered((*self.hand, *cards)), "got": cards}
            case Exchanged(seat=seat):
                return {"exchanged": (*self.exchanged, seat)}
        return {}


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
