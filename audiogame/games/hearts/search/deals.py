"""Sampling the unseen cards, each deal as often as it explains the pass and the play so far."""

from random import Random
from typing import NamedTuple

import numpy as np

from audiogame.games.hearts.model import PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import PLACE, after, bits, opening
from audiogame.games.hearts.search.compiled import inner, kernel
from audiogame.games.hearts.search.dice import Dice, any_of, dice_from, roll
from audiogame.games.hearts.search.evidence import any_deal, gather
from audiogame.games.hearts.search.passing import chance_of_pass, habits
from audiogame.games.hearts.search.player import consider
from audiogame.games.hearts.search.rollouts import SHOOTERS, Floats, Ints

SETTLING = 60
"""Deals thrown away at the start of a walk, while it still remembers where it began."""
STRIDE = 8
"""Changes tried between one deal and the next."""
THREE_WAYS = 0.15
"""The share of trades among all three seats. Voids can leave no other way between two deals."""
AMBITION = 0.03
"""Before its play is weighed, the odds that a seat with all the points so far wants them."""

HANDS, RECEIVED = 0, 1
"""A guess has two rows, by seat: the hand after the pass, and which three cards came in it."""
FIT, SHOOTING = 0, 1
"""So have its marks: how well the hand explains the seat's play, and the chance of a moon plan."""


class Story(NamedTuple):
    """What a guess must explain."""

    me: int
    steps: int
    leader: int
    collector: int
    plays: Ints
    possible: Ints


class Walk:
    """A Metropolis walk over deals: trade unseen cards, and keep the trade if it is plausible.

    Weighting fresh deals instead would, late in a hand, put all the weight on a few of them.
    """

    def __init__(self, view: HeartsView, luck: Random) -> None:
        evidence = gather(view)
        hands = any_deal(evidence, luck)
        received = [_some_three(hand) if view.passed else 0 for hand in hands]
        received[view.seat], received[view.passes_to] = bits(view.received), bits(view.passed)
        self.table = evidence.table
        self._dice = dice_from(luck)
        self._guess = np.array([hands, received], np.int64)
        self._story = Story(
            me=view.seat,
            steps=view.direction.steps if view.received else 0,
            leader=view.board.plays[0].seat if view.board.plays else view.seat,
            collector=self.table.collector,
            plays=np.array([PLACE[card] for card in view.board.cards], np.int64),
            possible=np.array(evidence.possible, np.int64),
        )
        self.deals(SETTLING)

    def deals(self, size: int) -> Ints:
        deals = np.zeros((size, SEATS + 1), np.int64)
        trial, marks = self._guess.copy(), np.ones((2, 2, SEATS))
        _walk(self._dice, habits(), self._story, self._guess, trial, marks[0], marks[1], deals)
        return deals


def _some_three(hand: int) -> int:
    return sum([1 << place for place in PLACE.values() if hand >> place & 1][-PASS_SIZE:])


@kernel
def _walk(
    dice: Dice,
    habits: Floats,
    story: Story,
    guess: Ints,
    trial: Ints,
    marks: Floats,
    trial_marks: Floats,
    deals: Ints,
) -> None:
    passes = 0.0
    for step in range(len(deals) * STRIDE):
        _copy(guess, trial)
        fresh = step == 0  # Nothing is marked yet, so the first step only marks the guess.
        if fresh or _change(dice, story, trial):
            # The passes are cheap to judge, and turn most changes down before any play is replayed.
            trial_passes = _explain_passes(habits, story, trial)
            if roll(dice) * passes < trial_passes:
                _copy(marks, trial_marks)
                gain = 1.0
                for seat in range(SEATS):
                    hand = trial[HANDS, seat]
                    if seat != story.me and (fresh or hand != guess[HANDS, seat]):
                        fit, shooting = _explain_plays(story, seat, hand)
                        trial_marks[FIT, seat], trial_marks[SHOOTING, seat] = fit, shooting
                        gain *= fit / marks[FIT, seat]
                if fresh or roll(dice) < gain:
                    passes = trial_passes
                    _copy(trial, guess)
                    _copy(trial_marks, marks)
        if (step + 1) % STRIDE == 0:
            _write(dice, story, guess, marks, deals[step // STRIDE])


@inner
def _copy(source: Ints | Floats, target: Ints | Floats) -> None:
    # Assigning a slice would say the same, and take seconds to compile.
    for seat in range(SEATS):
        target[0, seat], target[1, seat] = source[0, seat], source[1, seat]


@inner
def _write(dice: Dice, story: Story, guess: Ints, marks: Floats, deal: Ints) -> None:
    for seat in range(SEATS):
        deal[seat] = guess[HANDS, seat]
        if seat != story.me and roll(dice) < marks[SHOOTING, seat]:
            deal[SHOOTERS] |= 1 << seat


@inner
def _change(dice: Dice, story: Story, guess: Ints) -> bool:
    """Make a change that is as likely as its own undoing. False if it breaks what is known."""
    first = int(roll(dice) * (SEATS - 1))
    way = 1 if roll(dice) < 0.5 else 2
    seat = (story.me + 1 + first) % SEATS
    if story.steps and seat != (story.me + story.steps) % SEATS and roll(dice) < 0.25:
        came = guess[RECEIVED, seat]
        guess[RECEIVED, seat] ^= any_of(dice, came) | any_of(dice, guess[HANDS, seat] ^ came)
        return True
    card = any_of(dice, guess[HANDS, seat] & story.possible[seat])
    for turn in range(2 if roll(dice) < THREE_WAYS else 1):
        other = (story.me + 1 + (first + way * (turn + 1)) % (SEATS - 1)) % SEATS
        answer = any_of(dice, guess[HANDS, other] & story.possible[other])
        if not (answer and card & story.possible[other]):
            return False
        _replace(guess, seat, card, answer)
        _replace(guess, other, answer, card)
        card = answer
    return bool(card & story.possible[seat])


@inner
def _replace(guess: Ints, seat: int, old: int, new: int) -> None:
    guess[HANDS, seat] ^= old | new
    if guess[RECEIVED, seat] & old:
        guess[RECEIVED, seat] ^= old | new


@inner
def _explain_passes(habits: Floats, story: Story, guess: Ints) -> float:
    chance = 1.0
    for seat in range(SEATS):
        if story.steps and seat != story.me:
            kept = guess[HANDS, seat] ^ guess[RECEIVED, seat]
            chance *= chance_of_pass(habits, kept, guess[RECEIVED, (seat + story.steps) % SEATS])
    return chance


@inner
def _explain_plays(story: Story, seat: int, hand: int) -> tuple[float, float]:
    """How likely the seat's cards were from this hand, and the chance that it wants the moon."""
    total = chance = 0.0
    for plan in range(2 if seat == story.collector else 1):
        table, chance = opening(story.leader), AMBITION if plan else 1.0
        for turn in range(len(story.plays)):
            card = story.plays[turn]
            if table.seat == seat:
                chance *= consider(table, hand & ~table.gone, plan == 1, card)[1]
            table = after(table, card)
        total += chance
    return total, chance / total if seat == story.collector else 0.0
