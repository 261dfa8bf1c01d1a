"""Plays sampled deals to the end, once for each move under consideration."""

from typing import Any

import numpy as np

from audiogame.ai.kernels import Bits, Floats, Ints, kernel, lowest, records, step
from audiogame.engine.prompts import PLAY, Choice
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import BURY, PICK, QUEEN_PAIRS
from audiogame.games.sheephead.search.bitboard import (
    JACK,
    NOBODY,
    Bitboard,
    Deal,
    bits,
    left_of,
    play,
    points_in,
)
from audiogame.games.sheephead.search.picking import best_bury, pick_merit
from audiogame.games.sheephead.search.playing import Beliefs, choose_card

_PHASES = (PICK, BURY, PLAY)
_PICKING, _BURYING, _PLAYING = range(len(_PHASES))


class Rollouts:
    def __init__(self, now: Bitboard, seat: int, phase: str) -> None:
        self._tables = records(Bitboard, 2)
        self._tables[0] = now
        self._beliefs = records(Beliefs, 1)
        self._seat, self._phase = seat, _PHASES.index(phase)

    def scores(self, choice: Choice, deals: Ints) -> Floats:
        """The seat's score in each deal."""
        return self._run(self._tables, choice, deals.copy(), 0)

    def tables(self, choice: Choice, deals: Ints, tricks_left: int) -> tuple[Any, Floats]:
        """Each deal's table with so many tricks left, and its score. A bury changes the deals."""
        tables = records(Bitboard, len(deals) + 1)
        tables[0] = self._tables[0]
        return tables[1:], self._run(tables, choice, deals, tricks_left)

    def _run(self, tables: list[Bitboard], choice: Choice, deals: Ints, until: int) -> Floats:
        """To a kernel, a move is its cards, or 1 to pick."""
        move = int(PICK in choice) if self._phase == _PICKING else bits(choice)
        scores = np.empty(len(deals))
        _try_move(tables, self._beliefs, self._seat, self._phase, move, deals, scores, until)
        return scores


@kernel
def _try_move(
    tables: list[Bitboard],
    beliefs_of: list[Beliefs],
    seat: int,
    phase: int,
    move: int,
    deals: Ints,
    scores: Floats,
    until: int,
) -> None:
    for sample in range(len(deals)):
        place = min(sample + 1, len(tables) - 1)
        tables[place] = tables[0]
        table, deal = tables[place], deals[sample]
        if phase == _PICKING:
            _finish_picking(table, deal, seat, move)
        elif phase == _BURYING:
            _bury(table, deal, move)
        else:
            play(table, lowest(move))
        thrown_in = table.picker == NOBODY and table.redeals
        scores[sample] = 0.0 if thrown_in else _play_out(beliefs_of[0], table, deal, seat, until)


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
def _play_out(beliefs: Beliefs, table: Bitboard, deal: Deal, seat: int, until: int) -> float:
    while table.tricks_left > until:
        buried = deal[table.seats] if table.turn == table.picker else 0
        play(table, choose_card(beliefs, table, deal[table.turn] & table.unplayed, buried))
    return score(table, deal, seat)


PAIRS = tuple(bits(pair) for pair in QUEEN_PAIRS.values())

CARD_POINT = 1e-5
"""Between moves that score alike, card points decide: somebody may yet make a mistake."""

# The payouts are the rules' own functions, compiled.
_multiplier = step(scoring.multiplier)
_pick_payouts = step(scoring.pick_payouts)
_leaster_payout = step(scoring.leaster_payout)


@step
def score(table: Bitboard, deal: Deal, seat: int) -> float:
    if table.picker == NOBODY:
        return _leaster_score(table, deal, seat)
    return _pick_score(table, deal, seat)


@step
def _pick_score(table: Bitboard, deal: Deal, seat: int) -> float:
    partner, points, tricks, lost = NOBODY, points_in(deal[table.seats]), 0, 0
    for other in range(table.seats):
        if table.has_partners and deal[other] & JACK and other != table.picker:
            partner = other
        if other in (table.picker, partner):
            points += table.points[other]
            tricks += table.tricks[other]
        else:
            lost += table.tricks[other]
    multiplier = _multiplier(points, tricks, lost) * _doubling(table, deal)
    pickers, partners, opponents = _pick_payouts(table.seats, partner != NOBODY, multiplier)
    if seat != table.picker and seat != partner:
        return opponents - CARD_POINT * points
    return (partners if seat == partner else pickers) + CARD_POINT * points


@step
def _leaster_score(table: Bitboard, deal: Deal, seat: int) -> float:
    winner, least = NOBODY, (1000, 0)
    for other in range(table.seats):
        blind = points_in(deal[table.seats]) if other == table.winner else 0
        taking = (table.points[other] + blind, table.tricks[other])
        if table.tricks[other] and taking <= least:
            winner, least = NOBODY if taking == least else other, taking
    stake = 0 if winner == NOBODY else _doubling(table, deal)
    won = _leaster_payout(table.seats, seat == winner, stake)
    return won - CARD_POINT * table.points[seat]


@step
def _doubling(table: Bitboard, deal: Deal) -> int:
    doublers = table.doubled
    for pair in PAIRS:
        for seat in range(table.seats):
            doublers += deal[seat] & table.doubling_queens & pair == pair
    return 1 << doublers
