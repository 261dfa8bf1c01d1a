"""The rules of Spades on sets of bits, for kernels. A card is the place of its bit."""

from collections.abc import Iterable
from typing import Annotated

from audiogame.ai.kernels import records, step
from audiogame.ai.kernels.bitsets import NO_CARD, BitPack, Bits, has, playable
from audiogame.ai.kernels.tricks import Bitboard, lay
from audiogame.engine.cards import PRINTED_SUITS, Card, Pack, Suit
from audiogame.games.spades.house import PACKS, Trumps
from audiogame.games.spades.model import SEATS, TEAMS, TRICKS, SpadesView, spades_broken
from audiogame.games.spades.scoring import NIL

SUITS = len(PRINTED_SUITS)
LANE = TRICKS
"""A suit's cards start this many places above those of the last. Spades, on top, may be more."""
NO_BID = -1


def place(pack: Pack, card: str) -> int:
    """The place of a card's bit. In every pack, a higher place in one suit is a higher card."""
    return PRINTED_SUITS.index(pack.suit(Card(card))) * LANE + pack.strength(Card(card))


def bits(pack: Pack, cards: Iterable[str]) -> Bits:
    """These cards as a set of bits."""
    return sum(1 << place(pack, card) for card in cards)


_WIDEST = Pack(
    {**PACKS[Trumps.ACE].suits, Suit.SPADES: PACKS[Trumps.JOKERS_DEUCES].suits[Suit.SPADES]},
    {},
    Suit.SPADES,
)
"""Has a card at every place that any pack uses, so that all packs share its tables."""
_BIT_PACK = BitPack(_WIDEST, {card: place(_WIDEST, card) for card in _WIDEST.cards})
SUIT_OF, BEATEN_BY = _BIT_PACK.suit_of, _BIT_PACK.beaten_by
ABOVE, BELOW = _BIT_PACK.above, _BIT_PACK.below

EVERY_CARD = bits(_WIDEST, _WIDEST.cards)
SPADES = bits(_WIDEST, _WIDEST.suits[Suit.SPADES])


class SpadesBitboard(Bitboard):
    """The public state of a hand of Spades, as a record: its house rules, tricks, bids and bags."""

    broken: int
    """Whether a spade has been played, so that spades may be led."""
    nil_tricks_help: int
    bag_penalty: int
    minimum_bid: int
    exchanges: Annotated[list[int], 2]
    """Whether a plain nil brings an exchange, and whether a blind one does."""
    bags: Annotated[list[int], len(TEAMS)]
    bids: Annotated[list[int], SEATS]
    blind: Annotated[list[int], SEATS]
    """Whether each seat's bid is a blind nil."""
    has_given: Annotated[list[int], SEATS]
    """Whether each seat has given its partner two cards."""


def tables_of(view: SpadesView) -> list[SpadesBitboard]:
    """Two bitboards for a view: the table as it stands, and a spare for rollouts to play on."""
    tables, board, pack, house = records(SpadesBitboard, 2), view.board, view.pack, view.house
    table, trick, seats = tables[0], board.trick, range(SEATS)
    table.turn, table.laid = board.next_seat(view.terms.opener), len(trick.plays)
    table.seats, table.winning_card = SEATS, NO_CARD
    if trick.led:
        table.led = SUIT_OF[place(pack, trick.cards[0])]
        table.winner, table.winning_card = trick.winning.seat, place(pack, trick.winning.card)
    table.unplayed = bits(pack, pack.cards) ^ bits(pack, board.cards)
    table.broken, table.tricks_left = spades_broken(board), TRICKS - len(board.taken)
    table.nil_tricks_help, table.bag_penalty = house.nil_tricks_help, house.bag_penalty
    table.minimum_bid = house.minimum_bid
    table.exchanges = [house.has_exchange(is_blind) for is_blind in (False, True)]
    table.bags, table.tricks[:SEATS] = list(view.terms.bags), list(board.tricks)
    table.bids = [view.bids.get(seat, NO_BID) for seat in seats]
    table.blind = [seat in view.blind for seat in seats]
    table.has_given = [
        seat in view.exchanged
        or seat ^ 2 in view.exchanged
        or (seat == view.partner and bool(view.got))
        for seat in seats
    ]
    for seat in seats:
        table.voids[seat] = sum(suit_bits(PRINTED_SUITS.index(s)) for s in board.voids(seat))
    return tables


@step
def suit_bits(suit: int) -> Bits:
    """Every card of a suit, which is numbered from 0 for clubs."""
    return SUIT_OF[suit * LANE]


@step
def legal_cards(table: SpadesBitboard, hand: Bits) -> Bits:
    """The cards of a hand that may be played now."""
    return playable(hand, table.led if table.laid else EVERY_CARD if table.broken else ~SPADES)


@step
def is_live_nil(table: SpadesBitboard, seat: int) -> bool:
    """Whether a seat has bid nil, and has taken no trick yet."""
    return table.bids[seat] == NIL and table.tricks[seat] == 0


@step
def needs(table: SpadesBitboard, seat: int) -> int:
    """How many more tricks this seat's side needs for its contract. Below zero, it has too many."""
    lacking = 0
    for each in (seat, seat ^ 2):
        if table.bids[each] != NIL or table.nil_tricks_help:
            lacking += table.bids[each] - table.tricks[each]
    return lacking


@step
def play(table: SpadesBitboard, card: int) -> None:
    """Play a card for the seat whose turn it is, changing the table in place."""
    table.broken |= has(SPADES, card)
    lay(table, card, SUIT_OF[card], has(BEATEN_BY[table.winning_card], card) != 0)
