"""The rules of Hearts."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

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
    Passed,
    Received,
    Rule,
    hearts_broken,
)


@dataclass(frozen=True, kw_only=True)
class HeartsState(State):
    direction: Direction
    passed: Mapping[Seat, Cards]
    """Of those who have chosen."""


def terms(house: House, number: int, _before: Ended | None) -> HeartsTerms:
    return HeartsTerms(house=house, direction=tuple(Direction)[(number - 1) % len(Direction)])


def start(terms: HeartsTerms, deal: Deal) -> HeartsState:
    board = Board.empty(PACK, SEATS)
    return HeartsState(hands=deal.hands, board=board, direction=terms.direction, passed={})


def turns(state: HeartsState) -> tuple[Turn, ...]:
    if state.direction is not Direction.NONE and not state.passed:
        return tuple(Turn(seat, PASS, PASS_SIZE) for seat in range(SEATS))
    opener = state.holder(TWO_OF_CLUBS) or 0
    return (Turn(state.board.next_seat(opener), PLAY),) if any(state.hands) else ()


def refusal(view: HeartsView, card: Card) -> Refusal | None:
    hand, board = view.hand, view.board
    if not board.plays:
        return None if card == TWO_OF_CLUBS else Refusal(Rule.LEAD_THE_TWO)
    if not board.trick.plays:
        barred = PACK.suit(card) is Suit.HEARTS and PACK.of_suit(hand, Suit.HEARTS) != hand
        return Refusal(Rule.NOT_BROKEN) if barred and not hearts_broken(board) else None
    if reason := must_follow(view, card):
        return reason
    if not board.taken and card in PACK.values and any(held not in PACK.values for held in hand):
        return Refusal(Rule.NO_POINTS_YET)
    return None


def apply(state: HeartsState, turn: Turn, choice: Choice) -> tuple[HeartsState, Events]:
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
            taker = (giver + state.direction.steps) % SEATS
            state = state.with_hand(taker, (*state.hands[taker], *gift))
            events += (Received(taker, gift),)
    return state, events


def _play(state: HeartsState, seat: Seat, card: Card) -> tuple[HeartsState, Events]:
    breaks = PACK.suit(card) is Suit.HEARTS and not hearts_broken(state.board)
    state, events = play_card(state, seat, card, *[HeartsBroken(EVERYONE, seat)] * breaks)
    if not any(state.hands):
        events += (score(state.board.points),)
    return state, events


def score(points: tuple[int, ...]) -> HeartsScored:
    if ALL_POINTS in points:
        turned = tuple(ALL_POINTS - taken for taken in points)
        return HeartsScored(EVERYONE, points, turned, shooter=points.index(ALL_POINTS))
    return HeartsScored(EVERYONE, points, points, shooter=None)


RULES = Rules(view=HeartsView, terms=terms, start=start, turns=turns, refusal=refusal, apply=apply)
