"""The rules of Hearts over integers. A card is the place of a bit, and a hand is a set of bits."""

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


def switches(house: House) -> int:
    """The house rules that bear on the play, a bit for each."""
    return (
        JACK_COUNTS * house.jack_of_diamonds
        | QUEEN_BREAKS * house.queen_breaks_hearts
        | FIRST_TRICK_POINTS * house.first_trick_points
        | MOON_SUBTRACTS * (house.moon is Moon.SUBTRACT)
    )


class HeartsBitboard(NamedTuple):
    """What everyone can see. A player in a rollout is given this and its own hand, no more."""

    seat: int
    """Who plays next."""
    plays: int
    gone: int
    voids: int
    """Four bits a suit: the seats that have failed to follow it."""
    top: int
    """The card that is winning the trick under way."""
    winner: int
    pot: int
    points: int
    """Eight bits a seat. These and the pot leave out the jack."""
    collector: int
    """Who has taken points: `NOBODY`, one seat, or `SEVERAL`."""
    hauls: int
    """How many finished tricks held points."""
    jack: int
    """Who has taken it, if it counts."""
    house: int
    """Its `switches`."""


@step
def opening(leader: int, house: int) -> HeartsBitboard:
    return HeartsBitboard(leader, 0, 0, 0, NO_CARD, NOBODY, 0, 0, NOBODY, 0, NOBODY, house)


@step
def suit_of(card: int) -> int:
    return card // LANE


@step
def of_suit(cards: int, suit: int) -> int:
    return cards & RANKS << suit * LANE


@step
def below(cards: int, card: int) -> int:
    """Those of the card's suit that it beats."""
    return cards & _BELOW[card]


@step
def above(cards: int, card: int) -> int:
    return cards & _ABOVE[card]


@step
def worth(cards: int) -> int:
    return size(cards & ALL_HEARTS) + QUEEN_POINTS * has(cards, QUEEN)


@step
def jack_at_stake(table: HeartsBitboard) -> bool:
    return (table.house & JACK_COUNTS != 0) & (table.jack == NOBODY)


@step
def legal(table: HeartsBitboard, hand: int) -> int:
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
    """Cards of one hand with no live card between them are the same move. Keeps the lowest."""
    plain = options & ~(1 << QUEEN | jack_at_stake(table) << JACK)
    dead = table.gone & ~(1 << table.top if table.top != NO_CARD else 0)
    # The sum carries each bit up through the dead cards above it, to the next live one.
    return options & ~((plain << 1) + dead & plain)


@step
def tops(table: HeartsBitboard, card: int) -> bool:
    """Whether the card would be winning the trick, for now."""
    return has(_BEATEN_BY[table.top], card) != 0


@step
def after(table: HeartsBitboard, card: int) -> HeartsBitboard:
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
    return table.points >> 8 * seat & 0xFF


@step
def may_shoot(table: HeartsBitboard, seat: int) -> bool:
    return (table.collector == NOBODY) | (table.collector == seat)


@step
def settled(table: HeartsBitboard) -> bool:
    """Every point has been taken, so the cards that are left do not matter."""
    all_in = (table.gone & POINT_CARDS == POINT_CARDS) & (table.pot == 0)
    return all_in & (not jack_at_stake(table))


@step
def score(table: HeartsBitboard, seat: int) -> int:
    """Once the hand is settled. A moon turns the points round, and leaves the jack as it is."""
    points = taken(table, seat)
    if table.collector != SEVERAL:
        points = (0 if table.house & MOON_SUBTRACTS else ALL_POINTS) - points
    return points + JACK_POINTS * (table.jack == seat)
