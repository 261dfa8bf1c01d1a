"""Which card an imagined player plays. It goes by Sharp's reasons and experience, on bits."""

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, has, lowest, size
from audiogame.ai.kernels.network import Weights
from audiogame.ai.kernels.tricks import left_of
from audiogame.games.sheephead.bots import playing as sharp
from audiogame.games.sheephead.search.beliefs import (
    Beliefs,
    can_beat,
    chance_it_is_ours,
    count_cards,
    guess_sides,
)
from audiogame.games.sheephead.search.bitboard import (
    ABOVE,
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
from audiogame.games.sheephead.search.experience import candidate, experience, standpoint

# Worths are in card points.
KEEPING_TRUMP = sharp.ANY_TRUMP + sharp.TOP_TRUMP * sharp.OUTRANKED ** np.arange(size(TRUMP))
"""What keeping a trump is worth, by how many higher trump are still out."""
MANNERS = 16.0
"""For drawing trump where Sharp must. An imagined player may find better."""
TIE = 1e-6
"""Merits that differ by less are the same, and custom decides."""

# In a leaster, where it is simpler than Sharp.
FIRST_TRICK = 12.0
OVERTAKES = 0.4
HIGH_TRUMP = 7.0
RICH_CARD = 0.3


@step
def choose_card(
    weights: Weights, beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, buried: Bits
) -> int:
    """The card that an imagined player plays from this hand.

    If there is a choice, it leaves each legal card's merit in the beliefs.
    """
    legal = legal_cards(table, hand)
    if size(legal) == 1:
        return lowest(legal)
    count_cards(beliefs, table, hand | buried)
    if table.picker == NOBODY:
        _weigh_in_a_leaster(beliefs, table, legal)
    else:
        _weigh(weights, beliefs, table, hand, buried, legal)
    best, from_the_top = lowest(legal), TRUMP if is_lead(table) and table.picker != NOBODY else 0
    while legal := legal & legal - 1:
        card = lowest(legal)
        if beliefs.merits[card] - beliefs.merits[best] > (-TIE if has(from_the_top, card) else TIE):
            best = card
    return best


@step
def _weigh(
    weights: Weights,
    beliefs: Beliefs,
    table: SheepheadBitboard,
    hand: Bits,
    buried: Bits,
    legal: Bits,
) -> None:
    guess_sides(beliefs, table, hand | buried)
    at, ducking = standpoint(beliefs, table, hand, buried), 0.0
    if not is_lead(table):
        ducking = chance_it_is_ours(beliefs, table, table.winner, table.winning_card)
    while legal:
        card, ours = lowest(legal), ducking
        legal &= legal - 1
        if takes_over(table, card):
            ours = chance_it_is_ours(beliefs, table, table.turn, card)
        plain = (2 * ours - 1) * _at_stake(beliefs, table, card) + _habit(
            beliefs, table, hand, card
        )
        learnt = experience(weights, at, candidate(beliefs, table, hand, card, ours))
        beliefs.ours[card], beliefs.plain_merits[card] = ours, plain
        beliefs.merits[card] = plain + learnt


@step
def _at_stake(beliefs: Beliefs, table: SheepheadBitboard, card: int) -> float:
    points: int = POINTS[card]
    return table.trick_points + points + beliefs.to_come


@step
def _habit(beliefs: Beliefs, table: SheepheadBitboard, hand: Bits, card: int) -> float:
    """What rules of thumb add to a card's merit.

    Keep winners and long trump. The picker's side leads trump, and the others fail.
    """
    higher, trump_out = size(ABOVE[card] & beliefs.out), size(beliefs.out & TRUMP)
    length, leads, draws = size(hand & TRUMP), is_lead(table), is_lead(table) and trump_out > 0
    merit: float = -sharp.LEADING_POINTS * POINTS[card] * (leads and higher > 0)
    if has(TRUMP, card):
        merit += (sharp.LEAD_TRUMP + MANNERS * (length > 1)) * draws * beliefs.with_picker
        long = sharp.LONG_TRUMP * (length - sharp.SHORT_TRUMP) / table.tricks_left
        keeping: float = KEEPING_TRUMP[higher] + long - sharp.DRAWN * trump_out
        return merit - keeping
    merit += (sharp.LEAD_AN_ACE * leads - sharp.TOP_FAIL) * (higher == 0)
    merit += sharp.VOID * (length > 0 and size(hand & SUIT_OF[card]) == 1)
    called = sharp.LEAD_THE_CALLED_SUIT * leads * has(table.awaited, card)
    return merit + (sharp.LEAD_FAIL * draws + called) * (1 - beliefs.with_picker)


@step
def _weigh_in_a_leaster(beliefs: Beliefs, table: SheepheadBitboard, legal: Bits) -> None:
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        beliefs.merits[card] = beliefs.plain_merits[card] = _leaster_merit(beliefs, table, card)


@step
def _leaster_merit(beliefs: Beliefs, table: SheepheadBitboard, card: int) -> float:
    seat, takes = table.turn, 0.0
    if takes_over(table, card):
        takes = 1.0
        for _ in range(yet_to_play(table)):
            seat = left_of(table, seat)
            takes *= 1 - OVERTAKES * can_beat(beliefs, table, seat, card)
    out = beliefs.out & SUIT_OF[card]
    height = (1 + size(out & ~ABOVE[card])) / (1 + size(out))
    shed = HIGH_TRUMP * (height if TRUMP >> card & 1 else height / 4)
    gain = shed if table.tricks[table.turn] else takes * (FIRST_TRICK + shed)
    points: int = POINTS[card]
    return gain - takes * _at_stake(beliefs, table, card) + RICH_CARD * points
