"""How a careful player rates a card, in points: Sharp's way of thinking, cut down for speed."""

from typing import NamedTuple

import numpy as np

from audiogame.games.hearts.model import ALL_POINTS, HAND_SIZE, SEATS
from audiogame.games.hearts.search.bitboard import (
    ALL_HEARTS,
    HEARTS,
    NO_CARD,
    QUEEN,
    QUEEN_POINTS,
    SPADES,
    SUITS,
    Table,
    above,
    below,
    has,
    of_suit,
    suit_of,
    tops,
    worth,
)
from audiogame.games.hearts.search.compiled import count, highest, inner, lowest
from audiogame.games.hearts.search.odds import height, lacks, outstanding, yet_to_play

# These mean what they mean in Sharp, but are the search's own: tuning one leaves the other alone.
ANY_QUEEN = 0.5
BARE_QUEEN = 7.0
BARE_HIGH_SPADE = 4.0
QUEEN_GUARD = 0.65
HEART_TRICK = 2.2
SIDE_TRICK = 1.7
QUEEN_DISCARD = 1.4
LOW_GUARD = 0.6
ESCAPE = 0.3
HEART_DISCARD = 0.7
FLUSH_THE_QUEEN = 1.0
STUCK_ON_LEAD = 5.5
UNLOAD = 0.15
MOON = 10.0
STOPPER = 0.35
OVERTAKES = 0.25

_GUARDED = QUEEN_GUARD ** np.arange(HAND_SIZE + 1)
_HALVED = 0.5 ** np.arange(HAND_SIZE + 1)


class Outlook(NamedTuple):
    """What holds for the whole hand, worked out once for all its cards."""

    danger: float
    escapes: float


@inner
def outlook(table: Table, hand: int) -> Outlook:
    out = outstanding(table, hand)
    danger = escapes = 0.0
    for suit in range(len(SUITS)):
        danger += suit_danger(hand, out, suit)
        escapes += escape(hand, out, suit)
    return Outlook(danger, escapes)


@inner
def merit(table: Table, hand: int, whole: Outlook, card: int) -> float:
    out, kept, suit = outstanding(table, hand), hand ^ 1 << card, suit_of(card)
    danger = whole.danger - suit_danger(hand, out, suit) + suit_danger(kept, out, suit)
    escapes = whole.escapes - escape(hand, out, suit) + escape(kept, out, suit)
    total = -danger / (1 + ESCAPE * escapes)
    takes = 0.0
    if tops(table, card):
        takes, points = _forecast(table, out, card)
        total -= takes * (points + _cost_of_leading(kept, out))
    total += (1 - takes) * UNLOAD * worth(1 << card)
    if table.top == NO_CARD and suit == SPADES and not above(hand, QUEEN):
        total += FLUSH_THE_QUEEN * has(out, QUEEN)
    if table.hauls > 1 and table.collector >= 0 and table.collector != table.seat:
        total += MOON * min(1.0, (table.hauls - 1) / 3) * _stops_the_moon(table, hand, card)
    return total


@inner
def suit_danger(hand: int, out: int, suit: int) -> float:
    """What the hand's cards of one suit are likely to cost."""
    held = of_suit(hand, suit)
    tricks, exposed = 0.0, 1.0
    while held:
        high = height(out, lowest(held))
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
        held &= held - 1
    tricks *= of_suit(out, suit) != 0
    queen = QUEEN_DISCARD * has(out, QUEEN)
    if suit == HEARTS:
        return tricks * (HEART_TRICK + queen / 2)
    hearts = SIDE_TRICK / HAND_SIZE * count(out & ALL_HEARTS)
    if suit == SPADES:
        return tricks * hearts + _queen_danger(hand, out)
    return tricks * (hearts + queen)


@inner
def escape(hand: int, out: int, suit: int) -> float:
    """How near the hand is to a void that it could throw cards on."""
    near: float = _HALVED[count(of_suit(hand, suit))] * (of_suit(out, suit) != 0)
    return near


@inner
def _queen_danger(hand: int, out: int) -> float:
    spades, high = count(of_suit(hand, SPADES)), count(above(hand, QUEEN))
    danger = 0.0
    if has(hand, QUEEN):
        danger = BARE_QUEEN * _GUARDED[spades - 1] + ANY_QUEEN
    elif high and has(out, QUEEN):
        danger = BARE_HIGH_SPADE * (1 + high) / 2 * _HALVED[spades - high]
    return danger


@inner
def _forecast(table: Table, out: int, card: int) -> tuple[float, float]:
    """The chance that the card takes the trick, and the points that the trick would then hold."""
    suit = suit_of(card)
    takes, points = 1.0, float(table.pot + worth(1 << card))
    for step in range(yet_to_play(table)):
        seat = (table.seat + step + 1) % SEATS
        void = lacks(table, seat, suit, of_suit(out, suit))
        stays_under = 1 - lacks(table, seat, suit, below(out, card)) + void
        takes *= stays_under
        if table.plays < SEATS or not stays_under:
            continue
        discards = void / stays_under
        queen = QUEEN_POINTS * (1 - lacks(table, seat, SPADES, out & 1 << QUEEN))
        heart = HEART_DISCARD * (1 - lacks(table, seat, HEARTS, out & ALL_HEARTS))
        if suit == HEARTS:
            points += 1 - discards + discards * queen
        elif suit == SPADES:
            points += discards * heart + queen * (card > QUEEN)
        else:
            points += discards * (heart + queen)
    return takes, points


@inner
def _cost_of_leading(kept: int, out: int) -> float:
    """Whoever takes a trick must lead, which is dear without a low card to get out with."""
    easiest = 1.0
    for suit in range(len(SUITS)):
        exits = of_suit(kept & ~(1 << QUEEN), suit)
        if exits:
            easiest = min(easiest, height(out, lowest(exits)))
    return STUCK_ON_LEAD / ALL_POINTS * easiest * worth(kept | out)


@inner
def _stops_the_moon(table: Table, hand: int, card: int) -> float:
    """The chance of taking a point from the collector: now, or later with a heart that is kept."""
    out, now = outstanding(table, hand), 0.0
    if table.pot or worth(1 << card):
        top, winner = (card, table.seat) if tops(table, card) else (table.top, table.winner)
        suit, higher, now = suit_of(top), above(out, top), 1.0
        if winner == table.collector:
            for step in range(yet_to_play(table)):
                now *= lacks(table, (table.seat + step + 1) % SEATS, suit, higher)
            now = OVERTAKES * (1 - now)
        elif (table.collector - table.seat) % SEATS <= yet_to_play(table):
            now = lacks(table, table.collector, suit, higher)
    is_stopper = card == highest(hand & ALL_HEARTS) and count(below(out, card)) > count(
        above(out, card)
    )
    return now if is_stopper else now + (1 - now) * STOPPER
