"""The kinds of player that the search allows for, and how common it takes each to be."""

from math import exp

from audiogame.ai.kernels import Dice, roll, step
from audiogame.games.hearts.search.danger import all_losers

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
    """How many of those who hold this hand play it in this style."""
    shooters = 1 / (1 + exp(all_losers(hand) - EVEN_ODDS))
    if style == SHOOTER:
        return shooters
    return (1 - shooters) * (NOVICES if style == NOVICE else 1 - NOVICES)


@step
def any_style(dice: Dice, hand: int) -> int:
    if roll(dice) < share_of(SHOOTER, hand):
        return SHOOTER
    return NOVICE if roll(dice) < NOVICES else CAREFUL
