"""Plays sampled deals to the end, once for each move under consideration."""

from typing import Any

import numpy as np

from audiogame.ai.kernels import Floats, Ints, kernel, records, step
from audiogame.ai.kernels.bitsets import Bits, lowest, size
from audiogame.ai.kernels.network import Weights
from audiogame.ai.kernels.tricks import left_of
from audiogame.engine.cards import Card
from audiogame.engine.prompts import PLAY, Choice
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import (
    BURY,
    CALL,
    CRACK,
    PICK,
    QUEEN_PAIRS,
    RECRACK,
    UNDER,
    SheepheadView,
)
from audiogame.games.sheephead.search.beliefs import Beliefs
from audiogame.games.sheephead.search.bitboard import (
    BY_ACE,
    BY_CALLING_UP,
    JACK,
    NOBODY,
    PLACE,
    Deal,
    SheepheadBitboard,
    bits,
    call,
    crack,
    play,
    points_in,
)
from audiogame.games.sheephead.search.calling import best_call, best_under, crack_merit, goes_under
from audiogame.games.sheephead.search.experience import learned
from audiogame.games.sheephead.search.picking import best_bury, pick_merit
from audiogame.games.sheephead.search.playing import choose_card

_PHASES = (PICK, BURY, CALL, UNDER, CRACK, RECRACK, PLAY)
_PICKING, _BURYING, _CALLING, _LAYING_UNDER, _CRACKING, _RECRACKING, _PLAYING = range(len(_PHASES))


class Rollouts:
    """Plays sampled deals of Sheephead to the end after a chosen move, and scores them."""

    def __init__(self, view: SheepheadView, now: SheepheadBitboard, seat: int) -> None:
        """The view's own seat is to move, and the scores are this seat's."""
        assert view.prompt
        self._tables = records(SheepheadBitboard, 2)
        self._tables[0] = now
        self._beliefs = records(Beliefs, 1)
        self._view, self._seat, self._phase = view, seat, _PHASES.index(view.prompt.phase)

    def scores(self, choice: Choice, deals: Ints) -> Floats:
        """Make a move in each deal, play it out, and return the seat's score in each."""
        return self._run(self._tables, choice, deals.copy(), 0)

    def tables(self, choice: Choice, deals: Ints, tricks_left: int) -> tuple[Any, Floats]:
        """Make a move in each deal, and play on until so many tricks are left.

        Returns each deal's table at that point, and its score. A bury changes the deals in place.
        """
        tables = records(SheepheadBitboard, len(deals) + 1)
        tables[0] = self._tables[0]
        return tables[1:], self._run(tables, choice, deals, tricks_left)

    def _run(
        self, tables: list[SheepheadBitboard], choice: Choice, deals: Ints, until: int
    ) -> Floats:
        """Run the kernel. To it, a move is its cards, or else 1 to pick or crack, and 0 not to."""
        move = int(choice[0] == _PHASES[self._phase])
        if choice[0] in PLACE:
            move = bits(self._view.as_played(Card(entry)) for entry in choice)
        scores = np.empty(len(deals))
        seat, phase = self._seat, self._phase
        _try_move(learned(), tables, self._beliefs, seat, phase, move, deals, scores, until)
        return scores


@kernel
def _try_move(
    weights: Weights,
    tables: list[SheepheadBitboard],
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
        if phase == _PLAYING:
            play(table, lowest(move))
        elif table.picker != NOBODY:
            _before_play(table, deal, seat, phase, move)
        if table.picker == NOBODY and table.redeals:
            scores[sample] = 0.0
        else:
            play_on(weights, beliefs_of[0], table, deal, until)
            scores[sample] = score(table, deal, seat)


@step
def begin(table: SheepheadBitboard, deal: Deal) -> None:
    """Have imagined players make every move of a fresh deal that comes before the first lead."""
    _finish_picking(
        table, deal, table.opener, pick_merit(table, table.opener, deal[table.opener]) > 0
    )
    if table.picker != NOBODY:
        _before_play(table, deal, NOBODY, _PICKING, 0)


@step
def _finish_picking(table: SheepheadBitboard, deal: Deal, seat: int, picks: int) -> None:
    while not picks:
        seat = left_of(table, seat)
        if seat == table.opener:
            return
        picks = pick_merit(table, seat, deal[seat]) > 0
    table.picker = seat


@step
def _before_play(table: SheepheadBitboard, deal: Deal, seat: int, phase: int, move: int) -> None:
    """The seat makes its move in its phase, and imagined players make all that follow."""
    picker, bury = table.picker, deal[table.seats]
    if phase <= _BURYING:
        bury = move if phase == _BURYING else best_bury(table, deal[picker] | bury)
        deal[picker] = (deal[picker] | deal[table.seats]) & ~bury
        deal[table.seats] = bury
    hand = deal[picker]
    calls_up = table.partner_by == BY_CALLING_UP and (hand | bury) & JACK != 0
    if phase <= _CALLING and (calls_up or table.partner_by == BY_ACE):
        card = move if phase == _CALLING else best_call(table, hand, bury)
        call(table, card, goes_under(card, hand))
    elif table.partner_by == BY_CALLING_UP and not calls_up:
        table.voids[picker] |= JACK
    if phase <= _LAYING_UNDER and table.back:
        deal[table.seats + 1] = move if phase == _LAYING_UNDER else best_under(hand)
        deal[picker] ^= deal[table.seats + 1] | table.back
    if table.cracking:
        _finish_cracking(table, deal, seat if phase >= _CRACKING else NOBODY, move)


@step
def _finish_cracking(table: SheepheadBitboard, deal: Deal, asked: int, move: int) -> None:
    picker = table.picker
    seat = left_of(table, picker)
    while seat != table.opener and not table.cracked:
        may = not (table.held_back >> seat & 1 or deal[seat] & table.partner_card)
        if move != 0 if seat == asked else may and crack_merit(table, seat, deal[seat]) > 0:
            crack(table, seat)
        seat = left_of(table, seat)
    merit = crack_merit(table, picker, deal[picker] | deal[table.seats + 1])
    if table.cracked and (move != 0 if picker == asked else merit > 0):
        crack(table, picker)


@step
def play_on(
    weights: Weights, beliefs: Beliefs, table: SheepheadBitboard, deal: Deal, until: int
) -> None:
    """Have imagined players play a deal on, until so many tricks are left."""
    while table.tricks_left > until:
        hand = deal[table.turn] & table.unplayed
        play(table, choose_card(weights, beliefs, table, hand, put_away(table, deal)))


@step
def put_away(table: SheepheadBitboard, deal: Deal) -> Bits:
    """The cards that the seat on turn has buried or laid under."""
    return int(deal[table.seats] | deal[table.seats + 1]) if table.turn == table.picker else 0


PAIRS = tuple(bits(pair) for pair in QUEEN_PAIRS.values())

CARD_POINT = 1e-5
"""Between moves that score alike, card points decide: somebody may yet make a mistake."""

# The payouts are the rules' own functions, compiled.
_multiplier = step(scoring.multiplier)
_each_pays = step(scoring.each_pays)
_pick_payouts = step(scoring.pick_payouts)
_leaster_payout = step(scoring.leaster_payout)


@step
def score(table: SheepheadBitboard, deal: Deal, seat: int) -> float:
    """A seat's game score for a finished hand, with a tiny part for card points to break ties."""
    if table.picker == NOBODY:
        return _leaster_score(table, deal, seat)
    return _pick_score(table, deal, seat)


@step
def _pick_score(table: SheepheadBitboard, deal: Deal, seat: int) -> float:
    partner, points, tricks, lost = NOBODY, points_in(deal[table.seats]), 0, 0
    for other in range(table.seats):
        if deal[other] & table.partner_card and other != table.picker:
            partner = other
        if other in (table.picker, partner):
            points += table.points[other]
            points += points_in(deal[table.seats + 1]) if other == table.took_under else 0
            tricks += table.tricks[other]
        else:
            lost += table.tricks[other]
    standard, bump = table.standard != 0, table.double_on_bump != 0
    each = _each_pays(_multiplier(points, tricks, lost), standard, bump) * _doubling(table, deal)
    pickers, partners, opponents = _pick_payouts(table.seats, partner != NOBODY, each, standard)
    if seat != table.picker and seat != partner:
        return opponents - CARD_POINT * points
    return (partners if seat == partner else pickers) + CARD_POINT * points


@step
def _leaster_score(table: SheepheadBitboard, deal: Deal, seat: int) -> float:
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
def _doubling(table: SheepheadBitboard, deal: Deal) -> int:
    doublers = table.doubled + size(table.cracked)
    for pair in PAIRS:
        for seat in range(table.seats):
            held = deal[seat] | (deal[table.seats + 1] if seat == table.picker else 0)
            doublers += held & table.doubling_queens & pair == pair
    return 1 << doublers
