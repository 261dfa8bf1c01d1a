"""The contract that a game's rules fulfil, and the pieces that all trick games share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, Self, TypeVar

from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import EVERYONE, Dealt, Event, Played, TrickTaken
from audiogame.engine.prompts import Choice, MustFollow, Refusal, Turn
from audiogame.engine.tricks import Board, Play, Seat
from audiogame.engine.view import View

Events = tuple[Event, ...]

HouseRules = Mapping[str, Any]
"""A table's agreements, as plain data: "players", and whatever else the game defines."""


@dataclass(frozen=True, kw_only=True)
class State:
    """Every card of a hand. Only rules may read it."""

    hands: tuple[Cards, ...]
    board: Board

    def holder(self, card: Card) -> Seat | None:
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)

    def with_hand(self, seat: Seat, hand: Cards) -> Self:
        return replace(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))


T = TypeVar("T")
S = TypeVar("S", bound=State)
V = TypeVar("V", bound=View)

Bot = Callable[[V, Random], Choice]
"""Answers the prompt in one seat's view. It is given nothing else but luck."""


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[T, S, V]):
    """Pure functions. `T` is the terms of a hand, which everyone knows before the deal."""

    terms: Callable[[HouseRules, int, bool], T]
    """From the house rules, the number of the deal, and whether the last one was thrown in."""
    deal: Callable[[T, DealKey], Deal]
    blank_view: Callable[[T, Seat], V]
    start: Callable[[T, Deal], tuple[S, Events]]
    turn: Callable[[S], Turn | None]
    refusal: Callable[[S, Seat, Card], Refusal | None]
    """Why the seat may not play a card that it holds. The legal moves derive from this."""
    apply: Callable[[S, Turn, Choice], tuple[S, Events]]
    """Makes a move that is already known to be legal."""


def dealt(deal: Deal) -> Events:
    return tuple(Dealt(seat, hand) for seat, hand in enumerate(deal.hands))


def must_follow(state: State, seat: Seat, card: Card) -> Refusal | None:
    pack, led = state.board.pack, state.board.trick.led
    if led and pack.suit(card) is not led and pack.of_suit(state.hands[seat], led):
        return MustFollow(led)
    return None


def play_card(state: S, seat: Seat, card: Card, *consequences: Event) -> tuple[S, Events]:
    """Lay the card, tell what it brings about, and gather the trick if it is full."""
    board = state.board.with_play(Play(seat, card))
    events: Events = (Played(EVERYONE, seat, card), *consequences)
    if len(board.trick.plays) == board.seats:
        events += (TrickTaken(EVERYONE, board.trick),)
        board = board.gathered()
    state = state.with_hand(seat, without(state.hands[seat], [card]))
    return replace(state, board=board), events
