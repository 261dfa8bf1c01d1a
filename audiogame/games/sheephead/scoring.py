"""Who pays whom at the end of a hand of Sheephead. Scores always sum to zero."""

from collections.abc import Sequence

from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import Result

STAKE = 2
"""What each opponent pays or receives, before the multiplier and the doublers."""


def result(side_points: int, side_tricks: int, tricks: int) -> Result:
    if side_tricks == tricks:
        return Result.EVERY_TRICK
    if side_tricks == 0:
        return Result.NO_TRICK
    if side_points > 90:
        return Result.SCHNEIDER
    if side_points > 60:
        return Result.WON
    return Result.LOST if side_points > 30 else Result.SCHNEIDERED


def settle_pick(
    players: int, picker: Seat, partner: Seat | None, result: Result, doublers: int
) -> tuple[int, ...]:
    each = STAKE * result.value << doublers
    pot = each * (players - (1 if partner is None else 2))
    share = 0 if partner is None else int(pot / 3)
    takings = {partner: share, picker: pot - share}
    return tuple(takings.get(seat, -each) for seat in range(players))


def leaster_winner(points: Sequence[int], tricks: Sequence[int]) -> Seat | None:
    """The fewest points among those who took a trick, then the fewest tricks, else nobody."""
    takings = {seat: (points[seat], taken) for seat, taken in enumerate(tricks) if taken}
    best = [seat for seat, taking in takings.items() if taking == min(takings.values())]
    return best[0] if len(best) == 1 else None


def settle_leaster(players: int, winner: Seat | None, doublers: int) -> tuple[int, ...]:
    each = 0 if winner is None else 1 << doublers
    return tuple(each * (players - 1) if seat == winner else -each for seat in range(players))
