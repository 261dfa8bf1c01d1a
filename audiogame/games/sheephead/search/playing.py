"""Which card an imagined player plays: Sharp's reasons, worked out on bits.

It is given the table and its own cards, so it cannot peek or act on a partner it does not know.
"""

from typing import Annotated

import numpy as np

from audiogame.ai.kernels import Bits, lowest, size, step
from audiogame.games.sheephead import bots as sharp
from audiogame.games.sheephead.model import BLIND_SIZE
from audiogame.games.sheephead.search.bitboard import (
    ABOVE,
    CARDS,
    JACK,
    MOST_SEATS,
    NOBODY,
    POINTS,
    SUIT_OF,
    SUITS,
    TRUMP,
    TRUMP_SUIT,
    Bitboard,
    is_lead,
    left_of,
    legal_cards,
    points_in,
    takes_over,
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


@step
def choose_card(beliefs: Beliefs, table: Bitboard, hand: Bits, buried: Bits) -> int:
    """If there is a choice, it leaves each legal card's merit in the beliefs."""
    legal = legal_cards(table, hand)
    if size(legal) == 1:
        return lowest(legal)
    take_stock(beliefs, table, hand, buried)
    best, most = 0, -np.inf
    ours_if_we_duck = -1.0
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        led = SUIT_OF[card] if is_lead(table) else table.led
        if table.picker == NOBODY:
            merit = _leaster_merit(beliefs, table, led, card)
        elif takes_over(table, card):
            merit = _merit(
                beliefs, table, card, _chance_it_is_ours(beliefs, table, led, table.turn, card)
            )
        else:
            if ours_if_we_duck < 0:
                ours_if_we_duck = _chance_it_is_ours(
                    beliefs, table, led, table.winner, table.winning_card
                )
            merit = _merit(beliefs, table, card, ours_if_we_duck)
        beliefs.merits[card] = merit
        if merit > most + 1e-6:
            best, most = card, merit
    return best


@step
def _chance_it_is_ours(
    beliefs: Beliefs, table: Bitboard, led: int, winner: int, best: int
) -> float:
    seat, stands, no_friend, no_foe = table.turn, 1.0, 1.0, 1.0
    for _ in range(table.yet_to_play):
        seat = left_of(table, seat)
        threat = can_overtake(beliefs, seat, led, best)
        stands *= 1 - threat
        no_friend *= 1 - threat * beliefs.friend[seat]
        no_foe *= 1 - threat * (1 - beliefs.friend[seat])
    overtaken_by_us = (1 - stands) * (1 - no_friend) / max(1e-9, 2 - no_friend - no_foe)
    return stands * beliefs.friend[winner] + overtaken_by_us


@step
def _merit(beliefs: Beliefs, table: Bitboard, card: int, ours: float) -> float:
    is_trump, higher = TRUMP >> card & 1, size(ABOVE[card] & beliefs.out)
    at_stake = table.trick_points + POINTS[card] + beliefs.points_to_come + sharp.TRICK
    merit: float = (2 * ours - 1) * at_stake
    at_risk = sharp.POINTS_AT_RISK * POINTS[card]
    if is_trump:
        merit -= sharp.ANY_TRUMP + sharp.TOP_TRUMP * power(sharp.OUTRANKED, higher) - at_risk
    else:
        merit -= -at_risk if higher else sharp.TOP_FAIL
        if beliefs.hand & SUITS[SUIT_OF[card]] == 1 << card and beliefs.hand & TRUMP:
            merit += sharp.VOID
    if is_lead(table) and beliefs.out & TRUMP:
        if beliefs.with_picker and is_trump:
            merit += sharp.LEAD_TRUMP + sharp.LEAD_TOP_TRUMP * (higher == 0)
        elif not beliefs.with_picker and not is_trump:
            merit += sharp.LEAD_FAIL
    return merit


@step
def _leaster_merit(beliefs: Beliefs, table: Bitboard, led: int, card: int) -> float:
    seat, takes = table.turn, 0.0
    if takes_over(table, card):
        takes = 1.0
        for _ in range(table.yet_to_play):
            seat = left_of(table, seat)
            takes *= 1 - sharp.OVERTAKES * can_overtake(beliefs, seat, led, card)
    out = beliefs.out & SUITS[SUIT_OF[card]]
    height = (1 + size(out & ~ABOVE[card])) / (1 + size(out))
    shed = sharp.HIGH_TRUMP * (height if TRUMP >> card & 1 else height / 4)
    gain = shed if table.tricks[table.turn] else takes * (sharp.FIRST_TRICK + shed)
    points: int = POINTS[card]
    at_stake = table.trick_points + points + beliefs.points_to_come
    return gain - takes * at_stake + sharp.RICH_CARD * points
