"""Deals the unseen cards, each way about as often as it explains the hand so far.

Few fresh deals would explain a whole hand, so this walks from one deal to the next by swapping
cards, and keeps or undoes each swap by the Metropolis rule.
"""

from typing import Annotated

import numpy as np

from audiogame.ai.kernels import (
    Bits,
    Dice,
    Ints,
    any_card,
    kernel,
    lowest,
    one_of,
    records,
    roll,
    size,
    step,
)
from audiogame.engine.cards import without
from audiogame.games.sheephead.model import BLIND_SIZE, SheepheadView
from audiogame.games.sheephead.search.bitboard import (
    MOST_SEATS,
    Bitboard,
    bits,
    first_pair,
    has_passed,
    legal_cards,
    next_pair,
)
from audiogame.games.sheephead.search.picking import best_bury, bury_merit, pick_merit
from audiogame.games.sheephead.search.playing import Beliefs, choose_card

# In card points: a move that looks this much worse than the best is a sixteenth as likely.
PICK_SLIP = 18.0
BURY_SLIP = 8.0
ORTHODOX_SLIP = 2.0
WAYWARD_SLIP = 50.0
WAYWARD = 0.3
"""The share of players who go their own way. Their cards say less about their hands."""
WHIM = 0.003
"""No move has less appeal than this, so an odd move never rules out the truth."""


@step
def likelihood(
    beliefs: Beliefs, history: list[Bitboard], seat: int, hand: Bits, buried: Bits
) -> float:
    """The hand is the seat's as play began. Only the picker has buried anything."""
    chance = _plays(beliefs, history, seat, hand, buried)
    if buried:
        return chance * _picks_and_buries(history[0], hand | buried, buried)
    if has_passed(history[0], seat):
        return chance * (1 - _picks(history[0], seat, hand))
    return chance


@step
def _appeal(shortfall: float, slip: float) -> float:
    """Of a move that falls short of the best, whose appeal is about 1."""
    closeness = slip / (slip + shortfall)
    return WHIM + (closeness * closeness) * (closeness * closeness)


@step
def _picks(table: Bitboard, seat: int, hand: Bits) -> float:
    merit = pick_merit(table, seat, hand)
    errs = _appeal(abs(merit), PICK_SLIP) / 2
    return 1 - errs if merit > 0 else errs


@step
def _picks_and_buries(table: Bitboard, hand: Bits, buried: Bits) -> float:
    """Any two of the picker's cards may have been the blind, and any two could be buried."""
    most = bury_merit(hand, best_bury(hand))
    picks, appeal = 0.0, 0.0
    pair = first_pair(hand)
    while pair:
        picks += _picks(table, table.picker, hand ^ pair)
        appeal += _appeal(most - bury_merit(hand, pair), BURY_SLIP)
        pair = next_pair(hand, pair)
    return picks * _appeal(most - bury_merit(hand, buried), BURY_SLIP) / appeal


@step
def _plays(beliefs: Beliefs, history: list[Bitboard], seat: int, hand: Bits, buried: Bits) -> float:
    orthodox, wayward = 1 - WAYWARD, WAYWARD
    for place in range(len(history) - 1):
        table = history[place]
        legal = legal_cards(table, hand & table.unplayed)
        if table.turn == seat and size(legal) > 1:
            best = choose_card(beliefs, table, hand & table.unplayed, buried)
            played = lowest(table.unplayed ^ history[place + 1].unplayed)
            orthodox *= _chance_of(played, beliefs, legal, best, ORTHODOX_SLIP)
            wayward *= _chance_of(played, beliefs, legal, best, WAYWARD_SLIP)
    return orthodox + wayward


@step
def _chance_of(card: int, beliefs: Beliefs, legal: Bits, best: int, slip: float) -> float:
    appeal = 0.0
    while legal:
        appeal += _appeal(beliefs.merits[best] - beliefs.merits[lowest(legal)], slip)
        legal &= legal - 1
    return _appeal(beliefs.merits[best] - beliefs.merits[card], slip) / appeal


HOLDERS = MOST_SEATS + 1
"""The seats, and the two cards that lie face down."""
SETTLING_IN = 400
STRIDE = 8
"""How many swaps are tried before the first sample, and between samples."""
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
    likelihood: float


class Sampler:
    def __init__(self, view: SheepheadView, history: list[Bitboard], dice: Dice) -> None:
        walks = _first_deal(view, history[-1])
        verdicts, beliefs_of = records(Verdict, MOST_SEATS * REMEMBERED), records(Beliefs, 1)
        self._state = (walks, history, beliefs_of, verdicts, dice)
        self._seats = view.terms.players
        self._draw(1, SETTLING_IN)

    def deals(self, count: int) -> Ints:
        return self._draw(count, STRIDE)

    def _draw(self, count: int, stride: int) -> Ints:
        deals = np.empty((count, self._seats + 1), np.int64)
        if not _walk(*self._state, stride, deals):
            raise ValueError("no deal fits this view")
        return deals


def _first_deal(view: SheepheadView, now: Bitboard) -> list[Walk]:
    """Everyone gets the right number of cards, though perhaps some that they cannot have."""
    walks = records(Walk, 1)
    walk, seats, unseen = walks[0], view.terms.players, view.outstanding
    known = [[play.card for play in view.board.plays if play.seat == s] for s in range(seats)]
    known[view.seat] += view.hand
    room = [view.terms.hand_size - len(cards) for cards in known]
    known.append(list(view.buried))
    room.append(0 if view.blind else BLIND_SIZE)
    walk.unseen = bits(unseen)
    for holder, cards in enumerate(known):
        dealt = unseen[: max(0, room[holder])]
        unseen = without(unseen, dealt)
        walk.deal[holder] = bits((*cards, *dealt))
        walk.barred[holder] = walk.unseen & now.voids[holder] if holder < seats else 0
        if dealt:
            walk.holders[walk.holder_count] = holder
            walk.holder_count += 1
    return walks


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
        changed = hand != walk.deal[seat] or (buried != 0 and buried != walk.deal[table.seats])
        walk.trial_explains[seat] = walk.explains[seat]
        if changed or not walk.explains[seat]:
            walk.trial_explains[seat] = _recall(verdicts, beliefs, history, seat, hand, buried)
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
) -> float:
    slot = ((hand + 3 * buried) * 0x1E3779B9 >> 26) % REMEMBERED
    verdict = verdicts[seat * REMEMBERED + slot]
    if verdict.hand != hand or verdict.buried != buried:
        verdict.hand, verdict.buried = hand, buried
        verdict.likelihood = likelihood(beliefs, history, seat, hand, buried)
    return verdict.likelihood
