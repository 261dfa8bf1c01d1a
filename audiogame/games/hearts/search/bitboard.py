"""The rules of Hearts on sets of bits, for kernels. A card is the place of its bit."""

from typing import NamedTuple

from audiogame.ai.kernels import step
from audiogame.ai.kernels.bitsets import NO_CARD, BitPack, has, playable, size
from audiogame.games.hearts import model
from audiogame.games.hearts.model import ALL_POINTS, JACK_POINTS, PACK, SEATS, House, Moon

CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = (0, 1, 2, 3)
LANE = 16
"""Bits set aside for each suit. Thirteen are used, the 2 lowest."""
RANKS = (1 << 13) - 1

PLACE = {
    card: suit * LANE + rank
    for suit, members in enumerate(PACK.suits.values())
    for rank, card in enumerate(members)
}


_BIT_PACK = BitPack(PACK, PLACE)
bits = _BIT_PACK.bits
_BEATEN_BY, _ABOVE, _BELOW = _BIT_PACK.beaten_by, _BIT_PACK.above, _BIT_PACK.below

DECK = bits(PACK.cards)
POINT_CARDS = bits(PACK.values)
ALL_HEARTS = RANKS << HEARTS * LANE
QUEEN = PLACE[model.QUEEN]
QUEEN_POINTS = PACK.values[model.QUEEN]
JACK = PLACE[model.JACK]
TWO_OF_CLUBS = PLACE[model.TWO_OF_CLUBS]
NOBODY, SEVERAL = -1, -2

CLASSIC, JACK_COUNTS, QUEEN_BREAKS, FIRST_TRICK_POINTS, MOON_SUBTRACTS = 0, 1, 2, 4, 8


def house_bits(house: House) -> int:
    """The house rules that bear on the play, packed into an integer with a bit for each."""
    rules = {
        JACK_COUNTS: house.jack_of_diamonds,
        QUEEN_BREAKS: house.queen_breaks_hearts,
        FIRST_TRICK_POINTS: house.first_trick_points,
        MOON_SUBTRACTS: house.moon is Moon.SUBTRACT,
    }
    return sum(bit for bit, is_on in rules.items() if is_on)


class HeartsBitboard(NamedTuple):
    """The public state of a hand of Hearts, in integers. It never holds a hidden card.

    A player in a rollout is given this and its own hand, no more. Unlike the other games'
    `Bitboard` it is a value that never changes, because the evidence and the training branch from
    earlier tables, and a kernel cannot allocate a copy.
    """

    seat: int
    """Who plays next."""
    plays: int
    """How many cards have been played."""
    gone: int
    """The cards that have been played."""
    voids: int
    """Four bits a suit: the seats that have failed to follow it."""
    top: int
    """The card that is winning the trick under way."""
    winner: int
    pot: int
    """The points in the trick under way."""
    points: int
    """The points that each seat has taken, in eight bits a seat. These and the pot omit the jack.
    """
    collector: int
    """Who has taken points: `NOBODY`, one seat, or `SEVERAL`."""
    hauls: int
    """How many finished tricks held points."""
    jack: int
    """The seat that has taken the jack of diamonds, if that counts."""
    house: int
    """The house rules, as `house_bits` gives them."""


@step
def opening(leader: int, house: int) -> HeartsBitboard:
    """The table before the first card is led."""
    return HeartsBitboard(leader, 0, 0, 0, NO_CARD, NOBODY, 0, 0, NOBODY, 0, NOBODY, house)


@step
def suit_of(card: int) -> int:
    """The number of a card's suit, from 0 for clubs to 3 for spades."""
    return card // LANE


@step
def of_suit(cards: int, suit: int) -> int:
    """The cards of a set that are of one suit."""
    return cards & RANKS << suit * LANE


@step
def below(cards: int, card: int) -> int:
    """The cards of a set that are of a card's suit, and lower than it."""
    return cards & _BELOW[card]


@step
def above(cards: int, card: int) -> int:
    """The cards of a set that are of a card's suit, and higher than it."""
    return cards & _ABOVE[card]


@step
def worth(cards: int) -> int:
    """The penalty points in a set of cards: its hearts, and the queen of spades."""
    return size(cards & ALL_HEARTS) + QUEEN_POINTS * has(cards, QUEEN)


@step
def jack_at_stake(table: HeartsBitboard) -> bool:
    """Whether the jack of diamonds counts in this house, and has yet to be taken."""
    return (table.house & JACK_COUNTS != 0) & (table.jack == NOBODY)


@step
def legal(table: HeartsBitboard, hand: int) -> int:
    """The cards of a hand that may be played now."""
    if table.plays == 0:
        return hand & 1 << TWO_OF_CLUBS
    if table.top == NO_CARD:
        breakers = POINT_CARDS if table.house & QUEEN_BREAKS else ALL_HEARTS
        return hand if table.gone & breakers else playable(hand, ~ALL_HEARTS)
    led = of_suit(DECK, suit_of(table.top))
    if table.plays < SEATS and not hand & led and not table.house & FIRST_TRICK_POINTS:
        return playable(hand, ~POINT_CARDS)
    return playable(hand, led)


@step
def distinct(table: HeartsBitboard, options: int) -> int:
    """Thin a hand's legal cards to those that are different moves: the lowest of each run.

    It is a quick form of `audiogame.ai.equals`, for the inner loop of a rollout. It differs only in
    that the hand's own queen, or a jack that is at stake, ends a run.
    """
    plain = options & ~(1 << QUEEN | jack_at_stake(table) << JACK)
    dead = table.gone & ~(1 << table.top if table.top != NO_CARD else 0)
    # The sum carries each bit up through the dead cards above it, to the next live one.
    return options & ~((plain << 1) + dead & plain)


@step
def tops(table: HeartsBitboard, card: int) -> bool:
    """Whether the card, if played now, would be winning the trick so far."""
    return has(_BEATEN_BY[table.top], card) != 0


@step
def after(table: HeartsBitboard, card: int) -> HeartsBitboard:
    """The table after the seat whose turn it is plays a card. A fourth card ends the trick."""
    seat, plays, gone, voids, top, winner, pot, points, collector, hauls, jack, house = table
    if tops(table, card):
        top, winner = card, seat
    voids |= (suit_of(card) != suit_of(top)) << suit_of(top) * SEATS + seat
    plays, gone, pot = plays + 1, gone | 1 << card, pot + worth(1 << card)
    if plays % SEATS:
        seat = (seat + 1) % SEATS
    else:
        if pot:
            points, hauls = points + (pot << 8 * winner), hauls + 1
            collector = winner if may_shoot(table, winner) else SEVERAL
        if jack_at_stake(table) & has(gone, JACK):
            jack = winner
        seat, top, winner, pot = winner, NO_CARD, NOBODY, 0
    return HeartsBitboard(
        seat, plays, gone, voids, top, winner, pot, points, collector, hauls, jack, house
    )


@step
def taken(table: HeartsBitboard, seat: int) -> int:
    """The penalty points that a seat has taken so far, leaving out the jack."""
    return table.points >> 8 * seat & 0xFF


@step
def may_shoot(table: HeartsBitboard, seat: int) -> bool:
    """Whether a seat could still shoot the moon: no other seat has taken a point."""
    return (table.collector == NOBODY) | (table.collector == seat)


@step
def settled(table: HeartsBitboard) -> bool:
    """Whether every card that scores has been taken, so that the rest do not matter."""
    all_in = (table.gone & POINT_CARDS == POINT_CARDS) & (table.pot == 0)
    return all_in & (not jack_at_stake(table))


@step
def score(table: HeartsBitboard, seat: int) -> int:
    """A seat's score for a hand that is settled, with any moon and the jack counted.

    A moon turns the points round, and leaves the jack as it is.
    """
    points = taken(table, seat)
    if table.collector != SEVERAL:
        points = (0 if table.house & MOON_SUBTRACTS else ALL_POINTS) - points
    return points + JACK_POINTS * (table.jack == seat)
