"""Sharp's experience, for an imagined player: the same facts and weights, worked out on bits."""

from functools import cache

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, has, highest, size
from audiogame.ai.kernels.network import Weights, sum_of_six, vote
from audiogame.games.sheephead.bots import experience as sharps
from audiogame.games.sheephead.bots import facts
from audiogame.games.sheephead.bots.experience import UNITS, WORTH
from audiogame.games.sheephead.bots.facts import NO_TRUMP, Candidate, Standpoint
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    ABOVE,
    ACES,
    POINTS,
    SUIT_OF,
    TENS,
    TRUMP,
    SheepheadBitboard,
    is_lead,
    points_in,
    takes_over,
    yet_to_play,
)

# The facts are Sharp's own functions, compiled.
step(facts.row_of)
step(facts.rounded_down)
rows_of = step(facts.rows_of)


@cache
def learned() -> Weights:
    """The trained weights that ship with the game, as kernels read them."""
    return np.array(sharps.learned(), np.int8).reshape(-1, UNITS)


@step
def experience(weights: Weights, at: Standpoint, card: Candidate) -> float:
    """How much better a card has turned out than the other reasons say, in card points."""
    rows, total = rows_of(at, card), np.int32(0)
    first, second = rows[:6], rows[6:]
    for unit in range(UNITS):
        level = np.int16(sum_of_six(weights, first, unit) + sum_of_six(weights, second, unit))
        total = np.int32(total + vote(level, unit))
    return WORTH * int(total)


@step
def standpoint(beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, buried: Bits) -> Standpoint:
    """How the hand stands for the seat on turn, by its beliefs about the sides."""
    our_points = their_points = our_tricks = their_tricks = foes = 0.0
    for seat in range(table.seats):
        friend, foe = beliefs.friend[seat], 1 - beliefs.friend[seat]
        our_points += friend * table.points[seat]
        their_points += foe * table.points[seat]
        our_tricks += friend * table.tricks[seat]
        their_tricks += foe * table.tricks[seat]
        foes += foe * (table.voids[seat] & TRUMP != TRUMP)
    role = facts.PARTNER if beliefs.with_picker else facts.OPPONENT
    if table.turn == table.picker:
        role = facts.LONE_PICKER if beliefs.partner == table.picker else facts.PICKER
    picker_in = table.picker - table.turn + (table.seats if table.picker < table.turn else 0)
    return Standpoint(
        role,
        table.seats,
        yet_to_play(table),
        picker_in if picker_in <= yet_to_play(table) else 0,
        beliefs.partner >= 0,
        0.0 if is_lead(table) else beliefs.friend[table.winner],
        table.trick_points,
        table.tricks_left,
        size(hand & TRUMP),
        size(beliefs.out & TRUMP),
        foes,
        our_points + points_in(buried),
        their_points,
        our_tricks,
        their_tricks,
    )


@step
def candidate(
    beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, card: int, ours: float
) -> Candidate:
    """What the seat sees of one legal card, given the chance that the trick is then its side's."""
    kept, suit, out = hand ^ 1 << card, SUIT_OF[card], beliefs.out
    best = highest(kept & TRUMP)
    following = highest(kept & TRUMP & ~(1 << max(best, 0)))
    return Candidate(
        suit == TRUMP,
        POINTS[card],
        1 << card == table.partner_card,
        has(table.awaited, card) != 0,
        size(ABOVE[card] & out),
        size(hand & suit),
        size(out & suit),
        table.voids[table.picker] & suit == suit,
        takes_over(table, card),
        ours,
        min(size(ABOVE[best] & out), NO_TRUMP - 1) if best >= 0 else NO_TRUMP,
        min(size(ABOVE[following] & out), NO_TRUMP - 1) if following >= 0 else NO_TRUMP,
        size(kept & beliefs.top_fail),
        size(kept & (ACES | TENS)),
    )
