"""The player inside the search. It makes the moves of a rollout, and explains those of the past."""

from math import exp, inf

from audiogame.bots.kernels import lowest, size, step
from audiogame.games.hearts.search import ducking, shooting
from audiogame.games.hearts.search.bitboard import NO_CARD, Table, legal, may_shoot

DUCK, SHOOT, WATCH, GUARD = 0, 1, 2, 3
"""A player's plan. One who watches ducks too, but suspects a moon a trick sooner. One who guards
is sure of it, and cares only to stop it.
"""

DOUBT = 0.8
"""A card that rates this much worse than another is played e times less often."""
MOON_DOUBT = 2.0
"""The same for a shooter, since there are many ways to go about it."""
WHIM = 0.15
"""The share of cards played for no reason we know. It keeps one odd card from misleading us."""


@step
def consider(table: Table, hand: int, plan: int, played: int) -> tuple[int, float]:
    """The card that this hand would choose, and the chance of its choosing `played` if given."""
    options = legal(table, hand)
    shoots = plan == SHOOT and may_shoot(table, table.seat)
    alarm = ducking.alarm(table, plan == WATCH)
    if played == NO_CARD and not shoots and not alarm and plan != GUARD:
        options = ducking.worth_a_thought(table, options)
    choices = size(options)
    if choices == 1:
        return lowest(options), 1.0
    whole = ducking.outlook(table, hand, alarm)
    choice, best, appeal, all_appeal = NO_CARD, -inf, 0.0, 0.0
    while options:
        card = lowest(options)
        options &= options - 1
        if shoots:
            merit = shooting.merit(table, hand, card)
        elif plan == GUARD:
            merit = ducking.merit_on_guard(table, hand, card)
        else:
            merit = ducking.merit(table, hand, whole, card)
        if merit > best:
            choice, best = card, merit
        if played != NO_CARD:
            weight = exp(merit / (MOON_DOUBT if shoots else DOUBT))
            all_appeal += weight
            appeal += weight * (card == played)
    if played == NO_CARD:
        return choice, 1.0
    return choice, WHIM / choices + (1 - WHIM) * appeal / all_appeal
