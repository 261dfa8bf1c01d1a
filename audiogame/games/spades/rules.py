"""The rules of Spades."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import msgspec

from audiogame.engine.cards import Card
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Ended, Scored
from audiogame.engine.prompts import PLAY, Choice, Refusal, Turn
from audiogame.engine.rules import Events, Rules, State, must_follow, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.spades.model import (
    BID,
    NOT_BROKEN,
    PACK,
    SEATS,
    TEAMS,
    House,
    Side,
    SpadesTerms,
    SpadesView,
    is_spade,
    most_to_bid,
    spades_broken,
)


@dataclass(frozen=True, kw_only=True)
class SpadesState(State):
    """The full state of a hand of Spades, with every seat's cards and the bids."""

    terms: SpadesTerms
    bids: Mapping[Seat, int]


def terms(house: House, number: int, before: Ended | None) -> SpadesTerms:
    """The terms of the hand with this number, from 1: its dealer, and the bags carried in."""
    bags = before.carried if before and before.carried else (0, 0)
    fields = {"rules": house, "dealer": (number - 2) % SEATS, "bags": bags}
    return msgspec.convert(fields, SpadesTerms)


def start(terms: SpadesTerms, deal: Deal) -> SpadesState:
    """The state of a hand just after the deal."""
    return SpadesState(hands=deal.hands, board=Board.empty(PACK, SEATS), terms=terms, bids={})


def turns(state: SpadesState) -> tuple[Turn, ...]:
    """The one turn that is due, a bid or a play, or none once the hand is over."""
    if len(state.bids) < SEATS:
        seat = (state.terms.opener + len(state.bids)) % SEATS
        bids = range(most_to_bid(state.bids, seat) + 1)
        return (Turn(seat, BID, options=tuple(map(str, bids))),)
    return (Turn(state.board.next_seat(state.terms.opener), PLAY),) if any(state.hands) else ()


def refusal(view: SpadesView, card: Card) -> Refusal | None:
    """Why the seat may not play this card, or None if it may."""
    if view.board.trick.plays:
        return must_follow(view, card)
    barred = is_spade(card) and not all(map(is_spade, view.hand))
    return Refusal(NOT_BROKEN) if barred and not spades_broken(view.board) else None


def apply(state: SpadesState, turn: Turn, choice: Choice) -> tuple[SpadesState, Events]:
    """Make a legal bid or play, and return the new state with the events that it causes."""
    if turn.phase == BID:
        return replace(state, bids={**state.bids, turn.seat: int(choice[0])}), ()
    state, events = play_card(state, turn.seat, Card(choice[0]))
    return state, events if any(state.hands) else (*events, _scored(state))


def _scored(state: SpadesState) -> Scored:
    results = [Side(n, state.terms, state.bids, state.board).result for n in range(len(TEAMS))]
    score = tuple(results[seat % len(TEAMS)].score for seat in range(SEATS))
    return Scored(EVERYONE, state.board.tricks, score, carried=tuple(r.carried for r in results))


RULES = Rules(view=SpadesView, terms=terms, start=start, turns=turns, refusal=refusal, apply=apply)
