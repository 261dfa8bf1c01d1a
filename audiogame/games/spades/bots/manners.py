"""Plainly bad cards at Spades: those that a partner would know for mistakes.

From Steady up, no level plays one. They are judged by the true cards in view, so no lapse of memory
leads to one.
"""

from audiogame.engine.cards import Card, Cards, without
from audiogame.games.spades.model import SEATS, SpadesView, is_spade


def sound_cards(view: SpadesView) -> Cards:
    """The legal cards that are not obvious mistakes, such as trumping a partner's winner.

    There is always at least one.
    """
    assert view.prompt
    legal, trick, ours = view.prompt.cards, view.board.trick, view.ours
    if not trick.plays:
        return legal
    seat, best = trick.winning
    over = tuple(card for card in legal if view.pack.beats(card, best))
    under = without(legal, over)
    if view.seat in ours.live_nils:
        return under or legal
    if seat == view.partner and seat in ours.live_nils:
        return over or legal
    if seat == view.partner and _is_a_winner(view, best) and ours.counts(seat):
        return without(legal, (c for c in over if ours.in_doubt or _trumps(view, c))) or legal
    if seat != view.partner and is_all_bags(view):
        return under or legal
    return legal


def is_all_bags(view: SpadesView) -> bool:
    """Whether any more tricks would only be bags: no contract or nil is left to play for."""
    ours, theirs = view.ours, view.theirs
    return view.house.bag_penalty and not (ours.needs or theirs.in_doubt or ours.live_nils)


def _is_a_winner(view: SpadesView, best: Card) -> bool:
    """Whether the trick's best card looks safe: this seat is last, or it tops its suit."""
    out = view.pack.of_suit(view.outstanding, view.pack.suit(best))
    is_last = len(view.board.trick.plays) == SEATS - 1
    return is_last or not any(view.pack.beats(card, best) for card in out)


def _trumps(view: SpadesView, card: Card) -> bool:
    return is_spade(card) and not is_spade(view.board.trick.cards[0])
