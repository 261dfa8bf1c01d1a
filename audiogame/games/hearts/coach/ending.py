"""Facts about the last few tricks, where a kept card may no longer be able to win."""

from math import isclose

from audiogame.coach.contract import Comparison
from audiogame.games.hearts.coach.facts import Argument, Gain, Playable
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView

FEW_CARDS = 3
KEEPING = ("keep a catcher", "keep a stopper", "keep the stronger")
"""The ideas that count on the rival to win a later trick."""
GIVING = ("drop the queen", "give a point")
"""The ideas that give points away, and foretell nothing."""


def is_tied(comparison: Comparison[HeartsView]) -> bool:
    """Whether few cards are left, and the search finds no difference between the moves."""
    found, outlooks = comparison.found, comparison.outlooks
    if not (found and outlooks) or len(comparison.view.hand) > FEW_CARDS:
        return False
    if comparison.view.board.trick.plays and (QUEEN,) in found:
        return False  # A listener would not believe that keeping her is as safe.
    ours, theirs = outlooks
    pairs = [
        (found[comparison.move].value, found[comparison.rival].value),
        (ours.now, theirs.now),
        (ours.later, theirs.later),
        *((chance, theirs.chances[name]) for name, chance in ours.chances.items()),
    ]
    return all(isclose(*pair, abs_tol=1e-6) for pair in pairs)


def cannot_win_last(kept: Playable, played: Playable) -> bool:
    """Whether `kept`, one of the last two cards, cannot win the last trick.

    That is so when `played` ducks, and whoever wins this trick has no card that `kept` beats.
    """
    if len(kept.view.hand) != 2 or not played.ducks:
        return False
    best = played.trick.winning
    over = (card for card in kept.view.outstanding if PACK.beats(card, best.card))
    leaders = {best.seat} | {s for c in over for s in kept.holders(c) if s in kept.after_you}
    return not any(leaders & kept.holders(card) for card in kept.below)


def can_come_true(
    argument: Argument, comparison: Comparison[HeartsView], move: Playable, rival: Playable
) -> bool:
    """Whether what the argument predicts is still possible.

    It is not, if it hopes or fears that a card will win the last trick when that card cannot.
    Nor is it, if it fears later points that the rival took in no deal that the search tried.
    """
    if argument.idea in KEEPING:
        return not cannot_win_last(rival, move)
    if argument.gain in (Gain.LATER, Gain.QUEEN) and argument.idea not in GIVING:
        if comparison.outlooks and isclose(comparison.outlooks[1].later, 0, abs_tol=1e-6):
            return False
        return not (move.ducks and cannot_win_last(move, rival))
    return True
