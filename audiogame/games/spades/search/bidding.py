"""How an imagined player bids: by Sharp's count, looked up suit by suit."""

from itertools import product

import numpy as np

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, size
from audiogame.games.spades.bots import bidding as sharp
from audiogame.games.spades.model import TRICKS
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bitboard import RANKS, SUITS, SpadesBitboard

_HOLDINGS = [[rank for rank in range(TRICKS) if lane >> rank & 1] for lane in range(RANKS + 1)]
_SIDE_TRICKS = np.array([sharp.side_tricks(ranks) for ranks in _HOLDINGS], np.float32)
_SPADE_TRICKS, _SPARE = np.array([sharp.spade_tricks(r) for r in _HOLDINGS], np.float32).T.copy()
_SIDE_SAFETY = np.array([sharp.side_safety(ranks) for ranks in _HOLDINGS], np.float32)
_SPADE_SAFETY = np.array([sharp.spade_safety(ranks) for ranks in _HOLDINGS], np.float32)
_LONG = len(sharp.TRUMPING)
_TRUMPING = np.array(
    [sharp.trumping_tricks(n, lengths) for n, *lengths in product(range(_LONG + 1), repeat=SUITS)]
)
"""By the spare spades and then each side suit's length, as the digits of one number."""
_WITH_A_VOID, _NIL_CHANCE = sharp.NIL_WITH_A_VOID, sharp.NIL_CHANCE

SPREAD = 0.7
"""In tricks: how far a real player's bid usually is from the count."""
ODD = 0.002
"""The least likelihood of any bid, since a person may bid anything."""


@step
def judged(hand: Bits) -> tuple[float, float]:
    """Count a hand as Sharp does: the tricks that it should take, and its chance of a nil."""
    spades = hand >> (SUITS - 1) * TRICKS
    tricks, safety, shape = float(_SPADE_TRICKS[spades]), 1.0, int(_SPARE[spades])
    shrunk = 1.0
    for suit in range(SUITS - 1):
        held = hand >> suit * TRICKS & RANKS
        tricks += _SIDE_TRICKS[held]
        safety *= _SIDE_SAFETY[held]
        shape = shape * (_LONG + 1) + min(size(held), _LONG)
        shrunk = shrunk if held else _WITH_A_VOID
    return tricks + _TRUMPING[shape], (1 - (1 - safety) * shrunk) * _SPADE_SAFETY[spades]


@step
def choose_bid(table: SpadesBitboard, seat: int, hand: Bits) -> int:
    """The bid that an imagined player makes with this hand, given its partner's bid so far."""
    tricks, chance = judged(hand)
    partner = table.bids[seat ^ 2]
    if chance > _NIL_CHANCE and partner != NIL:
        return NIL
    return min(max(1, int(tricks + 0.35)), TRICKS - max(0, partner))


@step
def likelihood(hand: Bits, bid: int) -> float:
    """How likely a player who was dealt this hand is to make this bid, as a relative weight."""
    tricks, chance = judged(hand)
    for_nil = min(1.0, chance / (_NIL_CHANCE + 0.1)) ** 4
    if bid == NIL:
        return for_nil + ODD * (chance + ODD)
    miss = (bid - max(1.0, tricks - 0.2)) / SPREAD
    near: float = (1 + miss * miss / 8) ** -4.5
    return (1 - 0.9 * for_nil) * near + ODD
