"""The inputs of the network that rates a card. Each fact about the card picks a row of weights.

What the player inside the search notices about a card. Each fact picks a row of its network.

The weights are learned for exactly these rows. After any change here, train them again.
"""

from bisect import bisect
from typing import NamedTuple

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import NO_CARD, has, size
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.search.bitboard import (
    ALL_HEARTS,
    CLUBS,
    DECK,
    DIAMONDS,
    HEARTS,
    JACK,
    NOBODY,
    QUEEN,
    QUEEN_POINTS,
    SEVERAL,
    SPADES,
    SUITS,
    HeartsBitboard,
    above,
    below,
    jack_at_stake,
    of_suit,
    suit_of,
    tops,
    worth,
)
from audiogame.games.hearts.search.holdings import kinds_by_shape, shape

Rows = tuple[int, ...]

BLOCK = 1536
"""Rows set aside for each sort of fact."""
_GROUPS = 3
"""Clubs and diamonds are alike, so they share their rows."""
LOW_END, HIGH_END = 0, _GROUPS
RANK, PLACE, RUFF, TAKES, QUEEN_PLAY, SPADE_GUARD, TRICK, THREAT, GIFT, STAGE = range(6, 16)
JACK_GUARD, JACK_TRICK, JACK_CARD, JACK_LATE, JACK_RUFF, JACK_PRICE, BLOCKS = range(16, 23)
ROWS, PLAIN_ROWS = BLOCKS * BLOCK, JACK_GUARD * BLOCK
FACTS, PLAIN_FACTS = 24, 18
"""How many rows a card picks. All but the plain ones are `NO_ROW`, unless the jack is at stake."""
NO_ROW = -1

LEADS, TOPS, DUCKS, DISCARDS = range(4)


def _low_end(beaten: list[int], rivals: int) -> tuple[int, ...]:
    """How well a holding can duck."""
    lowest = (bisect((1, 2, 3, 5, 7), lower) for lower in beaten[:3])
    return min(len(beaten), 5), bisect((1, 2, 3, 5, 7, 9), rivals), *lowest


def _high_end(beaten: list[int], rivals: int) -> tuple[int, ...]:
    """How well it can win tricks, or be made to."""
    highest = (bisect((1, 2, 3, 5), rivals - lower) for lower in beaten[-3:])
    return min(len(beaten), 7), bisect((1, 3, 5, 7, 9), rivals), *highest


_LOW_ENDS, _HIGH_ENDS = kinds_by_shape(_low_end), kinds_by_shape(_high_end)


class Shapes(NamedTuple):
    """The `shape` of each suit of a hand, worked out once for rating all its cards."""

    clubs: int
    diamonds: int
    hearts: int
    spades: int


@step
def shapes_of(table: HeartsBitboard, hand: int) -> Shapes:
    """The shape of each suit of a hand: which of its cards still in play are held."""
    out = DECK & ~table.gone & ~hand
    return Shapes(
        shape(hand, out, CLUBS),
        shape(hand, out, DIAMONDS),
        shape(hand, out, HEARTS),
        shape(hand, out, SPADES),
    )


@step
def noticed(table: HeartsBitboard, hand: int, shapes: Shapes, card: int) -> Rows:
    """The network's inputs for playing a card: the number of a row of weights for each fact."""
    out, kept, suit = DECK & ~table.gone & ~hand, hand ^ 1 << card, suit_of(card)
    left = shape(kept, out, suit)
    clubs = left if suit == CLUBS else shapes.clubs
    diamonds = left if suit == DIAMONDS else shapes.diamonds
    hearts = left if suit == HEARTS else shapes.hearts
    spades = left if suit == SPADES else shapes.spades
    return (
        *_holding(clubs, CLUBS),
        *_holding(diamonds, DIAMONDS),
        *_holding(hearts, HEARTS),
        *_holding(spades, SPADES),
        *_in_its_suit(table, kept, out, card),
        *_about_the_queen(table, kept, out, card),
        *_in_the_trick(table, kept, out, card),
        *_about_the_jack(table, kept, out, card),
    )


@step
def _row(block: int, *facts: tuple[int, int]) -> int:
    """The row in a block for one combination of facts.

    A fact is a count, and how many counts are told apart. Any more count as the last.
    """
    row = 0
    for count, kinds in facts:
        row = row * kinds + min(count, kinds - 1)
    return block * BLOCK + row


@step
def _group(suit: int) -> int:
    return max(0, suit - DIAMONDS)


@step
def _holding(held: int, suit: int) -> tuple[int, int]:
    return (
        (LOW_END + _group(suit)) * BLOCK + _LOW_ENDS[held],
        (HIGH_END + _group(suit)) * BLOCK + _HIGH_ENDS[held],
    )


@step
def _role(table: HeartsBitboard, card: int) -> int:
    if tops(table, card):
        return LEADS if table.top == NO_CARD else TOPS
    return DUCKS if suit_of(card) == suit_of(table.top) else DISCARDS


@step
def _later(table: HeartsBitboard) -> int:
    """How many seats play to this trick after this one."""
    return SEATS - 1 - table.plays % SEATS


@step
def _later_voids(table: HeartsBitboard, suit: int) -> int:
    """How many of the seats still to play have failed to follow the suit."""
    to_come = (1 << _later(table)) - 1 << table.seat + 1
    return size((to_come | to_come >> SEATS) & table.voids >> suit * SEATS & 0b1111)


@step
def _queen(hand: int, out: int) -> int:
    """Where the queen is: 0 if gone, 1 if held, and 2 if out."""
    return has(hand, QUEEN) + 2 * has(out, QUEEN)


@step
def _in_its_suit(table: HeartsBitboard, kept: int, out: int, card: int) -> tuple[int, int]:
    role, group = (_role(table, card), 4), (_group(suit_of(card)), _GROUPS)
    lower, higher = size(below(out, card)), size(above(out, card))
    own_lower, own_higher = size(below(kept, card)), size(above(kept, card))
    return (
        _row(RANK, role, group, (lower, 10), (higher, 10)),
        _row(PLACE, role, group, (own_lower, 5), (own_higher, 4), ((lower + higher + 1) // 2, 6)),
    )


@step
def _about_the_queen(table: HeartsBitboard, kept: int, out: int, card: int) -> tuple[int, int]:
    queen, high_out = (_queen(kept, out), 3), (size(above(out, QUEEN)), 3)
    high_kept, low_kept = (size(above(kept, QUEEN)), 3), (size(below(kept, QUEEN)), 7)
    sort = _group(suit_of(card)) + (card >= QUEEN) + (card > QUEEN)
    role, covered = (_role(table, card), 4), (int(table.top > QUEEN), 2)
    return (
        _row(SPADE_GUARD, queen, high_out, high_kept, low_kept, (size(below(out, QUEEN)), 8)),
        _row(QUEEN_PLAY, queen, high_out, (sort, 5), role, covered, (_later(table), 4)),
    )


@step
def _in_the_trick(table: HeartsBitboard, kept: int, out: int, card: int) -> Rows:
    takes, later, played = int(tops(table, card)), _later(table), _role(table, card)
    top, winner = (card, table.seat) if takes else (table.top, table.winner)
    led, pot = suit_of(top), table.pot + worth(1 << card)
    voids = _later_voids(table, led)
    lower, higher = size(below(out, top)), size(above(out, top))
    hearts, with_queen = (pot % QUEEN_POINTS, 3), (pot // QUEEN_POINTS, 2)
    role, on_top, followers = (played, 4), (takes, 2), (later - voids, 4)
    queen, group = (_queen(kept, out), 3), (_group(led), _GROUPS)
    threat, trick = (_threat(table, winner), 6), table.plays // SEATS
    rivals = size(of_suit(out, led)) + 1 if takes else 0
    return (
        _row(RUFF, (later, 4), (voids, 3), (rivals, 12), queen, group),
        _row(TAKES, on_top, followers, (lower, 6), (higher, 5), hearts, with_queen),
        _row(TRICK, role, (later, 4), hearts, with_queen, ((trick + 2) // 3, 5), group),
        _row(THREAT, threat, (table.hauls, 6), role, (pot, 2), queen),
        _row(GIFT, threat, role, followers, (higher, 4), (worth(1 << card), 3)),
        _row(STAGE, (trick, 13), (size(out & ALL_HEARTS), 14), queen, on_top),
    )


@step
def _about_the_jack(table: HeartsBitboard, kept: int, out: int, card: int) -> Rows:
    if not jack_at_stake(table):
        return NO_ROW, NO_ROW, NO_ROW, NO_ROW, NO_ROW, NO_ROW
    # It is on the trick already, kept, out, or this card.
    jack = (has(kept, JACK) + 2 * has(out, JACK) + 3 * (card == JACK), 4)
    takes, diamonds = int(tops(table, card)), size(of_suit(out, DIAMONDS))
    top, pot = card if takes else table.top, table.pot + worth(1 << card)
    role, on_top, later = (_role(table, card), 4), (takes, 2), (_later(table), 4)
    high_kept, high_out = (size(above(kept, JACK)), 4), (size(above(out, JACK)), 4)
    low_kept, low_out = (size(below(kept, JACK)), 6), (size(below(out, JACK)) // 2, 4)
    higher, trick = (size(above(out, top)), 4), (table.plays // SEATS // 2, 6)
    voids, rivals = _later_voids(table, suit_of(top)), size(of_suit(out, suit_of(top)))
    masters = 0
    for suit in range(len(SUITS)):
        masters += of_suit(kept, suit) > of_suit(out, suit)
    return (
        _row(JACK_GUARD, jack, high_kept, high_out, low_kept, low_out),
        _row(JACK_TRICK, jack, role, later, higher, (_beside_the_jack(top), 4)),
        _row(JACK_CARD, jack, role, (_beside_the_jack(card), 4), high_out, (diamonds // 2, 6)),
        _row(JACK_LATE, jack, on_top, trick, (masters, 4), high_out),
        _row(JACK_RUFF, jack, role, (voids, 2), (rivals // 2, 4), (higher[0], 2), trick),
        _row(
            JACK_PRICE,
            jack,
            role,
            later,
            (pot, 2),
            (pot // QUEEN_POINTS, 2),
            (_queen(kept, out), 3),
        ),
    )


@step
def _beside_the_jack(card: int) -> int:
    """0 for a card of another suit, 1 for a lower diamond, 2 for the jack, 3 for a higher one."""
    return (suit_of(card) == DIAMONDS) * (1 + (card >= JACK) + (card > JACK))


@step
def _threat(table: HeartsBitboard, winner: int) -> int:
    """Who could still shoot the moon. If it is one other seat, how it stands in this trick."""
    if table.collector == SEVERAL:
        return 0
    if table.collector == NOBODY:
        return 1
    if table.collector == table.seat:
        return 2
    if table.collector == winner:
        return 3
    return 4 if (table.collector - table.seat) % SEATS <= _later(table) else 5
