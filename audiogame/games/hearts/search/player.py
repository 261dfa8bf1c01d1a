"""The player inside the search. It makes the moves of a rollout, and explains those of the past."""

from math import exp, inf

from audiogame.games.hearts.search import ducking, shooting
from audiogame.games.hearts.search.bitboard import NO_CARD, Table, legal, may_shoot
from audiogame.games.hearts.search.compiled import count, inner, lowest

DOUBT = 0.25
"""A card that rates this much worse than another is played e times less often."""
WHIM = 0.08
"""The share of cards played for no reason we know. It keeps one odd card from misleading us."""


@inner
def consider(table: Table, hand: int, shoots: bool, played: int) -> tuple[int, float]:
    """The card that this hand would choose, and the chance of its choosing `played` if given."""
    options = legal(table, hand)
    choices = count(options)
    if choices == 1:
        return lowest(options), 1.0
    shoots = shoots and may_shoot(table, table.seat)
    whole = ducking.outlook(table, hand)
    choice, best, appeal, all_appeal = NO_CARD, -inf, 0.0, 0.0
    while options:
        card = lowest(options)
        options &= options - 1
        if shoots:
            merit = shooting.merit(table, hand, card)
        else:
            merit = ducking.merit(table, hand, whole, card)
        if merit > best:
            choice, best = card, merit
        if played != NO_CARD:
            weight = exp(merit / DOUBT)
            all_appeal += weight
            appeal += weight * (card == played)
    if played == NO_CARD:
        return choice, 1.0
    return choice, WHIM / choices + (1 - WHIM) * appeal / all_appeal
