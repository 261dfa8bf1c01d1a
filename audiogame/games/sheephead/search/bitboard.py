"""The pack and the table as kernels see them. A card is a place in the pack, and a set is bits.

No hidden card is ever on a `Bitboard`.
"""

from collections.abc import Iterable
from typing import Annotated

import numpy as np

from audiogame.ai.kernels import Bits, Ints, kernel, records, size, step
from audiogame.engine.cards import Suit
from audiogame.games.sheephead import model
from audiogame.games.sheephead.model import (
    FULL_PACK,
    HAND_SIZES,
    QUEEN_PAIRS,
    AllPass,
    SheepheadView,
)

CARDS = FULL_PACK.cards
PLACE: dict[str, int] = {card: place for place, card in enumerate(CARDS)}


def bits(cards: Iterable[str]) -> Bits:
    return sum(1 << PLACE[card] for card in cards)


def _of_rank(rank: str) -> Bits:
    return bits(card for card in CARDS if card.rank == rank)


SUITS = np.array([bits(suit) for suit in FULL_PACK.suits.values()])
SUIT_OF = np.array([list(FULL_PACK.suits).index(FULL_PACK.suit(card)) for card in CARDS])
TRUMP_SUIT = list(FULL_PACK.suits).index(Suit.TRUMP)
TRUMP = bits(FULL_PACK.suits[Suit.TRUMP])
JACK = bits([model.JACK])
ACES, TENS, KINGS, QUEENS, JACKS = map(_of_rank, "ATKQJ")

POINTS = np.array([FULL_PACK.points([card]) for card in CARDS])
BEATEN_BY = np.array([bits(c for c in CARDS if FULL_PACK.beats(c, card)) for card in CARDS])
ABOVE = BEATEN_BY & SUITS[SUIT_OF]
"""The higher cards of a card's own suit."""


@step
def points_in(cards: Bits) -> int:
    return (
        11 * size(cards & ACES)
        + 10 * size(cards & TENS)
        + 4 * size(cards & KINGS)
        + 3 * size(cards & QUEENS)
        + 2 * size(cards & JACKS)
    )


@step
def first_pair(cards: Bits) -> Bits:
    """The two lowest cards, or none if there are not two."""
    rest = cards & (cards - 1)
    return (cards & -cards) | (rest & -rest) if rest else 0


@step
def next_pair(cards: Bits, pair: Bits) -> Bits:
    """In the order of `itertools.combinations`, with none after the last."""
    first, second = pair & -pair, pair & (pair - 1)
    later = cards & -(second << 1)
    return first | (later & -later) if later else first_pair(cards & -(first << 1))


MOST_SEATS = max(HAND_SIZES)
NOBODY = -1

Deal = Ints
"""Each seat's cards as play begins, and then the two that lie face down: blind or bury."""


class Bitboard:
    seats: int
    opener: int
    has_partners: int
    redeals: int
    """Whether a hand that everyone passes is thrown in."""
    doubled: int
    doubling_queens: Bits
    picker: int
    """NOBODY until somebody picks, and in a leaster."""
    passes: int
    showed_jack: int
    unplayed: Bits
    tricks_left: int
    turn: int
    yet_to_play: int
    """How many seats play to this trick after the one whose turn it is."""
    led: int
    winner: int
    winning_card: int
    trick_points: int
    points: Annotated[list[int], MOST_SEATS]
    tricks: Annotated[list[int], MOST_SEATS]
    voids: Annotated[list[Bits], MOST_SEATS]
    tells: Annotated[list[float], MOST_SEATS]
    """How much each seat has played like the picker's partner."""


def history_of(view: SheepheadView) -> list[Bitboard]:
    """The table before each card that has been played, and then as it is now."""
    terms, played = view.terms, view.board.cards
    history = records(Bitboard, len(played) + 1)
    table = history[0]
    table.seats = terms.players
    table.opener = table.turn = terms.opener
    table.has_partners = terms.has_partners
    table.redeals = terms.house.all_pass is AllPass.REDEAL
    table.doubled = terms.doubled_by_redeal
    table.doubling_queens = sum(bits(QUEEN_PAIRS.get(doubler, ())) for doubler in terms.doublers)
    table.picker = NOBODY if view.picker is None else view.picker
    table.passes = len(view.declined)
    table.showed_jack = NOBODY
    table.unplayed = bits(view.pack.cards)
    table.tricks_left = terms.hand_size
    table.yet_to_play = terms.players - 1
    table.tells = [1.0] * MOST_SEATS
    for place, card in enumerate(played):
        _advance(history, place, PLACE[card])
    return history


@step
def left_of(table: Bitboard, seat: int) -> int:
    return seat + 1 if seat + 1 < table.seats else 0


@step
def is_lead(table: Bitboard) -> bool:
    return table.yet_to_play == table.seats - 1


@step
def has_passed(table: Bitboard, seat: int) -> bool:
    return (seat - table.opener) % table.seats < table.passes


@step
def legal_cards(table: Bitboard, hand: Bits) -> Bits:
    following: Bits = hand & SUITS[table.led]
    return following if following and not is_lead(table) else hand


@step
def takes_over(table: Bitboard, card: int) -> bool:
    return is_lead(table) or bool(BEATEN_BY[table.winning_card] >> card & 1)


@step
def play(table: Bitboard, card: int) -> None:
    seat = table.turn
    table.tells[seat] *= _tell(table, card)
    if is_lead(table):
        table.led = SUIT_OF[card]
    elif SUIT_OF[card] != table.led:
        table.voids[seat] |= SUITS[table.led]
    if takes_over(table, card):
        table.winner, table.winning_card = seat, card
    if 1 << card == JACK:
        table.showed_jack = seat
    table.unplayed &= ~(1 << card)
    table.trick_points += POINTS[card]
    if table.yet_to_play:
        table.yet_to_play -= 1
        table.turn = left_of(table, seat)
    else:
        _gather(table)


@step
def _gather(table: Bitboard) -> None:
    table.points[table.winner] += table.trick_points
    table.tricks[table.winner] += 1
    table.trick_points = 0
    table.tricks_left -= 1
    table.turn = table.winner
    table.yet_to_play = table.seats - 1


# How many times likelier an imagined player thinks the partner is to do each thing than another.
LEADS_TRUMP = 6.0
LEADS_FAIL = 0.2
FEEDS_THE_PICKER = 3.0
OVERTAKES_THE_PICKER = 0.4


@step
def _tell(table: Bitboard, card: int) -> float:
    if table.turn == table.picker:
        return 1.0
    if is_lead(table):
        return LEADS_TRUMP if TRUMP >> card & 1 else LEADS_FAIL
    if table.winner != table.picker:
        return 1.0
    if takes_over(table, card):
        return OVERTAKES_THE_PICKER
    return FEEDS_THE_PICKER if (ACES | TENS) >> card & 1 else 1.0


@kernel
def _advance(history: list[Bitboard], place: int, card: int) -> None:
    history[place + 1] = history[place]
    play(history[place + 1], card)
