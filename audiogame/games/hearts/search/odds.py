"""What a player in a rollout can guess about the other hands, from the table alone."""

import numpy as np

from audiogame.games.hearts.model import HAND_SIZE, SEATS
from audiogame.games.hearts.search.bitboard import DECK, Table, below, of_suit, suit_of
from audiogame.games.hearts.search.compiled import count, inner

_SIZES = range(HAND_SIZE + 1)
_MISSES = np.array(
    [[(1 - 1 / rivals if rivals else 1.0) ** cards for cards in _SIZES] for rivals in range(SEATS)]
)
_SHARE = np.array([[part / whole if whole else 1.0 for part in _SIZES] for whole in _SIZES])


@inner
def outstanding(table: Table, hand: int) -> int:
    return DECK & ~table.gone & ~hand


@inner
def yet_to_play(table: Table) -> int:
    """How many seats play to this trick after this one."""
    return SEATS - 1 - table.plays % SEATS


@inner
def lacks(table: Table, seat: int, suit: int, cards: int) -> float:
    """The chance that another seat holds none of these outstanding cards of one suit."""
    holders = ~(table.voids >> suit * SEATS | 1 << table.seat) & 0b1111
    chance: float = _MISSES[count(holders) * (holders >> seat & 1), count(cards)]
    return chance


@inner
def height(out: int, card: int) -> float:
    """From 0 for a card that ducks all those still out, to 1 for one that beats them all."""
    share: float = _SHARE[count(of_suit(out, suit_of(card))), count(below(out, card))]
    return share
