"""One seat's score at the end of a rollout."""

from audiogame.ai.kernels import step
from audiogame.games.sheephead import scoring
from audiogame.games.sheephead.model import QUEEN_PAIRS
from audiogame.games.sheephead.search.bitboard import NOBODY, Bitboard, Deal
from audiogame.games.sheephead.search.pack import JACK, bits, points_in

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
