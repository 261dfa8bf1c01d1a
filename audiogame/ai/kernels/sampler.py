"""Dealing out the cards that a seat cannot see, each way as often as it explains the hand so far.

Late in a hand, few fresh deals would explain what the other seats did. So the sampler walks from
one deal to the next. It tries a small change, and keeps it by the Metropolis rule: always if the
new deal fits better, and otherwise with the ratio of the two fits as its chance.

A game supplies its piles, which say where each card may lie, and a function for the fit.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Annotated, Any, Generic, NamedTuple, TypeVar

import numpy as np

from audiogame.ai.kernels import Ints, kernel, records, step
from audiogame.ai.kernels.bitsets import Bits, singly
from audiogame.ai.kernels.dice import Dice, any_card, dice_from, roll
from audiogame.ai.kernels.tricks import MOST_SEATS
from audiogame.engine.view import View

MOST_PILES = MOST_SEATS + 2


class Pile(NamedTuple):
    """What is known of one place where cards lie: a seat's hand, or cards that are face down."""

    known: Bits
    """The cards that are known to be in it."""
    room: int
    """How many unseen cards it has besides."""
    possible: Bits
    """The unseen cards that those could be."""


class Guess:
    """A record of one way that all the cards may lie, and how well it explains each seat's moves.

    A game that guesses at more than the cards adds fields in a subclass.
    """

    piles: Annotated[list[Bits], MOST_PILES]
    """The cards of each pile. The seats' hands come first."""
    is_judged: int
    """Whether the fits have been worked out. Only the guess that starts a walk lacks them."""
    rough_fit: float
    fits: Annotated[list[float], MOST_SEATS]


class Limits:
    """A record of what stays fixed during a walk: whose view it is, and where cards may go."""

    seats: int
    me: int
    """The seat that is guessing."""
    open_piles: int
    """A bit for each pile that has unseen cards."""
    possible: Annotated[list[Bits], MOST_PILES]
    """The unseen cards that each pile may have."""
    longer_trade: float
    """The chance that a trade takes in one more pile."""


G = TypeVar("G", bound=Guess)
E = TypeVar("E")
"""A game's evidence: whatever its own steps need to know. The sampler only hands it on."""


@step
def trade_cards(dice: Dice, _evidence: Any, limits: Limits, _now: Guess, trial: Guess) -> bool:
    """Move unseen cards at random in the trial guess, and say whether they may lie there.

    Each of two or more piles passes one card to the next, in a ring. Voids can leave a longer
    ring as the only way from one deal to another.
    """
    others = limits.open_piles
    if not others & others - 1:
        return False
    first = any_card(dice, others)
    others ^= 1 << first
    card = 1 << any_card(dice, trial.piles[first] & limits.possible[first])
    trial.piles[first] ^= card
    while others:
        pile = any_card(dice, others)
        if not card & limits.possible[pile]:
            return False
        passed_on = 1 << any_card(dice, trial.piles[pile] & limits.possible[pile])
        trial.piles[pile] ^= card | passed_on
        card = passed_on
        others = others ^ 1 << pile if roll(dice) < limits.longer_trade else 0
    trial.piles[first] |= card
    return card & limits.possible[first] != 0


@step
def _no_rough_fit(_evidence: Any, _limits: Limits, _trial: Guess) -> float:
    return 1.0


@step
def _write_piles(_dice: Dice, _limits: Limits, guess: Guess, deal: Ints) -> None:
    for pile in range(len(deal)):
        deal[pile] = guess.piles[pile]


class Walk(Generic[E, G]):
    """One game's way of walking from deal to deal: its steps, compiled into one kernel.

    `fit(evidence, now, trial, seat)` is how likely another seat's moves would be, were the trial
    guess true. The guess that the walk is at `now` is there so that work need not be repeated.
    `stride` is how many changes are tried between one deal and the next.
    `longer_trade` is the chance that `trade_cards` takes in one more pile.

    The rest are for a game that guesses at more than the cards, in its own `layout` of `Guess`.
    `change` alters the trial guess, and must be as likely to undo any change as to make it.
    `rough_fit` is a cheap estimate for the whole trial, which spares `fit` most bad changes.
    `write` turns a guess into a deal's row.
    """

    def __init__(
        self,
        fit: Callable[[E, G, G, int], float],
        *,
        stride: int,
        longer_trade: float,
        layout: type[G],
        change: Callable[[Dice, E, Limits, G, G], bool] = trade_cards,
        rough_fit: Callable[[E, Limits, G], float] = _no_rough_fit,
        write: Callable[[Dice, Limits, G, Ints], None] = _write_piles,
    ) -> None:
        def walk(
            dice: Dice, evidence: E, fixed: list[Limits], guesses: list[G], tries: int, deals: Ints
        ) -> None:
            limits, now, trial = fixed[0], guesses[0], guesses[1]
            for row in range(len(deals)):
                for _ in range(tries):
                    guesses[1] = guesses[0]
                    if now.is_judged and not change(dice, evidence, limits, now, trial):
                        continue
                    trial.rough_fit = rough_fit(evidence, limits, trial)
                    first_look = trial.rough_fit / now.rough_fit if now.is_judged else 1.0
                    if first_look < 1 and roll(dice) >= first_look:
                        continue
                    odds = 1 / first_look  # The first look has had its say, so it is taken out.
                    for seat in range(limits.seats):
                        if seat != limits.me:
                            trial.fits[seat] = fit(evidence, now, trial, seat)
                            odds *= trial.fits[seat] / now.fits[seat]
                    if not now.is_judged or roll(dice) < odds:
                        trial.is_judged = True
                        guesses[0] = guesses[1]
                write(dice, limits, now, deals[row])

        self.kernel = kernel(walk, made_for=fit)
        self.stride, self.longer_trade, self.layout = stride, longer_trade, layout


class Sampler(Generic[E, G]):
    """A source of deals that fit one seat's view, drawn by a game's `Walk`.

    A deal is a row with each pile's cards, unless the walk writes other `columns`.
    Making a sampler raises `ValueError` if no deal fits the piles. Call `settle` before `deals`.
    """

    def __init__(
        self,
        walk: Walk[E, G],
        view: View,
        evidence: E,
        piles: Sequence[Pile],
        rng: Random,
        columns: int | None = None,
    ) -> None:
        self._walk, self._evidence, self._columns = walk, evidence, columns or len(piles)
        self._fixed, self._guesses = records(Limits, 1), records(walk.layout, 2)
        limits = self._fixed[0]
        limits.seats, limits.me = view.board.seats, view.seat
        limits.open_piles = sum(1 << n for n, pile in enumerate(piles) if pile.room)
        limits.possible[: len(piles)] = [pile.possible for pile in piles]
        limits.longer_trade = walk.longer_trade
        self.guess = self._guesses[0]
        """Where the walk is now."""
        self.guess.piles[: len(piles)] = any_deal(piles, rng)
        self.guess.fits = [1.0] * MOST_SEATS
        self._dice = dice_from(rng)

    def settle(self, tries: int) -> None:
        """Try so many changes without drawing a deal, so that the walk forgets where it began."""
        self._draw(1, tries)

    def deals(self, count: int) -> Ints:
        """Draw so many deals, a row for each. Each resembles the one before it."""
        return self._draw(count, self._walk.stride)

    def _draw(self, count: int, tries: int) -> Ints:
        deals = np.zeros((count, self._columns), np.int64)
        self._walk.kernel(self._dice, self._evidence, self._fixed, self._guesses, tries, deals)
        return deals


def any_deal(piles: Sequence[Pile], rng: Random) -> list[Bits]:
    """Fill every pile at random with cards that it may have, however unlikely that deal is.

    Raises `ValueError` if there is no way to.
    """
    unseen = 0
    for pile in piles:
        unseen |= pile.possible
    stock, dealt = sorted(singly(unseen), key=lambda _card: rng.random()), [0] * len(piles)

    def draw(taker: int, asked: set[int]) -> bool:
        """Give a pile one card: from the stock, or from another pile that can draw in its place."""
        asked.add(taker)
        if card := next((card for card in stock if card & piles[taker].possible), 0):
            stock.remove(card)
            dealt[taker] |= card
            return True
        for giver in range(len(piles)):
            wanted = dealt[giver] & piles[taker].possible
            if wanted and giver not in asked and draw(giver, asked):
                dealt[giver] ^= wanted & -wanted
                dealt[taker] |= wanted & -wanted
                return True
        return False

    if not all(draw(n, set()) for n, pile in enumerate(piles) for _ in range(pile.room)):
        raise ValueError("no deal fits this view")
    return [pile.known | cards for pile, cards in zip(piles, dealt, strict=True)]
