"""Who pays whom at the end of a hand of Sheephead. Scores always sum to zero."""

from collections.abc import Sequence

from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.house import House
from audiogame.games.sheephead.model import RESULT_LINES, Result

STAKE = 2
"""What each opponent pays or receives, before the multiplier, under the classic payouts."""


def multiplier(side_points: int, tricks_won: int, tricks_lost: int) -> int:
    """How the picker's side did, as the value of a `Result`.

    The search compiles this and the payouts, so they stay plain.
    """
    if not tricks_lost:
        return Result.EVERY_TRICK.value
    if not tricks_won:
        return Result.NO_TRICK.value
    low, half, high = RESULT_LINES
    if side_points > half:
        return Result.SCHNEIDER.value if side_points > high else Result.WON.value
    return Result.LOST.value if side_points > low else Result.SCHNEIDERED.value


def each_pays(multiplier: int, standard: bool, double_on_bump: bool) -> int:
    """What each opponent pays the picker's side, before any doubler. Below zero, each is paid."""
    if not standard:
        return STAKE * multiplier
    return multiplier if multiplier > 0 else (multiplier + 1) * (2 if double_on_bump else 1)


def pick_payouts(
    players: int, has_partner: bool, each: int, standard: bool
) -> tuple[int, int, int]:
    """The scores of the picker, the partner and each opponent, when each opponent pays `each`."""
    pot = each * (players - (2 if has_partner else 1))
    share = (each if standard else int(pot / 3)) if has_partner else 0
    return pot - share, share, -each


def leaster_payout(players: int, has_won: bool, stake: int) -> int:
    """One seat's score in a leaster, where the winner takes `stake` from each other player."""
    return stake * (players - 1) if has_won else -stake


def settle_pick(
    house: House, picker: Seat, partner: Seat | None, result: Result, doublers: int
) -> tuple[int, ...]:
    """Each seat's score for a picked hand, doubled `doublers` times."""
    players, standard = house.players, house.pays_standard
    paid = each_pays(result.value, standard, house.double_on_bump) << doublers
    pickers, partners, each = pick_payouts(players, partner is not None, paid, standard)
    return tuple({partner: partners, picker: pickers}.get(seat, each) for seat in range(players))


def leaster_winner(points: Sequence[int], tricks: Sequence[int]) -> Seat | None:
    """The winner of a leaster: the seat with the fewest points among those that took a trick.

    A tie goes to the fewest tricks, and then to nobody.
    """
    takings = {seat: (points[seat], taken) for seat, taken in enumerate(tricks) if taken}
    best = [seat for seat, taking in takings.items() if taking == min(takings.values())]
    return best[0] if len(best) == 1 else None


def settle_leaster(players: int, winner: Seat | None, doublers: int) -> tuple[int, ...]:
    """Each seat's score for a leaster, doubled `doublers` times. With no winner, all score 0."""
    each = 0 if winner is None else 1 << doublers
    return tuple(leaster_payout(players, seat == winner, each) for seat in range(players))
