"""The rules of Sheephead."""

from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, back, without
from audiogame.engine.deals import Deal
from audiogame.engine.events import EVERYONE, Ended, ThrownIn
from audiogame.engine.prompts import PLAY, Choice, Refusal, Turn
from audiogame.engine.rules import Events, Rules, State, must_follow, play_card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.sheephead import calling, scoring
from audiogame.games.sheephead.house import AllPass, House, Partner
from audiogame.games.sheephead.model import (
    ALONE,
    BLIND_SIZE,
    BURY,
    CALL,
    CRACK,
    JACK,
    PASS,
    PICK,
    QUEEN_PAIRS,
    RECRACK,
    UNDER,
    BlindTaken,
    Buried,
    Called,
    Cracked,
    Declined,
    Doubler,
    HeldBack,
    LaidUnder,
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
    SidesShown,
    board_after,
)


class SheepheadState(State, frozen=True, kw_only=True):
    """The full state of a hand of Sheephead, with every card and the secret partner."""

    terms: SheepheadTerms
    blind: Cards
    passes: int = 0
    picker: Seat | None = None
    partner: Seat | None = None
    buried: Cards = ()
    doublers: tuple[tuple[Doubler, Seat | None], ...] = ()
    due: tuple[Turn, ...] = ()
    """What is still to be asked between the pick and the first lead."""
    called: Card | None = None
    under: Card | None = None
    shows_sides: Card | None = None
    """The card that makes the sides public when it is played."""
    cracks: int = 0


Step = tuple[SheepheadState, Events]


def terms(house: House, number: int, before: Ended | None) -> SheepheadTerms:
    """The terms of the hand with this number, from 1: its dealer, and whether it is a redeal."""
    dealer = (number - 2) % house.players
    return SheepheadTerms(house=house, dealer=dealer, after_redeal=isinstance(before, ThrownIn))


def start(terms: SheepheadTerms, deal: Deal) -> SheepheadState:
    """The state of a hand just after the deal."""
    return SheepheadState(
        hands=deal.hands,
        board=Board.empty(terms.pack, terms.players),
        terms=terms,
        blind=deal.blind,
        doublers=((Doubler.REDEAL, None),) if terms.doubled_by_redeal else (),
    )


def turns(state: SheepheadState) -> tuple[Turn, ...]:
    """The one turn that is due, from the pick to the last play, or none once the hand is over."""
    terms = state.terms
    if state.picker is None:
        if state.passes < terms.players:
            seat = (terms.opener + state.passes) % terms.players
            return (Turn(seat, PICK, options=(PICK, PASS)),)
        if terms.house.all_pass is AllPass.REDEAL:
            return ()
    elif state.due:
        return state.due[:1]
    return (Turn(state.board.next_seat(terms.opener), PLAY),) if any(state.hands) else ()


def refusal(view: SheepheadView, card: Card) -> Refusal | None:
    """Why the seat may not play this card, or None if it may."""
    return calling.bound(view, card) or must_follow(view, card)


def barred(view: SheepheadView, option: str) -> Refusal | None:
    """Why the seat may not take this option, such as a call, or None if it may.

    A pass by a dealer who must pick, and a partner's crack, are each refused under the name of the
    option.
    """
    terms = view.terms
    if option in view.pack.cards:
        return calling.cannot_call(view, Card(option))
    must_pick = terms.house.all_pass is AllPass.FORCED and view.seat == terms.dealer
    if option == PASS and must_pick and view.picker is None:
        return Refusal(PASS)
    return Refusal(CRACK) if option == CRACK and view.role is Role.PARTNER else None


def apply(state: SheepheadState, turn: Turn, choice: Choice) -> Step:
    """Make a legal move of any phase, and return the new state with the events that it causes."""
    if turn.phase == PICK:
        return _pick(state, turn.seat) if choice == (PICK,) else _decline(state, turn.seat)
    if turn.phase == PLAY:
        return _play(state, turn.seat, Card(choice[0]))
    state = replace(state, due=state.due[1:])
    if turn.phase == BURY:
        return _bury(state, turn.seat, tuple(map(Card, choice)))
    if turn.phase == CALL:
        return _call(state, turn.seat, None if choice == (ALONE,) else Card(choice[0]))
    if turn.phase == UNDER:
        return replace(state, under=Card(choice[0])), (LaidUnder(turn.seat, Card(choice[0])),)
    return (state, (HeldBack(EVERYONE, turn.seat),)) if choice == (PASS,) else _crack(state, turn)


def _decline(state: SheepheadState, seat: Seat) -> Step:
    state = replace(state, passes=state.passes + 1)
    declined = Declined(EVERYONE, seat)
    if state.passes < state.terms.players:
        return state, (declined,)
    if state.terms.house.all_pass is AllPass.REDEAL:
        return state, (declined, ThrownIn(EVERYONE))
    return _begin_play(state, (declined, LeasterBegan(EVERYONE)))


def _pick(state: SheepheadState, picker: Seat) -> Step:
    terms = state.terms
    # The partner is asked too, or the order of the questions would give the partner away.
    may_crack = terms.after_in_picking(picker) if terms.house.crack else ()
    cracks = (Turn(seat, CRACK, options=(CRACK, PASS)) for seat in may_crack)
    state = state.with_hand(picker, (*state.hands[picker], *state.blind))
    state = replace(state, picker=picker, due=(Turn(picker, BURY, BLIND_SIZE), *cracks))
    events = Picked(EVERYONE, picker), BlindTaken(picker, state.blind)
    if terms.house.partner_by in calling.CALLS:
        return state, events
    return _take_sides(state, JACK if terms.has_partners else None, events)


def _take_sides(state: SheepheadState, card: Card | None, events: Events) -> Step:
    holder = state.holder(card) if card else None
    partner = holder if holder != state.picker else None
    roles = {partner: Role.PARTNER, state.picker: Role.ALONE if partner is None else Role.PICKER}
    told = (RoleLearned(s, roles.get(s, Role.OPPONENT)) for s in range(state.terms.players))
    return replace(state, partner=partner, shows_sides=card), (*events, *told)


def _bury(state: SheepheadState, picker: Seat, cards: Cards) -> Step:
    rule, has_jack = state.terms.house.partner_by, state.holder(JACK) == picker
    state = state.with_hand(picker, without(state.hands[picker], cards))
    state, events = _begin_play(replace(state, buried=cards), (Buried(picker, cards),))
    if rule is Partner.CALL_UP and not has_jack:
        return _take_sides(state, JACK, events)
    if rule is not None and rule in calling.CALLS:
        # A picker with nothing to call is asked all the same, so that nobody can tell.
        call = Turn(picker, CALL, options=(ALONE, *calling.CALLS[rule]))
        state = replace(state, due=(call, *state.due))
    return state, events


def _call(state: SheepheadState, picker: Seat, card: Card | None) -> Step:
    under = card is not None and calling.goes_under(card, state.hands[picker])
    due = (Turn(picker, UNDER), *state.due) if under else state.due
    state = replace(state, called=card, due=due, board=board_after(card, state.board))
    return _take_sides(state, card, (Called(EVERYONE, card, under),))


def _crack(state: SheepheadState, turn: Turn) -> Step:
    assert state.picker is not None
    due = (Turn(state.picker, RECRACK, options=(RECRACK, PASS)),) if turn.phase == CRACK else ()
    return replace(state, due=due, cracks=state.cracks + 1), (Cracked(EVERYONE, turn.seat),)


def _begin_play(state: SheepheadState, events: Events) -> Step:
    for doubler, (one, other) in QUEEN_PAIRS.items():
        holder = state.holder(one)
        if doubler in state.terms.doublers and holder is not None and holder == state.holder(other):
            state = replace(state, doublers=(*state.doublers, (doubler, holder)))
            events += (QueensHeld(holder, doubler),)
    return state, events


def _play(state: SheepheadState, seat: Seat, card: Card) -> Step:
    shown = [SidesShown(EVERYONE, seat)] if card == state.shows_sides else []
    laid = back(state.called.printed_suit) if state.called and card == state.under else None
    state, events = play_card(state, seat, card, *shown, back=laid)
    if not any(state.hands):
        picker = state.picker
        events += (_score_leaster(state) if picker is None else _score_pick(state, picker),)
    return state, events


def _score_pick(state: SheepheadState, picker: Seat) -> PickScored:
    board, partner, house = state.board, state.partner, state.terms.house
    won = [trick for trick in board.taken if trick.winning.seat in (picker, partner)]
    banked = state.buried if won or not house.pays_standard else ()
    side_points = sum(trick.points for trick in won) + board.pack.points(banked)
    result = Result(scoring.multiplier(side_points, len(won), len(board.taken) - len(won)))
    return PickScored(
        EVERYONE,
        points=board.points,
        score=scoring.settle_pick(
            house, picker, partner, result, len(state.doublers) + state.cracks
        ),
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


RULES = Rules(
    view=SheepheadView,
    terms=terms,
    start=start,
    turns=turns,
    refusal=refusal,
    barred=barred,
    apply=apply,
)
