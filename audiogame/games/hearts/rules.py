"""The rules of Hearts."""

from dataclasses import dataclass, replace

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.deals import Deal, DealKey
from audiogame.engine.events import EVERYONE
from audiogame.engine.prompts import Ask, Choice, Refusal, Turn
from audiogame.engine.rules import Events, HouseRules, Rules, State, dealt, must_follow, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.hearts.model import (
    ALL_POINTS,
    HAND_SIZE,
    PACK,
    PASS_SIZE,
    SEATS,
    TWO_OF_CLUBS,
    Direction,
    HeartsBroken,
    HeartsNotBroken,
    HeartsScored,
    HeartsView,
    MustLeadTwoOfClubs,
    NoPointsOnFirstTrick,
    Passed,
    Received,
    hearts_broken,
)


@dataclass(frozen=True, kw_only=True)
class HeartsState(State):
    direction: Direction
    passed: tuple[Cards, ...] = ()
    """By seat, for those who have chosen."""


def terms(_house: HouseRules, number: int, _after_redeal: bool) -> Direction:
    return tuple(Direction)[(number - 1) % len(Direction)]


def deal(_direction: Direction, key: DealKey) -> Deal:
    return key.deal(PACK, SEATS, HAND_SIZE)


def blank_view(direction: Direction, seat: Seat) -> HeartsView:
    return HeartsView(seat=seat, board=Board.empty(PACK, SEATS), direction=direction)


def start(direction: Direction, deal: Deal) -> tuple[HeartsState, Events]:
    board = Board.empty(PACK, SEATS)
    return HeartsState(hands=deal.hands, board=board, direction=direction), dealt(deal)


def turn(state: HeartsState) -> Turn | None:
    if state.direction is not Direction.NONE and len(state.passed) < SEATS:
        return Turn(len(state.passed), Ask.PASS, PASS_SIZE)
    if not any(state.hands):
        return None
    opener = state.holder(TWO_OF_CLUBS)
    return Turn(state.board.next_seat(opener or 0), Ask.PLAY)


def refusal(state: HeartsState, seat: Seat, card: Card) -> Refusal | None:
    hand, board = state.hands[seat], state.board
    if not board.plays:
        return None if card == TWO_OF_CLUBS else MustLeadTwoOfClubs()
    if not board.trick.plays:
        may_lead_hearts = hearts_broken(board) or PACK.of_suit(hand, Suit.HEARTS) == hand
        return HeartsNotBroken() if PACK.suit(card) is Suit.HEARTS and not may_lead_hearts else None
    if reason := must_follow(state, seat, card):
        return reason
    if not board.taken and card in PACK.values and any(held not in PACK.values for held in hand):
        return NoPointsOnFirstTrick()
    return None


def apply(state: HeartsState, turn: Turn, choice: Choice) -> tuple[HeartsState, Events]:
    cards = tuple(map(Card, choice))
    if turn.ask is Ask.PASS:
        return _pass(state, turn.seat, cards)
    return _play(state, turn.seat, cards[0])


def _pass(state: HeartsState, seat: Seat, cards: Cards) -> tuple[HeartsState, Events]:
    state = state.with_hand(seat, without(state.hands[seat], cards))
    state = replace(state, passed=(*state.passed, cards))
    events: Events = (Passed(seat, cards),)
    if len(state.passed) == SEATS:
        for giver, gift in enumerate(state.passed):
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


RULES = Rules(
    terms=terms,
    deal=deal,
    blank_view=blank_view,
    start=start,
    turn=turn,
    refusal=refusal,
    apply=apply,
)
