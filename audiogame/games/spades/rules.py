"""The rules of Spades."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Ended, Scored
from audiogame.engine.prompts import PLAY, Choice, Refusal, Turn
from audiogame.engine.rules import Events, Rules, State, must_follow, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.spades.house import House
from audiogame.games.spades.model import (
    BID,
    BLIND,
    EXCHANGE,
    LOOK,
    SEATS,
    SWAPPED,
    TEAMS,
    Exchanged,
    Given,
    Looked,
    Restriction,
    Side,
    SpadesTerms,
    SpadesView,
    is_spade,
    legal_bids,
    partner_of,
    spades_broken,
)
from audiogame.games.spades.scoring import NIL


class SpadesState(State, frozen=True, kw_only=True):
    """The full state of a hand of Spades, with every seat's cards and the bids."""

    terms: SpadesTerms
    bids: Mapping[Seat, int]
    unseen: tuple[Seat, ...]
    """The seats that have yet to be told their cards, in bidding order. Each may go blind."""
    blind: tuple[Seat, ...] = ()
    givers: tuple[Seat, ...] = ()
    """The seats that have yet to give their partner two cards, in order."""


def terms(house: House, number: int, before: Ended | None) -> SpadesTerms:
    """The terms of the hand with this number, from 1: its dealer, and the bags carried in."""
    bags = before.carried if before and before.carried else (0, 0)
    fields = {"rules": house, "dealer": (number - 2) % SEATS, "bags": bags}
    return msgspec.convert(fields, SpadesTerms)


def start(terms: SpadesTerms, deal: Deal) -> SpadesState:
    """The state of a hand just after the deal."""
    unseen = tuple(seat for seat in terms.bidding_order if not terms.may_look(seat))
    board = Board.empty(terms.pack, SEATS)
    return SpadesState(hands=deal.hands, board=board, terms=terms, bids={}, unseen=unseen)


def turns(state: SpadesState) -> tuple[Turn, ...]:
    """The one turn that is due, or none once the hand is over."""
    if state.unseen:
        return (Turn(state.unseen[0], BLIND, options=(BLIND, LOOK)),)
    if len(state.bids) < SEATS:
        seat = next(seat for seat in state.terms.bidding_order if seat not in state.bids)
        bids = legal_bids(state.terms.house, state.bids, seat)
        return (Turn(seat, BID, options=tuple(map(str, bids))),)
    if state.givers:
        return (Turn(state.givers[0], EXCHANGE, SWAPPED),)
    return (Turn(state.board.next_seat(state.terms.opener), PLAY),) if any(state.hands) else ()


def refusal(view: SpadesView, card: Card) -> Refusal | None:
    """Why the seat may not play this card, or None if it may."""
    if view.board.trick.plays:
        return must_follow(view, card)
    barred = is_spade(card) and not all(map(is_spade, view.hand))
    return Refusal(Restriction.NOT_BROKEN) if barred and not spades_broken(view.board) else None


def apply(state: SpadesState, turn: Turn, choice: Choice) -> tuple[SpadesState, Events]:
    """Make a legal move, and return the new state with the events that it causes."""
    if turn.phase == BLIND:
        return _answered(state, turn.seat, choice == (BLIND,))
    if turn.phase == BID:
        return _with_bid(state, turn.seat, int(choice[0])), ()
    if turn.phase == EXCHANGE:
        return _given(state, turn.seat, tuple(map(Card, choice)))
    state, events = play_card(state, turn.seat, Card(choice[0]))
    return state, events if any(state.hands) else (*events, _scored(state))


def _answered(state: SpadesState, seat: Seat, goes_blind: bool) -> tuple[SpadesState, Events]:
    """Tell a seat its cards. If it has gone blind, its partner cannot, and so is told too."""
    told = (seat, partner_of(seat)) if goes_blind else (seat,)
    events = tuple(Looked(each, state.hands[each]) for each in told if each in state.unseen)
    state = replace(state, unseen=tuple(each for each in state.unseen if each not in told))
    if goes_blind:
        state = _with_bid(replace(state, blind=(*state.blind, seat)), seat, NIL)
    return state, events


def _with_bid(state: SpadesState, seat: Seat, bid: int) -> SpadesState:
    bids = {**state.bids, seat: bid}
    pairs = ((each, partner_of(each)) for each in state.terms.swappers(bids, state.blind))
    return replace(state, bids=bids, givers=tuple(each for pair in pairs for each in pair))


def _given(state: SpadesState, seat: Seat, cards: Cards) -> tuple[SpadesState, Events]:
    partner = partner_of(seat)
    state = state.with_hand(seat, without(state.hands[seat], cards))
    state = state.with_hand(partner, (*state.hands[partner], *cards))
    is_over = () if state.bids[seat] == NIL else (Exchanged(EVERYONE, partner),)
    return replace(state, givers=state.givers[1:]), (Given(partner, cards), *is_over)


def _scored(state: SpadesState) -> Scored:
    sides = (Side(n, state.terms, state.bids, state.board, state.blind) for n in range(len(TEAMS)))
    results = [side.result for side in sides]
    score = tuple(results[seat % len(TEAMS)].score for seat in range(SEATS))
    return Scored(EVERYONE, state.board.tricks, score, carried=tuple(r.carried for r in results))


RULES = Rules(view=SpadesView, terms=terms, start=start, turns=turns, refusal=refusal, apply=apply)
