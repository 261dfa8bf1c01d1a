"""What a score is worth in a match: the chance of winning from it.

It is plain arithmetic, so that the search can compile it, and every computer agrees on it.
"""

from math import sqrt

from audiogame.games.spades.scoring import FLOOR

PACE = 60.0
"""What the side in front usually adds to its score in a hand."""
SWING = 115.0
"""How far one hand can be expected to move the lead, in the units of the curve below."""


def chance_to_win(ours: float, theirs: float, target: int, bags_owed: float = 0.0) -> float:
    """The chance that a side wins the match from these totals, against equal players.

    `bags_owed` is how much more its bags are likely to cost it than the other side's will.
    """
    if ours != theirs and (max(ours, theirs) >= target or min(ours, theirs) <= FLOOR):
        return 1.0 if ours > theirs else 0.0
    hands_left = max(0.0, target - max(ours, theirs)) / PACE + 0.5
    lead = (ours - theirs - bags_owed) / (SWING * sqrt(hands_left))
    return 0.5 + 0.5 * lead / sqrt(1 + lead * lead)
