"""What Teaching adds to the talk of any trick game."""

from typing import Any

from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.narration.cards import (
    later_in_a_list,
    rank_name,
    suit_name,
    the_card,
    the_card_within,
    the_cards,
    the_rank,
)
from audiogame.narration.message import Line, join, say
from audiogame.narration.scene import Scene
from audiogame.narration.tricks import your_play
from audiogame.narration.words import _, either, points


def reading(scene: Scene[Any], hand: Cards) -> Line:
    """The table on your turn. `hand` is in the order that it is read."""
    trick = scene.view.board.trick
    if not trick.plays:
        return join(your_play(scene), _may_play(scene, hand))
    seat, card = trick.winning
    winning = _(
        "{name} is winning with {card}, {points}.",
        name=scene.name(seat),
        card=the_card_within(card, trick.led, trick.pack),
        points=points(trick.points),
    )
    waiting = scene.seats[1 : len(scene.seats) - len(trick.plays)]
    after = _("After you: {names}.", names=scene.names(waiting)) if waiting else _("You play last.")
    return join(
        your_play(scene),
        say(winning, f"{scene.initial(seat)}+{trick.points}"),
        say(after, ""),
        _may_play(scene, hand),
    )


def _may_play(scene: Scene[Any], hand: Cards) -> Line:
    view = scene.view
    legal = tuple(card for card in hand if card in view.prompt.legal)
    suits = {view.pack.suit(card) for card in legal}
    if len(legal) == 1:
        return say(_("You must play {card}.", card=the_card(legal[0])), legal[0])
    if legal == hand:
        return say(_("You may play any card."), _("any"))
    if len(suits) == 1:
        return say(
            _("You may play {cards}.", cards=_of_one_suit(legal, suits.pop())), " ".join(legal)
        )
    barred = either(dict.fromkeys(_barred(scene, card, suits) for card in without(hand, legal)))
    return say(_("You may play anything but {barred}.", barred=barred))


def _of_one_suit(cards: Cards, suit: Suit) -> str:
    if suit is Suit.TRUMP:
        return the_cards(cards, either)
    ranks = (the_rank(cards[0]), *(later_in_a_list(rank_name(c), the_rank(c)) for c in cards[1:]))
    return _("{ranks} of {suit}", ranks=either(ranks), suit=suit_name(suit))


def _barred(scene: Scene[Any], card: Card, allowed: set[Suit]) -> str:
    suit = scene.view.pack.suit(card)
    return the_card(card) if suit in allowed else suit_name(suit)
