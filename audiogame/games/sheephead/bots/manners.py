"""What a partner expects at Sheephead: no plainly bad card, and the customary one of equals.

No level below Expert plays a plainly bad card. Those are judged by the true cards in view, so no
lapse of memory leads to one.
"""

from collections.abc import Sequence

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.engine.tricks import Seat
from audiogame.games.sheephead.model import Role, SheepheadView

RICH = 10
"""The least points of a rich card: an ace or a 10."""


def is_plainly_bad(view: SheepheadView, card: Card) -> bool:
    """Whether playing this card is an obvious mistake, such as giving an ace to the other side."""
    assert view.prompt
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return False
    if not trick.plays:
        return _fails_to_draw_trump(view, card)
    seat, best = trick.winning
    fail = without(view.prompt.cards, pack.suits[Suit.TRUMP])
    rich_fail = [each for each in fail if pack.points([each]) >= RICH]
    to_come = view.others[: view.board.seats - 1 - len(trick.plays)]
    if seat in view.own_side:
        is_sure = _stands(view, [later for later in to_come if later not in view.own_side])
        return is_sure and (card not in rich_fail if rich_fail else pack.beats(card, best))
    is_foe = view.picker_side is not None or seat == view.picker
    is_a_gift = card in rich_fail and fail != (*rich_fail,) and not pack.beats(card, best)
    return is_foe and is_a_gift and _stands(view, to_come)


def in_customary_order(view: SheepheadView) -> Cards:
    """The legal cards, such that the first of any equals is the one that a partner expects.

    Trump is led from the top, so that a partner can tell how safe the trick is. Any other card is
    played from the bottom.
    """
    assert view.prompt
    legal = view.prompt.cards
    if view.leaster or view.board.trick.plays:
        return legal
    trump = view.pack.of_suit(legal, Suit.TRUMP)
    return (*reversed(trump), *without(legal, trump))


def _fails_to_draw_trump(view: SheepheadView, card: Card) -> bool:
    """Whether this lead is fail, from a seat on the picker's side that should draw trump.

    A last trump may be kept back, and none need be led once the others have none.
    """
    held, out = (view.pack.of_suit(cards, Suit.TRUMP) for cards in (view.hand, view.outstanding))
    return view.role is not Role.OPPONENT and len(held) > 1 and bool(out) and card not in held


def _stands(view: SheepheadView, rivals: Sequence[Seat]) -> bool:
    """Whether the trick's winning card is safe from these seats, whatever they hold."""
    best = view.board.trick.winning.card
    return not rivals or not any(view.pack.beats(card, best) for card in view.outstanding)
