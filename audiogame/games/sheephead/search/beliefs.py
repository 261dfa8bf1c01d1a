"""What an imagined player believes: what is still out, who is on its side, and who gets the trick.

It is given the table and its own cards, so it cannot peek or act on a partner it does not know.
"""

from math import comb
from typing import Annotated

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, highest, size
from audiogame.ai.kernels.tricks import MOST_SEATS, left_of
from audiogame.games.sheephead.bots.playing import PICKERS_FAIL, PICKERS_TRUMP
from audiogame.games.sheephead.house import HAND_SIZES
from audiogame.games.sheephead.model import BLIND_SIZE
from audiogame.games.sheephead.search.bitboard import (
    ABOVE,
    BACKS,
    CARDS,
    NOBODY,
    SUIT_OF,
    SUITS,
    TRUMP,
    SheepheadBitboard,
    is_lead,
    points_in,
    yet_to_play,
)

MOST_BURIES = comb(max(HAND_SIZES.values()) + BLIND_SIZE, BLIND_SIZE)


class Beliefs:
    """A scratch record of what the imagined player on turn believes, and how it rates each card."""

    out: Bits
    """The cards that others may still hold."""
    top_fail: Bits
    """The fail cards that outrank all of their suit that are out."""
    to_come: float
    """The points that the seats still to play would add to the trick, on average."""
    partner: int
    """NOBODY while it is not known. A picker who is alone is its own partner."""
    with_picker: int
    friend: Annotated[list[float], MOST_SEATS]
    """The chance that each seat is on this one's side."""
    ours: Annotated[list[float], len(CARDS)]
    """For each legal card, the chance that the trick then ends on this side."""
    plain_merits: Annotated[list[float], len(CARDS)]
    """Each legal card's merit by the rules of thumb, before experience."""
    merits: Annotated[list[float], len(CARDS)]
    bury_merits: Annotated[list[float], MOST_BURIES]
    """Room for the merit of each pair that the picker could have buried."""


@step
def count_cards(beliefs: Beliefs, table: SheepheadBitboard, own: Bits) -> None:
    """Fill in the beliefs with what is still out, for the seat on turn, which has seen `own`."""
    out = beliefs.out = table.unplayed & ~own & ~BACKS
    beliefs.to_come = yet_to_play(table) * points_in(out) / max(1, size(out))
    beliefs.top_fail = 0
    for suit in range(1, len(SUITS)):
        rivals = out & SUITS[suit]
        beliefs.top_fail |= ABOVE[highest(rivals)] if rivals else SUITS[suit]


@step
def guess_sides(beliefs: Beliefs, table: SheepheadBitboard, own: Bits) -> None:
    """Fill in the beliefs with how likely each seat is to be on this one's side."""
    me, picker = table.turn, table.picker
    partner = me if own & table.partner_card else table.showed_partner
    if not table.partner_card:
        partner = picker
    beliefs.partner, beliefs.with_picker = partner, me in (picker, partner)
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
def chance_it_is_ours(beliefs: Beliefs, table: SheepheadBitboard, winner: int, best: int) -> float:
    """The chance that the trick ends on this side, if whoever can beat the best card does."""
    if (SUIT_OF[best] if is_lead(table) else table.led) == table.awaited:
        walks = 0.0 if TRUMP >> best & 1 else _called_card_walks(beliefs, table)
        return walks if beliefs.with_picker else 1 - walks
    seat, stands, no_friend, no_foe = table.turn, 1.0, 1.0, 1.0
    for _ in range(yet_to_play(table)):
        seat = left_of(table, seat)
        threat = can_beat(beliefs, table, seat, best)
        stands *= 1 - threat
        no_friend *= 1 - threat * beliefs.friend[seat]
        no_foe *= 1 - threat * (1 - beliefs.friend[seat])
    by_us = (1 - no_friend) / (2 - no_friend - no_foe) if no_friend < 1 else 0.0
    return stands * beliefs.friend[winner] + (1 - stands) * by_us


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
def can_beat(beliefs: Beliefs, table: SheepheadBitboard, seat: int, best: int) -> float:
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
