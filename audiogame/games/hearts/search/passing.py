"""The search's model of how other seats pass.

Each style finds some appeal in the ten cards that a pass keeps. The more appeal, the likelier the
pass.
"""

from functools import cache

import numpy as np

from audiogame.ai.kernels import Floats, kernel, step
from audiogame.ai.kernels.bitsets import has, lowest, size
from audiogame.ai.kernels.dice import Dice, roll
from audiogame.games.hearts.model import PASS_SIZE
from audiogame.games.hearts.search.bitboard import DIAMONDS, LANE, QUEEN, RANKS, SUITS, below
from audiogame.games.hearts.search.styles import (
    CAREFUL,
    NOVICE,
    SHOOTER,
    STYLES,
    losers,
    suit_danger,
)

_MINOR = np.linspace(-0.8, 0.8, 13)
FEAR = np.array(
    [
        _MINOR,
        _MINOR,
        [-3, -3, -3, -2.5, -2, -1.5, -1, -0.7, 0.3, 1.5, 3, 4.5, 6],
        [-1.5] * 10 + [6] * 3,
    ]
)
"""By suit and rank. A novice passes the cards that it fears, whatever else it holds."""
VOID = 2.3
LOW_SPADE = 1.5
"""What it is worth to a careful player to keep a void, and each spade below the queen."""
DOUBT = 0.9
"""It makes a pass that leaves this much more danger e times less often."""
MOON_DOUBT = 0.4
"""The same for a shooter, in losers."""
ODDITY = np.array([0.03, 0.15, 0.4])
"""By style: the share of passes that follow no habit we know."""
PASSES = 286
FOR_THE_JACK = {9: 3.0, 10: 1.5, 11: 1.5, 12: 2.0}
"""By rank, where the jack counts: the log of how much more a hand appeals with that diamond."""


@cache
def habits(jack_counts: bool) -> Floats:
    """The table of passing habits: how much each holding appeals to each style of player.

    It is indexed by style, suit, holding and n, and gives the total appeal of all the ways to pass
    n cards from that holding.
    """
    appeal = np.zeros((len(STYLES), len(SUITS), RANKS + 1, PASS_SIZE + 1))
    _fill(appeal)
    holdings = np.arange(RANKS + 1)
    for rank, liking in FOR_THE_JACK.items() if jack_counts else ():
        appeal[:, DIAMONDS, holdings >> rank & 1 == 1] *= np.exp(liking)
    for rank in range(RANKS.bit_length()):
        with_it = holdings[holdings >> rank & 1 == 1]
        appeal[..., with_it, 1:] += appeal[..., with_it ^ 1 << rank, :-1]
    return appeal


@kernel
def _fill(appeal: Floats) -> None:
    for suit in range(len(SUITS)):
        for holding in range(RANKS + 1):
            kept, fear = holding << suit * LANE, 0.0
            for rank in range(size(RANKS)):
                fear += FEAR[suit, rank] * has(holding, rank)
            safety = VOID * 0.5 ** size(kept) + LOW_SPADE * size(below(kept, QUEEN))
            appeal[NOVICE, suit, holding, 0] = np.exp(-fear)
            appeal[CAREFUL, suit, holding, 0] = np.exp((safety - suit_danger(kept, suit)) / DOUBT)
            appeal[SHOOTER, suit, holding, 0] = np.exp(-losers(kept, suit) / MOON_DOUBT)


@step
def appeal_of(habits: Floats, style: int, kept: int) -> float:
    """How much a player of this style likes keeping these cards, as a relative weight."""
    appeal = 1.0
    for suit in range(len(SUITS)):
        appeal *= habits[style, suit, kept >> suit * LANE & RANKS, 0]
    return appeal


@step
def _all_appeal(habits: Floats, style: int, hand: int, number: int) -> float:
    """The total appeal of every way to pass so many cards from a hand.

    Appeal multiplies across suits, so it can be summed suit by suit.
    """
    none, one, two, three = 1.0, 0.0, 0.0, 0.0
    for suit in range(len(SUITS)):
        holding = hand >> suit * LANE & RANKS
        by_0, by_1 = habits[style, suit, holding, 0], habits[style, suit, holding, 1]
        by_2, by_3 = habits[style, suit, holding, 2], habits[style, suit, holding, 3]
        three = three * by_0 + two * by_1 + one * by_2 + none * by_3
        two = two * by_0 + one * by_1 + none * by_2
        one = one * by_0 + none * by_1
        none *= by_0
    return (none, one, two, three)[number]


@step
def chance_of_pass(habits: Floats, style: int, kept: int, gift: int) -> float:
    """The chance that a player of this style passes `gift`, and keeps the rest of the hand."""
    by_habit = appeal_of(habits, style, kept) / _all_appeal(habits, style, kept | gift, PASS_SIZE)
    chance: float = ODDITY[style] / PASSES + (1 - ODDITY[style]) * by_habit
    return chance


@step
def habitual_pass(dice: Dice, habits: Floats, style: int, hand: int) -> int:
    """Draw the three cards that a player of this style passes from a hand.

    Each pass comes up in proportion to its appeal.
    """
    kept = hand
    for number in range(PASS_SIZE, 0, -1):
        # Any of a pass's cards may be drawn first, so the draws count each pass so many times.
        left, others = roll(dice) * number * _all_appeal(habits, style, kept, number), kept
        card = lowest(others)
        while others and left >= 0:
            card, others = lowest(others), others & others - 1
            left -= _all_appeal(habits, style, kept ^ 1 << card, number - 1)
        kept ^= 1 << card
    return hand ^ kept
