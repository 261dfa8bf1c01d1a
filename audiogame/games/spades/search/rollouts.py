"""Playing a deal out to its score, and what that score is worth to the side that searches."""

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, step
from audiogame.ai.kernels.network import Weights
from audiogame.engine.prompts import PLAY, Choice
from audiogame.engine.standing import Standing
from audiogame.games.spades.bots import match
from audiogame.games.spades.model import BID, BLIND, EXCHANGE, SEATS, TEAMS, SpadesView
from audiogame.games.spades.scoring import NIL, counted, result
from audiogame.games.spades.search.bidding import (
    Counts,
    choose_bid,
    counts_for,
    gift_from_a_nil,
    gift_to_a_nil,
)
from audiogame.games.spades.search.bitboard import (
    NO_BID,
    SpadesBitboard,
    bits,
    place,
    play,
    tables_of,
)
from audiogame.games.spades.search.playing import choose_card, learned

for _shared in counted, result, match.hands_left, match.cost_of_bags, match.chance_to_win:
    step(_shared)
_worth = step(match.worth)

CONTRACT, FAILED, BAGS, SCORE, CARRIED, FIRST = FIGURES = range(6)
"""What a rollout tells of each side.

The second is how many of its nils failed, and the last whether it took the next trick to finish.
"""
GO_BLIND, MAKE_BID, GIVE, PLAY_CARD = range(4)
"""The kinds of move that a rollout starts with."""
_KINDS = {BLIND: GO_BLIND, BID: MAKE_BID, EXCHANGE: GIVE, PLAY: PLAY_CARD}


class Rollouts:
    """Plays sampled deals of Spades to the end after a chosen bid or card, and scores them."""

    def __init__(self, view: SpadesView, standing: Standing | None = None) -> None:
        self._view, self._tables, self._standing = view, tables_of(view), standing

    def ends(self, move: Choice, deals: Ints) -> Ints:
        """Make a move in each deal, play it out, and return how each side finished.

        The result is indexed by deal, by side with this seat's first, and then by `FIGURES`.
        """
        ends = np.empty((len(deals), len(TEAMS), len(FIGURES)), np.int64)
        view, hands = self._view, np.empty(SEATS, np.int64)
        start = view.seat, _KINDS[view.phase], self._entry(move)
        _roll_out(learned(), counts_for(view.house.trumps), self._tables, hands, start, deals, ends)
        return ends

    def _entry(self, move: Choice) -> int:
        """A move as a number: whether it goes blind, a bid, a gift's bits, or a card's place."""
        view = self._view
        if view.bidding:
            return int(move[0] if view.phase == BID else move == (BLIND,))
        return bits(view.pack, move) if view.phase == EXCHANGE else place(view.pack, move[0])

    def worth(self, move: Choice, deals: Ints) -> Floats:
        """Make a move in each deal, play it out, and return how far this side ends ahead.

        That is in points, allowing for the bags carried. In a match, it goes by the chance of
        winning.
        """
        view, standing, ends = self._view, self._standing, self.ends(move, deals)
        before, target, values = (0, 0), 0, np.empty(len(deals))
        if standing and standing.keeps_score and standing.goal.target:
            before = standing.totals[view.seat], standing.totals[view.seat ^ 1]
            target = standing.goal.target
        _judge(ends, before, target, values)
        bags = view.terms.bags[view.ours.team], view.terms.bags[view.theirs.team]
        return values - match.worth((0, 0), bags, before, target)


@kernel
def _judge(ends: Ints, before: match.Pair, target: int, values: Floats) -> None:
    for n in range(len(ends)):
        scores, bags = (
            (ends[n, 0, SCORE], ends[n, 1, SCORE]),
            (ends[n, 0, CARRIED], ends[n, 1, CARRIED]),
        )
        values[n] = _worth(scores, bags, before, target)


@kernel
def _roll_out(
    weights: Weights,
    counts: Counts,
    tables: list[SpadesBitboard],
    hands: Ints,
    start: tuple[int, int, int],
    deals: Ints,
    ends: Ints,
) -> None:
    seat, kind, entry = start
    for n in range(len(deals)):
        tables[1] = tables[0]
        table, first = tables[1], -1
        for each in range(SEATS):
            hands[each] = deals[n, each]
        if kind == PLAY_CARD:
            play(table, entry)
        else:
            before_play(counts, table, hands, seat, kind, entry)
        while True:
            if first < 0 and table.tricks_left < tables[0].tricks_left:
                first = table.winner
            if table.tricks_left == 0:
                break
            play(table, choose_card(weights, table, hands[table.turn] & table.unplayed))
        for side in range(2):
            score(table, seat ^ side, first, ends[n, side])


@step
def before_play(
    counts: Counts, table: SpadesBitboard, hands: Ints, seat: int, kind: int, entry: int
) -> None:
    """Make a seat's move, and then the bids and exchanges that remain. Nobody else goes blind."""
    if kind == GIVE:
        _give(table, hands, seat, entry)
    elif kind == MAKE_BID:
        table.bids[seat] = entry
    elif entry:
        table.bids[seat], table.blind[seat] = NIL, True
    for n in range(SEATS):
        bidder = (table.turn + n) % SEATS
        if table.bids[bidder] == NO_BID:
            table.bids[bidder] = choose_bid(counts, table, bidder, hands[bidder])
    for nil in range(SEATS):
        if table.bids[nil] == NIL != table.bids[nil ^ 2] and table.exchanges[table.blind[nil]]:
            if not table.has_given[nil]:
                _give(table, hands, nil, gift_from_a_nil(counts, hands[nil]))
            if not table.has_given[nil ^ 2]:
                _give(table, hands, nil ^ 2, gift_to_a_nil(hands[nil ^ 2]))


@step
def _give(table: SpadesBitboard, hands: Ints, seat: int, gift: int) -> None:
    hands[seat] ^= gift
    hands[seat ^ 2] |= gift
    table.has_given[seat] = True


@step
def score(table: SpadesBitboard, seat: int, first: int, end: Ints) -> None:
    bids = table.bids[seat], table.bids[seat ^ 2]
    tricks = table.tricks[seat], table.tricks[seat ^ 2]
    blind = table.blind[seat] != 0, table.blind[seat ^ 2] != 0
    helps, has_penalty = table.nil_tricks_help != 0, table.bag_penalty != 0
    side = result(bids, tricks, table.bags[seat % 2], helps, blind, has_penalty)
    end[FAILED] = int(bids[0] == NIL < tricks[0]) + int(bids[1] == NIL < tricks[1])
    end[CONTRACT], end[BAGS] = side.contract, side.bags
    end[SCORE], end[CARRIED], end[FIRST] = side.score, side.carried, first % 2 == seat % 2
