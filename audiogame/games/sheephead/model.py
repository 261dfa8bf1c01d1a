"""Sheephead as a seat sees it: the pack, the terms, the events and the view."""

from enum import Enum, StrEnum, auto
from typing import Any, Self

from msgspec import field, structs
from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Pack, Suit, back, cards, without
from audiogame.engine.events import Event, Scored
from audiogame.engine.rules import Terms
from audiogame.engine.tricks import Board, Seat
from audiogame.engine.view import View
from audiogame.games.sheephead.house import HAND_SIZES, House, Partner

PICK = "pick"
"""A phase, and one of its options."""
BURY = "bury"
CALL = "call"
ALONE = "alone"
UNDER = "under"
CRACK = "crack"
RECRACK = "recrack"
PASS = "pass"
WIN = "win"
"""In an outlook: this seat wins the hand."""
BLIND_SIZE = 2
ALL_POINTS = 120
RESULT_LINES = (30, 60, 90)
"""The card points at which the result changes: one more than each is a better result."""
JACK = Card("JD")
"""Its holder is the picker's partner, unless a card is called."""
FAIL_ACES = cards("AC AH AS")

_TRUMP = cards("7D 8D 9D KD TD AD JD JH JS JC QD QH QS QC")
_FAIL = {
    suit: tuple(Card(rank + suit) for rank in "789KTA")
    for suit in (Suit.CLUBS, Suit.HEARTS, Suit.SPADES)
}
_WORTH = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
_VALUES = {Card(rank + suit): worth for rank, worth in _WORTH.items() for suit in "CDHS"}
FULL_PACK = Pack({Suit.TRUMP: _TRUMP, **_FAIL}, _VALUES)
_SHORT_PACK = Pack({Suit.TRUMP: without(_TRUMP, cards("7D 8D")), **_FAIL}, _VALUES)


def board_after(called: Card | None, board: Board) -> Board:
    """The board to play on after a call, which changes only if a 10 is called.

    A called 10 outranks its ace. The two must fall to one trick, so that holds all hand.
    """
    if called is None or called.rank != "T":
        return board
    *lower, ten, ace = board.pack.suits[called.printed_suit]
    suits = {**board.pack.suits, called.printed_suit: (*lower, ace, ten)}
    return Board.empty(replace(board.pack, suits=suits), board.seats)


class Doubler(StrEnum):
    """Something that doubles a hand's score by house rule: a pair of queens, or a redeal."""

    BLACK_QUEENS = auto()
    RED_QUEENS = auto()
    REDEAL = auto()

    @property
    def rule(self) -> str:
        """The name of the house rule that turns this doubler on."""
        return f"double_{self}"


QUEEN_PAIRS = {Doubler.BLACK_QUEENS: cards("QC QS"), Doubler.RED_QUEENS: cards("QH QD")}


class SheepheadTerms(Terms, frozen=True, kw_only=True):
    """What everyone knows of a Sheephead hand before the deal: house rules, dealer and redeal."""

    house: House = field(name="rules")
    dealer: Seat
    after_redeal: bool = False

    @property
    def doublers(self) -> tuple[Doubler, ...]:
        """The doublers that the house rules turn on, whether or not they come up in this hand."""
        return tuple(doubler for doubler in Doubler if getattr(self.house, doubler.rule))

    @property
    def pack(self) -> Pack:
        """The pack for this table: the short one for four players, and else the full one."""
        return _SHORT_PACK if self.players == 4 else FULL_PACK

    @property
    def hand_size(self) -> int:
        """How many cards each player is dealt."""
        return HAND_SIZES[self.players]

    @property
    def has_partners(self) -> bool:
        """Whether the picker can have a partner, as at any table of more than three."""
        return self.house.partner_by is not None

    @property
    def opener(self) -> Seat:
        """The dealer's left, who is asked to pick first and leads first."""
        return (self.dealer + 1) % self.players

    def after_in_picking(self, seat: Seat) -> tuple[Seat, ...]:
        """The seats that come after this one in picking, and so have no chance if it picks."""
        later = range(1, (self.dealer - seat) % self.players + 1)
        return tuple((seat + step) % self.players for step in later)

    @property
    def doubled_by_redeal(self) -> bool:
        """Whether this hand counts double because the one before it was thrown in."""
        return self.after_redeal and self.house.double_redeal


class Role(Enum):
    """A seat's part in a picked hand: picker with a partner, picker alone, partner or opponent."""

    PICKER = auto()
    """With a partner."""
    ALONE = auto()
    PARTNER = auto()
    OPPONENT = auto()


class Result(Enum):
    """How the picker's side did. The value is the multiplier of the classic payouts."""

    EVERY_TRICK = 3
    SCHNEIDER = 2
    WON = 1
    LOST = -2
    SCHNEIDERED = -3
    NO_TRICK = -4


class Declined(Event, frozen=True):
    """The event of a seat passing, rather than pick."""

    seat: Seat


class Picked(Event, frozen=True):
    """The event of a seat picking, and so becoming the picker."""

    seat: Seat


class BlindTaken(Event, frozen=True):
    """The event that tells the picker the cards of the blind."""

    cards: Cards


class RoleLearned(Event, frozen=True):
    """The event that tells one seat its own role in the hand."""

    role: Role


class Buried(Event, frozen=True):
    """The event that tells the picker the cards that they buried."""

    cards: Cards


class Called(Event, frozen=True):
    """The event of the picker calling a card for a partner, or going alone."""

    card: Card | None
    """None when the picker goes alone."""
    under: bool


class LaidUnder(Event, frozen=True):
    """The event that tells the picker the card that they laid under, for the called suit."""

    card: Card


class Cracked(Event, frozen=True):
    """The event of a seat cracking, which doubles the stake. By the picker, it is a recrack."""

    seat: Seat


class HeldBack(Event, frozen=True):
    """The event of a seat passing, rather than crack or recrack."""

    seat: Seat


class LeasterBegan(Event, frozen=True):
    """The event that starts a leaster, once everyone has passed."""


class QueensHeld(Event, frozen=True):
    """The event that tells a seat that its pair of queens doubles the hand."""

    doubler: Doubler


class SidesShown(Event, frozen=True):
    """The event of the partner's card being played, which shows everyone the sides.

    If the picker played it, the picker is alone.
    """

    seat: Seat


class SheepheadScored(Scored, frozen=True):
    """The event that ends a hand of Sheephead with its score, the blind and its doublers."""

    blind: Cards
    doublers: tuple[tuple[Doubler, Seat | None], ...]
    """Each doubler that applied, with the seat that held the queens."""


class PickScored(SheepheadScored, frozen=True):
    """The event that scores a hand that was picked, with the sides, the bury and the result."""

    picker: Seat
    partner: Seat | None
    buried: Cards
    side_points: int
    """What the picker's side took, with the bury if that counts."""
    result: Result


class LeasterScored(SheepheadScored, frozen=True):
    """The event that scores a leaster, with its winner, or None for a tie."""

    winner: Seat | None


class SheepheadView(View, frozen=True, kw_only=True):
    """One seat's view of a hand of Sheephead, with what it knows of the pick, call and cracks."""

    terms: SheepheadTerms
    declined: tuple[Seat, ...] = ()
    picker: Seat | None = None
    leaster: bool = False
    role: Role | None = None
    blind: Cards = ()
    """The cards of the blind. Empty for all but the picker, as is `buried`."""
    buried: Cards = ()
    queens: tuple[Doubler, ...] = ()
    """The doubling pairs that this seat held."""
    called: Card | None = None
    went_alone: bool = False
    """Whether the picker has announced going alone."""
    went_under: bool = False
    under: Card | None = None
    """The card laid under, known to the picker only. It stays in the hand until it is played."""
    cracks: tuple[Seat, ...] = ()
    """Whoever cracked, and then the picker, after a recrack."""
    held_back: tuple[Seat, ...] = ()

    @property
    def outstanding(self) -> Cards:
        """The cards that others may still hold, leaving out this seat's bury and card under."""
        return without(super().outstanding, (*self.buried, *filter(None, [self.under])))

    def as_played(self, card: Card) -> Card:
        """The card as the table would see it: a back of the called suit, if it is under."""
        return back(self.called.printed_suit) if self.called and card == self.under else card

    @property
    def as_tabled(self) -> Self:
        """This view with the card under shown as a back in the hand and prompt, to weigh plays."""
        if self.under not in self.hand or self.prompt is None:
            return self
        prompt = structs.replace(self.prompt, legal=tuple(map(self.as_played, self.prompt.cards)))
        hand = sorted(map(self.as_played, self.hand), key=lambda card: not card.is_back)
        return replace(self, hand=tuple(hand), prompt=prompt)

    def as_held(self, card: Card) -> Card:
        """The card in this hand that a played card stands for: the card under, for a back."""
        return self.under if card.is_back and self.under else card

    @property
    def partner_card(self) -> Card | None:
        """The card whose holder is the picker's partner, or None if there is none, or none yet."""
        if self.called or self.went_alone:
            return self.called
        return JACK if self.terms.house.partner_by in (Partner.JACK, Partner.CALL_UP) else None

    @property
    def awaited(self) -> Suit | None:
        """The suit of a called ace or 10, until the first trick of that suit is over."""
        if self.called is None or (suit := self.pack.suit(self.called)) is Suit.TRUMP:
            return None
        return None if any(trick.led is suit for trick in self.board.taken) else suit

    @property
    def cracker(self) -> Seat | None:
        """The seat that cracked, or None if nobody has."""
        return self.cracks[0] if self.cracks else None

    def may_be_partner(self, seat: Seat) -> bool:
        """Whether this seat could hold the partner's card, as far as the call and a crack tell.

        Without a call, a picker may be their own partner.
        """
        if seat == self.picker:
            return self.terms.house.partner_by is Partner.JACK
        trick = self.board.trick
        has_shown = trick.led is self.awaited and seat in dict(trick.plays)
        return seat != self.cracker and not has_shown

    @property
    def picker_side(self) -> tuple[Seat, ...] | None:
        """The seats of the picker and any partner. None while this seat cannot be sure of them."""
        if self.picker is None:
            return None
        if isinstance(self.ended, PickScored):
            partner = self.ended.partner
        elif self.role is Role.ALONE or self.went_alone or not self.terms.has_partners:
            partner = None
        elif self.role is Role.PARTNER:
            partner = self.seat
        elif (partner := self.board.played_by(self.called or JACK)) is None:
            return None
        return (self.picker,) if partner in (None, self.picker) else (self.picker, partner)

    @property
    def own_side(self) -> tuple[Seat, ...]:
        """This seat, then every seat that it knows to be with it."""
        side = self.picker_side
        if side is None:
            knows_one = self.role is Role.OPPONENT and self.cracker != self.seat
            return (self.seat, *self.cracks[:1]) if knows_one else (self.seat,)
        return (self.seat, *(s for s in self.others if (s in side) == (self.seat in side)))

    @property
    def settled(self) -> bool:
        """Whether this seat can tell that no play will change the score.

        Beside the usual cases, that is so when each side has a trick, and the points that are left
        cannot change the result.
        """
        side, board = self.picker_side, self.board
        winners = {trick.winning.seat in (side or ()) for trick in board.taken}
        if side is None or len(winners) < 2:
            return super().settled
        least = sum(board.points[seat] for seat in side) + self.pack.points(self.buried)
        most = ALL_POINTS - sum(n for seat, n in enumerate(board.points) if seat not in side)
        return not any(least <= line < most for line in RESULT_LINES) or super().settled

    def changes(self, event: Event) -> dict[str, Any]:
        """The fields that an event changes, such as the picker, the bury or the seat's role."""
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
        return self._calls_and_cracks(event) or super().changes(event)

    def _calls_and_cracks(self, event: Event) -> dict[str, Any]:
        match event:
            case Called(card=card, under=under):
                board = board_after(card, self.board)
                call = {"called": card, "went_alone": card is None, "went_under": under}
                return {**call, "board": board, "hand": board.pack.ordered(self.hand)}
            case LaidUnder(card=card):
                return {"under": card}
            case Cracked(seat=seat):
                return {"cracks": (*self.cracks, seat)}
            case HeldBack(seat=seat):
                return {"held_back": (*self.held_back, seat)}
        return {}
