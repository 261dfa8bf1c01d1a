"""Plainly bad cards at Spades: those that a partner would know for mistakes.

From Steady up, no level plays one. They are judged by the true cards in view, so no lapse of memory
leads to one.
"""

from collections.abc import Iterator

from audiogame.engine.cards import Card, Cards, without
from audiogame.games.spades.model import SEATS, SIDE_SUITS, SpadesView, is_spade
from audiogame.games.spades.scoring import NIL


def sound_cards(view: SpadesView) -> Cards:
    """The legal cards that are not obvious mistakes, such as trumping a partner's winner.

    There is always at least one.
    """
    assert view.prompt
    legal, trick, ours = view.prompt.cards, view.board.trick, view.ours
    if not trick.plays:
        return without(legal, _under_an_ace(view))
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
    if seat != view.partner and len(trick.plays) == SEATS - 1:
        if seat in view.theirs.live_nils:
            return under or legal
        if _sets_them(view) or (ours.needs and not ours.spare and ours.counts(view.seat)):
            return over or legal
    return legal


def is_all_bags(view: SpadesView) -> bool:
    """Whether any more tricks would only be bags: no contract or nil is left to play for."""
    ours, theirs = view.ours, view.theirs
    return view.house.bag_penalty and not (ours.needs or theirs.in_doubt or ours.live_nils)


def _under_an_ace(view: SpadesView) -> Iterator[Card]:
    """The low cards of a side suit whose ace the contract needs, before anyone can trump it."""
    pack, ours = view.pack, view.ours
    is_needed = ours.in_doubt and ours.needs > len(pack.of_suit(view.hand, pack.trump))
    if not is_needed or NIL in view.bids.values():
        return
    shown = {suit for seat in view.others for suit in view.board.voids(seat)}
    for suit in (suit for suit in SIDE_SUITS if suit not in shown and "A" + suit in view.hand):
        top_out = pack.of_suit(view.outstanding, suit)[-1:]
        yield from (
            c for c in pack.of_suit(view.hand, suit) for out in top_out if pack.beats(out, c)
        )


def _sets_them(view: SpadesView) -> bool:
    """Whether winning this trick sets the other side, and no later trick is sure to."""
    pack, theirs = view.pack, view.theirs
    if theirs.spare or not theirs.needs:
        return False
    spades = pack.of_suit(pack.ordered((*view.outstanding, *view.hand)), pack.trump)
    return not spades or spades[-1] not in view.hand


def _is_a_winner(view: SpadesView, best: Card) -> bool:
    """Whether the trick's best card looks safe: this seat is last, or it tops its suit."""
    out = view.pack.of_suit(view.outstanding, view.pack.suit(best))
    is_last = len(view.board.trick.plays) == SEATS - 1
    return is_last or not any(view.pack.beats(card, best) for card in out)


def _trumps(view: SpadesView, card: Card) -> bool:
    return is_spade(card) and not is_spade(view.board.trick.cards[0])
