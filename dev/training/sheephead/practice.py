"""Playing practice hands of Sheephead, in which the pupil sits in every seat.

At each turn, every card is played out on the true deal. The pupil never sees that deal: it only
learns to prefer, given what it can see, the cards that came out well.
"""

from typing import NamedTuple

import numpy as np

from audiogame.ai.kernels import Ints, records, step
from audiogame.ai.kernels.bitsets import Bits, lowest, size
from audiogame.ai.kernels.dice import Dice, any_card, one_of
from audiogame.ai.kernels.network import SCALE, Weights
from audiogame.engine.tricks import Board
from audiogame.games.sheephead.bots.experience import WORTH
from audiogame.games.sheephead.bots.facts import FACTS
from audiogame.games.sheephead.house import House, Partner
from audiogame.games.sheephead.model import SheepheadTerms, SheepheadView
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    NOBODY,
    SheepheadBitboard,
    history_of,
    legal_cards,
    play,
)
from audiogame.games.sheephead.search.experience import candidate, rows_of, standpoint
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.rollouts import begin, play_on, put_away, score
from dev.training.pupil import Singles, Turn, compiled, study

HOUSES = (
    *[House()] * 6,
    *[House(partner=Partner.CALLED_ACE)] * 5,
    *(
        House(players=n, partner=rule)
        for n in (4, 6)
        for rule in (Partner.JACK, Partner.CALLED_ACE)
    ),
    House(partner=Partner.CALL_UP),
    House(players=3),
)
"""Each hand is played in one of these. All pay alike, so that one temperature suits them."""


def fresh_tables(houses: tuple[House, ...]) -> list[SheepheadBitboard]:
    """The table of each house, before anyone is asked to pick."""
    tables = records(SheepheadBitboard, len(houses))
    for n, house in enumerate(houses):
        terms = SheepheadTerms(house=house, dealer=0)
        board = Board.empty(terms.pack, terms.players)
        tables[n] = history_of(SheepheadView(seat=0, terms=terms, board=board))[0]
    return tables


class PracticeRound(NamedTuple):
    """What the pupil needs for one round of practice hands."""

    fresh: list[SheepheadBitboard]
    tables: list[SheepheadBitboard]
    """Room for the hand's table, and for a copy on which to try a card."""
    beliefs: list[Beliefs]
    temperature: float
    rounded: Weights
    weights: Singles
    gradients: Singles


@step
def deal_for(dice: Dice, table: SheepheadBitboard, deal: Ints) -> None:
    """Fill a deal at random for a fresh table, and make the moves that come before the play."""
    deal[:] = 0
    left = table.unplayed
    for dealt in range(table.seats * table.tricks_left):
        card = 1 << any_card(dice, left)
        deal[dealt % table.seats] |= card
        left ^= card
    deal[table.seats] = left
    begin(table, deal)


@compiled
def practise(practice: PracticeRound, dice: Dice, hands: int) -> None:
    """Play so many practice hands, and add to the pupil's gradients. Leasters are left out."""
    table = practice.tables[0]
    for _ in range(hands):
        practice.tables[0] = practice.fresh[one_of(dice, len(practice.fresh))]
        deal = np.empty(table.seats + 2, np.int64)
        deal_for(dice, table, deal)
        while table.picker != NOBODY and table.tricks_left > 1:
            legal = legal_cards(table, deal[table.turn] & table.unplayed)
            play(table, _study(practice, dice, deal, legal) if size(legal) > 1 else lowest(legal))


@compiled
def _study(practice: PracticeRound, dice: Dice, deal: Ints, legal: Bits) -> int:
    """Have the pupil study one turn, and return the card that it draws."""
    table, trial, beliefs = practice.tables[0], practice.tables[1], practice.beliefs[0]
    hand, buried, count = deal[table.turn] & table.unplayed, put_away(table, deal), size(legal)
    choose_card(practice.rounded, beliefs, table, hand, buried)
    at, cards = standpoint(beliefs, table, hand, buried), np.empty(count, np.int64)
    turn = Turn(np.empty((count, FACTS), np.int64), np.empty(count), np.empty(count))
    for n in range(count):
        cards[n], legal = lowest(legal), legal & legal - 1
        turn.priors[n] = beliefs.plain_merits[cards[n]] / (WORTH * SCALE)
        seen = candidate(beliefs, table, hand, cards[n], beliefs.ours[cards[n]])
        for fact, row in enumerate(rows_of(at, seen)):
            turn.rows[n, fact] = row
    for n in range(count):
        practice.tables[1] = practice.tables[0]
        play(trial, cards[n])
        play_on(practice.rounded, beliefs, trial, deal, 0)
        turn.rewards[n] = score(trial, deal, table.turn)
    drawn = study(practice.weights, practice.gradients, turn, practice.temperature, 0, dice)
    return int(cards[drawn])
