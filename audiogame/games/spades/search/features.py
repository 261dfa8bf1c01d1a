"""The facts by which an imagined player rates a card. Each fact picks one row of weights.

A fact is a few small counts, as the digits of one number. All come from the table and the player's
own cards, so it cannot peek. Train again after any change here.
"""

from itertools import accumulate
from math import prod

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import Bits, has, highest, lowest, size
from audiogame.games.spades.model import SEATS, TRICKS
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bitboard import (
    ABOVE,
    BEATEN_BY,
    BELOW,
    SPADES,
    SUIT_OF,
    SUITS,
    SpadesBitboard,
    is_live_nil,
    needs,
    suit_bits,
)

Rows = tuple[int, int, int, int, int, int, int, int, int]
"""The rows that a position picks, or else those that one card of it picks."""

_DIGITS = {
    "nils": (SEATS, 3, 2, 2, 2),
    "our contract": (9, TRICKS),
    "their contract": (9, TRICKS),
    "slack": (7, 3, 3, 2),
    "spades": (6, 10, 4),
    "shares": (5, 5, 5),
    "winners": (8, 5, 2),
    "stakes": (10, 10),
    "voids in the led suit": (SEATS, 3, 3),
    "role": (SEATS, 3, 2, 4),
    "height": (7, 9, 2),
    "length": (6, 3, 2, 11),
    "top of the suit": (4, 5, 2, 2, 2, 4),
    "bottom of the suit": (5, 7, 2, 2, 2),
    "voids in the suit": (SEATS, 3, 3, 3, 2),
    "threats": (SEATS, 5, 2, 8, 2),
    "room for a nil": (8, 3, 2, 2, 2),
    "economy": (SEATS, 5, 2, 2, 2),
}
"""Each fact, with how many values each of its digits can have."""
FACTS = len(_DIGITS)
*_STARTS, ROWS = accumulate(map(prod, _DIGITS.values()), initial=0)
_OF_POSITION, _OF_CARD = tuple(_STARTS[:9]), tuple(_STARTS[9:])


@step
def position_rows(table: SpadesBitboard, hand: Bits) -> Rows:
    """The rows for the facts that hold whichever card is played."""
    me, left, out = table.turn, table.tricks_left, table.unplayed & ~hand
    after, partner, before = (me + 1) % SEATS, me ^ 2, (me + 3) % SEATS
    is_idle = table.bids[me] == NIL and not table.nil_tricks_help
    own_nil = 2 if is_live_nil(table, me) else int(is_idle)
    nils = (table.laid * 3 + own_nil) * 2 + is_live_nil(table, partner)
    nils = (nils * 2 + is_live_nil(table, after)) * 2 + is_live_nil(table, before)
    ours, theirs = max(0, needs(table, me)), max(0, needs(table, after))
    slack = _within(left - ours * (ours <= left) - theirs * (theirs <= left) + 2, 7)
    slack = ((slack * 3 + _state(ours, left)) * 3 + _state(theirs, left)) * 2 + table.bag_penalty
    spades, spades_out = size(hand & SPADES), size(out & SPADES)
    sure = size(hand & SPADES & _over(out & SPADES))
    winners = sure + max(0, spades - sure - (spades_out + 1) // 2)
    for suit in range(SUITS - 1):
        cards = suit_bits(suit)
        winners += min(2, size(hand & cards & _over(out & cards))) * (size(out & cards) > 3)
    owed = _owed(table, partner)
    stakes = min(9, table.bids[me] + table.bids[partner]) * 10
    at = _OF_POSITION
    return (
        at[0] + nils,
        at[1] + (8 if ours > left else min(ours, 7)) * TRICKS + left - 1,
        at[2] + (8 if theirs > left else min(theirs, 7)) * TRICKS + left - 1,
        at[3] + slack,
        at[4] + (min(spades, 5) * 10 + min(spades_out, 9)) * 4 + min(sure, 3),
        at[5] + (_owed(table, me) * 5 + owed) * 5 + _owed(table, after),
        at[6] + (_within(ours - winners + 3, 8) * 5 + owed) * 2 + table.bag_penalty,
        at[7] + stakes + min(9, table.bids[after] + table.bids[before]),
        at[8]
        + (table.laid * 3 + _void(table, after, table.led)) * 3
        + _void(table, partner, table.led),
    )


@step
def card_rows(table: SpadesBitboard, hand: Bits, card: int) -> Rows:
    """The rows for the facts of one card that could be played."""
    me, laid, out, suit = table.turn, table.laid, table.unplayed & ~hand, SUIT_OF[card]
    after, partner, before = (me + 1) % SEATS, me ^ 2, (me + 3) % SEATS
    held, is_spade, led = hand & suit, has(SPADES, card), table.led if laid else suit
    winners = BEATEN_BY[table.winning_card]
    wins, top, bottom = has(winners, card), highest(held), lowest(held)
    best = card if wins else table.winning_card
    is_partners = laid > 1 and table.winner == partner
    winner = 2 if laid and is_live_nil(table, table.winner) else int(is_partners)
    ends = (card == bottom) * 2 + (out & ABOVE[card] == out & ABOVE[top])
    second = 4 if top == bottom else min(3, size(out & ABOVE[highest(held ^ 1 << top)]))
    tops = (min(3, size(out & ABOVE[top])) * 5 + second) * 4 + ends
    next_up = 6 if top == bottom else min(5, size(out & BELOW[lowest(held ^ 1 << bottom)]))
    bottoms = (min(4, size(out & BELOW[bottom])) * 7 + next_up) * 4 + ends
    length = (min(6, size(held)) - 1) * 3 + min(2, size(held & BELOW[card]))
    voids = (laid * 3 + _void(table, after, suit)) * 3 + _void(table, partner, suit)
    is_trumped = SUIT_OF[best] != led
    threats = (laid * 5 + min(4, size(out & ABOVE[best]))) * 2 + (wins or is_partners)
    nil = _nil_to_come(table)
    room = min(7, size(out & BELOW[best])) * 3 + (0 if nil < 0 else 1 + (nil == partner))
    room = (room * 2 + (nil >= 0 and table.voids[nil] & led != 0)) * 2 + is_trumped
    alike = held & (winners if wins else ~winners)
    is_highest = out & ABOVE[card] == out & ABOVE[highest(alike)]
    economy = ((laid * 5 + _aim(table)) * 2 + wins) * 2 + (card == lowest(alike))
    at = _OF_CARD
    return (
        at[0] + ((laid * 3 + winner) * 2 + wins) * 4 + (suit != led) * 2 + is_spade,
        at[1]
        + (min(6, size(out & ABOVE[card])) * 9 + min(8, size(out & BELOW[card]))) * 2
        + is_spade,
        at[2] + (length * 2 + ends % 2) * 11 + min(10, size(out & suit)),
        at[3] + (tops * 2 + is_spade) * 4 + min(4, size(held)) - 1,
        at[4] + bottoms * 2 + is_spade,
        at[5] + (voids * 3 + _void(table, before, suit)) * 2 + is_spade,
        at[6] + (threats * 8 + min(7, size(out & led))) * 2 + is_trumped,
        at[7] + room * 2 + wins,
        at[8] + economy * 2 + is_highest,
    )


@step
def _within(value: int, values: int) -> int:
    return min(max(value, 0), values - 1)


@step
def _over(cards: Bits) -> Bits:
    """Every place above these cards."""
    return -1 << highest(cards) + 1


@step
def _state(needed: int, left: int) -> int:
    """0 for a contract that is made, 1 for one in doubt, and 2 for one that is set."""
    return int(needed > 0) + int(needed > left)


@step
def _owed(table: SpadesBitboard, seat: int) -> int:
    """How far a seat is from its own bid, which says how strong its cards still are."""
    return _within(table.bids[seat] - table.tricks[seat] + 1, 5)


@step
def _void(table: SpadesBitboard, seat: int, suit: Bits) -> int:
    """0 for a seat that may have the suit, 1 for one that has none and may trump, and else 2."""
    lacks = table.voids[seat] & suit != 0
    return int(lacks) + int(lacks and table.voids[seat] & SPADES != 0)


@step
def _nil_to_come(table: SpadesBitboard) -> int:
    """The first seat with a nil that holds and that has yet to play to this trick, or else -1."""
    for later in range(table.turn + 1, table.turn + SEATS - table.laid):
        if is_live_nil(table, later % SEATS):
            return later % SEATS
    return -1


@step
def _aim(table: SpadesBitboard) -> int:
    """What matters most: its own nil, its partner's, theirs, its contract, or none of those."""
    me = table.turn
    if is_live_nil(table, me) or is_live_nil(table, me ^ 2):
        return int(table.tricks[me] > 0 or table.bids[me] != NIL)
    if is_live_nil(table, me ^ 1) or is_live_nil(table, me ^ 3):
        return 2
    return 3 if needs(table, me) > 0 or not table.bag_penalty else 4
