"""Sampling the unseen cards, each deal as often as it explains the pass and the play so far."""

from random import Random

import numpy as np

from audiogame.bots.kernels import (
    Dice,
    Floats,
    Ints,
    any_card,
    dice_from,
    kernel,
    one_of,
    roll,
    step,
)
from audiogame.games.hearts.model import PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import Table, bits, singly
from audiogame.games.hearts.search.evidence import any_deal, gather
from audiogame.games.hearts.search.explaining import (
    HANDS,
    RECEIVED,
    Story,
    explain_passes,
    explain_plays,
)
from audiogame.games.hearts.search.passing import habits
from audiogame.games.hearts.search.rollouts import SHOOTERS

SETTLING = 50
"""Deals thrown away at the start of a walk, while it still remembers where it began."""
STRIDE = 8
"""Changes tried between one deal and the next."""
THREE_WAYS = 0.1
"""The share of trades among all three seats. Voids can leave no other way between two deals."""
OTHER_PASS = 0.25
"""How often a change leaves a hand alone, and guesses anew which of its cards were passed to it."""

FIT, SHOOTING = 0, 1
"""A guess's marks, by seat: how well the hand explains the play, and the chance of a moon plan."""


class Walk:
    """A Metropolis walk over deals: trade unseen cards, and keep the trade if it is plausible.

    Weighting fresh deals instead would, late in a hand, put all the weight on a few of them.
    """

    def __init__(self, view: HeartsView, luck: Random) -> None:
        evidence = gather(view)
        hands = any_deal(evidence, luck)
        received = [sum(singly(hand)[-PASS_SIZE:]) if view.received else 0 for hand in hands]
        received[view.seat], received[view.passes_to] = bits(view.received), bits(view.passed)
        plays = [(card, *table) for table, card in evidence.history]
        self.table = evidence.table
        self._dice = dice_from(luck)
        self._guess = np.array([hands, received], np.int64)
        self._story = Story(
            me=view.seat,
            steps=view.direction.steps if view.received else 0,
            collector=self.table.collector,
            plays=np.array(plays, np.int64).reshape(-1, 1 + len(Table._fields)),
            possible=np.array(evidence.possible, np.int64),
            habits=habits(),
        )
        self.deals(SETTLING)

    def deals(self, number: int) -> Ints:
        deals = np.zeros((number, SEATS + 1), np.int64)
        trial, marks = self._guess.copy(), np.ones((2, SEATS))
        _walk(self._dice, self._story, self._guess, marks, trial, marks.copy(), deals)
        return deals


@kernel
def _walk(
    dice: Dice,
    story: Story,
    guess: Ints,
    marks: Floats,
    trial: Ints,
    trial_marks: Floats,
    deals: Ints,
) -> None:
    passes = 0.0
    for turn in range(len(deals) * STRIDE):
        _copy(guess, trial)
        fresh = turn == 0  # Nothing is marked yet, so the first turn only marks the guess.
        if fresh or _change(dice, story, trial):
            # The passes are cheap to judge, and turn most changes down before any play is replayed.
            trial_passes = explain_passes(story, trial)
            if roll(dice) * passes < trial_passes:
                _copy(marks, trial_marks)
                gain = 1.0
                for seat in range(SEATS):
                    hand = trial[HANDS, seat]
                    if seat != story.me and (fresh or hand != guess[HANDS, seat]):
                        fit, shooting = explain_plays(story, seat, hand)
                        trial_marks[FIT, seat], trial_marks[SHOOTING, seat] = fit, shooting
                        gain *= fit / marks[FIT, seat]
                if fresh or roll(dice) < gain:
                    passes = trial_passes
                    _copy(trial, guess)
                    _copy(trial_marks, marks)
        if (turn + 1) % STRIDE == 0:
            _write(dice, story, guess, marks, deals[turn // STRIDE])


@step
def _copy(source: Ints | Floats, target: Ints | Floats) -> None:
    # Assigning a slice would say the same, but needs an allocator, which kernels do without.
    for seat in range(SEATS):
        target[0, seat], target[1, seat] = source[0, seat], source[1, seat]


@step
def _write(dice: Dice, story: Story, guess: Ints, marks: Floats, deal: Ints) -> None:
    for seat in range(SEATS):
        deal[seat] = guess[HANDS, seat]
        if seat != story.me and roll(dice) < marks[SHOOTING, seat]:
            deal[SHOOTERS] |= 1 << seat


@step
def _change(dice: Dice, story: Story, guess: Ints) -> bool:
    """Make a change that is as likely as its own undoing. False if it breaks what is known."""
    first, way = one_of(dice, SEATS - 1), 1 + one_of(dice, 2)
    seat = (story.me + 1 + first) % SEATS
    if story.steps and seat != (story.me + story.steps) % SEATS and roll(dice) < OTHER_PASS:
        came = guess[RECEIVED, seat]
        guess[RECEIVED, seat] ^= _draw(dice, came) | _draw(dice, guess[HANDS, seat] ^ came)
        return True
    card = _draw(dice, guess[HANDS, seat] & story.possible[seat])
    for turn in range(2 if roll(dice) < THREE_WAYS else 1):
        other = (story.me + 1 + (first + way * (turn + 1)) % (SEATS - 1)) % SEATS
        answer = _draw(dice, guess[HANDS, other] & story.possible[other])
        if not (answer and card & story.possible[other]):
            return False
        _replace(guess, seat, card, answer)
        _replace(guess, other, answer, card)
        card = answer
    return card & int(story.possible[seat]) != 0


@step
def _draw(dice: Dice, cards: int) -> int:
    """One of the cards, as a set. From none, none."""
    return 1 << any_card(dice, cards) if cards else 0


@step
def _replace(guess: Ints, seat: int, old: int, new: int) -> None:
    guess[HANDS, seat] ^= old | new
    if guess[RECEIVED, seat] & old:
        guess[RECEIVED, seat] ^= old | new
