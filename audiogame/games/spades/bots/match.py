"""What the end of a hand is worth to a side: in points, or in a match by its chance of winning.

It is plain arithmetic, so that the search can compile it, and every computer agrees on it.
"""

from math import sqrt

from audiogame.games.spades.scoring import FLOOR

Pair = tuple[int, int]
"""A figure for this side, and then for the other."""

BAG = 7.0
"""What a bag that is carried on is likely to cost. Some matches end before its penalty is due."""
PACE = 60.0
"""What the side in front usually adds to its score in a hand."""
SWING = 100.0
"""How far one hand can be expected to move the lead, in the units of the curve below."""
FOR_THE_HAND = 0.1
"""How much the hand's own points count in a match, so that a lost cause is still played well."""


def hands_left(totals: Pair, target: int) -> float:
    """About how many more hands a match will last."""
    return max(0, target - max(totals)) / PACE + 0.5


def cost_of_bags(bags: int, hands: float) -> float:
    """What a side's bags are likely to cost it. With few hands left, only a near penalty counts."""
    nearness = min(1.0, (bags + 1.5 * hands) / 12)
    return (BAG + 1) * bags * nearness * nearness * nearness


def chance_to_win(totals: Pair, bags: Pair, target: int) -> float:
    """The chance that a side wins the match from these totals and bags, against equal players."""
    ours, theirs = totals
    if ours != theirs and (max(totals) >= target or min(totals) <= FLOOR):
        return 1.0 if ours > theirs else 0.0
    hands = hands_left(totals, target)
    lead = ours - theirs - cost_of_bags(bags[0], hands) + cost_of_bags(bags[1], hands)
    lead /= SWING * sqrt(hands)
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)


def worth(scores: Pair, bags: Pair, before: Pair, target: int) -> float:
    """What a hand is worth, from its scores, the bags carried on, and the totals before it.

    A `target` of 0 judges the hand alone. In a match the chance of winning is scaled, so that a
    point is worth about 1 while the sides are level.
    """
    points = scores[0] - scores[1] - BAG * (bags[0] - bags[1])
    if not target:
        return points
    chance = chance_to_win((before[0] + scores[0], before[1] + scores[1]), bags, target)
    scale = 2 * SWING * sqrt(hands_left(before, target))
    return FOR_THE_HAND * points + (1 - FOR_THE_HAND) * scale * (chance - 0.5)
