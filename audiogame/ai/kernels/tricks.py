"""Playing tricks on sets of bits: whose turn it is, who is winning, and who has shown a void."""

from typing import Annotated

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import NO_CARD, Bits

MOST_SEATS = 6


class Bitboard:
    """The public state of a hand's tricks, as a record that kernels change in place.

    It never holds a hidden card. A game adds its own fields in a subclass, and makes them with
    `records`.
    """

    seats: int
    turn: int
    """The seat that plays next."""
    laid: int
    """How many cards the trick under way has."""
    led: Bits
    """Every card of the suit that was led, or none before the lead."""
    winning_card: int
    """The card that is winning the trick under way, or `NO_CARD` before the lead."""
    winner: int
    """The seat that played that card. Before a lead, the seat that took the last trick."""
    unplayed: Bits
    tricks_left: int
    tricks: Annotated[list[int], MOST_SEATS]
    """How many each seat has taken."""
    voids: Annotated[list[Bits], MOST_SEATS]
    """The cards that each seat is known not to hold."""


@step
def left_of(table: Bitboard, seat: int) -> int:
    """The seat that plays after this one."""
    return seat + 1 if seat + 1 < table.seats else 0


@step
def lay(table: Bitboard, card: int, suit: Bits, takes_over: bool) -> None:
    """Add a card to the trick for the seat whose turn it is, and pass the turn on.

    The game says which `suit` the card is of, and whether it `takes_over` as the winning card.
    The last card of a trick gives it to its winner, and leaves `table.laid` at 0.
    """
    seat = table.turn
    if table.laid == 0:
        table.led = suit
    elif suit != table.led:
        table.voids[seat] |= table.led
    if takes_over:
        table.winner, table.winning_card = seat, card
    table.unplayed &= ~(1 << card)
    table.laid += 1
    if table.laid < table.seats:
        table.turn = left_of(table, seat)
    else:
        table.tricks[table.winner] += 1
        table.tricks_left -= 1
        table.turn, table.laid, table.led, table.winning_card = table.winner, 0, 0, NO_CARD
