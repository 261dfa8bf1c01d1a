"""Where the unseen cards may lie: a walk among the deals that fit the bids and the play."""

from random import Random

import numpy as np

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.bitsets import Bits, size
from audiogame.ai.kernels.sampler import Guess, Pile, Sampler, Walk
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
    ABOVE,
    BEATEN_BY,
    BELOW,
    EVERY_CARD,
    NO_BID,
    PLACE,
    SPADES,
    bits,
)

PLAYED, UNLIKELY, BID = range(3)
"""The rows of the evidence, which has a column for each seat."""
DOUBT = 0.15
"""How much less likely a deal is for each card that its holder would have played by now."""
SETTLING = 960
"""How many changes are tried before the first deal."""


def sampler_for(view: SpadesView, rng: Random) -> Sampler[Ints, Guess]:
    """A source of deals that fit a view, ready to draw from. Each has the cards still in hand."""
    played, possible, unlikely = _read_the_play(view)
    bids, unseen = [view.bids.get(seat, NO_BID) for seat in range(SEATS)], bits(view.outstanding)
    piles = [Pile(0, TRICKS - size(played[seat]), unseen & possible[seat]) for seat in range(SEATS)]
    piles[view.seat] = Pile(bits(view.hand), 0, 0)
    sampler = Sampler(WALK, view, np.array([played, unlikely, bids], np.int64), piles, rng)
    sampler.settle(SETTLING)
    return sampler


def _read_the_play(view: SpadesView) -> tuple[list[Bits], list[Bits], list[Bits]]:
    """By seat: the cards that it has played, that it may hold, and that it is unlikely to hold."""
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
            unlikely[seat] |= _rather_played(
                Side(seat % 2, view.terms, view.bids, board), seat, card
            )
        played[seat] |= 1 << PLACE[card]
        board = board.with_play(play)
        if len(board.trick.plays) == SEATS:
            board = board.gathered(board.trick.winning.seat)
    return played, possible, unlikely


def _rather_played(side: Side, seat: Seat, card: Card) -> Bits:
    """The cards that a seat would rather have played to this trick, had it held them."""
    trick = side.board.trick
    (winner, best), follows = trick.winning, PACK.suit(card) is trick.led
    wins, place, top = PACK.beats(card, best), PLACE[card], PLACE[best]
    if seat in side.live_nils:
        if wins:
            return BELOW[top] if follows else EVERY_CARD & ~SPADES
        return ABOVE[place] & ~BEATEN_BY[top]
    foes = Side(1 - side.team, side.terms, side.bids, side.board)
    covers = winner == partner_of(seat) and winner in side.live_nils
    is_last = len(trick.plays) == SEATS - 1
    wants = is_last and side.needs > 1 and winner not in side.seats and not foes.live_nils
    if wins or not (covers or (wants and side.in_doubt and not side.nil_bidders)):
        return 0
    return BEATEN_BY[top] & (ABOVE[place] if follows else SPADES)


@step
def _fit_of_seat(evidence: Ints, now: Guess, trial: Guess, seat: int) -> float:
    """How likely a seat's bid and plays are, if the trial guess is true."""
    hand = trial.piles[seat]
    if evidence[BID, seat] == NO_BID or (now.is_judged and hand == now.piles[seat]):
        return now.fits[seat]
    fit = likelihood(hand | evidence[PLAYED, seat], evidence[BID, seat])
    return fit * DOUBT ** min(2, size(hand & evidence[UNLIKELY, seat]))


WALK = Walk(_fit_of_seat, stride=24, longer_trade=0.2, layout=Guess)
