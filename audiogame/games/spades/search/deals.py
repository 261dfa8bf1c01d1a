"""Where the unseen cards may lie: a walk among the deals that fit the bids and the play."""

from itertools import combinations
from random import Random

import numpy as np

from audiogame.ai.kernels import (
    Bits,
    Dice,
    Ints,
    any_card,
    dice_from,
    kernel,
    one_of,
    roll,
    size,
    step,
)
from audiogame.engine.cards import Card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.spades.model import (
    PACK,
    SEATS,
    TRICKS,
    Side,
    SpadesView,
    is_spade,
    partner_of,
    spades_broken,
)
from audiogame.games.spades.search.bidding import likelihood
from audiogame.games.spades.search.bitboard import (
    EVERY_CARD,
    NO_BID,
    PLACE,
    SPADES,
    above,
    beating,
    below,
    bits,
)

PLAYED, POSSIBLE, UNLIKELY, BID = range(4)
"""The rows of the evidence, which has a column for each seat."""
DOUBT = 0.15
"""How much less likely a deal is for each card that its holder would have played by now."""
STEPS = 24
"""Between one deal and the next."""
SETTLING = 40
"""Deals that are thrown away, while the walk forgets where it began."""


class Walk:
    def __init__(self, view: SpadesView, rng: Random) -> None:
        self._seat, self._evidence, self._dice = view.seat, _evidence(view), dice_from(rng)
        self._hands = np.array(_any_deal(view, self._evidence, rng), np.int64)
        self.deals(SETTLING)

    def deals(self, count: int) -> Ints:
        """A row of every seat's cards for each."""
        deals = np.empty((count, SEATS), np.int64)
        _walk(self._dice, self._evidence, self._seat, self._hands, deals)
        return deals


def _evidence(view: SpadesView) -> Ints:
    played, possible, unlikely = [0] * SEATS, [EVERY_CARD] * SEATS, [0] * SEATS
    board = Board.empty(PACK, SEATS)
    for play in view.board.plays:
        seat, card = play
        led = board.trick.led
        if led and PACK.suit(card) is not led:
            possible[seat] &= ~bits(PACK.suits[led])
        elif not led and is_spade(card) and not spades_broken(board):
            possible[seat] &= SPADES
        if led:
            unlikely[seat] |= _denied(Side(seat % 2, view.terms, view.bids, board), seat, card)
        played[seat] |= 1 << PLACE[card]
        board = board.with_play(play)
        if len(board.trick.plays) == SEATS:
            board = board.gathered(board.trick.winning.seat)
    bids = [view.bids.get(seat, NO_BID) for seat in range(SEATS)]
    return np.array([played, possible, unlikely, bids], np.int64)


def _denied(side: Side, seat: Seat, card: Card) -> Bits:
    """The cards that a seat would rather have played to this trick, had it held them."""
    trick = side.board.trick
    (winner, best), follows = trick.winning, PACK.suit(card) is trick.led
    wins, place, top = PACK.beats(card, best), PLACE[card], PLACE[best]
    if seat in side.live_nils:
        if wins:
            return below(top) if follows else EVERY_CARD & ~SPADES
        return above(place) & ~beating(top)
    foes = Side(1 - side.team, side.terms, side.bids, side.board)
    covers = winner == partner_of(seat) and winner in side.live_nils
    is_last = len(trick.plays) == SEATS - 1
    wants = is_last and side.needs > 1 and winner not in side.seats and not foes.live_nils
    if wins or not (covers or (wants and side.in_doubt and not side.nil_bidders)):
        return 0
    return beating(top) & (above(place) if follows else SPADES)


def _any_deal(view: SpadesView, evidence: Ints, rng: Random) -> list[Bits]:
    """Each card goes to a seat that leaves room for the rest."""
    possible = [int(cards) for cards in evidence[POSSIBLE]]
    room = [TRICKS - size(cards) for cards in evidence[PLAYED]]
    hands, left = [0] * SEATS, bits(view.outstanding)
    hands[view.seat] = bits(view.hand)
    pairs = [(*two, possible[two[0]] | possible[two[1]]) for two in combinations(view.others, 2)]

    def fits() -> bool:
        alone = all(0 <= room[seat] <= size(left & possible[seat]) for seat in view.others)
        return alone and all(room[a] + room[b] <= size(left & either) for a, b, either in pairs)

    for card in sorted(view.outstanding, key=lambda _card: rng.random()):
        bit = 1 << PLACE[card]
        left ^= bit
        for seat in sorted(view.others, key=lambda each: -room[each]):
            room[seat] -= 1
            if possible[seat] & bit and fits():
                hands[seat] |= bit
                break
            room[seat] += 1
    return hands


@kernel
def _walk(dice: Dice, evidence: Ints, seat: int, hands: Ints, deals: Ints) -> None:
    weight = _weight(evidence, seat, hands)
    for deal in deals:
        for _ in range(STEPS):
            for each in range(SEATS):
                deal[each] = hands[each]
            if _stir(dice, evidence, seat, deal):
                trial = _weight(evidence, seat, deal)
                if roll(dice) * weight < trial:
                    weight = trial
                    for each in range(SEATS):
                        hands[each] = deal[each]
        for each in range(SEATS):
            deal[each] = hands[each]


@step
def _stir(dice: Dice, evidence: Ints, seat: int, hands: Ints) -> bool:
    """Two seats swap a card, or all three pass one round, which voids may leave as the only way."""
    first, way = one_of(dice, 3), 1 + one_of(dice, 2)
    count = 3 if roll(dice) < 0.2 else 2
    passed, fits = 0, True
    for n in range(count + 1):
        holder = (seat + 1 + (first + n % count * way) % 3) % SEATS
        if hands[holder] == 0 and n < count:
            return False
        fits = fits and passed & ~evidence[POSSIBLE, holder] == 0
        taken = 1 << any_card(dice, hands[holder]) if n < count else 0
        hands[holder] ^= taken | passed
        passed = taken
    return fits


@step
def _weight(evidence: Ints, seat: int, hands: Ints) -> float:
    weight = 1.0
    for other in range(SEATS):
        if other != seat and evidence[BID, other] != NO_BID:
            weight *= likelihood(hands[other] | evidence[PLAYED, other], evidence[BID, other])
            weight *= DOUBT ** min(2, size(hands[other] & evidence[UNLIKELY, other]))
    return weight
