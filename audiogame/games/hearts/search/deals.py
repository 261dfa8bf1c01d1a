"""Where the unseen cards may lie at Hearts: deals that fit the pass and the play so far."""

from random import Random

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, step
from audiogame.ai.kernels.bitsets import has, singly, size
from audiogame.ai.kernels.dice import Dice, any_card, dice_from, one_of, roll
from audiogame.ai.kernels.sampler import Limits, Sampler, Walk, trade_cards
from audiogame.games.hearts.model import HAND_SIZE, PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import DECK, QUEEN, HeartsBitboard, bits
from audiogame.games.hearts.search.evidence import (
    STYLE_COUNT,
    Evidence,
    HeartsGuess,
    KernelEvidence,
    fit_of_passes,
    fit_of_seat,
)
from audiogame.games.hearts.search.network import learned
from audiogame.games.hearts.search.passing import habits, habitual_pass
from audiogame.games.hearts.search.rollouts import COLUMNS, MOOD, MOODS, STYLE
from audiogame.games.hearts.search.styles import any_style

SETTLING = 400
"""How many changes are tried before the first deal."""
QUEEN_MOVES = 0.15
"""The share of changes that move the queen, if she is unseen. Most of a deal's worth is in her."""
OTHER_PASS = 0.25
"""How often a change leaves a hand alone, and guesses anew which of its cards were passed to it."""


def sampler_for(
    view: HeartsView, evidence: Evidence, rng: Random
) -> Sampler[KernelEvidence, HeartsGuess]:
    """A source of deals that fit a view during the play, ready to draw from.

    Each deal has the four hands after the pass, a style for each other seat, and a mood.
    """
    plays = [(card, *table) for table, card in evidence.history]
    for_kernel = KernelEvidence(
        steps=view.direction.steps if view.received else 0,
        collector=evidence.table.collector,
        plays=np.array(plays, np.int64).reshape(-1, 1 + len(HeartsBitboard._fields)),
        queen_unseen=any(has(cards, QUEEN) for cards in evidence.possible),
        habits=habits(view.house.jack_of_diamonds),
        weights=learned(),
    )
    sampler = Sampler(WALK, view, for_kernel, evidence.piles, rng, COLUMNS)
    hands = sampler.guess.piles[:SEATS]
    received = [sum(singly(int(hand))[-PASS_SIZE:]) if view.received else 0 for hand in hands]
    received[view.seat], received[view.passes_to] = bits(view.received), bits(view.passed)
    sampler.guess.received, sampler.guess.passes = received, [1.0] * SEATS * STYLE_COUNT
    sampler.settle(SETTLING)
    return sampler


@step
def _change(
    dice: Dice, evidence: KernelEvidence, limits: Limits, now: HeartsGuess, trial: HeartsGuess
) -> bool:
    """Move the queen, guess anew at one pass, or trade cards. False if that cannot be."""
    if evidence.queen_unseen and roll(dice) < QUEEN_MOVES:
        is_possible = _move_queen(dice, limits, trial)
    else:
        away = 1 + one_of(dice, SEATS - 1)
        if evidence.steps and away != evidence.steps and roll(dice) < OTHER_PASS:
            seat = (limits.me + away) % SEATS
            came, kept = trial.received[seat], trial.piles[seat] ^ trial.received[seat]
            trial.received[seat] ^= 1 << any_card(dice, came) | 1 << any_card(dice, kept)
            return True
        is_possible = trade_cards(dice, evidence, limits, now, trial)
    for seat in range(SEATS):  # A card that replaces one from the pass came in the pass.
        traded = now.piles[seat] ^ trial.piles[seat]
        trial.received[seat] ^= traded if trial.received[seat] & traded else 0
    return is_possible


@step
def _move_queen(dice: Dice, limits: Limits, trial: HeartsGuess) -> bool:
    """Swap the queen for a card of another seat. False if the swap is not to be tried."""
    seat = 0
    while not has(trial.piles[seat], QUEEN):
        seat += 1
    other = (limits.me + 1 + ((seat - limits.me - 1) % SEATS + 1 + one_of(dice, 2)) % 3) % SEATS
    own = trial.piles[seat] & limits.possible[seat]
    theirs = trial.piles[other] & limits.possible[other]
    if not (theirs and has(limits.possible[other], QUEEN)):
        return False
    answer = any_card(dice, theirs)
    trial.piles[seat] ^= 1 << QUEEN | 1 << answer
    trial.piles[other] ^= 1 << QUEEN | 1 << answer
    # One card is drawn from fewer than its undoing would be, so it is sometimes given up.
    return has(limits.possible[seat], answer) != 0 and roll(dice) * size(own) < size(theirs)


@step
def _write(dice: Dice, limits: Limits, guess: HeartsGuess, deal: Ints) -> None:
    """Write out the hands, and draw each other seat's style by how well it explains its moves."""
    deal[MOOD] = one_of(dice, MOODS)
    for seat in range(SEATS):
        deal[seat], left = guess.piles[seat], roll(dice) * guess.fits[seat]
        for style in range(0 if seat == limits.me else STYLE_COUNT):
            if left >= 0:
                deal[STYLE + seat] = style
            row = seat * STYLE_COUNT + style
            left -= guess.passes[row] * guess.plays[row]


WALK = Walk(
    fit_of_seat,
    stride=8,
    longer_trade=0.1,
    layout=HeartsGuess,
    change=_change,
    rough_fit=fit_of_passes,
    write=_write,
)


def before_passing(view: HeartsView, rng: Random, number: int) -> Ints:
    """Draw so many random deals in which the others have passed, and this seat has yet to."""
    deals = np.zeros((number, COLUMNS), np.int64)
    usual = habits(view.house.jack_of_diamonds)
    _deal(dice_from(rng), usual, view.seat, bits(view.hand), view.direction.steps, deals)
    return deals


@kernel
def _deal(dice: Dice, habits: Floats, me: int, mine: int, steps: int, deals: Ints) -> None:
    for row in range(len(deals)):
        deal_round(dice, habits, me, mine, steps, deals[row])


@step
def deal_round(dice: Dice, habits: Floats, me: int, mine: int, steps: int, deal: Ints) -> None:
    """Fill an empty deal around one seat's hand: deal the other three, and make their passes.

    That seat's own style and pass are left to the caller. Cards go `steps` seats to the left.
    """
    left, deal[me], deal[MOOD] = DECK ^ mine, mine, one_of(dice, MOODS)
    for away in range(1, SEATS):
        seat, hand = (me + away) % SEATS, any_hand(dice, left)
        left ^= hand
        deal[STYLE + seat] = any_style(dice, hand)
        gift = habitual_pass(dice, habits, deal[STYLE + seat], hand)
        deal[seat] |= hand ^ gift
        deal[(seat + steps) % SEATS] |= gift


@step
def any_hand(dice: Dice, cards: int) -> int:
    """Draw thirteen cards at random from a set."""
    hand = 0
    for _ in range(HAND_SIZE):
        hand |= 1 << any_card(dice, cards ^ hand)
    return hand
