"""The inputs of the network that is Sharp's experience. Each fact picks a row of its weights.

The search compiles these functions, so they stay plain. The weights are learned for exactly these
rows. After any change here, train them again.
"""

from typing import NamedTuple

BLOCK = 1024
"""Rows set aside for each fact."""
FACTS = 12
NO_TRUMP = 6
"""In place of a count of higher trump, for a trump that the hand does not have."""
PICKER, LONE_PICKER, PARTNER, OPPONENT = range(4)


class Standpoint(NamedTuple):
    """How a picked hand stands for the seat on turn, whichever card it plays.

    A figure for a side counts each seat by the chance that it is on that side.
    """

    role: int
    seats: int
    later: int
    """How many seats play to this trick after this one."""
    picker_in: int
    """How many turns from now the picker plays to this trick, or 0 if the picker will not."""
    knows_the_sides: bool
    friend_is_winning: float
    trick_points: int
    tricks_left: int
    trump_held: int
    trump_out: int
    foes_with_trump: float
    """How many of the other side have not failed to follow trump."""
    our_points: float
    their_points: float
    our_tricks: float
    their_tricks: float


class Candidate(NamedTuple):
    """One legal card, as the seat on turn sees it, and the hand that it would leave."""

    is_trump: bool
    points: int
    is_partners_card: bool
    is_of_the_called_suit: bool
    higher: int
    """How many cards of its suit that outrank it are still out."""
    suit_held: int
    suit_out: int
    picker_is_void: bool
    takes_over: bool
    ours: float
    """The chance that the trick ends on this side."""
    above_best_trump: int
    """How many higher trump are out, for the best trump that is kept."""
    above_next_trump: int
    fail_winners_kept: int
    rich_kept: int
    """How many aces and 10s are kept."""


def row_of(block: int, *facts: tuple[int, int]) -> int:
    """The row in a block for one combination of facts.

    A fact is a count, and how many counts are told apart. Any more count as the last.
    """
    row = 0
    for count, kinds in facts:
        row = row * kinds + (count if count < kinds else kinds - 1)
    return block * BLOCK + row


def rounded_down(figure: float) -> int:
    """A figure's whole part, such that an error in its last bits does not change it."""
    return int(figure + 1e-6)


def rows_of(at: Standpoint, card: Candidate) -> tuple[int, ...]:
    """The network's inputs for playing a card: the number of a row of weights for each fact."""
    leads, later = int(at.later == at.seats - 1), at.later
    part, side = (2 * at.role + leads, 8), (int(at.role == OPPONENT), 2)
    trump, takes = (int(card.is_trump), 2), (int(card.takes_over), 2)
    sort = (3 * card.is_trump + (card.points > 0) + (card.points >= 10), 6)
    pot, left = at.trick_points + card.points, at.tricks_left - 2
    ours, roughly_ours = (rounded_down(8 * card.ours), 8), (rounded_down(4 * card.ours), 4)
    winning = (4 if leads else rounded_down(3 * at.friend_is_winning + 0.5), 5)
    best_kept, next_kept = (card.above_best_trump, 7), (card.above_next_trump, 7)
    foes = (rounded_down(2 * at.foes_with_trump), 6)
    length = (0 if card.is_trump else card.suit_held, 4)
    picker = (1 + card.picker_is_void if at.picker_in else 0, 3)
    called, rivals = (int(card.is_of_the_called_suit), 2), (card.suit_out, 7)
    our_tens, their_tens = (
        (rounded_down((at.our_points + pot) / 10), 10),
        (rounded_down((at.their_points + pot) / 10), 10),
    )
    our_tricks, their_tricks = (
        rounded_down(at.our_tricks + 0.3),
        rounded_down(at.their_tricks + 0.3),
    )
    sides = (int(at.knows_the_sides) + card.is_partners_card, 3)
    losers = at.tricks_left - 1 - at.trump_held + card.is_trump - card.fail_winners_kept
    winners, rich = (card.fail_winners_kept, 3), (card.rich_kept, 3)
    return (
        row_of(0, part, sort, (card.higher, 8)),
        row_of(1, part, trump, (at.trump_held, 7), (left, 7)),
        row_of(2, part, trump, best_kept, next_kept),
        row_of(3, part, trump, (at.trump_out, 10), foes),
        row_of(4, side, (leads, 2), takes, ours, (pot // 5, 8)),
        row_of(5, side, sort, takes, ours, (later, 5)),
        row_of(6, (at.role, 4), trump, takes, winning, (at.picker_in, 6)),
        row_of(7, side, (leads, 2), length, rivals, picker, called),
        row_of(8, (at.role, 4), our_tens, (our_tricks, 2), roughly_ours, (later, 3)),
        row_of(9, (at.role, 4), their_tens, (their_tricks, 2), roughly_ours, (later, 3)),
        row_of(10, part, sort, (at.seats - 3, 4), sides),
        row_of(11, side, takes, winners, (losers, 4), rich, (at.trump_out, 5)),
    )
