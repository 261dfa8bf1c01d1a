"""Spades in bits: a card is its place in the pack, and the table is what everyone can see."""

from collections.abc import Iterable
from typing import Annotated

from audiogame.ai.kernels import Bits, records, step
from audiogame.engine.cards import Card, Suit
from audiogame.games.spades.model import PACK, SEATS, TEAMS, TRICKS, SpadesView, spades_broken
from audiogame.games.spades.scoring import NIL

PLACE = {card: place for place, card in enumerate(PACK.cards)}
SUITS = len(PACK.suits)
LANE = (1 << TRICKS) - 1
"""One suit, moved down to the lowest bits."""
NO_BID = -1


def bits(cards: Iterable[Card]) -> Bits:
    return sum(1 << PLACE[card] for card in cards)


EVERY_CARD = bits(PACK.cards)
SPADES = bits(PACK.suits[Suit.SPADES])


class Bitboard:
    turn: int
    laid: int
    """How many cards the trick has."""
    led: Bits
    """The whole of its suit."""
    best: int
    winner: int
    unplayed: Bits
    broken: int
    tricks_left: int
    nil_tricks_help: int
    bags: Annotated[list[int], len(TEAMS)]
    bids: Annotated[list[int], SEATS]
    tricks: Annotated[list[int], SEATS]
    voids: Annotated[list[Bits], SEATS]


def tables_of(view: SpadesView) -> list[Bitboard]:
    """The table as it stands, and a second for a rollout to play on."""
    tables, board = records(Bitboard, 2), view.board
    table, trick = tables[0], board.trick
    table.turn, table.laid = board.next_seat(view.terms.opener), len(trick.plays)
    if trick.led:
        table.led = bits(PACK.suits[trick.led])
        table.winner, table.best = trick.winning.seat, PLACE[trick.winning.card]
    table.unplayed, table.broken = EVERY_CARD ^ bits(board.cards), spades_broken(board)
    table.tricks_left = TRICKS - len(board.taken)
    table.nil_tricks_help = view.terms.house.nil_tricks_help
    table.bags, table.tricks = list(view.terms.bags), list(board.tricks)
    table.bids = [view.bids.get(seat, NO_BID) for seat in range(SEATS)]
    table.voids = [sum(bits(PACK.suits[s]) for s in board.voids(seat)) for seat in range(SEATS)]
    return tables


@step
def suit_of(card: int) -> Bits:
    return LANE << card // TRICKS * TRICKS


@step
def above(card: int) -> Bits:
    """In its suit."""
    return suit_of(card) & -2 << card


@step
def below(card: int) -> Bits:
    return suit_of(card) & (1 << card) - 1


@step
def beating(card: int) -> Bits:
    return above(card) | SPADES & ~suit_of(card)


@step
def legal_cards(table: Bitboard, hand: Bits) -> Bits:
    allowed = hand & table.led if table.laid else hand if table.broken else hand & ~SPADES
    return allowed if allowed else hand


@step
def is_live_nil(table: Bitboard, seat: int) -> bool:
    return table.bids[seat] == NIL and table.tricks[seat] == 0


@step
def needs(table: Bitboard, seat: int) -> int:
    """The tricks that this seat's side lacks for its contract. Below zero, it has too many."""
    lacking = 0
    for each in (seat, seat ^ 2):
        if table.bids[each] != NIL or table.nil_tricks_help:
            lacking += table.bids[each] - table.tricks[each]
    return lacking


@step
def play(table: Bitboard, card: int) -> None:
    seat = table.turn
    if table.laid == 0:
        table.led = suit_of(card)
    elif not table.led >> card & 1:
        table.voids[seat] |= table.led
    if table.laid == 0 or beating(table.best) >> card & 1:
        table.best, table.winner = card, seat
    table.unplayed ^= 1 << card
    table.broken |= SPADES >> card & 1
    table.turn, table.laid = (seat + 1) % SEATS, (table.laid + 1) % SEATS
    if table.laid == 0:
        table.turn = table.winner
        table.tricks[table.winner] += 1
        table.tricks_left -= 1
