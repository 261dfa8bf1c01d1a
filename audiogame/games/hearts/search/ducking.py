"""How a careful player rates a card, in points: Sharp's way of thinking, cut down for speed."""

from typing import NamedTuple

import numpy as np

from audiogame.bots.kernels import lowest, size, step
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
    highest,
    of_suit,
    suit_of,
    tops,
    worth,
)
from audiogame.games.hearts.search.holdings import by_shape, shape
from audiogame.games.hearts.search.odds import (
    for_each,
    height,
    holder_lacks,
    lacks,
    outstanding,
    still_to_follow,
    yet_to_play,
)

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
ALARMING_HAULS = 3


def _forced_tricks(beaten: list[int], rivals: int) -> float:
    tricks, exposed = 0.0, 1.0
    for lower in beaten:
        high = lower / rivals
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
    return tricks


_FORCED_TRICKS = by_shape(_forced_tricks)
_GUARDED = QUEEN_GUARD ** np.arange(HAND_SIZE + 1)
_HALVED = 0.5 ** np.arange(HAND_SIZE + 1)


class Outlook(NamedTuple):
    """What holds for the whole hand, worked out once for all its cards."""

    danger: float
    escapes: float
    alarm: float
    """From 0 to 1: how much it looks as if another seat is shooting the moon."""


@step
def alarm(table: Table, watchful: bool) -> float:
    """One bad trick can happen to anyone. Several in one place look like a plan."""
    if table.collector < 0 or table.collector == table.seat:
        return 0.0
    return min(1.0, (table.hauls - 1 + watchful) / ALARMING_HAULS)


@step
def worth_a_thought(table: Table, options: int) -> int:
    """Leaves out the cards that a higher one of their suit would make pointless."""
    if table.top == NO_CARD:
        # Of two neighbours the higher will do, unless one is the queen.
        return options & ~(options >> 1 & ~(3 << QUEEN - 1))
    winners = above(options, table.top)
    shortlist = winners | options & 1 << QUEEN
    for suit in range(len(SUITS)):
        shortlist |= _top(of_suit(options ^ winners, suit))
    return shortlist


@step
def _top(cards: int) -> int:
    return 1 << highest(cards) if cards else 0


@step
def outlook(table: Table, hand: int, alarm: float) -> Outlook:
    out = outstanding(table, hand)
    danger = escapes = 0.0
    for suit in range(len(SUITS)):
        danger += suit_danger(hand, out, suit)
        escapes += escape(hand, out, suit)
    return Outlook(danger, escapes, alarm)


@step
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
    if whole.alarm:
        total += MOON * whole.alarm * _stops_the_moon(table, hand, card)
    return total


@step
def merit_on_guard(table: Table, hand: int, card: int) -> float:
    """Take a point if one can be had. Otherwise keep the high cards that ducking would shed."""
    return MOON * _stops_the_moon(table, hand, card) - height(outstanding(table, hand), card)


@step
def suit_danger(hand: int, out: int, suit: int) -> float:
    """What the hand's cards of one suit are likely to cost."""
    tricks: float = _FORCED_TRICKS[shape(hand, out, suit)]
    queen = QUEEN_DISCARD * has(out, QUEEN)
    if suit == HEARTS:
        return tricks * (HEART_TRICK + queen / 2)
    hearts = SIDE_TRICK / HAND_SIZE * size(out & ALL_HEARTS)
    if suit == SPADES:
        return tricks * hearts + _queen_danger(hand, out)
    return tricks * (hearts + queen)


@step
def escape(hand: int, out: int, suit: int) -> float:
    """How near the hand is to a void that it could throw cards on."""
    near: float = _HALVED[size(of_suit(hand, suit))] * (of_suit(out, suit) != 0)
    return near


@step
def _queen_danger(hand: int, out: int) -> float:
    spades, high = size(of_suit(hand, SPADES)), size(above(hand, QUEEN))
    danger = 0.0
    if has(hand, QUEEN):
        danger = BARE_QUEEN * _GUARDED[spades - 1] + ANY_QUEEN
    elif high and has(out, QUEEN):
        danger = BARE_HIGH_SPADE * (1 + high) / 2 * _HALVED[spades - high]
    return danger


@step
def _forecast(table: Table, out: int, card: int) -> tuple[float, float]:
    """The chance that the card takes the trick, and the points that the trick would then hold."""
    suit = suit_of(card)
    followers = still_to_follow(table, suit)
    void = holder_lacks(table, suit, of_suit(out, suit))
    stays_under = 1 - holder_lacks(table, suit, below(out, card)) + void
    takes, points = for_each(stays_under, followers), float(table.pot + worth(1 << card))
    if table.plays < SEATS or not takes:
        return takes, points
    later = yet_to_play(table)
    discards = later - followers + (followers * void / stays_under if followers else 0.0)
    queen = QUEEN_POINTS * (1 - holder_lacks(table, SPADES, out & 1 << QUEEN))
    heart = HEART_DISCARD * (1 - holder_lacks(table, HEARTS, out & ALL_HEARTS))
    if suit == HEARTS:
        return takes, points + later - discards + discards * queen
    if suit == SPADES:
        return takes, points + discards * heart + followers * queen * (card > QUEEN)
    return takes, points + discards * (heart + queen)


@step
def _cost_of_leading(kept: int, out: int) -> float:
    """Whoever takes a trick must lead, which is dear without a low card to get out with."""
    easiest = 1.0
    for suit in range(len(SUITS)):
        exits = of_suit(kept & ~(1 << QUEEN), suit)
        easiest = min(easiest, height(out, lowest(exits)) if exits else 1.0)
    return STUCK_ON_LEAD / ALL_POINTS * easiest * worth(kept | out)


@step
def _stops_the_moon(table: Table, hand: int, card: int) -> float:
    """The chance of taking a point from the collector: now, or later with a heart that is kept."""
    out, now = outstanding(table, hand), 0.0
    if table.pot or worth(1 << card):
        top, winner = (card, table.seat) if tops(table, card) else (table.top, table.winner)
        suit, higher, now = suit_of(top), above(out, top), 1.0
        if winner == table.collector:
            unbeaten = for_each(holder_lacks(table, suit, higher), still_to_follow(table, suit))
            now = OVERTAKES * (1 - unbeaten)
        elif (table.collector - table.seat) % SEATS <= yet_to_play(table):
            now = lacks(table, table.collector, suit, higher)
    is_stopper = card == highest(hand & ALL_HEARTS) and size(below(out, card)) > size(
        above(out, card)
    )
    return now if is_stopper else now + (1 - now) * STOPPER
