"""Why two cards come to the same thing."""

from audiogame.coach.contract import Comparison
from audiogame.games.spades.coach.pair import Pair
from audiogame.games.spades.model import SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.narration.words import _

LEVEL = 0.2
"""In points. Values no further apart than this are one value."""
SLIGHT = 2.0
"""In points. Values closer than this are about the same."""
ENDGAME = 5
"""In cards."""


def sameness(c: Comparison[SpadesView]) -> str:
    view = c.view
    if view.bidding:
        return ""
    if view.ours.is_set and view.theirs.is_set and NIL not in view.bids.values():
        return _("Both sides are set, so no trick can change the score.")
    pair = Pair(c)
    is_level = _is_level(c)
    all_equal = all(map(pair.it.is_equal_to, pair.it.others))
    if is_level and not all_equal and (cause := _why_level(pair)):
        return cause
    if pair.it.is_equal_to(pair.rival):
        return _("These cards are equals: no card between them is still out.")
    return ""


def _is_level(c: Comparison[SpadesView]) -> bool:
    """The search finds all the cards close, and the move no better than its rival."""
    if not c.found:
        return False
    values = [each.value for each in c.found.values()]
    gap = c.found[c.move].value - c.found[c.rival].value
    return gap <= LEVEL and max(values) - min(values) < SLIGHT


def _why_level(p: Pair) -> str:
    """The cause, where the search finds all the legal cards alike."""
    cards = (p.it, *p.it.others)
    if p.trick.plays and not any(each.overtakes for each in cards):
        if all(each.height < 0.5 and not each.is_spade for each in cards):
            return _("You cannot win this trick, and these low cards are unlikely to win later.")
        return _("You cannot win this trick, and whichever you keep should score about the same.")
    if len(p.view.hand) <= ENDGAME:
        return _("Your last few cards should score about the same in any order.")
    return ""
