"""Which card an imagined player plays: a quick guess at who gets the trick, less the card's worth.

It is given the table and its own cards, so it cannot peek or act on a partner it does not know.
"""

from math import comb
from typing import Annotated

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, lowest, size
from audiogame.ai.kernels.tricks import MOST_SEATS, left_of
from audiogame.games.sheephead.house import HAND_SIZES
from audiogame.games.sheephead.model import BLIND_SIZE
from audiogame.games.sheephead.search.bitboard import (
    ABOVE,
    CARDS,
    NOBODY,
    POINTS,
    SUIT_OF,
    TRUMP,
    SheepheadBitboard,
    is_lead,
    legal_cards,
    takes_over,
    yet_to_play,
)

MOST_BURIES = comb(max(HAND_SIZES.values()) + BLIND_SIZE, BLIND_SIZE)

PICKERS_TRUMP = 3.0
"""How much likelier the picker is than another seat to hold a given trump."""
PICKERS_FAIL = 0.35

# Worths are in card points.
TO_COME = 3.75
"""What each seat still to play adds to a trick."""
KEEPING_TRUMP = np.array([3 + 27 * 0.6**higher for higher in range(size(TRUMP))])
"""What keeping a trump is worth, by how many higher trump are still out."""
LONG_TRUMP = 39.0
DRAWN = 1.5
KEEPING_TOP_FAIL = 4.0
LEAD_AN_ACE = 9.0
LEAD_FOR_OUR_SIDE = 22.0
LEAD_THE_CALLED_SUIT = 14.0

# In a leaster.
FIRST_TRICK = 12.0
OVERTAKES = 0.4
HIGH_TRUMP = 7.0
RICH_CARD = 0.3


class Beliefs:
    """A scratch record of what the imagined player on turn believes, and how it rates each card."""

    out: Bits
    """The cards that others may still hold."""
    with_picker: int
    friend: Annotated[list[float], MOST_SEATS]
    """The chance that each seat is on this one's side."""
    merits: Annotated[list[float], len(CARDS)]
    bury_merits: Annotated[list[float], MOST_BURIES]
    """Room for the merit of each pair that the picker could have buried."""


@step
def choose_card(beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, buried: Bits) -> int:
    """The card that an imagined player plays from this hand.

    If there is a choice, it leaves each legal card's merit in the beliefs.
    """
    legal = legal_cards(table, hand)
    if size(legal) == 1:
        return lowest(legal)
    beliefs.out = table.unplayed & ~hand & ~buried
    ducking = 0.0
    if table.picker != NOBODY:
        _guess_sides(beliefs, table, hand | buried)
        if not is_lead(table):
            ducking = _ours(beliefs, table, table.winner, table.winning_card)
    best, most = 0, -np.inf
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        if table.picker == NOBODY:
            merit = _leaster_merit(beliefs, table, card)
        else:
            ours = _ours(beliefs, table, table.turn, card) if takes_over(table, card) else ducking
            merit = (2 * ours - 1) * _at_stake(table, card)
            merit += _habit(beliefs, table, hand, card)
        beliefs.merits[card] = merit
        if merit > most + 1e-6:
            best, most = card, merit
    return best


@step
def _guess_sides(beliefs: Beliefs, table: SheepheadBitboard, own: Bits) -> None:
    """Fill in the beliefs with how likely each seat is to be on this one's side."""
    me, picker = table.turn, table.picker
    partner = me if own & table.partner_card else table.showed_partner
    if not table.partner_card:
        partner = picker
    beliefs.with_picker = me in (picker, partner)
    if partner != NOBODY:
        for seat in range(table.seats):
            beliefs.friend[seat] = (seat in (picker, partner)) == beliefs.with_picker
        return
    total = 1e-9
    for seat in range(table.seats):
        may_have_it = seat != me and not table.voids[seat] & table.partner_card
        beliefs.friend[seat] = table.partner_odds[seat] * may_have_it
        total += beliefs.friend[seat]
    for seat in range(table.seats):
        has_it = beliefs.friend[seat] * (1 / total)
        beliefs.friend[seat] = has_it if me == picker else 1 - has_it
    beliefs.friend[picker] = 0.0
    beliefs.friend[me] = 1.0


@step
def _ours(beliefs: Beliefs, table: SheepheadBitboard, winner: int, best: int) -> float:
    """The chance that the trick ends on this side, if whoever can beat the best card does."""
    if (SUIT_OF[best] if is_lead(table) else table.led) == table.awaited:
        walks = 0.0 if TRUMP >> best & 1 else _called_card_walks(beliefs, table)
        return walks if beliefs.with_picker else 1 - walks
    seat, ours = table.turn, beliefs.friend[winner]
    for _ in range(yet_to_play(table)):
        seat = left_of(table, seat)
        ours += _can_beat(beliefs, table, seat, best) * (beliefs.friend[seat] - ours)
    return ours


@step
def _called_card_walks(beliefs: Beliefs, table: SheepheadBitboard) -> float:
    """The chance that the called card takes its trick.

    The picker and the partner must follow, so only an opponent's trump can take the trick.
    """
    seat, walks = table.turn, 1.0
    for _ in range(yet_to_play(table)):
        seat = left_of(table, seat)
        against = 1 - beliefs.friend[seat] if beliefs.with_picker else beliefs.friend[seat]
        void = _lacks(beliefs, table, seat, table.awaited & ~table.partner_card)
        walks *= 1 - against * void * (1 - _lacks(beliefs, table, seat, TRUMP))
    return walks


@step
def _can_beat(beliefs: Beliefs, table: SheepheadBitboard, seat: int, best: int) -> float:
    led = SUIT_OF[best] if is_lead(table) else table.led
    has_higher = 1 - _lacks(beliefs, table, seat, ABOVE[best])
    if led == TRUMP:
        return has_higher
    void = _lacks(beliefs, table, seat, led)
    if TRUMP >> best & 1:
        return void * has_higher
    return has_higher + void * (1 - _lacks(beliefs, table, seat, TRUMP))


@step
def _lacks(beliefs: Beliefs, table: SheepheadBitboard, seat: int, cards: Bits) -> float:
    """The chance that a seat still to play has none of these cards, which are of one suit."""
    own, elsewhere = float(table.tricks_left), size(beliefs.out) - table.tricks_left
    if seat == table.picker:
        own *= PICKERS_TRUMP if cards & TRUMP else PICKERS_FAIL
    return _power(elsewhere / (own + elsewhere), size(cards & beliefs.out & ~table.voids[seat]))


@step
def _power(base: float, exponent: int) -> float:
    """Raise to a power of up to 15. Unlike `**`, it has no branch for the processor to guess."""
    result = 1.0
    for bit in range(4):
        result *= base if exponent >> bit & 1 else 1.0
        base *= base
    return result


@step
def _at_stake(table: SheepheadBitboard, card: int) -> float:
    points: int = POINTS[card]
    return table.trick_points + points + TO_COME * yet_to_play(table)


@step
def _habit(beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, card: int) -> float:
    """What rules of thumb add to a card's merit.

    Keep winners and long trump. The picker's side leads trump, and the others fail.
    """
    higher, trump_out = size(ABOVE[card] & beliefs.out), size(beliefs.out & TRUMP)
    drawing = LEAD_FOR_OUR_SIDE * (is_lead(table) and trump_out > 0)
    if TRUMP >> card & 1:
        length = size(hand & TRUMP)
        keeping: float = KEEPING_TRUMP[higher] + LONG_TRUMP * (length - 1.5) / table.tricks_left
        return drawing * beliefs.with_picker * (length > 1) + DRAWN * trump_out - keeping
    winner = (LEAD_AN_ACE * is_lead(table) - KEEPING_TOP_FAIL) * (higher == 0)
    called = LEAD_THE_CALLED_SUIT * (is_lead(table) and table.awaited >> card & 1 != 0)
    return (drawing + called) * (1 - beliefs.with_picker) + winner


@step
def _leaster_merit(beliefs: Beliefs, table: SheepheadBitboard, card: int) -> float:
    seat, takes = table.turn, 0.0
    if takes_over(table, card):
        takes = 1.0
        for _ in range(yet_to_play(table)):
            seat = left_of(table, seat)
            takes *= 1 - OVERTAKES * _can_beat(beliefs, table, seat, card)
    out = beliefs.out & SUIT_OF[card]
    height = (1 + size(out & ~ABOVE[card])) / (1 + size(out))
    shed = HIGH_TRUMP * (height if TRUMP >> card & 1 else height / 4)
    gain = shed if table.tricks[table.turn] else takes * (FIRST_TRICK + shed)
    points: int = POINTS[card]
    return gain - takes * _at_stake(table, card) + RICH_CARD * points
