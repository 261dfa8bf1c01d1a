"""What one seat knows of the other hands, and how well a guess at them explains their moves."""

from itertools import combinations
from random import Random
from typing import NamedTuple

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.games.hearts.model import HAND_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import (
    DECK,
    PLACE,
    Bitboard,
    after,
    bits,
    legal,
    opening,
    singly,
    switches,
)
from audiogame.games.hearts.search.network import Weights
from audiogame.games.hearts.search.passing import chance_of_pass
from audiogame.games.hearts.search.rollouts import chance_of
from audiogame.games.hearts.search.styles import SHOOTER, STYLES, share_of


class Evidence(NamedTuple):
    table: Bitboard
    history: list[tuple[Bitboard, int]]
    """Each card played, after the table as it then stood."""
    known: list[int]
    """By seat: the cards it is known to have held after the pass, played or not."""
    possible: list[int]
    """By seat: which of the remaining cards it could hold."""


def gather(view: HeartsView) -> Evidence:
    plays = view.board.plays
    known = [0] * SEATS
    known[view.seat] = bits(view.hand)
    known[view.passes_to] |= bits(view.passed)
    for seat, card in plays:
        known[seat] |= bits([card])
    unseen = singly(DECK ^ sum(known))
    possible = [0 if seat == view.seat else sum(unseen) for seat in range(SEATS)]

    table, history = opening(plays[0].seat if plays else view.seat, switches(view.house)), []
    for seat, card in plays:
        # Whatever would have made the play illegal was not in the hand. That covers voids,
        # points thrown on the first trick, and hearts led before they were broken.
        played = bits([card])
        if legal(table, played | possible[seat]) & played == 0:
            possible[seat] &= sum(c for c in unseen if legal(table, played | c) & played)
        history.append((table, PLACE[card]))
        table = after(table, PLACE[card])
    return Evidence(table, history, known, possible)


def any_deal(evidence: Evidence, rng: Random) -> list[int]:
    """Four full hands that fit, however unlikely they are."""
    hands, possible = list(evidence.known), evidence.possible
    left = possible[0] | possible[1] | possible[2] | possible[3]
    for card in sorted(singly(left), key=lambda _: rng.random()):
        left ^= card
        for seat in sorted(range(SEATS), key=lambda _: rng.random()):
            if possible[seat] & card and hands[seat].bit_count() < HAND_SIZE:
                hands[seat] ^= card
                if _can_be_filled(hands, possible, left):
                    break
                hands[seat] ^= card
        else:
            # A kernel would play such a deal for ever.
            raise ValueError("no deal could have led to this view")
    return hands


def _can_be_filled(hands: list[int], possible: list[int], left: int) -> bool:
    """Hall's condition: no group of seats needs more cards than it could take."""
    short = [seat for seat in range(SEATS) if hands[seat].bit_count() < HAND_SIZE]
    for size in (1, 2):  # All three together need exactly the cards that are left.
        for group in combinations(short, size):
            need = sum(HAND_SIZE - hands[seat].bit_count() for seat in group)
            if need > (left & (possible[group[0]] | possible[group[-1]])).bit_count():
                return False
    return True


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
    first = row[0], row[1], row[2], row[3], row[4], row[5]
    return Bitboard(*first, row[6], row[7], row[8], row[9], row[10], row[11])
