"""The rules of Sheephead."""

from dataclasses import dataclass, replace

from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Ended, ThrownIn
from audiogame.engine.prompts import PLAY, Choice, Turn
from audiogame.engine.rules import Events, Rules, State, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import (
    BLIND_SIZE,
    BURY,
    JACK,
    PASS,
    PICK,
    QUEEN_PAIRS,
    AllPass,
    BlindTaken,
    Buried,
    Declined,
    Doubler,
    House,
    JackShown,
    LeasterBegan,
    LeasterScored,
    Picked,
    PickScored,
    QueensHeld,
    Result,
    Role,
    RoleLearned,
    SheepheadTerms,
    SheepheadView,
)


@dataclass(frozen=True, kw_only=True)
class SheepheadState(State):
    terms: SheepheadTerms
    blind: Cards
    passes: int = 0
    picker: Seat | None = None
    partner: Seat | None = None
    buried: Cards = ()
    doublers: tuple[tuple[Doubler, Seat | None], ...] = ()


Step = tuple[SheepheadState, Events]


def terms(house: House, number: int, before: Ended | None) -> SheepheadTerms:
    dealer = (number - 2) % house.players
    return SheepheadTerms(house=house, dealer=dealer, after_redeal=isinstance(before, ThrownIn))


def start(terms: SheepheadTerms, deal: Deal) -> SheepheadState:
    return SheepheadState(
        hands=deal.hands,
        board=Board.empty(terms.pack, terms.players),
        terms=terms,
        blind=deal.blind,
        doublers=((Doubler.REDEAL, None),) if terms.doubled_by_redeal else (),
    )


def turns(state: SheepheadState) -> tuple[Turn, ...]:
    terms = state.terms
    if state.picker is None:
        if state.passes < terms.players:
            seat = (terms.opener + state.passes) % terms.players
            return (Turn(seat, PICK, options=(PICK, PASS)),)
        if terms.house.all_pass is AllPass.REDEAL:
            return ()
    elif not state.buried:
        return (Turn(state.picker, BURY, BLIND_SIZE),)
    return (Turn(state.board.next_seat(terms.opener), PLAY),) if any(state.hands) else ()


def apply(state: SheepheadState, turn: Turn, choice: Choice) -> Step:
    if turn.phase == PICK:
        return _pick(state, turn.seat) if choice == (PICK,) else _decline(state, turn.seat)
    if turn.phase == BURY:
        return _bury(state, turn.seat, tuple(map(Card, choice)))
    return _play(state, turn.seat, Card(choice[0]))


def _decline(state: SheepheadState, seat: Seat) -> Step:
    state = replace(state, passes=state.passes + 1)
    declined = Declined(EVERYONE, seat)
    if state.passes < state.terms.players:
        return state, (declined,)
    if state.terms.house.all_pass is AllPass.REDEAL:
        return state, (declined, ThrownIn(EVERYONE))
    return _begin_play(state, (declined, LeasterBegan(EVERYONE)))


def _pick(state: SheepheadState, picker: Seat) -> Step:
    state = state.with_hand(picker, (*state.hands[picker], *state.blind))
    holder = state.holder(JACK)
    partner = holder if state.terms.has_partners and holder != picker else None
    roles = {partner: Role.PARTNER, picker: Role.ALONE if partner is None else Role.PICKER}
    return replace(state, picker=picker, partner=partner), (
        Picked(EVERYONE, picker),
        BlindTaken(picker, state.blind),
        *(RoleLearned(seat, roles.get(seat, Role.OPPONENT)) for seat in range(state.terms.players)),
    )


def _bury(state: SheepheadState, picker: Seat, cards: Cards) -> Step:
    state = state.with_hand(picker, without(state.hands[picker], cards))
    return _begin_play(replace(state, buried=cards), (Buried(picker, cards),))


def _begin_play(state: SheepheadState, events: Events) -> Step:
    for doubler, (one, other) in QUEEN_PAIRS.items():
        holder = state.holder(one)
        if doubler in state.terms.doublers and holder is not None and holder == state.holder(other):
            state = replace(state, doublers=(*state.doublers, (doubler, holder)))
            events += (QueensHeld(holder, doubler),)
    return state, events


def _play(state: SheepheadState, seat: Seat, card: Card) -> Step:
    shows_sides = card == JACK and state.picker is not None and state.terms.has_partners
    state, events = play_card(state, seat, card, *[JackShown(EVERYONE, seat)] * shows_sides)
    if not any(state.hands):
        picker = state.picker
        events += (_score_leaster(state) if picker is None else _score_pick(state, picker),)
    return state, events


def _score_pick(state: SheepheadState, picker: Seat) -> PickScored:
    board, partner = state.board, state.partner
    won = [trick for trick in board.taken if trick.winning.seat in (picker, partner)]
    side_points = sum(trick.points for trick in won) + board.pack.points(state.buried)
    result = Result(scoring.multiplier(side_points, len(won), len(board.taken) - len(won)))
    return PickScored(
        EVERYONE,
        points=board.points,
        score=scoring.settle_pick(board.seats, picker, partner, result, len(state.doublers)),
        blind=state.blind,
        doublers=state.doublers,
        picker=picker,
        partner=partner,
        buried=state.buried,
        side_points=side_points,
        result=result,
    )


def _score_leaster(state: SheepheadState) -> LeasterScored:
    board = state.board
    points = list(board.points)
    points[board.taken[-1].winning.seat] += board.pack.points(state.blind)
    tricks = [len(board.tricks_of(seat)) for seat in range(board.seats)]
    winner = scoring.leaster_winner(points, tricks)
    return LeasterScored(
        EVERYONE,
        points=tuple(points),
        score=scoring.settle_leaster(board.seats, winner, len(state.doublers)),
        blind=state.blind,
        doublers=state.doublers,
        winner=winner,
    )


RULES = Rules(view=SheepheadView, terms=terms, start=start, turns=turns, apply=apply)
