"""Playing practice hands, and finding which way each weight should move.

At each of the pupil's turns, every card is played out on the true deal. The pupil never sees that
deal: it only learns to prefer, given what it can see, the cards that came out well.
"""

from typing import NamedTuple

import numpy as np

from audiogame.ai.kernels import Floats, Ints
from audiogame.ai.kernels.bitsets import lowest, size
from audiogame.ai.kernels.dice import Dice
from audiogame.ai.kernels.network import Weights
from audiogame.games.hearts.search.bitboard import (
    CLASSIC,
    HeartsBitboard,
    after,
    distinct,
    jack_at_stake,
    legal,
    settled,
)
from audiogame.games.hearts.search.features import FACTS, PLAIN_ROWS, noticed, shapes_of
from audiogame.games.hearts.search.rollouts import COLUMNS, first_lead, next_card, style_in_force
from dev.training.hearts.dealing import PUPIL, deal_for
from dev.training.hearts.rewards import advantage, reward
from dev.training.pupil import Singles, Turn, compiled, study


class PracticeRound(NamedTuple):
    """What a pupil, the style being trained, needs for one round of practice hands."""

    style: int
    temperature: float
    """The pupil learns to choose a card that is worse by this many points e times less often."""
    house: int
    """The house rules, as bits. Where the jack counts, only its own rows are taught."""
    everyone: Weights
    habits: Floats
    weights: Singles
    gradients: Singles


@compiled
def practise(practice: PracticeRound, dice: Dice, hands: int) -> float:
    """Play so many practice hands, add to the pupil's gradients, and return its mean advantage."""
    total = 0.0
    for _ in range(hands):
        deal = np.zeros(COLUMNS, np.int64)
        deal_for(dice, practice.habits, practice.style, deal)
        table = first_lead(deal, practice.house)
        while not settled(table):
            options = distinct(table, legal(table, deal[table.seat] & ~table.gone))
            in_style = style_in_force(practice.style, table) == practice.style
            to_learn = in_style and (practice.house == CLASSIC or jack_at_stake(table))
            if table.seat == PUPIL and size(options) > 1 and to_learn:
                card = _study(practice, dice, table, deal, options)
            else:
                card = next_card(practice.everyone, table, deal)
            table = after(table, card)
        total += advantage(table, PUPIL)
    return total / hands


@compiled
def _study(
    practice: PracticeRound, dice: Dice, table: HeartsBitboard, deal: Ints, options: int
) -> int:
    """Have the pupil study one turn, and return the card that it draws."""
    hand, count, rng = deal[PUPIL] & ~table.gone, size(options), dice[0]
    cards = np.empty(count, np.int64)
    turn = Turn(np.empty((count, FACTS), np.int64), np.zeros(count), np.empty(count))
    for n in range(count):
        cards[n], options = lowest(options), options & options - 1
        dice[0] = rng  # The same for each card, so that it cancels between them.
        turn.rewards[n] = reward(practice.everyone, dice, after(table, cards[n]), deal)
        for fact, row in enumerate(noticed(table, hand, shapes_of(table, hand), cards[n])):
            turn.rows[n, fact] = row
    first_row = PLAIN_ROWS if jack_at_stake(table) else 0
    drawn = study(practice.weights, practice.gradients, turn, practice.temperature, first_row, dice)
    return int(cards[drawn])
