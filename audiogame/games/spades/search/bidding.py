"""How an imagined player bids and exchanges cards: by Sharp's count, looked up suit by suit."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, highest, lowest, size
from audiogame.engine.cards import Suit
from audiogame.games.spades.bots import bidding as sharp
from audiogame.games.spades.house import PACKS, Trumps
from audiogame.games.spades.model import SIDE_SUITS, SWAPPED, TRICKS
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bitboard import (
    LANE,
    NO_BID,
    SPADES,
    SUITS,
    SpadesBitboard,
    suit_bits,
)

Counts = NDArray[np.float32]
"""For each holding in each suit of one pack: its tricks, its safety, and any spare spades."""

_LONG = len(sharp.TRUMPING)
_TRUMPING = np.array(
    [sharp.trumping_tricks(n, lengths) for n, *lengths in product(range(_LONG + 1), repeat=SUITS)]
)
"""By the spare spades and then each side suit's length, as the digits of one number."""
_WITH_A_VOID, _EXCHANGE_RISK = sharp.NIL_WITH_A_VOID, sharp.EXCHANGE_RISK

NIL_CHANCE = 0.55
"""The least chance of success at which an imagined player bids nil."""
NIL_UNDER_A_MINIMUM = 0.12
"""How much surer a first bid of nil must be, where the partner must then bid the minimum alone."""
SPREAD = 0.7
"""In tricks: how far a real player's bid usually is from the count."""
ODD = 0.002
"""The least likelihood of any bid, since a person may bid anything."""


@cache
def counts_for(trumps: Trumps) -> Counts:
    """Sharp's judgement of every holding in this pack. It is worked out when first needed."""
    suits = PACKS[trumps].suits
    spades = len(suits[Suit.SPADES])
    rows = [
        (tricks, sharp.spade_safety(ranks, spades), min(spare, _LONG))
        for ranks in _holdings(spades)
        for tricks, spare in [sharp.spade_tricks(ranks, spades)]
    ]
    sides = (_side_counts(len(suits[suit])) for suit in SIDE_SUITS)
    return np.vstack([*sides, np.array(rows, np.float32)])


@cache
def _side_counts(cards: int) -> Counts:
    rows = [(sharp.side_tricks(r, cards), sharp.side_safety(r, cards), 0) for r in _holdings(cards)]
    return np.resize(np.array(rows, np.float32), (1 << LANE, 3))


def _holdings(cards: int) -> list[tuple[int, ...]]:
    """Every holding in a suit of so many cards, in the order of their bits."""
    holdings: list[tuple[int, ...]] = [()]
    for rank in range(cards):
        holdings += [(*lower, rank) for lower in holdings]
    return holdings


@step
def judged(counts: Counts, hand: Bits) -> tuple[float, float]:
    """Count a hand as Sharp does: the tricks that it should take, and its chance of a nil."""
    spades = ((SUITS - 1) << LANE) + (hand >> (SUITS - 1) * LANE)
    tricks, safety, shape = float(counts[spades, 0]), 1.0, int(counts[spades, 2])
    shrunk = 1.0
    for suit in range(SUITS - 1):
        held = (hand & suit_bits(suit)) >> suit * LANE
        tricks += counts[(suit << LANE) + held, 0]
        safety *= counts[(suit << LANE) + held, 1]
        shape = shape * (_LONG + 1) + min(size(held), _LONG)
        shrunk = shrunk if held else _WITH_A_VOID
    return tricks + _TRUMPING[shape], (1 - (1 - safety) * shrunk) * counts[spades, 1]


@step
def choose_bid(counts: Counts, table: SpadesBitboard, seat: int, hand: Bits) -> int:
    """The bid that an imagined player makes with this hand, given its partner's bid so far."""
    tricks, chance = judged(counts, hand)
    partner = table.bids[seat ^ 2]
    if table.exchanges[0]:
        chance = _after_an_exchange(counts, hand)
    if table.minimum_bid and partner == NO_BID:
        chance -= NIL_UNDER_A_MINIMUM
    least = 0 if partner == NO_BID else table.minimum_bid - partner
    if chance > NIL_CHANCE and partner != NIL and least <= 0:
        return NIL
    return min(max(1, least, int(tricks + 0.35)), TRICKS - max(0, partner))


@step
def _after_an_exchange(counts: Counts, hand: Bits) -> float:
    return _EXCHANGE_RISK * judged(counts, hand ^ gift_from_a_nil(counts, hand))[1]


@step
def gift_from_a_nil(counts: Counts, hand: Bits) -> Bits:
    """The two cards that an imagined nil gives away: each the one whose loss helps most."""
    kept = hand
    for _card in range(SWAPPED):
        worst, most = 0, -1.0
        for suit in range(SUITS):
            held = kept & suit_bits(suit)
            if held:
                card = highest(held)
                safety = judged(counts, kept ^ 1 << card)[1] + (card - suit * LANE) / 1000
                if safety > most:
                    worst, most = card, safety
        kept ^= 1 << worst
    return hand ^ kept


@step
def gift_to_a_nil(hand: Bits) -> Bits:
    """The two cards that an imagined partner gives back: its lowest, and spades if it must."""
    kept = hand
    for _card in range(SWAPPED):
        safest, least = 0, 1e9
        for suit in range(SUITS):
            held = kept & suit_bits(suit)
            if held:
                card = lowest(held)
                risk = card - suit * LANE + 6 * (held & SPADES != 0) + size(held) / 4
                if risk < least:
                    safest, least = card, risk
        kept ^= 1 << safest
    return hand ^ kept


AS_DEALT, MAY_EXCHANGE, AFTER_EXCHANGE, BLIND_AFTER_EXCHANGE = range(4)
"""How a hand that is judged stands to its bid. The second is as dealt, where any nil exchanges."""


@step
def likelihood(counts: Counts, hand: Bits, bid: int, least: int, kind: int) -> float:
    """How likely a player with this hand is to have made this bid, as a relative weight.

    `least` is the lowest bid that the rules left them, which any weaker hand makes too.
    """
    tricks, chance = judged(counts, hand)
    if kind == BLIND_AFTER_EXCHANGE:
        return chance + 0.06
    if kind == MAY_EXCHANGE:
        chance = _after_an_exchange(counts, hand)
    for_nil = min(1.0, chance / (NIL_CHANCE + 0.1)) ** 4 if least == 0 else 0.0
    if bid == NIL:
        return for_nil + ODD * (chance + ODD)
    expected = tricks - (0.9 if kind == AFTER_EXCHANGE else 0.2)
    miss = (bid - max(1.0, least, expected)) / SPREAD
    near: float = (1 + miss * miss / 8) ** -4.5
    return (1 - 0.9 * for_nil) * near + ODD
