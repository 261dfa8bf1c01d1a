"""Which of several equal cards a partner expects. docs/playing/spades.md states the conventions."""

from audiogame.ai.equals import stand_ins
from audiogame.engine.cards import Card, Cards, without
from audiogame.games.spades.model import SpadesView


def runs_of_equals(view: SpadesView) -> list[Cards]:
    """The legal cards, grouped into equals. In each group, the card to play comes first."""
    assert view.prompt
    runs: dict[Card, list[Card]] = {}
    for card, weakest in stand_ins(view, view.prompt.cards).items():
        runs.setdefault(weakest, []).append(card)
    return [
        tuple(run[::-1] if run[1:] and _plays_high(view, run) else run) for run in runs.values()
    ]


def _plays_high(view: SpadesView, run: list[Card]) -> bool:
    pack, trick, ours = view.pack, view.board.trick, view.ours
    suit = pack.suit(run[0])
    held, out = pack.of_suit(view.hand, suit), pack.of_suit(view.outstanding, suit)
    if not trick.plays:
        higher = sum(pack.beats(card, run[0]) for card in out)
        most = 0 if view.theirs.live_nils else min(2, len(out) / 2)
        is_strong = higher <= most or view.partner in ours.live_nils
        return run[-1] == held[-1] and is_strong and view.seat not in ours.live_nils
    best = trick.winning.card
    if pack.beats(run[0], best):
        return False
    losers = without((card for card in held if not pack.beats(card, best)), run)
    if losers:
        return all(pack.beats(run[0], card) for card in losers)
    return view.seat in ours.live_nils or (view.house.bag_penalty and not ours.needs)
