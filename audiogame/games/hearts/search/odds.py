"""What a player in a rollout can guess about the other hands, from the table alone."""

import numpy as np

from audiogame.bots.kernels import size, step
from audiogame.games.hearts.model import HAND_SIZE, SEATS
from audiogame.games.hearts.search.bitboard import DECK, Table, below, of_suit, suit_of

_SIZES = range(HAND_SIZE + 1)
_MISSES = np.array(
    [[(1 - 1 / rivals if rivals else 1.0) ** cards for cards in _SIZES] for rivals in range(SEATS)]
)
_SHARE = np.array([[part / whole if whole else 1.0 for part in _SIZES] for whole in _SIZES])


@step
def outstanding(table: Table, hand: int) -> int:
    return DECK & ~table.gone & ~hand


@step
def yet_to_play(table: Table) -> int:
    """How many seats play to this trick after this one."""
    return SEATS - 1 - table.plays % SEATS


@step
def still_to_follow(table: Table, suit: int) -> int:
    """How many of those seats have not shown out of the suit."""
    later = (1 << yet_to_play(table)) - 1 << table.seat + 1
    return size((later | later >> SEATS) & _holders(table, suit))


@step
def holder_lacks(table: Table, suit: int, cards: int) -> float:
    """The chance that a seat which may hold the suit has none of these outstanding cards of it."""
    chance: float = _MISSES[size(_holders(table, suit)), size(cards)]
    return chance


@step
def _holders(table: Table, suit: int) -> int:
    return ~(table.voids >> suit * SEATS | 1 << table.seat) & 0b1111


@step
def lacks(table: Table, seat: int, suit: int, cards: int) -> float:
    return holder_lacks(table, suit, cards) if _holders(table, suit) >> seat & 1 else 1.0


@step
def for_each(chance: float, seats: int) -> float:
    """The chance that it holds for every one of up to three seats. Quicker than a power."""
    return (
        (chance if seats > 0 else 1.0)
        * (chance if seats > 1 else 1.0)
        * (chance if seats > 2 else 1.0)
    )


@step
def height(out: int, card: int) -> float:
    """From 0 for a card that ducks all those still out, to 1 for one that beats them all."""
    share: float = _SHARE[size(of_suit(out, suit_of(card))), size(below(out, card))]
    return share
