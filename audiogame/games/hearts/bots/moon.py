"""Noticing that another seat may shoot the moon, and what a card does to stop it."""

from math import prod

from audiogame.ai.memory import Memory
from audiogame.engine.cards import Cards, Suit
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.model import (
    PACK,
    HeartsView,
    penalties,
    penalty,
)

HeartsMemory = Memory[HeartsView]

MOON = 20.0
"""What stopping a moon is worth, in points. It is more than a moon costs, since a shooter makes the
most of any doubt.
"""
WATCHFUL = 0.07
"""The alarm before anyone has taken a point."""
ALARM_PER_TRICK = 0.21
"""How much the alarm grows for each trick with points that the collector takes."""
BOLD = "TJQKA"
"""Whoever has every point so far, and then leads one of these, has given the plan away."""
HEART_STOPS = 0.92
SIDE_STOPS = 0.8
"""How often a well guarded high card of the suit will stop a moon later."""
UNGUARDED = 0.11
"""The share of that which is left for each guard that it lacks."""


def alarm(view: HeartsView) -> float:
    """How strongly to suspect that another seat is shooting the moon, from 0 to 1.

    One bad trick can happen to anyone, but going back for more is a plan.
    """
    collector = view.collector
    if collector in (None, view.seat):
        return 0.0 if any(penalties(view.board)) else WATCHFUL
    hauls = 0
    for trick in (*view.board.taken, view.board.trick):
        leads = bool(trick.plays) and trick.plays[0].seat == collector
        if hauls and leads and trick.cards[0].rank in BOLD:
            return 1.0
        if trick.taker == collector and penalty(trick) > 0:
            hauls += 1
    return min(1.0, ALARM_PER_TRICK * hauls)


def defence(memory: HeartsMemory, trick: Trick, kept: Cards) -> float:
    """The chance that the moon is stopped: by this trick, or later by a card that is kept."""
    now = _escapes_the_collector(memory, trick) * _holds_a_point(memory, trick)
    side_suits = (suit for suit in PACK.suits if suit is not Suit.HEARTS)
    gets_by = prod(1 - SIDE_STOPS * _stopper(memory, kept, suit) for suit in side_suits)
    return 1 - (1 - now) * (1 - HEART_STOPS * heart_stopper(memory, kept)) * gets_by


def heart_stopper(memory: HeartsMemory, hand: Cards) -> float:
    """How well the hand's best heart could stop a moon later, from 0 to 1."""
    return _stopper(memory, hand, Suit.HEARTS)


def _stopper(memory: HeartsMemory, hand: Cards, suit: Suit) -> float:
    """From 0 to 1: whether the suit's best card can outlast the higher ones, and beat a loser."""
    held, collector = PACK.of_suit(hand, suit), memory.view.collector
    if not held or (collector is not None and suit in memory.view.board.voids(collector)):
        return 0.0
    higher, lower = len(memory.above(held[-1])), len(memory.below(held[-1]))
    guards_lacking = max(0, higher - (len(held) - 1))
    return UNGUARDED**guards_lacking * lower / (lower + higher + 1)


def _holds_a_point(memory: HeartsMemory, trick: Trick) -> float:
    """The chance that the trick ends with a point in it."""
    if trick.points or not trick.led or memory.view.points_barred:
        return float(trick.points > 0)
    others = (seat for seat in memory.yet_to_play if seat != memory.view.collector)
    return 1 - prod(
        1 - memory.void(seat, trick.led) * (1 - memory.void(seat, Suit.HEARTS)) for seat in others
    )


def _escapes_the_collector(memory: HeartsMemory, trick: Trick) -> float:
    """The chance that the trick does not go to a seat that could shoot the moon."""
    collector, winning = memory.view.collector, trick.winning
    higher = memory.above(winning.card)
    if collector is None:  # Anyone else who takes the first point may go on to take the rest.
        stands = prod(memory.lacks(seat, higher) for seat in memory.yet_to_play)
        return stands if winning.seat == memory.view.seat else 0.0
    if winning.seat == collector:
        return 0.0
    return memory.lacks(collector, higher) if collector in memory.yet_to_play else 1.0
