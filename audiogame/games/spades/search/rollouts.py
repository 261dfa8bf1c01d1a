"""Playing a deal out to its score, and what that score is worth to the side that searches."""

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, step
from audiogame.engine.cards import Card
from audiogame.engine.standing import Standing
from audiogame.games.spades.model import SEATS, TEAMS, SpadesView
from audiogame.games.spades.scoring import NIL, NIL_WORTH, counted, result
from audiogame.games.spades.search.bidding import choose_bid
from audiogame.games.spades.search.bitboard import NO_BID, PLACE, SpadesBitboard, play, tables_of
from audiogame.games.spades.search.playing import choose_card

step(counted)
step(result)

CONTRACT, NILS, BAGS, SCORE, CARRIED, FIRST = FIGURES = range(6)
"""What a rollout tells of each side. The last is whether it took the first trick to be finished."""
BAG = 7.0
"""What a bag that is carried on is likely to cost. Some matches end before its penalty is due."""
NIL_DOUBT = 160.0
"""Real players break nearly twice the nils that a rollout's do. So in choosing a bid, a nil that
fails costs this much more. It steers the choice, and `overcharge` takes it out of the value.
"""
NIL_ODDS = 2.0
"""The odds against a nil at a real table, as a multiple of those in the rollouts."""
MATCH = 150.0
"""What ending the match in front is worth, beside the score."""


def at_a_real_table(failing: float) -> float:
    """The chance that a nil fails in real play, from its chance of failing in the rollouts."""
    return NIL_ODDS * failing / (NIL_ODDS * failing + 1 - failing)


class Rollouts:
    """Plays sampled deals of Spades to the end after a chosen bid or card, and scores them."""

    def __init__(self, view: SpadesView, standing: Standing | None = None) -> None:
        self._view, self._tables, self._standing = view, tables_of(view), standing
        self._nils_tried = self._nils_failed = 0

    @property
    def overcharge(self) -> float:
        """How much more `worth` has charged a bid of nil, on average, than a player would lose."""
        failing = self._nils_failed / max(1, self._nils_tried)
        really_lost = 2 * NIL_WORTH * (at_a_real_table(failing) - failing)
        return max(0.0, NIL_DOUBT * failing - really_lost)

    def ends(self, move: str, deals: Ints) -> Ints:
        """Make a move in each deal, play it out, and return how each side finished.

        The result is indexed by deal, by side with this seat's first, and then by `FIGURES`.
        """
        ends = np.empty((len(deals), len(TEAMS), len(FIGURES)), np.int64)
        entry = int(move) if self._view.bidding else PLACE[Card(move)]
        _roll_out(self._tables, self._view.seat, entry, deals, ends)
        return ends

    def worth(self, move: str, deals: Ints) -> Floats:
        """Make a move in each deal, play it out, and return how far this side ends ahead.

        That is in points, allowing for bags carried, a failed nil, and the end of the match.
        """
        view, standing, ends = self._view, self._standing, self.ends(move, deals)
        before = np.array([view.terms.bags[side.team] for side in (view.ours, view.theirs)])
        each = ends[..., SCORE] - BAG * (ends[..., CARRIED] - before)
        lead: Floats = each[:, 0] - each[:, 1]
        if move == str(NIL):
            failed = ends[:, 0, NILS] <= 0
            lead -= NIL_DOUBT * failed
            self._nils_tried += len(failed)
            self._nils_failed += int(failed.sum())
        if not (standing and standing.keeps_score and standing.goal.target):
            return lead
        goal, totals = standing.goal, [standing.totals[seat] for seat in (view.seat, view.seat ^ 1)]
        ours, theirs = (ends[..., SCORE] + totals).T
        over = np.maximum(ours, theirs) >= goal.target
        over |= np.minimum(ours, theirs) <= (-np.inf if goal.floor is None else goal.floor)
        lead += MATCH * over * np.sign(ours - theirs)
        return lead


@kernel
def _roll_out(tables: list[SpadesBitboard], seat: int, entry: int, deals: Ints, ends: Ints) -> None:
    for n in range(len(deals)):
        tables[1] = tables[0]
        table, hands, first = tables[1], deals[n], -1
        if table.bids[seat] == NO_BID:
            table.bids[seat] = entry
            for later in range(seat + 1, seat + SEATS):
                if table.bids[later % SEATS] == NO_BID:
                    table.bids[later % SEATS] = choose_bid(
                        table, later % SEATS, hands[later % SEATS]
                    )
        else:
            play(table, entry)
        while True:
            if first < 0 and table.tricks_left < tables[0].tricks_left:
                first = table.winner
            if table.tricks_left == 0:
                break
            play(table, choose_card(table, hands[table.turn] & table.unplayed))
        for side in range(2):
            _score(table, seat ^ side, first, ends[n, side])


@step
def _score(table: SpadesBitboard, seat: int, first: int, end: Ints) -> None:
    bids = table.bids[seat], table.bids[seat ^ 2]
    tricks = table.tricks[seat], table.tricks[seat ^ 2]
    side = result(bids, tricks, table.bags[seat % 2], table.nil_tricks_help != 0)
    end[CONTRACT], end[NILS], end[BAGS] = side.contract, side.nils, side.bags
    end[SCORE], end[CARRIED], end[FIRST] = side.score, side.carried, first % 2 == seat % 2
