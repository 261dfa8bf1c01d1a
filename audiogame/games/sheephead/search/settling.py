"""One seat's score at the end of a rollout."""

from audiogame.ai.kernels import step
from audiogame.games.sheephead.model import QUEEN_PAIRS, Result
from audiogame.games.sheephead.search.bitboard import NOBODY, Bitboard, Deal
from audiogame.games.sheephead.search.pack import JACK, bits, points_in

STAKE = 2
PAIRS = tuple(bits(pair) for pair in QUEEN_PAIRS.values())

CARD_POINT = 1e-5
"""Between moves that score alike, card points decide: somebody may yet make a mistake."""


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
    each = STAKE * _multiplier(points, tricks, lost) * _doubling(table, deal)
    if seat != table.picker and seat != partner:
        return -each - CARD_POINT * points
    pot = each * (table.seats - (1 if partner == NOBODY else 2))
    share = 0 if partner == NOBODY else int(pot / 3)
    return (share if seat == partner else pot - share) + CARD_POINT * points


@step
def _multiplier(points: int, tricks: int, lost: int) -> int:
    if not lost:
        return Result.EVERY_TRICK.value
    if not tricks:
        return Result.NO_TRICK.value
    if points > 60:
        return Result.SCHNEIDER.value if points > 90 else Result.WON.value
    return Result.LOST.value if points > 30 else Result.SCHNEIDERED.value


@step
def _leaster_score(table: Bitboard, deal: Deal, seat: int) -> float:
    winner, least = NOBODY, (1000, 0)
    for other in range(table.seats):
        blind = points_in(deal[table.seats]) if other == table.winner else 0
        taking = (table.points[other] + blind, table.tricks[other])
        if table.tricks[other] and taking <= least:
            winner, least = NOBODY if taking == least else other, taking
    each = 0 if winner == NOBODY else _doubling(table, deal)
    won = each * (table.seats - 1) if seat == winner else -each
    return won - CARD_POINT * table.points[seat]


@step
def _doubling(table: Bitboard, deal: Deal) -> int:
    doublers = table.doubled
    for pair in PAIRS:
        for seat in range(table.seats):
            doublers += deal[seat] & table.doubling_queens & pair == pair
    return 1 << doublers
