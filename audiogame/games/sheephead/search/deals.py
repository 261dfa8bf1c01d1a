"""Where the unseen cards may lie at Sheephead: in a hand, in the blind or bury, or under."""

from random import Random
from typing import NamedTuple

from audiogame.ai.kernels import records, step
from audiogame.ai.kernels.bitsets import Bits
from audiogame.ai.kernels.network import Weights
from audiogame.ai.kernels.sampler import Guess, Pile, Sampler, Walk
from audiogame.ai.kernels.tricks import MOST_SEATS
from audiogame.engine.cards import back
from audiogame.games.sheephead.model import BLIND_SIZE, SheepheadView
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    BY_CALLING_UP,
    FAIL_ACES,
    JACK,
    NOBODY,
    SheepheadBitboard,
    bits,
)
from audiogame.games.sheephead.search.calling import HIGHER_JACKS
from audiogame.games.sheephead.search.evidence import ILLEGAL, likelihood
from audiogame.games.sheephead.search.experience import learned

SETTLING = 400
"""How many changes are tried before the first deal."""
MOST_SETTLINGS = 100
"""The first deal may break the rules of the call. One settling nearly always mends that."""
REMEMBERED = 1 << 10
"""How many fits are kept for each seat."""


class KnownFit:
    """A record of how well some cards explain a seat's moves, kept so as not to work it out again.

    The walk meets the same hands again and again.
    """

    hand: Bits
    buried: Bits
    under: Bits
    fit: float


class SheepheadEvidence(NamedTuple):
    """The hand so far, which a guess must explain, and room for a kernel to judge guesses in."""

    history: list[SheepheadBitboard]
    beliefs: list[Beliefs]
    known_fits: list[KnownFit]
    weights: Weights


def sampler_for(
    view: SheepheadView, history: list[SheepheadBitboard], rng: Random
) -> Sampler[SheepheadEvidence, Guess]:
    """A source of deals that fit a view, ready to draw from. Each row is a `Deal`."""
    known_fits = records(KnownFit, MOST_SEATS * REMEMBERED)
    evidence = SheepheadEvidence(history, records(Beliefs, 1), known_fits, learned())
    sampler = Sampler(WALK, view, evidence, _piles(view, history[-1]), rng)
    for _ in range(MOST_SETTLINGS):
        sampler.settle(SETTLING)
        if min(sampler.guess.fits) >= 1000 * ILLEGAL:
            break
    return sampler


def _piles(view: SheepheadView, now: SheepheadBitboard) -> list[Pile]:
    """Each seat's hand as play began, then the blind or bury, and then any card under."""
    seats, unseen = view.terms.players, bits(view.outstanding)
    known = [[play.card for play in view.board.plays if play.seat == s] for s in range(seats)]
    known[view.seat] += map(view.as_played, view.hand)
    if view.called and now.back & now.unplayed and view.picker not in (None, view.seat):
        known[now.picker].append(back(view.called.printed_suit))
    room = [view.terms.hand_size - len(cards) for cards in known]
    known.append(list(view.buried))
    room.append(0 if view.blind else BLIND_SIZE)
    faces = [face.card for trick in view.board.taken for face in trick.faces]
    known.append([view.under] if view.under else faces)
    room.append(int(view.went_under and not (view.blind or faces)))
    return [
        Pile(bits(cards), max(0, count), unseen & ~int(barred))
        for cards, count, barred in zip(known, room, _barred(now), strict=True)
    ]


def _barred(now: SheepheadBitboard) -> list[Bits]:
    """The cards that each pile cannot have, by the voids that seats have shown and by the call."""
    barred = [*now.voids[: now.seats], 0, now.awaited | now.partner_card | now.yielding]
    pickers = FAIL_ACES if now.yielding else 0
    if now.partner_by == BY_CALLING_UP and now.has_called:
        pickers = JACK | HIGHER_JACKS & max(0, now.partner_card - 1)
    for seat in range(now.seats):
        barred[seat] |= 0 if seat == now.picker else pickers
    if now.has_called:
        barred[now.seats] = now.partner_card | now.yielding
    elif now.partner_by == BY_CALLING_UP and now.picker != NOBODY:
        barred[now.seats] = JACK
    return barred


@step
def _fit_of_seat(evidence: SheepheadEvidence, _now: Guess, trial: Guess, seat: int) -> float:
    """How likely all that a seat has done is, if the trial guess is true."""
    history, hand, buried, under = evidence.history, trial.piles[seat], 0, 0
    if seat == history[0].picker:
        buried, under = trial.piles[history[0].seats], trial.piles[history[0].seats + 1]
    slot = ((hand + 3 * buried) * 0x1E3779B9 >> 26) % REMEMBERED
    known = evidence.known_fits[seat * REMEMBERED + slot]
    if known.hand != hand or known.buried != buried or known.under != under:
        known.hand, known.buried, known.under = hand, buried, under
        weights, beliefs = evidence.weights, evidence.beliefs[0]
        known.fit = likelihood(weights, beliefs, history, seat, hand, buried, under)
    return known.fit


WALK = Walk(_fit_of_seat, stride=9, longer_trade=0.25, layout=Guess)
