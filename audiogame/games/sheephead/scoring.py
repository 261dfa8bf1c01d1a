"""Who pays whom at the end of a hand of Sheephead. Scores always sum to zero."""

from collections.abc import Sequence

from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import RESULT_LINES, Result

STAKE = 2
"""What each opponent pays or receives, before the multiplier and the doublers."""


def multiplier(side_points: int, tricks_won: int, tricks_lost: int) -> int:
    """The value of a `Result`. The search compiles this and the payouts, so they stay plain."""
    if not tricks_lost:
        return Result.EVERY_TRICK.value
    if not tricks_won:
        return Result.NO_TRICK.value
    low, half, high = RESULT_LINES
    if side_points > half:
        return Result.SCHNEIDER.value if side_points > high else Result.WON.value
    return Result.LOST.value if side_points > low else Result.SCHNEIDERED.value


def pick_payouts(players: int, has_partner: bool, multiplier: int) -> tuple[int, int, int]:
    """To the picker, to the partner, and to each opponent."""
    each = STAKE * multiplier
    pot = each * (players - (2 if has_partner else 1))
    share = int(pot / 3) if has_partner else 0
    return pot - share, share, -each


def leaster_payout(players: int, has_won: bool, stake: int) -> int:
    return stake * (players - 1) if has_won else -stake


def settle_pick(
    players: int, picker: Seat, partner: Seat | None, result: Result, doublers: int
) -> tuple[int, ...]:
    pickers, partners, each = pick_payouts(players, partner is not None, result.value << doublers)
    return tuple({partner: partners, picker: pickers}.get(seat, each) for seat in range(players))


def leaster_winner(points: Sequence[int], tricks: Sequence[int]) -> Seat | None:
    """The fewest points among those who took a trick, then the fewest tricks, else nobody."""
    takings = {seat: (points[seat], taken) for seat, taken in enumerate(tricks) if taken}
    best = [seat for seat, taking in takings.items() if taking == min(takings.values())]
    return best[0] if len(best) == 1 else None


def settle_leaster(players: int, winner: Seat | None, doublers: int) -> tuple[int, ...]:
    each = 0 if winner is None else 1 << doublers
    return tuple(leaster_payout(players, seat == winner, each) for seat in range(players))
