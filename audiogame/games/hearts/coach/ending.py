"""The last tricks, where the voids and the order of play decide what a kept card can still do."""

from math import isclose

from audiogame.coach.contract import Comparison
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable
from audiogame.games.hearts.model import PACK, HeartsView

FEW_CARDS = 3
KEEPING = ("keep a catcher", "keep a stopper", "keep the stronger")
"""The ideas that count on the rival to win a later trick."""
GIVING = ("drop the queen", "give a point")
"""The ideas that give points away, and foretell nothing."""


def is_level(comparison: Comparison[HeartsView]) -> bool:
    """Few cards are left, and the search finds the same value and outlook for both moves."""
    found, outlooks = comparison.found, comparison.outlooks
    if not (found and outlooks) or len(comparison.view.hand) > FEW_CARDS:
        return False
    ours, theirs = outlooks
    pairs = [
        (found[comparison.move].value, found[comparison.rival].value),
        (ours.now, theirs.now),
        (ours.later, theirs.later),
        *((chance, theirs.chances[name]) for name, chance in ours.chances.items()),
    ]
    return all(isclose(*pair, abs_tol=1e-6) for pair in pairs)


def is_idle(kept: Playable, played: Playable) -> bool:
    """Of the last two cards, one ducks, and whoever wins can lead nothing that the other beats."""
    if len(kept.view.hand) != 2 or not played.ducks:
        return False
    best = played.trick.winning
    over = (card for card in kept.view.outstanding if PACK.beats(card, best.card))
    leaders = {best.seat} | {s for c in over for s in kept.holders(c) if s in kept.after_you}
    return not any(leaders & kept.holders(card) for card in kept.below)


def can_come_true(argument: Argument, move: Playable, rival: Playable) -> bool:
    """False if it hopes or fears that a card will win the last trick, which that card cannot."""
    if argument.idea in KEEPING:
        return not is_idle(rival, move)
    if argument.gain in (Gain.LATER, Gain.QUEEN) and argument.idea not in GIVING:
        return not (move.ducks and is_idle(move, rival))
    return True
