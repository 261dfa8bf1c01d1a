"""The kinds of player that the search allows for, and the rules of thumb that judge a hand."""

from functools import cache
from math import comb, exp

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import has, size
from audiogame.ai.kernels.dice import Dice, roll
from audiogame.games.hearts.model import HAND_SIZE
from audiogame.games.hearts.search.bitboard import (
    ALL_HEARTS,
    DECK,
    HEARTS,
    QUEEN,
    SPADES,
    SUITS,
    above,
    of_suit,
)
from audiogame.games.hearts.search.holdings import by_shape, shape

# These mean what they mean in Sharp, but are the search's own: tuning one leaves the other alone.
ANY_QUEEN = 0.5
BARE_QUEEN = 7.0
BARE_HIGH_SPADE = 4.0
QUEEN_GUARD = 0.65
HEART_TRICK = 2.2
SIDE_TRICK = 1.7
QUEEN_DISCARD = 1.4
LOW_GUARD = 0.6


def _forced_tricks(beaten: list[int], rivals: int) -> float:
    tricks, exposed = 0.0, 1.0
    for lower in beaten:
        high = lower / rivals
        tricks += exposed * high
        exposed *= 1 - LOW_GUARD * (1 - high * high)
    return tricks


@cache
def _guarded(rivals: int, rounds: int) -> float:
    """The chance that the holder of a given card has enough others to keep it for so long."""
    ways: int = sum(comb(rivals - 1, n) * 2 ** (rivals - 1 - n) for n in range(rounds, rivals))
    return ways / float(3 ** (rivals - 1))


def _losers(beaten: list[int], rivals: int) -> float:
    return sum(
        1 - (1 - _guarded(rivals, rounds)) ** (rivals - lower)
        for rounds, lower in enumerate(reversed(beaten))
    )


_FORCED_TRICKS, _LOSERS = by_shape(_forced_tricks), by_shape(_losers)


@step
def suit_danger(hand: int, suit: int) -> float:
    """The penalty points that a hand's cards of one suit are likely to cost, before any play."""
    out = DECK ^ hand
    tricks: float = _FORCED_TRICKS[shape(hand, out, suit)]
    queen = QUEEN_DISCARD * has(out, QUEEN)
    if suit == HEARTS:
        return tricks * (HEART_TRICK + queen / 2)
    hearts = SIDE_TRICK / HAND_SIZE * size(out & ALL_HEARTS)
    if suit == SPADES:
        return tricks * hearts + _queen_danger(hand)
    return tricks * (hearts + queen)


@step
def _queen_danger(hand: int) -> float:
    spades, high = size(of_suit(hand, SPADES)), size(above(hand, QUEEN))
    if has(hand, QUEEN):
        return BARE_QUEEN * QUEEN_GUARD ** (spades - 1) + ANY_QUEEN
    return BARE_HIGH_SPADE * (1 + high) / 2 * 0.5 ** (spades - high) if high else 0.0


@step
def losers(hand: int, suit: int) -> float:
    """How many tricks a hand, as dealt, would lose by leading this suit from the top."""
    tricks: float = _LOSERS[shape(hand, DECK ^ hand, suit)]
    return tricks


@step
def all_losers(hand: int) -> float:
    """How many tricks a hand would lose in all four suits. With few, it can shoot the moon."""
    total = 0.0
    for suit in range(len(SUITS)):
        total += losers(hand, suit)
    return total


NOVICE, CAREFUL, SHOOTER = STYLES = (0, 1, 2)
"""A novice plays as if every later card will fall by chance. A careful player expects sense, and
watches for the moon. A shooter goes for the moon, and is careful once that is lost.
"""

NOVICES = 0.6
"""Their share of the players who are not shooting."""
EVEN_ODDS = 1.5
"""A hand with this many losers sets out for the moon half the time. Weaker ones seldom do."""


@step
def share_of(style: int, hand: int) -> float:
    """The chance that a player who holds this hand plays it in this style."""
    shooters = 1 / (1 + exp(all_losers(hand) - EVEN_ODDS))
    if style == SHOOTER:
        return shooters
    return (1 - shooters) * (NOVICES if style == NOVICE else 1 - NOVICES)


@step
def any_style(dice: Dice, hand: int) -> int:
    """Draw a style at random for the player of a hand. A strong hand is likelier to shoot."""
    if roll(dice) < share_of(SHOOTER, hand):
        return SHOOTER
    return NOVICE if roll(dice) < NOVICES else CAREFUL
