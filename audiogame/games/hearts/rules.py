"""The rules of Hearts."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Ended
from audiogame.engine.prompts import PLAY, Choice, Refusal, Turn
from audiogame.engine.rules import Events, Rules, State, must_follow, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.hearts.model import (
    ALL_POINTS,
    PACK,
    PASS,
    PASS_SIZE,
    SEATS,
    TWO_OF_CLUBS,
    Direction,
    HeartsBroken,
    HeartsScored,
    HeartsTerms,
    HeartsView,
    House,
    Moon,
    Passed,
    Passing,
    Received,
    Restriction,
    penalties,
)


class HeartsState(State, frozen=True, kw_only=True):
    """The full state of a hand of Hearts, with every seat's cards and passes."""

    terms: HeartsTerms
    passed: Mapping[Seat, Cards]
    """The cards passed by each seat that has chosen."""


def terms(house: House, number: int, _before: Ended | None) -> HeartsTerms:
    """The terms of the hand with this number, from 1, which sets the direction of the pass."""
    cycle = tuple(Direction) if house.passing is Passing.ROTATING else (Direction.NONE,)
    return HeartsTerms(house=house, direction=cycle[(number - 1) % len(cycle)])


def start(terms: HeartsTerms, deal: Deal) -> HeartsState:
    """The state of a hand just after the deal."""
    board = Board.empty(terms.pack, SEATS)
    return HeartsState(hands=deal.hands, board=board, terms=terms, passed={})


def turns(state: HeartsState) -> tuple[Turn, ...]:
    """The turns that are due: all four passes at once, or the next play, or none at the end."""
    if state.terms.direction is not Direction.NONE and not state.passed:
        return tuple(Turn(seat, PASS, PASS_SIZE) for seat in range(SEATS))
    opener = state.holder(TWO_OF_CLUBS) or 0
    return (Turn(state.board.next_seat(opener), PLAY),) if any(state.hands) else ()


def refusal(view: HeartsView, card: Card) -> Refusal | None:
    """Why the seat may not play this card, or None if it may."""
    hand, board, house = view.hand, view.board, view.house
    if not board.plays:
        return None if card == TWO_OF_CLUBS else Refusal(Restriction.LEAD_THE_TWO)
    if not board.trick.plays:
        barred = PACK.suit(card) is Suit.HEARTS and PACK.of_suit(hand, Suit.HEARTS) != hand
        return (
            Refusal(Restriction.NOT_BROKEN) if barred and not house.hearts_broken(board) else None
        )
    if reason := must_follow(view, card):
        return reason
    if view.points_barred and card in PACK.values and without(hand, PACK.values):
        return Refusal(Restriction.NO_POINTS_YET)
    return None


def apply(state: HeartsState, turn: Turn, choice: Choice) -> tuple[HeartsState, Events]:
    """Make a legal pass or play, and return the new state with the events that it causes."""
    cards = tuple(map(Card, choice))
    if turn.phase == PASS:
        return _pass(state, turn.seat, cards)
    return _play(state, turn.seat, cards[0])


def _pass(state: HeartsState, seat: Seat, cards: Cards) -> tuple[HeartsState, Events]:
    state = state.with_hand(seat, without(state.hands[seat], cards))
    state = replace(state, passed={**state.passed, seat: cards})
    events: Events = (Passed(seat, cards),)
    if len(state.passed) == SEATS:
        for giver, gift in sorted(state.passed.items()):
            taker = (giver + state.terms.direction.steps) % SEATS
            state = state.with_hand(taker, (*state.hands[taker], *gift))
            events += (Received(taker, gift),)
    return state, events


def _play(state: HeartsState, seat: Seat, card: Card) -> tuple[HeartsState, Events]:
    house = state.terms.house
    breaks = house.breaks_hearts(card) and not house.hearts_broken(state.board)
    broken = [HeartsBroken(EVERYONE, seat)] if breaks else []
    state, events = play_card(state, seat, card, *broken)
    if not any(state.hands):
        events += (score(state.board, house),)
    return state, events


def score(board: Board, house: House) -> HeartsScored:
    """The event that scores a finished hand, allowing for a moon."""
    points, bad = board.points, penalties(board)
    if ALL_POINTS not in bad:
        return HeartsScored(EVERYONE, points, points, shooter=None)
    # A moon turns the penalties round, and leaves the jack as it is.
    added = ALL_POINTS if house.moon is Moon.ADD else 0
    turned = tuple(taken - 2 * own + added for taken, own in zip(points, bad, strict=True))
    return HeartsScored(EVERYONE, points, turned, shooter=bad.index(ALL_POINTS))


def reach(rules: Mapping[str, Any]) -> int:
    """The most that a hand can add to a total."""
    return ALL_POINTS - 1 if rules.get("moon") == Moon.SUBTRACT else ALL_POINTS


RULES = Rules(view=HeartsView, terms=terms, start=start, turns=turns, refusal=refusal, apply=apply)
