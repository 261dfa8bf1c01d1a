"""Two players of Hearts for the benchmarks, built on the search's bitboard.

The rival shares only the rules with Expert. Nothing in Expert was fitted to its games.
"""

from itertools import combinations
from random import Random

import numpy as np

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.bitsets import NO_CARD, has, highest, lowest
from audiogame.ai.kernels.dice import Dice, any_card, dice_from, one_of
from audiogame.ai.kernels.sampler import any_deal
from audiogame.engine.prompts import Choice
from audiogame.games.hearts.bots import casual
from audiogame.games.hearts.model import PASS, PASS_SIZE, SEATS, HeartsView
from audiogame.games.hearts.search import bitboard as board
from audiogame.games.hearts.search.bitboard import LANE, PLACE, QUEEN, HeartsBitboard, bits
from audiogame.games.hearts.search.evidence import gather
from audiogame.games.hearts.search.network import learned
from audiogame.games.hearts.search.passing import appeal_of, habits
from audiogame.games.hearts.search.rollouts import choose
from audiogame.games.hearts.search.styles import SHOOTER
from dev.training.pupil import compiled

CARD_AT = {place: card for card, place in PLACE.items()}
_choose = compiled(choose)


def shoot(view: HeartsView) -> Choice | None:
    """The move of a player who goes for the moon with any hand. None once that is lost."""
    assert view.prompt
    hand, table = bits(view.hand), gather(view).table
    if view.prompt.phase == PASS:
        passes, usual = combinations(view.hand, PASS_SIZE), habits(view.house.jack_of_diamonds)
        return max(passes, key=lambda gift: appeal_of(usual, SHOOTER, hand ^ bits(gift)))
    if not board.may_shoot(table, view.seat):
        return None
    return (CARD_AT[_choose(learned(), table, hand, SHOOTER, 0)],)


DEALS = 300
SWAPS = 40
"""Tried between one deal and the next."""


def determinized(view: HeartsView, rng: Random) -> Choice:
    """The move of a simple rival search: try each card on random deals, and take the cheapest.

    Everyone ducks from there on. It passes as Casual does.
    """
    assert view.prompt
    if view.prompt.phase == PASS or view.prompt.forced:
        return casual(view, rng)
    evidence, cards = gather(view), view.prompt.cards
    hands, possible = np.array(any_deal(evidence.piles, rng)), np.array(evidence.possible)
    places = np.array([PLACE[card] for card in cards])
    return (cards[_scores(dice_from(rng), evidence.table, hands, possible, places).argmin()],)


@compiled
def _scores(dice: Dice, now: HeartsBitboard, hands: Ints, possible: Ints, cards: Ints) -> Ints:
    scores = np.zeros(len(cards), np.int64)
    for _ in range(DEALS):
        for _ in range(SWAPS):
            _swap(dice, hands, possible)
        for n in range(len(cards)):
            table = board.after(now, cards[n])
            while not board.settled(table):
                table = board.after(table, _duck(dice, table, hands[table.seat] & ~table.gone))
            scores[n] += board.score(table, now.seat)
    return scores


@step
def _swap(dice: Dice, hands: Ints, possible: Ints) -> None:
    one, other = one_of(dice, SEATS), one_of(dice, SEATS)
    ones, others = hands[one] & possible[one], hands[other] & possible[other]
    if one != other and ones and others:
        pair = 1 << any_card(dice, ones) | 1 << any_card(dice, others)
        if pair & possible[one] & possible[other] == pair:
            hands[one] ^= pair
            hands[other] ^= pair


@step
def _duck(dice: Dice, table: HeartsBitboard, hand: int) -> int:
    """Lead low, follow as high as is safe, and throw the queen or else the highest card."""
    legal = board.legal(table, hand)
    plain = legal & ~(1 << QUEEN) or legal
    if table.top == NO_CARD:
        return lowest(board.of_suit(plain, board.suit_of(any_card(dice, plain))))
    if has(legal, QUEEN) and not board.tops(table, QUEEN):
        return QUEEN
    ducks = board.below(legal, table.top)
    if ducks:
        return highest(ducks)
    if board.above(legal, table.top) and table.plays % SEATS < SEATS - 1:
        return lowest(plain)
    worst = lowest(plain)
    while plain:
        worst = lowest(plain) if lowest(plain) % LANE > worst % LANE else worst
        plain &= plain - 1
    return worst
