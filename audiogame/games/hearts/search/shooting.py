"""How a player who is going for the moon rates a card."""

from functools import cache
from math import comb

from audiogame.bots.kernels import size, step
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
    of_suit,
    suit_of,
    taken,
    tops,
    worth,
)
from audiogame.games.hearts.search.holdings import by_shape, shape
from audiogame.games.hearts.search.odds import (
    for_each,
    height,
    holder_lacks,
    outstanding,
    still_to_follow,
    yet_to_play,
)

# Fitted by playing strong hands out against ducking players, and keeping what scored best.
SPILL = 17.0
"""What it costs to let a point go to someone else."""
KEEP_CONTROL = 5.5
"""What a trick is worth once points have begun to fall."""
HIGH_CARD = 1.7
"""What it costs to part with the highest card of a suit, against the lowest."""
LAST_GUARD = 1.4
"""And on top, when it leaves losers behind in that suit."""
SHED_LOSER = 1.4
WEAK_SUIT_FIRST = 1.7
"""A lead is better for each loser in its suit: lose them while the others still follow."""
FRESH_SUIT = 0.2
"""A lead is worse for each card of its suit that is still out."""
HEART_LEAD = 1.8
"""What it costs to lead a heart, which gives the plan away."""
OVERTAKES = 0.65
"""How often a seat that could either duck or win the trick wins it."""
TEMPTING_LOSERS = 1.0
LOSERS_PER_POINT = 0.15
"""With more points already taken there is less to lose, so a weaker hand will try."""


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


_LOSERS = by_shape(_losers)


@step
def losers(hand: int, out: int, suit: int) -> float:
    """How many tricks the hand would lose by leading this suit from the top."""
    tricks: float = _LOSERS[shape(hand, out, suit)]
    return tricks


@step
def all_losers(hand: int, out: int) -> float:
    total = 0.0
    for suit in range(len(SUITS)):
        total += losers(hand, out, suit)
    return total


@step
def tempted(table: Table, hand: int) -> bool:
    """Whether a player who has taken all the points so far should go on to take the rest."""
    if table.collector != table.seat:
        return False
    weakness = all_losers(hand, outstanding(table, hand))
    return weakness < TEMPTING_LOSERS + LOSERS_PER_POINT * taken(table, table.seat)


@step
def merit(table: Table, hand: int, card: int) -> float:
    out, suit = outstanding(table, hand), suit_of(card)
    takes, clean = _forecast(table, out, card)
    urgency = 1.0 if table.collector != NOBODY else table.plays / (SEATS * HAND_SIZE)
    total = KEEP_CONTROL * urgency * takes - SPILL * (1 - takes) * (1 - clean)
    total -= HIGH_CARD * height(out, card)
    now, left = losers(hand, out, suit), losers(hand ^ 1 << card, out, suit)
    if not above(out, card):
        total -= LAST_GUARD * min(1.0, left)
    if table.top != NO_CARD:
        return total + SHED_LOSER * (now - left)
    total += WEAK_SUIT_FIRST * now - FRESH_SUIT * size(of_suit(out, suit))
    return total - HEART_LEAD * (suit == HEARTS)


@step
def _forecast(table: Table, out: int, card: int) -> tuple[float, float]:
    """The chances that the card takes the trick, and that the trick holds no point."""
    top = card if tops(table, card) else table.top
    suit = suit_of(top)
    followers = still_to_follow(table, suit)
    void = holder_lacks(table, suit, of_suit(out, suit))
    cannot_win = holder_lacks(table, suit, above(out, top))
    must_win = holder_lacks(table, suit, below(out, top)) - void
    stays_under = 1 - must_win - OVERTAKES * (1 - cannot_win - must_win)
    takes = for_each(stays_under, followers) if top == card else 0.0
    if table.pot or worth(1 << card):
        return takes, 0.0
    if table.plays < SEATS:
        return takes, 1.0
    if followers < yet_to_play(table):
        return takes, 0.0
    harmless = 1 - void
    if top > QUEEN:
        harmless *= holder_lacks(table, SPADES, out & 1 << QUEEN)
    return takes, for_each(harmless, followers)
