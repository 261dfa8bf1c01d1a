"""How well a guess at the other hands explains what their holders passed and played."""

from math import exp
from typing import NamedTuple

from audiogame.bots.kernels import Floats, Ints, step
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import DECK, Table
from audiogame.games.hearts.search.passing import chance_of_pass
from audiogame.games.hearts.search.player import DUCK, SHOOT, consider
from audiogame.games.hearts.search.shooting import all_losers

EVEN_ODDS = 1.5
"""A hand with this many losers sets out for the moon half the time. Weaker ones seldom do."""

HANDS, RECEIVED = 0, 1
"""A guess has two rows, by seat: the hand after the pass, and which three cards came in it."""


class Story(NamedTuple):
    """What a guess must explain."""

    me: int
    steps: int
    """How far to the left the cards were passed."""
    collector: int
    plays: Ints
    """A row for each card played: the card, and then the table as it stood."""
    possible: Ints
    habits: Floats


@step
def explain_passes(story: Story, guess: Ints) -> float:
    chance = 1.0
    for seat in range(SEATS):
        if story.steps and seat != story.me:
            kept = guess[HANDS, seat] ^ guess[RECEIVED, seat]
            gift = guess[RECEIVED, (seat + story.steps) % SEATS]
            chance *= chance_of_pass(story.habits, kept, gift)
    return chance


@step
def explain_plays(story: Story, seat: int, hand: int) -> tuple[float, float]:
    """How likely the seat's cards were from this hand, and the chance that it wants the moon."""
    ducking = shooting = 0.0
    for plan in range(DUCK, (SHOOT if seat == story.collector else DUCK) + 1):
        chance = 1.0
        for turn in range(len(story.plays)):
            card, table = story.plays[turn, 0], _table(story.plays[turn, 1:])
            if table.seat == seat:
                chance *= consider(table, hand & ~table.gone, plan, card)[1]
        if plan == DUCK:
            ducking = chance
        else:
            ambition = 1 / (1 + exp(all_losers(hand, DECK ^ hand) - EVEN_ODDS))
            ducking, shooting = ducking * (1 - ambition), chance * ambition
    return ducking + shooting, shooting / (ducking + shooting)


@step
def _table(row: Ints) -> Table:
    return Table(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9])
