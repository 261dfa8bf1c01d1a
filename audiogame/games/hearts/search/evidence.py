"""What one seat knows for certain about the other hands, and one deal that fits it."""

from itertools import combinations
from random import Random
from typing import NamedTuple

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
)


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

    table, history = opening(plays[0].seat if plays else view.seat), []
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
