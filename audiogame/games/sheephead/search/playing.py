"""Which card an imagined player plays: Sharp's reasons, worked out on bits.

It is given the table and its own cards, so it cannot peek or act on a partner it does not know.
"""

import numpy as np

from audiogame.ai.kernels import Bits, lowest, size, step
from audiogame.games.sheephead.bots import leaster
from audiogame.games.sheephead.bots import playing as sharp
from audiogame.games.sheephead.search.beliefs import Beliefs, can_overtake, power, take_stock
from audiogame.games.sheephead.search.bitboard import (
    NOBODY,
    Bitboard,
    is_lead,
    left_of,
    legal_cards,
    takes_over,
)
from audiogame.games.sheephead.search.pack import ABOVE, POINTS, SUIT_OF, SUITS, TRUMP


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
            takes *= 1 - leaster.OVERTAKES * can_overtake(beliefs, seat, led, card)
    out = beliefs.out & SUITS[SUIT_OF[card]]
    height = (1 + size(out & ~ABOVE[card])) / (1 + size(out))
    shed = leaster.HIGH_TRUMP * (height if TRUMP >> card & 1 else height / 4)
    gain = shed if table.tricks[table.turn] else takes * (leaster.FIRST_TRICK + shed)
    points: int = POINTS[card]
    at_stake = table.trick_points + points + beliefs.points_to_come
    return gain - takes * at_stake + leaster.RICH_CARD * points
