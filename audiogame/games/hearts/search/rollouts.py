"""The imagined player at Hearts. It plays sampled deals out, and judges how likely a play was."""

from math import exp, inf
from random import Random

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, step
from audiogame.ai.kernels.bitsets import NO_CARD, has, lowest, size
from audiogame.ai.kernels.network import SCALE, Weights
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import (
    TWO_OF_CLUBS,
    HeartsBitboard,
    after,
    distinct,
    legal,
    may_shoot,
    opening,
    score,
    settled,
)
from audiogame.games.hearts.search.features import noticed, shapes_of
from audiogame.games.hearts.search.network import learned, rate
from audiogame.games.hearts.search.styles import CAREFUL, SHOOTER

FICKLE = np.array([0.6, 0.0, 0.0]) * SCALE
"""By style: how far its whims move a rating, in a rollout."""
DOUBT = np.array([0.6, 1.0, 1.0]) * SCALE
"""By style: in explaining the past, a card that rates this much worse is e times less likely."""
ODDITY = 0.1
"""The share of cards played for no reason we know. It keeps one odd card from misleading us."""

MOODS = 1024
_NOISE = -np.log(-np.log([min(max(Random(n).random(), 0.001), 0.999) for n in range(2 * MOODS)]))
"""Gumbel noise. A deal's mood says where to start reading, so rival moves meet the same whims."""


@step
def style_in_force(style: int, table: HeartsBitboard) -> int:
    """The style that the seat on turn now plays in: a shooter is careful once the moon is lost."""
    return CAREFUL if style == SHOOTER and not may_shoot(table, table.seat) else style


@step
def choose(weights: Weights, table: HeartsBitboard, hand: int, style: int, mood: int) -> int:
    """The card that an imagined player of this style plays: the one that its network rates best.

    The `mood` picks the random noise that is added to a novice's ratings.
    """
    options = distinct(table, legal(table, hand))
    if size(options) == 1:
        return lowest(options)
    style, shapes = style_in_force(style, table), shapes_of(table, hand)
    choice, best = NO_CARD, -inf
    while options:
        card = lowest(options)
        options &= options - 1
        merit = FICKLE[style] * _NOISE[mood + table.plays // 4 * 64 + card]
        merit += rate(weights, style, noticed(table, hand, shapes, card))
        choice, best = card if merit > best else choice, max(merit, best)
    return choice


@step
def chance_of(weights: Weights, table: HeartsBitboard, hand: int, style: int, played: int) -> float:
    """The chance that a player of this style, holding this hand, would play this card."""
    options = legal(table, hand)
    choices, unlike = size(options), distinct(table, options)
    if size(unlike) == 1:
        return 1 / choices
    style, shapes = style_in_force(style, table), shapes_of(table, hand)
    appeal = its_appeal = all_appeal = 0.0
    while options:
        card = lowest(options)
        options &= options - 1
        if has(unlike, card):
            appeal = exp(rate(weights, style, noticed(table, hand, shapes, card)) / DOUBT[style])
        all_appeal += appeal
        its_appeal += appeal * (card == played)
    return ODDITY / choices + (1 - ODDITY) * its_appeal / all_appeal


STYLE, MOOD, COLUMNS = SEATS, 2 * SEATS, 2 * SEATS + 1
"""A deal is a row: the four hands, the four players' styles, and the mood that they are in."""


NO_TRAIL = np.zeros((0, 0), np.int64)


def roll_out(
    table: HeartsBitboard, seat: int, deals: Ints, shoots: bool, trail: Ints = NO_TRAIL
) -> Floats:
    """Play each deal to its end from this table, and return every seat's score in each.

    The searching `seat` plays as a shooter if it `shoots`, and otherwise carefully.

    A `trail` gets the points and the seat to play, by deal and by how many cards have gone. After
    the four seats' points comes a fifth byte: 0, or 1 more than the seat that has taken the jack.
    """
    scores = np.empty((len(deals), SEATS))
    deals[:, STYLE + seat] = SHOOTER if shoots else CAREFUL
    _roll_out(learned(), table, deals, scores, trail)
    return scores


@kernel
def _roll_out(
    weights: Weights, start: HeartsBitboard, deals: Ints, scores: Floats, trail: Ints
) -> None:
    for row in range(len(deals)):
        table = start if start.plays else first_lead(deals[row], start.house)
        while True:
            if len(trail):
                trail[row, table.plays] = (table.points | table.jack + 1 << 32) * SEATS + table.seat
            if settled(table):
                break
            table = after(table, next_card(weights, table, deals[row]))
        for seat in range(SEATS):
            scores[row, seat] = score(table, seat)


@step
def first_lead(deal: Ints, house: int) -> HeartsBitboard:
    """The table at the start of a deal, with the holder of the 2 of clubs to lead."""
    leader = 0
    while not has(deal[leader], TWO_OF_CLUBS):
        leader += 1
    return opening(leader, house)


@step
def next_card(weights: Weights, table: HeartsBitboard, deal: Ints) -> int:
    """The card that the seat on turn plays in a deal, seeing only its own hand and the table."""
    hand = deal[table.seat] & ~table.gone
    return choose(weights, table, hand, deal[STYLE + table.seat], deal[MOOD])


@step
def played_out(weights: Weights, table: HeartsBitboard, deal: Ints) -> HeartsBitboard:
    """The table once imagined players have played a deal on until every point is taken."""
    while not settled(table):
        table = after(table, next_card(weights, table, deal))
    return table
