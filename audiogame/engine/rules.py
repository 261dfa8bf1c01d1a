"""The contract that a game's rules fulfil, and the pieces that all trick games share."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, field
from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Pack, without
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import EVERYONE, Ended, Event, FaceSeen, Played, TrickTaken
from audiogame.engine.prompts import FOLLOW, Choice, Refusal, Turn
from audiogame.engine.standing import Standing
from audiogame.engine.tricks import Board, Play, Seat
from audiogame.engine.view import View

Events = tuple[Event, ...]


class Terms(Struct, frozen=True, kw_only=True):
    """What everyone knows of a hand before the deal. Its fields are fields of the hand's record."""

    house: Any = field(name="rules")
    """The game's `House`: a field for each house rule, and the number of `players`."""

    @property
    def players(self) -> int:
        """How many players are at the table."""
        return int(self.house.players)

    @property
    def pack(self) -> Pack:
        """The pack that this hand is played with."""
        raise NotImplementedError

    @property
    def hand_size(self) -> int:
        """How many cards each player is dealt."""
        return len(self.pack.cards) // self.players

    def in_game(self, standing: Standing) -> Self:
        """These terms for a hand that is dealt at this standing. Most games take no notice."""
        return self

    def may_look(self, seat: Seat) -> bool:
        """Whether a seat is told its cards at the deal. If not, the rules tell it later."""
        return True


class State(Struct, frozen=True, kw_only=True):
    """The full state of a hand, with every seat's hidden cards. Only rules may read it."""

    hands: tuple[Cards, ...]
    board: Board

    def holder(self, card: Card) -> Seat | None:
        """The seat that holds this card, or None if nobody does."""
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)

    def with_hand(self, seat: Seat, hand: Cards) -> Self:
        """A copy of this state in which the seat holds these cards instead."""
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))


T = TypeVar("T", bound=Terms)
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)

Bot = Callable[[V, Random], Choice]
"""Answers the prompt in one seat's view. It is given nothing else but random numbers."""


def must_follow(view: View, card: Card) -> Refusal | None:
    """The refusal for a card that fails to follow suit when the seat could follow, or else None."""
    led = view.board.trick.led
    if led and view.pack.suit(view.as_played(card)) is not led and view.can_follow:
        return Refusal(FOLLOW, led)
    return None


def _none_barred(_view: View, _option: str) -> None:
    return None


def _deal(terms: Terms, key: DealKey) -> Deal:
    return key.deal(terms.pack, terms.players, terms.hand_size)


class Rules(Struct, Generic[T, S, V], frozen=True, kw_only=True):
    """A game's rules, as pure functions."""

    view: type[V]
    terms: Callable[[Any, int, Ended | None], T]
    """Makes a hand's terms from the house rules, the deal's number and how the last hand ended."""
    deal: Callable[[T, DealKey], Deal] = _deal
    start: Callable[[T, Deal], S]
    turns: Callable[[S], tuple[Turn, ...]]
    """Who is to move, in seat order. None, once the hand is over."""
    refusal: Callable[[V, Card], Refusal | None] = must_follow
    """Why the seat may not play a card that it holds. The legal moves derive from this."""
    barred: Callable[[V, str], Refusal | None] = _none_barred
    """Why the seat may not take one of its turn's options. The other seats are not told."""
    apply: Callable[[S, Turn, Choice], tuple[S, Events]]
    """Makes a move that is already known to be legal."""


def play_card(
    state: S, seat: Seat, card: Card, *consequences: Event, back: Card | None = None
) -> tuple[S, Events]:
    """Lay the card, tell what it brings about, and give a full trick to its highest card.

    With a `back`, which must be what the seat's `View.as_played` gives, it goes face down.
    """
    number, board = len(state.board.taken), state.board.with_play(Play(seat, back or card))
    board = board.with_face(number, Play(seat, card)) if back else board
    events: Events = (Played(EVERYONE, seat, back or card), *consequences)
    if (taker := board.taker) is not None:
        events += tuple(FaceSeen(taker, number, *f) for f in board.trick.faces if f.seat != taker)
        board, events = board.gathered(taker), (*events, TrickTaken(EVERYONE, taker))
    state = state.with_hand(seat, without(state.hands[seat], [card]))
    if not any(state.hands):
        tricks = enumerate(board.taken)
        events += tuple(FaceSeen(EVERYONE, n, *face) for n, trick in tricks for face in trick.faces)
    return replace(state, board=board), events
