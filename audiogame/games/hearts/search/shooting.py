"""How a player who is going for the moon rates a card."""

from math import comb

import numpy as np

from audiogame.games.hearts.model import HAND_SIZE, SEATS
from audiogame.games.hearts.search.bitboard import (
    HEARTS,
    NO_CARD,
    NOBODY,
    QUEEN,
    SPADES,
    SUITS,
    Table,
    above,
    below,
    has,
    of_suit,
    suit_of,
    tops,
    worth,
)
from audiogame.games.hearts.search.compiled import count, highest, inner
from audiogame.games.hearts.search.odds import height, lacks, outstanding, yet_to_play

SPILL = 10.0
SIDE_LOSER = 1.0
HEART_LOSER = 2.0
HOLDS = 0.5
TAKE_EARLY = 0.0
TAKE_LATE = 3.0
SPEND = 1.0
ENTRY = 0.5
LONG_SUIT = 0.1
SHOW_HEARTS = 0.5
LEAD_HIGH = 0.0
EXPOSE = 0.5
LEAD_QUEEN = 0.0
DRAW_QUEEN = 0.0
SHORTEN = 0.0


def _loses(out: int, higher: int, rounds: int) -> float:
    """The chance that a higher card is still held, once the suit has gone round so often."""
    if not 0 < higher <= out:
        return 0.0
    guarded = sum(comb(out - 1, n) * 2 ** (out - 1 - n) for n in range(rounds, out))
    return 1 - (1 - guarded / int(3 ** (out - 1))) ** higher


_SIZES = range(HAND_SIZE + 1)
_LOSES = np.array([[[_loses(o, h, r) for r in _SIZES] for h in _SIZES] for o in _SIZES])


@inner
def losers(hand: int, out: int, suit: int) -> float:
    """How many tricks the hand would lose by leading this suit from the top."""
    held, rivals = of_suit(hand, suit), count(of_suit(out, suit))
    total = 0.0
    for rounds in range(count(held)):
        card = highest(held)
        total += _LOSES[rivals, count(above(out, card)), rounds]
        held ^= 1 << card
    return total


@inner
def all_losers(table: Table, hand: int) -> float:
    total = 0.0
    for suit in range(len(SUITS)):
        total += losers(hand, outstanding(table, hand), suit)
    return total


@inner
def merit(table: Table, hand: int, card: int) -> float:
    out, kept, suit = outstanding(table, hand), hand ^ 1 << card, suit_of(card)
    takes, clean = _forecast(table, out, card)
    shed = losers(hand, out, suit) - losers(kept, out, suit)
    late = 1.0 if table.collector != NOBODY else table.plays / (SEATS * HAND_SIZE)
    total = (
        -SPILL * (1 - takes) * (1 - clean)
        + (HEART_LOSER if suit == HEARTS else SIDE_LOSER) * shed
        + takes * (TAKE_EARLY + TAKE_LATE * late)
        - SPEND * height(out, card)
    )
    if (
        not above(out, card)
        and not above(kept, card)
        and above(out, highest(below(kept, card) | 1 << suit * 16))
    ):
        total -= ENTRY
    if table.top == NO_CARD:
        total += LONG_SUIT * count(of_suit(hand, suit)) - SHOW_HEARTS * (suit == HEARTS)
        total += LEAD_HIGH * height(out, card) + LEAD_QUEEN * (card == QUEEN)
        total += DRAW_QUEEN * (suit == SPADES) * has(out, QUEEN)
        total -= EXPOSE * (of_suit(out, suit) == 0)
    else:
        total += SHORTEN * count(of_suit(hand, suit))
    return total


@inner
def _forecast(table: Table, out: int, card: int) -> tuple[float, float]:
    """The chances that the card takes the trick, and that the trick holds no point."""
    top = card if tops(table, card) else table.top
    suit = suit_of(top)
    takes = 1.0 if top == card else 0.0
    clean = 0.0 if table.pot or worth(1 << card) else 1.0
    for step in range(yet_to_play(table)):
        seat = (table.seat + step + 1) % SEATS
        void = lacks(table, seat, suit, of_suit(out, suit))
        cannot = lacks(table, seat, suit, above(out, top))
        must = lacks(table, seat, suit, below(out, top)) - void
        takes *= cannot + HOLDS * (1 - cannot - must)
        if table.plays >= SEATS:
            clean *= 1 - void
        if top > QUEEN:
            clean *= lacks(table, seat, SPADES, out & 1 << QUEEN)
    return takes, clean
