"""The rules of Sheephead on sets of bits, for kernels. A card is the place of its bit.

A card under is played as its back, which has a bit too.
"""

from functools import cache
from typing import Annotated

import numpy as np

from audiogame.ai.kernels import Ints, kernel, records, step
from audiogame.ai.kernels.bitsets import NO_CARD, BitPack, Bits, lowest, playable, size
from audiogame.ai.kernels.tricks import MOST_SEATS, Bitboard, lay
from audiogame.engine.cards import Suit
from audiogame.games.sheephead import model
from audiogame.games.sheephead.bots.picking import price_of_a_pick, reasons_of_the_seat
from audiogame.games.sheephead.house import AllPass, House, Partner
from audiogame.games.sheephead.model import (
    FULL_PACK,
    QUEEN_PAIRS,
    SheepheadView,
)

CARDS = (*FULL_PACK.cards, *FULL_PACK.backs)
PLACE = {card: place for place, card in enumerate(CARDS)}
_BIT_PACK = BitPack(FULL_PACK, PLACE)
bits = _BIT_PACK.bits
SUIT_OF, BEATEN_BY, ABOVE = _BIT_PACK.suit_of, _BIT_PACK.beaten_by, _BIT_PACK.above


def _of_rank(rank: str) -> Bits:
    return bits(card for card in CARDS if card.rank == rank)


SUITS = np.array([bits(FULL_PACK.of_suit(CARDS, suit)) for suit in FULL_PACK.suits])
TRUMP = bits(FULL_PACK.suits[Suit.TRUMP])
JACK = bits([model.JACK])
ACES, TENS, KINGS, QUEENS, JACKS = map(_of_rank, "ATKQJ")
FAIL_ACES = bits(model.FAIL_ACES)
BACKS = bits(FULL_PACK.backs)

POINTS = np.array([FULL_PACK.points([card]) for card in CARDS])


@step
def points_in(cards: Bits) -> int:
    """The card points in a set of cards."""
    return (
        11 * size(cards & ACES)
        + 10 * size(cards & TENS)
        + 4 * size(cards & KINGS)
        + 3 * size(cards & QUEENS)
        + 2 * size(cards & JACKS)
    )


@step
def first_pair(cards: Bits) -> Bits:
    """The first two-card subset of a set: its two lowest cards, or none if there are not two."""
    rest = cards & (cards - 1)
    return (cards & -cards) | (rest & -rest) if rest else 0


@step
def next_pair(cards: Bits, pair: Bits) -> Bits:
    """The two-card subset of `cards` that comes after `pair`, or none after the last.

    The order is that of `itertools.combinations`.
    """
    first, second = pair & -pair, pair & (pair - 1)
    later = cards & -(second << 1)
    return first | (later & -later) if later else first_pair(cards & -(first << 1))


NOBODY = -1
THIS_TRICK = -2
PARTNER_RULES = (None, Partner.JACK, Partner.CALL_UP, Partner.CALLED_ACE)
BY_JACK, BY_CALLING_UP, BY_ACE = range(1, len(PARTNER_RULES))

Deal = Ints
"""Each seat's cards as play begins, then the blind or bury, and then any card under."""


class SheepheadBitboard(Bitboard):
    """The public state of a hand of Sheephead, as a record: its tricks, house, pick and call.

    It never holds a hidden card.
    """

    opener: int
    partner_by: int
    standard: int
    double_on_bump: int
    loss_doubles: int
    cracking: int
    forced: int
    for_picking: Annotated[list[float], 2 * MOST_SEATS]
    """What its seat adds to a pick's merit, by passes: without the jack of diamonds, then with."""
    point_to_bury: Annotated[list[float], 2]
    """What each point to bury adds: without the jack, then with."""
    redeals: int
    """Whether a hand that everyone passes is thrown in."""
    doubled: int
    doubling_queens: Bits
    picker: int
    """NOBODY until somebody picks, and in a leaster."""
    passes: int
    has_called: int
    """Whether the picker has called a card, or has gone alone."""
    partner_card: Bits
    """The card whose holder is the partner. None when everyone knows that the picker is alone."""
    awaited: Bits
    """The called suit, until its first trick is over."""
    yielding: Bits
    """The ace of a called 10, which loses to that 10."""
    back: Bits
    """What the table sees of the card under, if there is one."""
    took_under: int
    """Who took the card under: a seat, THIS_TRICK or NOBODY."""
    cracked: int
    """A bit for each seat that has cracked or recracked."""
    held_back: int
    """A bit for each seat that was asked to crack, and did not."""
    showed_partner: int
    """The seat that has played the partner's card, or NOBODY."""
    trick_points: int
    points: Annotated[list[int], MOST_SEATS]
    partner_odds: Annotated[list[float], MOST_SEATS]
    """How much each seat has played like the picker's partner."""


def history_of(view: SheepheadView) -> list[SheepheadBitboard]:
    """Replay a view on bits: the table before each card that has been played, and then now."""
    terms, played = view.terms, view.board.cards
    history = records(SheepheadBitboard, len(played) + 1)
    table = history[0]
    table.seats = terms.players
    table.opener = table.turn = terms.opener
    table.partner_by = PARTNER_RULES.index(terms.house.partner_by)
    table.standard, table.double_on_bump = terms.house.pays_standard, terms.house.double_on_bump
    table.loss_doubles, table.cracking = terms.house.loss_doubles, terms.house.crack
    table.forced = terms.house.all_pass is AllPass.FORCED
    table.for_picking, table.point_to_bury = _prices(terms.house)
    table.redeals = terms.house.all_pass is AllPass.REDEAL
    table.doubled = terms.doubled_by_redeal
    table.doubling_queens = sum(bits(QUEEN_PAIRS.get(doubler, ())) for doubler in terms.doublers)
    table.picker = NOBODY if view.picker is None else view.picker
    table.passes = len(view.declined)
    table.showed_partner = table.took_under = NOBODY
    table.partner_card = JACK if table.partner_by in (BY_JACK, BY_CALLING_UP) else 0
    table.unplayed = bits(view.pack.cards)
    table.tricks_left = terms.hand_size
    table.winning_card = NO_CARD
    table.partner_odds = [1.0] * MOST_SEATS
    table.held_back = sum(1 << seat for seat in view.held_back)
    if view.called or view.went_alone:
        call(table, bits(filter(None, [view.called])), view.went_under)
    elif table.partner_by == BY_CALLING_UP and view.role:
        table.voids[table.picker] |= JACK
    for seat in view.cracks:
        crack(table, seat)
    for place, card in enumerate(played):
        _advance(history, place, PLACE[card])
    return history


@cache
def _prices(house: House) -> tuple[list[float], list[float]]:
    """Sharp's prices for a pick, as the table's `for_picking` and `point_to_bury`."""
    prices = [price_of_a_pick(house, has_the_jack) for has_the_jack in (False, True)]
    seats = [min(passes, house.players - 1) for passes in range(MOST_SEATS)]
    merits = [sum(reasons_of_the_seat(house, p, seat).values()) for p in prices for seat in seats]
    return merits, [price.point_to_bury for price in prices]


@step
def call(table: SheepheadBitboard, card: Bits, under: bool) -> None:
    """Record on the table that the picker calls a card, perhaps under. No card means alone."""
    table.has_called, table.partner_card = 1, card
    table.voids[table.picker] |= card
    if card & ~TRUMP:
        table.awaited = SUIT_OF[lowest(card)]
        table.yielding = table.awaited & ACES & ~card
        table.back = table.awaited & BACKS if under else 0
        table.unplayed |= table.back
        for seat in range(table.seats):
            table.voids[seat] |= 0 if seat == table.picker else table.back | table.yielding


@step
def crack(table: SheepheadBitboard, seat: int) -> None:
    """Record on the table that a seat cracks or recracks, which shows it is not the partner."""
    table.cracked |= 1 << seat
    table.voids[seat] |= 0 if seat == table.picker else table.partner_card


@step
def yet_to_play(table: SheepheadBitboard) -> int:
    """How many seats play to this trick after the one whose turn it is."""
    return table.seats - 1 - table.laid


@step
def is_lead(table: SheepheadBitboard) -> bool:
    """Whether the next card leads a trick."""
    return table.laid == 0


@step
def has_passed(table: SheepheadBitboard, seat: int) -> bool:
    """Whether a seat passed when it was asked to pick."""
    return (seat - table.opener) % table.seats < table.passes


@step
def legal_cards(table: SheepheadBitboard, hand: Bits) -> Bits:
    """The cards of a hand that may be played now, by the suit led and the rules of the call."""
    legal = playable(hand, table.led)
    if not table.awaited:
        return legal
    waiting = hand & (table.partner_card | table.yielding)
    if table.turn == table.picker and size(hand & table.awaited) == 1:
        waiting = hand & table.awaited
    if not waiting or waiting == hand:
        return legal
    if is_lead(table):
        return legal & ~table.awaited | waiting
    return waiting if table.led == table.awaited else legal & ~waiting


@step
def takes_over(table: SheepheadBitboard, card: int) -> bool:
    """Whether the card, if played now, would be winning the trick so far."""
    if is_lead(table):
        return True
    if (
        table.yielding
        and 1 << card | 1 << table.winning_card == table.yielding | table.partner_card
    ):
        return 1 << card == table.partner_card
    return bool(BEATEN_BY[table.winning_card] >> card & 1)


@step
def play(table: SheepheadBitboard, card: int) -> None:
    """Play a card for the seat whose turn it is, changing the table in place."""
    seat, led = table.turn, SUIT_OF[card] if is_lead(table) else table.led
    table.partner_odds[seat] *= _partner_odds(table, card)
    if 1 << card == table.partner_card:
        table.showed_partner = seat
    elif led == table.awaited:
        table.voids[seat] |= table.partner_card
    if 1 << card == table.back:
        table.took_under = THIS_TRICK
    table.trick_points += POINTS[card]
    lay(table, card, SUIT_OF[card], takes_over(table, card))
    if is_lead(table):  # The trick is over.
        table.points[table.winner] += table.trick_points
        table.trick_points = 0
        if table.took_under == THIS_TRICK:
            table.took_under = table.winner
        if led == table.awaited:
            table.awaited = 0


# How many times likelier an imagined player thinks the partner is to do each thing than another.
LEADS_TRUMP = 6.0
LEADS_FAIL = 0.2
FEEDS_THE_PICKER = 3.0
OVERTAKES_THE_PICKER = 0.4


@step
def _partner_odds(table: SheepheadBitboard, card: int) -> float:
    """How many times likelier the partner is to play this card now than an opponent is."""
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
def _advance(history: list[SheepheadBitboard], place: int, card: int) -> None:
    history[place + 1] = history[place]
    play(history[place + 1], card)
