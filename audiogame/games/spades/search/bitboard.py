"""The rules of Spades on sets of bits, for kernels. A card is the place of its bit."""

from typing import Annotated

from audiogame.ai.kernels import records, step
from audiogame.ai.kernels.bitsets import NO_CARD, BitPack, Bits, has, playable
from audiogame.ai.kernels.tricks import Bitboard, lay
from audiogame.engine.cards import Suit
from audiogame.games.spades.model import PACK, SEATS, TEAMS, TRICKS, SpadesView, spades_broken
from audiogame.games.spades.scoring import NIL

PLACE = {card: place for place, card in enumerate(PACK.cards)}
SUITS = len(PACK.suits)
RANKS = (1 << TRICKS) - 1
"""Every card of one suit, moved down to the lowest bits."""
NO_BID = -1


_BIT_PACK = BitPack(PACK, PLACE)
bits = _BIT_PACK.bits
SUIT_OF, BEATEN_BY = _BIT_PACK.suit_of, _BIT_PACK.beaten_by
ABOVE, BELOW = _BIT_PACK.above, _BIT_PACK.below

EVERY_CARD = bits(PACK.cards)
SPADES = bits(PACK.suits[Suit.SPADES])


class SpadesBitboard(Bitboard):
    """The public state of a hand of Spades, as a record: its tricks, bids and bags."""

    broken: int
    """Whether a spade has been played, so that spades may be led."""
    nil_tricks_help: int
    bags: Annotated[list[int], len(TEAMS)]
    bids: Annotated[list[int], SEATS]


def tables_of(view: SpadesView) -> list[SpadesBitboard]:
    """Two bitboards for a view: the table as it stands, and a spare for rollouts to play on."""
    tables, board = records(SpadesBitboard, 2), view.board
    table, trick = tables[0], board.trick
    table.turn, table.laid = board.next_seat(view.terms.opener), len(trick.plays)
    table.seats, table.winning_card = SEATS, NO_CARD
    if trick.led:
        table.led = bits(PACK.suits[trick.led])
        table.winner, table.winning_card = trick.winning.seat, PLACE[trick.winning.card]
    table.unplayed, table.broken = EVERY_CARD ^ bits(board.cards), spades_broken(board)
    table.tricks_left = TRICKS - len(board.taken)
    table.nil_tricks_help = view.terms.house.nil_tricks_help
    table.bags, table.tricks[:SEATS] = list(view.terms.bags), list(board.tricks)
    table.bids = [view.bids.get(seat, NO_BID) for seat in range(SEATS)]
    for seat in range(SEATS):
        table.voids[seat] = sum(bits(PACK.suits[suit]) for suit in board.voids(seat))
    return tables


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
