"""Plays sampled deals to the end, once for each move under consideration."""

import numpy as np

from audiogame.ai.kernels import Bits, Floats, Ints, kernel, lowest, records, step
from audiogame.engine.prompts import PLAY
from audiogame.games.sheephead.model import BURY, PICK
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import NOBODY, Bitboard, Deal, left_of, play
from audiogame.games.sheephead.search.picking import best_bury, pick_merit
from audiogame.games.sheephead.search.playing import choose_card
from audiogame.games.sheephead.search.settling import score

_PHASES = (PICK, BURY, PLAY)
_PICKING, _BURYING, _PLAYING = range(len(_PHASES))


class Rollouts:
    """A move is a set of cards, or 1 to pick and 0 to pass."""

    def __init__(self, now: Bitboard, seat: int, phase: str) -> None:
        self._tables = records(Bitboard, 2)
        self._tables[0] = now
        self._beliefs = records(Beliefs, 1)
        self._seat, self._phase = seat, _PHASES.index(phase)

    def scores(self, moves: Ints, deals: Ints) -> Floats:
        """The seat's score, by move and then by deal."""
        scores, deal = np.empty((len(moves), len(deals))), np.empty_like(deals[0])
        _try_moves(self._tables, self._beliefs, self._seat, self._phase, moves, deals, deal, scores)
        return scores


@kernel
def _try_moves(
    tables: list[Bitboard],
    beliefs_of: list[Beliefs],
    seat: int,
    phase: int,
    moves: Ints,
    deals: Ints,
    deal: Deal,
    scores: Floats,
) -> None:
    for sample in range(len(deals)):
        for move in range(len(moves)):
            tables[1] = tables[0]
            table = tables[1]
            for holder in range(len(deal)):
                deal[holder] = deals[sample, holder]
            if phase == _PICKING:
                _finish_picking(table, deal, seat, moves[move])
            elif phase == _BURYING:
                _bury(table, deal, moves[move])
            else:
                play(table, lowest(moves[move]))
            thrown_in = table.picker == NOBODY and table.redeals
            scores[move, sample] = 0.0 if thrown_in else _play_out(beliefs_of[0], table, deal, seat)


@step
def _finish_picking(table: Bitboard, deal: Deal, seat: int, picks: int) -> None:
    while not picks:
        seat = left_of(table, seat)
        if seat == table.opener:
            return
        picks = pick_merit(table, seat, deal[seat]) > 0
    table.picker = seat
    _bury(table, deal, best_bury(deal[seat] | deal[table.seats]))


@step
def _bury(table: Bitboard, deal: Deal, bury: Bits) -> None:
    deal[table.picker] = (deal[table.picker] | deal[table.seats]) & ~bury
    deal[table.seats] = bury


@step
def _play_out(beliefs: Beliefs, table: Bitboard, deal: Deal, seat: int) -> float:
    while table.tricks_left:
        buried = deal[table.seats] if table.turn == table.picker else 0
        play(table, choose_card(beliefs, table, deal[table.turn] & table.unplayed, buried))
    return score(table, deal, seat)
