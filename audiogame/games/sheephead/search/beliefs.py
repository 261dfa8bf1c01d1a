"""What an imagined player works out from the table and its own cards, as Sharp would."""

from typing import Annotated

from audiogame.ai.kernels import Bits, size, step
from audiogame.games.sheephead.bots import playing as sharp
from audiogame.games.sheephead.model import BLIND_SIZE
from audiogame.games.sheephead.search.bitboard import MOST_SEATS, NOBODY, Bitboard, is_lead, left_of
from audiogame.games.sheephead.search.pack import (
    ABOVE,
    CARDS,
    JACK,
    SUIT_OF,
    SUITS,
    TRUMP,
    TRUMP_SUIT,
    points_in,
)


class Beliefs:
    """The thoughts of whoever is to play."""

    hand: Bits
    out: Bits
    """The cards that others may still hold."""
    with_picker: int
    points_to_come: float
    holds: Annotated[list[float], len(SUITS) * MOST_SEATS]
    """By suit and then seat: the chance that the seat has any one card of that suit."""
    friend: Annotated[list[float], MOST_SEATS]
    """The chance that each seat is on this one's side."""
    merits: Annotated[list[float], len(CARDS)]


@step
def take_stock(beliefs: Beliefs, table: Bitboard, hand: Bits, buried: Bits) -> None:
    beliefs.hand = hand
    beliefs.out = table.unplayed & ~hand & ~buried
    beliefs.points_to_come = table.yet_to_play * points_in(beliefs.out) / max(1, size(beliefs.out))
    for suit in range(len(SUITS)):
        if suit == TRUMP_SUIT or (hand & SUITS[suit] if is_lead(table) else suit == table.led):
            _share_out(beliefs, table, suit)
    if table.picker != NOBODY:
        _guess_sides(beliefs, table, buried)


@step
def _share_out(beliefs: Beliefs, table: Bitboard, suit: int) -> None:
    seat, row = table.turn, suit * MOST_SEATS
    pickers_length = sharp.PICKERS_TRUMP if suit == TRUMP_SUIT else sharp.PICKERS_FAIL
    total = 1e-9 if seat == table.picker else BLIND_SIZE
    beliefs.holds[row + seat] = 0.0
    for place in range(table.seats - 1):
        seat = left_of(table, seat)
        held = table.tricks_left - (place >= table.yet_to_play)
        room = held * (pickers_length if seat == table.picker else 1.0)
        room *= table.voids[seat] & SUITS[suit] == 0
        beliefs.holds[row + seat] = room
        total += room
    for seat in range(table.seats):
        beliefs.holds[row + seat] *= 1 / total


@step
def _guess_sides(beliefs: Beliefs, table: Bitboard, buried: Bits) -> None:
    me, picker = table.turn, table.picker
    partner = me if (beliefs.hand | buried) & JACK else table.showed_jack
    if not table.has_partners:
        partner = picker
    beliefs.with_picker = me in (picker, partner)
    if partner != NOBODY:
        for seat in range(table.seats):
            beliefs.friend[seat] = (seat in (picker, partner)) == beliefs.with_picker
        return
    total = 1e-9
    for seat in range(table.seats):
        beliefs.friend[seat] = beliefs.holds[TRUMP_SUIT * MOST_SEATS + seat] * table.tells[seat]
        total += beliefs.friend[seat]
    for seat in range(table.seats):
        has_jack = beliefs.friend[seat] * (1 / total)
        beliefs.friend[seat] = has_jack if me == picker else 1 - has_jack
    beliefs.friend[picker] = 0.0
    beliefs.friend[me] = 1.0


@step
def can_overtake(beliefs: Beliefs, seat: int, led: int, best: int) -> float:
    """The chance that a seat has a legal card that beats the trick's best so far."""
    has_higher = 1 - _lacks(beliefs, seat, SUIT_OF[best], ABOVE[best])
    if led == TRUMP_SUIT:
        return has_higher
    void = _lacks(beliefs, seat, led, SUITS[led])
    if TRUMP >> best & 1:
        return void * has_higher
    return has_higher + void * (1 - _lacks(beliefs, seat, TRUMP_SUIT, TRUMP))


@step
def _lacks(beliefs: Beliefs, seat: int, suit: int, cards: Bits) -> float:
    return power(1 - beliefs.holds[suit * MOST_SEATS + seat], size(cards & beliefs.out))


@step
def power(base: float, exponent: int) -> float:
    """For exponents up to 15. Unlike `**`, it has no branch for the processor to guess."""
    result = 1.0
    for bit in range(4):
        result *= base if exponent >> bit & 1 else 1.0
        base *= base
    return result
