"""Deals the unseen cards, each way about as often as it explains the hand so far.

Few fresh deals would explain a whole hand, so this walks from one deal to the next by swapping
cards, and keeps or undoes each swap by the Metropolis rule.
"""

from typing import Annotated

import numpy as np

from audiogame.ai.kernels import Bits, Dice, Ints, any_card, kernel, one_of, records, roll, step
from audiogame.engine.cards import back, without
from audiogame.games.sheephead.model import BLIND_SIZE, SheepheadView
from audiogame.games.sheephead.search.bitboard import (
    BY_CALLING_UP,
    FAIL_ACES,
    JACK,
    MOST_SEATS,
    NOBODY,
    Bitboard,
    bits,
)
from audiogame.games.sheephead.search.calling import HIGHER_JACKS
from audiogame.games.sheephead.search.evidence import ILLEGAL, likelihood
from audiogame.games.sheephead.search.playing import Beliefs

HOLDERS = MOST_SEATS + 2
"""The seats, the blind or bury, and a card under."""
SETTLING_IN = 400
STRIDE = 8
"""How many swaps are tried before the first sample, and between samples."""
MOST_SETTLINGS = 100
"""The first deal may break the rules of the call. One settling nearly always mends that."""
ANOTHER_SWAP = 0.25
"""With several voids about, some deals can be reached only by several swaps at once."""
REMEMBERED = 1 << 10
PATIENCE = 100_000
"""Mending a deal takes far fewer tries than this, unless the view itself is impossible."""


class Walk:
    unseen: Bits
    holder_count: int
    holders: Annotated[list[int], HOLDERS]
    """Those that have unseen cards."""
    barred: Annotated[list[Bits], HOLDERS]
    """The unseen cards that each cannot have."""
    deal: Annotated[list[Bits], HOLDERS]
    explains: Annotated[list[float], HOLDERS]
    """The likelihood of each seat's cards. It starts at zero, so the first trial is kept."""
    trial: Annotated[list[Bits], HOLDERS]
    trial_explains: Annotated[list[float], HOLDERS]


class Verdict:
    """A likelihood that has been worked out. The walk meets the same hands again and again."""

    hand: Bits
    buried: Bits
    under: Bits
    likelihood: float


class Sampler:
    def __init__(self, view: SheepheadView, history: list[Bitboard], dice: Dice) -> None:
        walks = _first_deal(view, history[-1])
        verdicts, beliefs_of = records(Verdict, MOST_SEATS * REMEMBERED), records(Beliefs, 1)
        self._state = (walks, history, beliefs_of, verdicts, dice)
        self._seats = view.terms.players
        for _ in range(MOST_SETTLINGS):
            self._draw(1, SETTLING_IN)
            if not any(0 < walks[0].explains[seat] < 1000 * ILLEGAL for seat in view.others):
                break

    def deals(self, count: int) -> Ints:
        return self._draw(count, STRIDE)

    def _draw(self, count: int, stride: int) -> Ints:
        deals = np.empty((count, self._seats + 2), np.int64)
        if not _walk(*self._state, stride, deals):
            raise ValueError("no deal fits this view")
        return deals


def _first_deal(view: SheepheadView, now: Bitboard) -> list[Walk]:
    """Everyone gets the right number of cards, though perhaps some that they cannot have."""
    walks = records(Walk, 1)
    walk, seats, unseen = walks[0], view.terms.players, view.outstanding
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
    walk.unseen, barred = bits(unseen), _barred(now)
    for holder, cards in enumerate(known):
        dealt = unseen[: max(0, room[holder])]
        unseen = without(unseen, dealt)
        walk.deal[holder] = bits((*cards, *dealt))
        walk.barred[holder] = walk.unseen & barred[holder]
        if dealt:
            walk.holders[walk.holder_count] = holder
            walk.holder_count += 1
    return walks


def _barred(now: Bitboard) -> list[Bits]:
    """For each holder, by the suits that seats have failed to follow, and by the call."""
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


@kernel
def _walk(
    walks: list[Walk],
    history: list[Bitboard],
    beliefs_of: list[Beliefs],
    verdicts: list[Verdict],
    dice: Dice,
    stride: int,
    deals: Ints,
) -> bool:
    walk = walks[0]
    if not _mend(walk, dice):
        return False
    for sample in range(len(deals)):
        for _ in range(stride if walk.holder_count > 1 else 0):
            if _propose(walk, dice) and roll(dice) < _odds(walk, history, beliefs_of[0], verdicts):
                for holder in range(HOLDERS):
                    walk.deal[holder] = walk.trial[holder]
                    walk.explains[holder] = walk.trial_explains[holder]
        for holder in range(deals.shape[1]):
            deals[sample, holder] = walk.deal[holder]
    return True


@step
def _mend(walk: Walk, dice: Dice) -> bool:
    """Hands barred cards on, for cards that are allowed, until none is left."""
    place = 0
    for _ in range(PATIENCE):
        if place == walk.holder_count:
            return True
        one, other = walk.holders[place], walk.holders[one_of(dice, walk.holder_count)]
        wrong = walk.deal[one] & walk.barred[one]
        allowed = walk.deal[other] & walk.unseen & ~walk.barred[one]
        if not wrong:
            place += 1
        elif allowed and one != other:
            swapped = 1 << any_card(dice, wrong) | 1 << any_card(dice, allowed)
            walk.deal[one] ^= swapped
            walk.deal[other] ^= swapped
            place = 0
    return False


@step
def _propose(walk: Walk, dice: Dice) -> bool:
    """Swaps cards in the trial deal, and says whether that deal is possible."""
    for holder in range(HOLDERS):
        walk.trial[holder] = walk.deal[holder]
    swapping = True
    while swapping:
        first, second = one_of(dice, walk.holder_count), one_of(dice, walk.holder_count - 1)
        one, other = walk.holders[first], walk.holders[second + (second >= first)]
        swapped = 1 << any_card(dice, walk.trial[one] & walk.unseen)
        swapped |= 1 << any_card(dice, walk.trial[other] & walk.unseen)
        walk.trial[one] ^= swapped
        walk.trial[other] ^= swapped
        swapping = roll(dice) < ANOTHER_SWAP
    wrong = 0
    for holder in range(HOLDERS):
        wrong |= walk.trial[holder] & walk.barred[holder]
    return not wrong


@step
def _odds(walk: Walk, history: list[Bitboard], beliefs: Beliefs, verdicts: list[Verdict]) -> float:
    """How many times better the trial explains the hand. Only a seat whose cards changed counts."""
    odds, table = 1.0, history[0]
    for seat in range(table.seats):
        hand = walk.trial[seat]
        buried = walk.trial[table.seats] if seat == table.picker else 0
        under = walk.trial[table.seats + 1] if seat == table.picker else 0
        changed = hand != walk.deal[seat] or (
            buried != 0
            and (buried != walk.deal[table.seats] or under != walk.deal[table.seats + 1])
        )
        walk.trial_explains[seat] = walk.explains[seat]
        if changed or not walk.explains[seat]:
            walk.trial_explains[seat] = _recall(
                verdicts, beliefs, history, seat, hand, buried, under
            )
            odds *= walk.trial_explains[seat] / walk.explains[seat]
    return odds


@step
def _recall(
    verdicts: list[Verdict],
    beliefs: Beliefs,
    history: list[Bitboard],
    seat: int,
    hand: Bits,
    buried: Bits,
    under: Bits,
) -> float:
    slot = ((hand + 3 * buried) * 0x1E3779B9 >> 26) % REMEMBERED
    verdict = verdicts[seat * REMEMBERED + slot]
    if verdict.hand != hand or verdict.buried != buried or verdict.under != under:
        verdict.hand, verdict.buried, verdict.under = hand, buried, under
        verdict.likelihood = likelihood(beliefs, history, seat, hand, buried, under)
    return verdict.likelihood
