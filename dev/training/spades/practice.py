"""Playing practice hands of Spades, in which the pupil sits in every seat.

At each turn, every card is played out on the true deal. The pupil never sees that deal: it only
learns to prefer, given what it can see, the cards that came out well.
"""

import numpy as np

from audiogame.ai.kernels import Ints, step
from audiogame.ai.kernels.bitsets import Bits, lowest, size
from audiogame.ai.kernels.dice import Dice, any_card, one_of, roll
from audiogame.ai.kernels.network import Weights
from audiogame.engine.events import EVERYONE, Opened
from audiogame.games.spades.bots.match import BAG
from audiogame.games.spades.house import House, NilExchange, Trumps
from audiogame.games.spades.model import SEATS, TRICKS, SpadesTerms, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bidding import Counts, choose_bid, judged
from audiogame.games.spades.search.bitboard import SpadesBitboard, play, tables_of
from audiogame.games.spades.search.features import FACTS, card_rows, position_rows
from audiogame.games.spades.search.playing import choices, choose_card
from audiogame.games.spades.search.rollouts import (
    CARRIED,
    FIGURES,
    MAKE_BID,
    SCORE,
    before_play,
    score,
)
from dev.training.pupil import Singles, Turn, compiled, study

_FIGURES = len(FIGURES)

HOUSES = (
    *[House()] * 6,
    House(trumps=Trumps.JOKERS, nil_tricks_help=True),
    House(trumps=Trumps.JOKERS_DEUCES, minimum_bid=4),
    House(nil_exchange=NilExchange.ALL),
    House(bag_penalty=False),
)
"""The houses of one round."""
HANDS = 8
"""How many hands of each house a round has."""
TEMPERATURE = 0.6
"""In points: how much it is worth to keep trying cards that seem worse."""
RASH_NILS, ODD_BIDS, ODD_CARDS = 0.1, 0.15, 0.04
"""How often players stray, so that the network meets what people bid and play."""


@step
def _deal(dice: Dice, counts: Counts, table: SpadesBitboard, hands: Ints) -> None:
    """Deal a hand on a fresh table, and make its bids and exchanges."""
    stock = table.unplayed
    hands[:] = 0
    for n in range(SEATS * TRICKS):
        card = 1 << any_card(dice, stock)
        stock ^= card
        hands[n % SEATS] |= card
    for seat in range(SEATS):
        bid = choose_bid(counts, table, seat, hands[seat])
        if bid > 1 and roll(dice) < ODD_BIDS:
            bid += 2 * one_of(dice, 2) - 1
        rashness = RASH_NILS * (2 if table.exchanges[0] else judged(counts, hands[seat])[1] * 6)
        is_rash = table.bids[seat ^ 2] != NIL and roll(dice) < rashness
        table.bids[seat] = NIL if is_rash else bid
    before_play(counts, table, hands, 0, MAKE_BID, table.bids[0])


@compiled
def _lead(weights: Weights, table: SpadesBitboard, hands: Ints, seat: int, end: Ints) -> float:
    """Play the hand out, and return how far this seat's side ends ahead."""
    while table.tricks_left:
        play(table, choose_card(weights, table, hands[table.turn] & table.unplayed))
    lead = 0.0
    for side in range(2):
        score(table, seat ^ side, 0, end)
        lead += (1 - 2 * side) * (end[SCORE] - BAG * end[CARRIED])
    return lead


@compiled
def practise(
    dice: Dice,
    counts: Counts,
    fresh: list[SpadesBitboard],
    pupil: tuple[Weights, Singles, Singles],
) -> None:
    """Play some hands of one house. The pupil is its rounded weights, weights and gradients."""
    tables, hands = fresh.copy(), np.zeros(SEATS, np.int64)
    for _hand in range(HANDS):
        tables[0] = fresh[0]
        table = tables[0]
        _deal(dice, counts, table, hands)
        while table.tricks_left > 1:
            cards = choices(table, hands[table.turn] & table.unplayed)
            card = _study(dice, pupil, tables, hands, cards) if size(cards) > 1 else lowest(cards)
            play(table, any_card(dice, cards) if roll(dice) < ODD_CARDS else card)


@compiled
def _study(
    dice: Dice,
    pupil: tuple[Weights, Singles, Singles],
    tables: list[SpadesBitboard],
    hands: Ints,
    left: Bits,
) -> int:
    """Have the pupil study one turn, and return the card that it draws from those `left`."""
    (rounded, weights, gradients), table, count = pupil, tables[0], size(left)
    hand, cards = hands[table.turn] & table.unplayed, np.empty(count, np.int64)
    position, end = position_rows(table, hand), np.zeros(_FIGURES, np.int64)
    turn = Turn(np.empty((count, FACTS), np.int64), np.zeros(count), np.empty(count))
    for n in range(count):
        cards[n], left = lowest(left), left & left - 1
        for fact, row in enumerate(position + card_rows(table, hand, cards[n])):
            turn.rows[n, fact] = row
        tables[1] = tables[0]
        play(tables[1], cards[n])
        turn.rewards[n] = _lead(rounded, tables[1], hands, table.turn, end)
    return int(cards[study(weights, gradients, turn, TEMPERATURE, 0, dice)])


def fresh_tables(house: House) -> list[SpadesBitboard]:
    """The tables for a hand of this house that is yet to be dealt. Seat 0 opens."""
    return tables_of(SpadesView.of(0, [Opened(EVERYONE, SpadesTerms(house=house, dealer=3))]))
