"""How an imagined player calls, goes under and cracks. It goes by Sharp's measures."""

from collections.abc import Mapping

import numpy as np

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.bitsets import Bits, lowest, singly, size
from audiogame.ai.kernels.tricks import MOST_SEATS
from audiogame.games.sheephead import calling
from audiogame.games.sheephead.bots.calling import (
    DIAMOND_WORTH,
    ENOUGH_ALONE,
    ENOUGH_TO_CRACK,
    ENOUGH_TO_RECRACK,
    EVEN_STAKES,
    GOING_UNDER,
    LONE_PICKER,
    NO_CALL,
    POINT_UNDER,
    SHORT_SUIT,
    SIDE_ACE,
    TRUMP_WORTH,
    VOID_IN_THE_CALL,
)
from audiogame.games.sheephead.search.bitboard import (
    BY_ACE,
    BY_CALLING_UP,
    CARDS,
    FAIL_ACES,
    JACKS,
    POINTS,
    SUIT_OF,
    SUITS,
    TRUMP,
    SheepheadBitboard,
    bits,
)

HIGHER_JACKS = bits(calling.HIGHER_JACKS)
_FIRST_JACK = lowest(JACKS)
_HONOURS = np.array(
    [
        sum(TRUMP_WORTH[CARDS[_FIRST_JACK + lowest(one)]] - DIAMOND_WORTH for one in singly(held))
        for held in range(1 << len(TRUMP_WORTH))
    ]
)
"""By the bits of the jacks and queens that are held: how much more than diamonds they are worth."""


def _by_size(worths: Mapping[int, int]) -> Ints:
    return np.array([worths.get(players, 0) for players in range(MOST_SEATS + 1)])


TO_GO_ALONE, TO_CRACK, TO_RECRACK = map(
    _by_size, (ENOUGH_ALONE, ENOUGH_TO_CRACK, ENOUGH_TO_RECRACK)
)


@step
def trump_worth(cards: Bits) -> int:
    """The strength of the trump in a set of cards: roughly the card points that it will bring."""
    worth: int = DIAMOND_WORTH * size(cards & TRUMP) + _HONOURS[cards >> _FIRST_JACK & 0xFF]
    return worth


@step
def suits_of(cards: Bits) -> Bits:
    """Every card of each suit that has a card in this set."""
    found = 0
    for suit in range(len(SUITS)):
        found |= SUITS[suit] if cards & SUITS[suit] else 0
    return found


@step
def callable_cards(table: SheepheadBitboard, hand: Bits, buried: Bits) -> Bits:
    """The cards that a picker with this hand and bury may call for a partner."""
    lacked = ~(hand | buried)
    if table.partner_by == BY_CALLING_UP:
        jacks = HIGHER_JACKS & lacked
        return jacks & -jacks
    if not FAIL_ACES & lacked:
        return (hand & FAIL_ACES) >> 1 & lacked  # Each 10 is one place below its ace.
    plain = FAIL_ACES & lacked & suits_of(hand)
    return plain if plain else FAIL_ACES & lacked


@step
def goes_under(called: Bits, hand: Bits) -> bool:
    """Whether calling this card means laying a card under: it is an ace of a suit not in hand."""
    return called & FAIL_ACES != 0 and called & suits_of(hand) == 0


@step
def price_of_the_call(table: SheepheadBitboard, kept: Bits, buried: Bits) -> float:
    """What a bury costs, in card points, by leaving no ace to call or only one to go under for."""
    if table.partner_by != BY_ACE:
        return 0.0
    calls = callable_cards(table, kept, buried)
    if calls and not goes_under(calls, kept):
        return 0.0
    alone: float = min(NO_CALL, max(0.0, -3.0 * call_merit(table, kept, buried, 0)))
    return min(alone, GOING_UNDER + _power(best_under(kept))) if calls else alone


@step
def call_merit(table: SheepheadBitboard, hand: Bits, buried: Bits, called: Bits) -> float:
    """How good it looks to call a card, in card points. A suit with fewer cards seen is better.

    With no card, it is how far the hand is above what it takes to go alone.
    """
    if not called:
        return float(trump_worth(hand) - TO_GO_ALONE[table.seats])
    suit = SUIT_OF[lowest(called)]
    return -SHORT_SUIT * size((hand | buried) & suit)


@step
def best_call(table: SheepheadBitboard, hand: Bits, buried: Bits) -> Bits:
    """The card that an imagined picker calls, as a set of one, or no card to go alone."""
    best, most = 0, -np.inf
    calls = 0 if call_merit(table, hand, buried, 0) > 0 else callable_cards(table, hand, buried)
    while calls:
        merit = call_merit(table, hand, buried, calls & -calls)
        if merit > most:
            best, most = calls & -calls, merit
        calls &= calls - 1
    return best


@step
def _power(card: Bits) -> float:
    return 2 * trump_worth(card) + SIDE_ACE * (card & FAIL_ACES != 0)


@step
def under_merit(card: Bits) -> float:
    """How good a card is to lay under: better for its points, and worse if it could win a trick."""
    points: int = POINTS[lowest(card)]
    return POINT_UNDER * points - _power(card)


@step
def best_under(hand: Bits) -> Bits:
    """The card of a hand that an imagined picker lays under, as a set of one."""
    best, most = 0, -np.inf
    while hand:
        merit = under_merit(hand & -hand)
        if merit > most:
            best, most = hand & -hand, merit
        hand &= hand - 1
    return best


@step
def crack_merit(table: SheepheadBitboard, seat: int, hand: Bits) -> float:
    """How good a crack looks to a seat, or a recrack to the picker. Above zero, it is made."""
    even = 0.0 if table.loss_doubles else EVEN_STAKES
    if seat == table.picker:
        return float(trump_worth(hand) - TO_RECRACK[table.seats]) + even
    lone = LONE_PICKER if table.has_called and not table.partner_card else 0.0
    void = VOID_IN_THE_CALL if table.awaited and not hand & table.awaited else 0.0
    return float(trump_worth(hand) - TO_CRACK[table.seats]) - even - lone + void
