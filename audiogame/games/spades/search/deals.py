"""Where the unseen cards may lie: a walk among the deals that fit the bids and the play."""

from itertools import takewhile
from random import Random

import numpy as np

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.bitsets import Bits, size
from audiogame.ai.kernels.sampler import Guess, Pile, Sampler, Walk
from audiogame.engine.cards import Card
from audiogame.engine.tricks import Board, Seat
from audiogame.games.spades.model import (
    SEATS,
    SWAPPED,
    TRICKS,
    Side,
    SpadesView,
    is_spade,
    legal_bids,
    partner_of,
    spades_broken,
)
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bidding import (
    AFTER_EXCHANGE,
    AS_DEALT,
    BLIND_AFTER_EXCHANGE,
    MAY_EXCHANGE,
    Counts,
    counts_for,
    likelihood,
)
from audiogame.games.spades.search.bitboard import (
    ABOVE,
    BEATEN_BY,
    BELOW,
    EVERY_CARD,
    NO_BID,
    SPADES,
    SUIT_OF,
    bits,
    place,
)

CHANGED, UNLIKELY, BID, LEAST, KIND = range(5)
"""The rows of the evidence, which has a column for each seat.

The first has the cards by which its hand now differs from the one that its bid is judged by.
"""
Evidence = tuple[Ints, Counts]
DOUBT = 0.15
"""How much less likely a deal is for each card that its holder would have played by now."""
SETTLING = 960
"""How many changes are tried before the first deal."""


def sampler_for(view: SpadesView, rng: Random) -> Sampler[Evidence, Guess]:
    """A source of deals that fit a view, ready to draw from. Each has the cards still in hand."""
    pack, (changed, possible, unlikely) = view.pack, _read_the_play(view)
    known = bits(pack, view.with_partner)
    unseen = bits(pack, view.outstanding) ^ known
    piles = [
        Pile(0, TRICKS - size(changed[seat]), unseen & possible[seat]) for seat in range(SEATS)
    ]
    lent = SWAPPED if view.got and not view.gave else 0
    _none, room, may_hold = piles[view.partner]
    piles[view.partner] = Pile(known, room - lent - size(known), may_hold)
    if view.has_looked:
        piles[view.seat] = Pile(bits(pack, view.hand), 0, 0)
    # Played cards and swapped ones are all that a partner's hand has gained or lost.
    changed[view.partner] ^= bits(pack, view.gave) ^ bits(pack, view.got)
    rows = [changed, unlikely, *zip(*(_read_the_bid(view, s) for s in range(SEATS)), strict=True)]
    evidence = np.array(rows, np.int64), counts_for(view.house.trumps)
    sampler = Sampler(WALK, view, evidence, piles, rng)
    sampler.settle(SETTLING)
    return sampler


def _read_the_bid(view: SpadesView, seat: Seat) -> tuple[int, int, int]:
    """A seat's bid if it says anything of its cards, the least that it could be, and its kind."""
    has_swapped = seat != view.partner and not {seat, partner_of(seat)}.isdisjoint(view.exchanged)
    if seat in view.blind:
        return (NIL, 0, BLIND_AFTER_EXCHANGE) if has_swapped else (NO_BID, 0, AS_DEALT)
    earlier = dict(takewhile(lambda each: each[0] != seat, view.bids.items()))
    kind = MAY_EXCHANGE if view.house.has_exchange(is_blind=False) else AS_DEALT
    least = legal_bids(view.house, earlier, seat).start
    return view.bids.get(seat, NO_BID), least, AFTER_EXCHANGE if has_swapped else kind


def _read_the_play(view: SpadesView) -> tuple[list[Bits], list[Bits], list[Bits]]:
    """By seat: the cards that it has played, that it may hold, and that it is unlikely to hold."""
    played, possible, unlikely = [0] * SEATS, [EVERY_CARD] * SEATS, [0] * SEATS
    pack = view.pack
    board = Board.empty(pack, SEATS)
    for play in view.board.plays:
        seat, card = play
        led = board.trick.led
        if led and pack.suit(card) is not led:
            possible[seat] &= ~SUIT_OF[place(pack, board.trick.cards[0])]
        elif not led and is_spade(card) and not spades_broken(board):
            possible[seat] &= SPADES
        if led:
            unlikely[seat] |= _rather_played(
                Side(seat % 2, view.terms, view.bids, board), seat, card
            )
        played[seat] |= 1 << place(pack, card)
        board = board.with_play(play)
        if len(board.trick.plays) == SEATS:
            board = board.gathered(board.trick.winning.seat)
    return played, possible, unlikely


def _rather_played(side: Side, seat: Seat, card: Card) -> Bits:
    """The cards that a seat would rather have played to this trick, had it held them."""
    trick, pack = side.board.trick, side.board.pack
    (winner, best), follows = trick.winning, pack.suit(card) is trick.led
    wins, own, top = pack.beats(card, best), place(pack, card), place(pack, best)
    if seat in side.live_nils:
        if wins:
            return BELOW[top] if follows else EVERY_CARD & ~SPADES
        return ABOVE[own] & ~BEATEN_BY[top]
    foes = Side(1 - side.team, side.terms, side.bids, side.board)
    covers = winner == partner_of(seat) and winner in side.live_nils
    is_last = len(trick.plays) == SEATS - 1
    wants = is_last and side.needs > 1 and winner not in side.seats and not foes.live_nils
    if wins or not (covers or (wants and side.in_doubt and not side.nil_bidders)):
        return 0
    return BEATEN_BY[top] & (ABOVE[own] if follows else SPADES)


@step
def _fit_of_seat(evidence: Evidence, now: Guess, trial: Guess, seat: int) -> float:
    """How likely a seat's bid and plays are, if the trial guess is true."""
    (rows, counts), hand = evidence, trial.piles[seat]
    if now.is_judged and hand == now.piles[seat]:
        return now.fits[seat]
    fit = DOUBT ** min(2, size(hand & rows[UNLIKELY, seat]))
    if rows[BID, seat] == NO_BID:
        return fit
    judged = hand ^ rows[CHANGED, seat]
    return fit * likelihood(counts, judged, rows[BID, seat], rows[LEAST, seat], rows[KIND, seat])


WALK = Walk(_fit_of_seat, stride=24, longer_trade=0.2, layout=Guess)
