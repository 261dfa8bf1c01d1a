"""How well a guess at the other hands explains what their holders passed and played."""

from typing import NamedTuple

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import Bitboard
from audiogame.games.hearts.search.network import Weights
from audiogame.games.hearts.search.passing import chance_of_pass
from audiogame.games.hearts.search.player import chance_of
from audiogame.games.hearts.search.styles import SHOOTER, STYLES, share_of

HANDS, RECEIVED = 0, 1
"""A guess has two rows, by seat: the hand after the pass, and which three cards came in it."""
FAINT = 0.02
"""So slight a chance of a moon plan is not worth a thought, unless the seat has all the points."""


class Story(NamedTuple):
    """What a guess must explain."""

    me: int
    steps: int
    """How far to the left the cards were passed."""
    collector: int
    plays: Ints
    """A row for each card played: the card, and then the table as it stood."""
    possible: Ints
    queen_unseen: bool
    habits: Floats
    weights: Weights


@step
def explain_passes(story: Story, guess: Ints, fits: Floats) -> None:
    """Fills in, by seat and style, the chance of the pass that the seat made."""
    for seat in range(SEATS):
        if story.steps and seat != story.me:
            kept = guess[HANDS, seat] ^ guess[RECEIVED, seat]
            gift = guess[RECEIVED, (seat + story.steps) % SEATS]
            for style in range(len(STYLES)):
                fits[seat, style] = chance_of_pass(story.habits, style, kept, gift)


@step
def explain_plays(story: Story, seat: int, hand: int, fits: Floats) -> None:
    """Fills in, by style, the chance that the seat has that style and plays its cards so."""
    for style in range(len(STYLES)):
        chance = share_of(style, hand)
        if style == SHOOTER and chance < FAINT and seat != story.collector:
            chance = 0.0
        for turn in range(len(story.plays) if chance else 0):
            card, table = story.plays[turn, 0], _table(story.plays[turn, 1:])
            if table.seat == seat:
                chance *= chance_of(story.weights, table, hand & ~table.gone, style, card)
        fits[style] = chance


@step
def _table(row: Ints) -> Bitboard:
    return Bitboard(row[0], row[1], row[2], row[3], row[4], row[5], row[6], row[7], row[8], row[9])
