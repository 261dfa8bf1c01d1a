"""What a card turned out to be worth, to a pupil of each style."""

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.dice import Dice, any_card
from audiogame.ai.kernels.network import Weights
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import HeartsBitboard, after, legal, score, settled
from audiogame.games.hearts.search.rollouts import STYLE, played_out
from audiogame.games.hearts.search.styles import NOVICE, SHOOTER
from dev.training.hearts.dealing import PUPIL

MOON_BONUS = 12.0
"""What a moon is worth to a shooter beyond its score. Without it, it would learn not to try."""
FUTURES = 4
"""How many a novice tries for each card. They are cheap."""


@step
def reward(everyone: Weights, dice: Dice, table: HeartsBitboard, deal: Ints) -> float:
    """Play a deal out from this table, and return how well it ends for the pupil.

    A novice is scored on random play. A shooter gets a bonus for a moon.
    """
    style = deal[STYLE + PUPIL]
    if style == NOVICE:
        total = 0.0
        for _ in range(FUTURES):
            total -= _score_by_chance(dice, table, deal)
        return total / FUTURES
    end = played_out(everyone, table, deal)
    shot = style == SHOOTER and end.collector == PUPIL
    return advantage(end, PUPIL) + (MOON_BONUS if shot else 0.0)


@step
def _score_by_chance(dice: Dice, table: HeartsBitboard, deal: Ints) -> int:
    while not settled(table):
        table = after(table, any_card(dice, legal(table, deal[table.seat] & ~table.gone)))
    return score(table, PUPIL)


@step
def advantage(table: HeartsBitboard, seat: int) -> float:
    """By how much the seat's score beats the mean of the others, once the hand is settled."""
    others = 0
    for away in range(1, SEATS):
        others += score(table, (seat + away) % SEATS)
    return others / (SEATS - 1) - score(table, seat)
