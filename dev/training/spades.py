"""Learn the weights by which Expert's imagined players choose a card at Spades.

Run it from the top of the checkout: python -m dev.training.spades

The network plays itself. At each turn, every card is played out on the true deal. The network
never sees that deal. It learns only to prefer, given what it can see, the cards that came out well.
"""

from argparse import ArgumentParser
from random import Random

import numpy as np
from numpy.typing import NDArray

from audiogame.ai.kernels import Floats, Ints, step
from audiogame.ai.kernels.bitsets import Bits, lowest
from audiogame.ai.kernels.dice import Dice, any_card, dice_from, one_of, roll
from audiogame.engine.events import EVERYONE, Opened
from audiogame.games.spades.bots.match import BAG
from audiogame.games.spades.house import House, NilExchange, Trumps
from audiogame.games.spades.model import SEATS, TRICKS, SpadesTerms, SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.games.spades.search.bidding import Counts, choose_bid, counts_for, judged
from audiogame.games.spades.search.bitboard import SpadesBitboard, play, tables_of
from audiogame.games.spades.search.features import ROWS, card_rows, position_rows
from audiogame.games.spades.search.playing import (
    FILE,
    SIGNS,
    UNITS,
    Weights,
    choices,
    choose_card,
    level,
    rating,
    trained,
)
from audiogame.games.spades.search.rollouts import (
    CARRIED,
    FIGURES,
    MAKE_BID,
    SCORE,
    before_play,
    score,
)
from dev.training.pupil import compiled

Singles = NDArray[np.float32]

_FIGURES = len(FIGURES)

HOUSES = (
    *[House()] * 6,
    House(trumps=Trumps.JOKERS, nil_tricks_help=True),
    House(trumps=Trumps.JOKERS_DEUCES, minimum_bid=4),
    House(nil_exchange=NilExchange.ALL),
    House(bag_penalty=False),
)
"""The houses of one batch."""
HANDS = 8
"""How many hands of each house a batch has."""
SCALE = 128
"""A weight of this size stands for 1."""
DOUBT = 0.6
"""In points: how much it is worth to keep trying cards that seem worse."""
CALM, DECAY = 40.0, 0.01
"""Gradients far smaller than the first move a weight little. The second pulls each toward 0."""
RASH_NILS, ODD_BIDS, ODD_CARDS = 0.1, 0.15, 0.04
"""How often players stray, so that the network meets what people bid and play."""


@step
def deal(dice: Dice, counts: Counts, table: SpadesBitboard, hands: Ints, strays: float) -> None:
    """Deal a hand on a fresh table, and make its bids and exchanges."""
    stock = table.unplayed
    hands[:] = 0
    for n in range(SEATS * TRICKS):
        card = 1 << any_card(dice, stock)
        stock ^= card
        hands[n % SEATS] |= card
    for seat in range(SEATS):
        bid = choose_bid(counts, table, seat, hands[seat])
        if bid > 1 and roll(dice) < strays * ODD_BIDS:
            bid += 2 * one_of(dice, 2) - 1
        rashness = RASH_NILS * (2 if table.exchanges[0] else judged(counts, hands[seat])[1] * 6)
        is_rash = table.bids[seat ^ 2] != NIL and roll(dice) < strays * rashness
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
def _practise(
    dice: Dice, weights: Weights, counts: Counts, fresh: list[SpadesBitboard], gradients: Singles
) -> None:
    """Play some hands, and add what each turn teaches to the gradients."""
    tables, hands, end = fresh.copy(), np.zeros(SEATS, np.int64), np.zeros(_FIGURES, np.int64)
    for _hand in range(HANDS):
        tables[0] = fresh[0]
        table = tables[0]
        deal(dice, counts, table, hands, 1.0)
        while table.tricks_left > 1:
            hand = hands[table.turn] & table.unplayed
            cards = _listed(choices(table, hand))
            card = cards[one_of(dice, len(cards))]
            if len(cards) > 1:
                leads = np.zeros(len(cards))
                for n in range(len(cards)):
                    tables[1] = tables[0]
                    play(tables[1], cards[n])
                    leads[n] = _lead(weights, tables[1], hands, table.turn, end)
                best = _learn(weights, table, hand, cards, leads, gradients)
                card = card if roll(dice) < ODD_CARDS else best
            play(table, card)


@compiled
def _listed(cards: Bits) -> Ints:
    places = []
    while cards:
        places.append(lowest(cards))
        cards &= cards - 1
    return np.array(places)


@compiled
def _learn(
    weights: Weights, table: SpadesBitboard, hand: Bits, cards: Ints, leads: Floats, into: Singles
) -> int:
    """Add one turn's gradient: toward the cards that led by most. Returns its own choice."""
    position = position_rows(table, hand)
    rows = [card_rows(table, hand, card) for card in cards]
    merits = np.array([rating(weights, position, each) / SCALE for each in rows])
    odds = np.exp(merits - merits.max())
    chances, worth = odds / odds.sum(), leads - DOUBT * merits
    pulls, push = chances * (worth - (chances * worth).sum()), np.zeros(UNITS, np.float32)
    for n in range(len(cards)):
        for unit in range(UNITS):
            push[unit] = pulls[n] * SIGNS[unit] * (level(weights, position, rows[n], unit) > 0)
        for row in position + rows[n]:
            for unit in range(UNITS):
                into[row, unit] += push[unit]
    return int(cards[merits.argmax()])


def fresh_tables(house: House) -> list[SpadesBitboard]:
    """The tables for a hand of this house that is yet to be dealt. Seat 0 opens."""
    return tables_of(SpadesView.of(0, [Opened(EVERYONE, SpadesTerms(house=house, dealer=3))]))


@compiled
def _adam(
    weights: Singles, gradients: Singles, means: Singles, rounded: Weights, rate: float
) -> None:
    """Move the weights one step up the gradients, by the Adam rule, and clear the gradients."""
    for row in range(ROWS):
        for unit in range(UNITS):
            pull, gradients[row, unit] = gradients[row, unit], 0
            drift = means[0, row, unit] = 0.9 * means[0, row, unit] + 0.1 * pull + 1e-12
            spread = means[1, row, unit] = 0.99 * means[1, row, unit] + 0.01 * pull * pull + 1e-12
            move = drift / (np.sqrt(spread) + CALM) - DECAY * weights[row, unit]
            weights[row, unit] = min(max(weights[row, unit] + rate * move, -0.99), 0.99)
            rounded[row, unit] = np.rint(weights[row, unit] * SCALE)


def train(batches: int, rate: float, seed: int, known: Weights | None) -> Weights:
    """Learn for so many batches, at a rate that falls to 0, from `known` weights or from none."""
    noise = np.random.default_rng(seed).normal(0, 0.03, (ROWS, UNITS))
    weights = (noise if known is None else known / SCALE).astype(np.float32)
    rounded, dice = np.rint(weights * SCALE).astype(np.int8), dice_from(Random(seed))
    gradients, means = np.zeros_like(weights), np.zeros((2, ROWS, UNITS), np.float32)
    tables = [(counts_for(house.trumps), np.asarray(fresh_tables(house))) for house in HOUSES]
    for batch in range(batches):
        for counts, fresh in tables:
            _practise(dice, rounded, counts, fresh, gradients)
        _adam(weights, gradients, means, rounded, rate * (1 - batch / batches))
    return rounded


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--batches", type=int, default=4000)
    parser.add_argument("--rate", type=float, default=0.008)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--resume", action="store_true", help="start from the stored weights")
    flags = parser.parse_args()
    weights = train(flags.batches, flags.rate, flags.seed, trained() if flags.resume else None)
    np.savez_compressed(FILE, weights=weights)


if __name__ == "__main__":
    main()
