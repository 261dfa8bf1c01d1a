"""Why two cards come to the same thing."""

from audiogame.coach.contract import Comparison
from audiogame.engine.prompts import Choice
from audiogame.games.spades.bots.conventions import runs_of_equals
from audiogame.games.spades.coach.ending import last_tricks_won, left_with_only_spades
from audiogame.games.spades.coach.pair import LOW, CardPair
from audiogame.games.spades.model import SpadesView
from audiogame.games.spades.scoring import NIL
from audiogame.narration.words import _

LEVEL = 0.2
"""In points. Values no further apart than this are one value."""
SLIGHT = 2.0
"""In points. Values closer than this are about the same."""


def sameness(c: Comparison[SpadesView]) -> str:
    """A sentence on why the move and its rival come to the same thing. Empty if they do not."""
    view = c.view
    if not view.playing:
        return ""
    if view.ours.is_set and view.theirs.is_set and NIL not in view.bids.values():
        return _("Both sides are set, so no trick can change the score.")
    pair = CardPair(c)
    if not all(map(pair.it.is_equal_to, pair.it.others)) and (cause := _why_alike(c, pair)):
        return cause
    if pair.it.is_equal_to(pair.rival):
        equals = _("These cards are equals: no card between them is still out.")
        return " ".join(filter(None, (equals, _what_partners_expect(pair))))
    return ""


def misleading(view: SpadesView) -> list[Choice]:
    """The leads and winning cards that have an equal which a partner expects instead."""
    if not view.playing:
        return []
    trick, others = view.board.trick, (card for run in runs_of_equals(view) for card in run[1:])
    return [(c,) for c in others if not trick.plays or view.pack.beats(c, trick.winning.card)]


def _what_partners_expect(p: CardPair) -> str:
    """The convention that chooses among these equals, where they may win the trick."""
    if not p.is_ahead or p.view.ours.live_nils or len(p.view.hand) <= 2:
        return ""
    run = next(run for run in runs_of_equals(p.view) if p.it.card in run)
    if p.view.pack.beats(run[0], run[-1]):
        return _("Partners expect the highest.")
    return _("Partners expect the lowest.")


def _is_level(c: Comparison[SpadesView]) -> bool:
    """Whether the search finds all the cards close, and the move no better than its rival."""
    if not c.found:
        return False
    values = [each.value for each in c.found.values()]
    gap = c.found[c.move].value - c.found[c.rival].value
    return gap <= LEVEL and max(values) - min(values) < SLIGHT


def _why_alike(c: Comparison[SpadesView], p: CardPair) -> str:
    """The cause, where all the legal cards are alike without being equals."""
    hand = [p.it.for_card(card) for card in c.view.hand]
    if not p.trick.plays:
        if all(each.is_unbeatable for each in hand):
            return _("Nothing still out can beat any of your cards.")
        if not any(each.is_spade or each.out for each in hand):
            return _("Nobody else holds your suits, so any lead wins unless it is trumped.")
        return ""
    cards = (p.it, *p.it.others)
    if any(each.overtakes for each in cards):
        return ""
    if not any(each.is_spade or each.out for each in hand):
        return _("You cannot win again: you have no spade, and nobody can lead your suits.")
    if not p.spades and (seat := left_with_only_spades(p.it)) is not None:
        name = p.scene.name(seat)
        return _("You cannot win again: after this trick, {name} has only spades.", name=name)
    if len(hand) == 2 and not any(map(last_tricks_won, cards)):
        return _("Neither card can win this trick, or the last one, whoever leads it.")
    are_low = all(each.share_beaten < LOW and not each.is_spade for each in cards)
    if are_low and len({each.suit for each in cards}) > 1 and _is_level(c):
        return _("You cannot win this trick, and these low cards are unlikely to win later.")
    return ""
