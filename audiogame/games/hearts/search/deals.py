"""Sampling the unseen cards, each deal as often as it explains the pass and the play so far."""

from random import Random
from typing import NamedTuple

import numpy as np

from audiogame.ai.kernels import (
    Dice,
    Floats,
    Ints,
    any_card,
    dice_from,
    kernel,
    one_of,
    roll,
    size,
    step,
)
from audiogame.games.hearts.model import HAND_SIZE, PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search.bitboard import DECK, QUEEN, Bitboard, bits, has, singly
from audiogame.games.hearts.search.evidence import (
    HANDS,
    RECEIVED,
    Story,
    any_deal,
    explain_passes,
    explain_plays,
    gather,
)
from audiogame.games.hearts.search.network import learned
from audiogame.games.hearts.search.passing import habits, habitual_pass
from audiogame.games.hearts.search.rollouts import COLUMNS, MOOD, MOODS, STYLE
from audiogame.games.hearts.search.styles import CAREFUL, NOVICE, STYLES, any_style

SETTLING = 50
"""Deals thrown away at the start of a walk, while it still remembers where it began."""
STRIDE = 8
"""Changes tried between one deal and the next."""
THREE_WAYS = 0.1
"""The share of trades among all three seats. Voids can leave no other way between two deals."""
QUEEN_MOVES = 0.15
"""The share of changes that move the queen, if she is unseen. Most of a deal's worth is in her."""
OTHER_PASS = 0.25
"""How often a change leaves a hand alone, and guesses anew which of its cards were passed to it."""


class Guess(NamedTuple):
    cards: Ints
    passes: Floats
    plays: Floats
    """By seat and style: how well the cards explain what the seat did."""

    @classmethod
    def unjudged(cls, cards: Ints) -> "Guess":
        return cls(cards, *np.ones((2, SEATS, len(STYLES))))


class Walk:
    """A Metropolis walk over deals: trade unseen cards, and keep the trade if it is plausible.

    Weighting fresh deals instead would, late in a hand, put all the weight on a few of them.
    """

    def __init__(self, view: HeartsView, rng: Random) -> None:
        evidence = gather(view)
        hands = any_deal(evidence, rng)
        received = [sum(singly(hand)[-PASS_SIZE:]) if view.received else 0 for hand in hands]
        received[view.seat], received[view.passes_to] = bits(view.received), bits(view.passed)
        plays = [(card, *table) for table, card in evidence.history]
        self.table = evidence.table
        self._dice = dice_from(rng)
        self._cards = np.array([hands, received], np.int64)
        self._story = Story(
            me=view.seat,
            steps=view.direction.steps if view.received else 0,
            collector=self.table.collector,
            plays=np.array(plays, np.int64).reshape(-1, 1 + len(Bitboard._fields)),
            possible=np.array(evidence.possible, np.int64),
            queen_unseen=any(has(cards, QUEEN) for cards in evidence.possible),
            habits=habits(view.house.jack_of_diamonds),
            weights=learned(),
        )
        self.deals(SETTLING)

    def deals(self, number: int) -> Ints:
        deals = np.zeros((number, COLUMNS), np.int64)
        now, trial = Guess.unjudged(self._cards), Guess.unjudged(self._cards.copy())
        _walk(self._dice, self._story, now, trial, deals)
        return deals


@kernel
def _walk(dice: Dice, story: Story, now: Guess, trial: Guess, deals: Ints) -> None:
    for turn in range(len(deals) * STRIDE):
        _copy(now.cards, trial.cards)
        fresh = turn == 0  # Nothing is judged yet, so the first turn only judges the guess.
        if fresh or _change(dice, story, trial.cards):
            # The passes are cheap to judge, and turn most changes down before any play is replayed.
            explain_passes(story, trial.cards, trial.passes)
            first_look = _roughly(trial) / _roughly(now)
            if fresh or roll(dice) < first_look:
                _copy(now.plays, trial.plays)
                for seat in range(SEATS):
                    hand = trial.cards[HANDS, seat]
                    if seat != story.me and (fresh or hand != now.cards[HANDS, seat]):
                        explain_plays(story, seat, hand, trial.plays[seat])
                if fresh or roll(dice) * first_look < _fully(trial) / _fully(now):
                    _copy(trial.cards, now.cards)
                    _copy(trial.passes, now.passes)
                    _copy(trial.plays, now.plays)
        if (turn + 1) % STRIDE == 0:
            _write(dice, now, deals[turn // STRIDE])


@step
def _copy(source: Ints | Floats, target: Ints | Floats) -> None:
    # Assigning a slice would say the same, but needs an allocator, which kernels do without.
    for row in range(source.shape[0]):
        for column in range(source.shape[1]):
            target[row, column] = source[row, column]


@step
def _roughly(guess: Guess) -> float:
    fit = 1.0
    for seat in range(SEATS):
        fit *= guess.passes[seat, NOVICE] + guess.passes[seat, CAREFUL]
    return fit


@step
def _fully(guess: Guess) -> float:
    fit = 1.0
    for seat in range(SEATS):
        fit *= _in_any_style(guess, seat)
    return fit


@step
def _in_any_style(guess: Guess, seat: int) -> float:
    fit = 0.0
    for style in range(len(STYLES)):
        fit += guess.passes[seat, style] * guess.plays[seat, style]
    return fit


@step
def _write(dice: Dice, guess: Guess, deal: Ints) -> None:
    deal[MOOD] = one_of(dice, MOODS)
    for seat in range(SEATS):
        deal[seat], left = guess.cards[HANDS, seat], roll(dice) * _in_any_style(guess, seat)
        for style in range(len(STYLES)):
            if left >= 0:
                deal[STYLE + seat] = style
            left -= guess.passes[seat, style] * guess.plays[seat, style]


@step
def _change(dice: Dice, story: Story, guess: Ints) -> bool:
    """Make a change that is as likely as its own undoing. False if it breaks what is known."""
    if story.queen_unseen and roll(dice) < QUEEN_MOVES:
        return _move_queen(dice, story, guess)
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
def _move_queen(dice: Dice, story: Story, guess: Ints) -> bool:
    seat = 0
    while not has(guess[HANDS, seat], QUEEN):
        seat += 1
    other = (story.me + 1 + ((seat - story.me - 1) % SEATS + 1 + one_of(dice, 2)) % 3) % SEATS
    own, theirs = (
        guess[HANDS, seat] & story.possible[seat],
        guess[HANDS, other] & story.possible[other],
    )
    answer = _draw(dice, theirs)
    if not (answer & story.possible[seat] and has(story.possible[other], QUEEN)):
        return False
    _replace(guess, seat, 1 << QUEEN, answer)
    _replace(guess, other, answer, 1 << QUEEN)
    # One card is drawn from fewer than its undoing would be, so it is sometimes given up.
    return roll(dice) * size(own) < size(theirs)


@step
def _draw(dice: Dice, cards: int) -> int:
    """One of the cards, as a set. From none, none."""
    return 1 << any_card(dice, cards) if cards else 0


@step
def _replace(guess: Ints, seat: int, old: int, new: int) -> None:
    guess[HANDS, seat] ^= old | new
    if guess[RECEIVED, seat] & old:
        guess[RECEIVED, seat] ^= old | new


def before_passing(view: HeartsView, rng: Random, number: int) -> Ints:
    """Deals in which the others have passed, and this seat has yet to."""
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
    """Fills an empty deal, all but this seat's style and pass."""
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
    hand = 0
    for _ in range(HAND_SIZE):
        hand |= 1 << any_card(dice, cards ^ hand)
    return hand
