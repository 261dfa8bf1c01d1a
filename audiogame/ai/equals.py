"""Equals: cards of one hand that come to the same thing, so that it does not matter which goes.

Cards are equals if they share a suit and their points, and no card that could meet them in a
trick ranks between them. With the 8 of clubs played, the 7 and the 9 of clubs are equals.
"""

from collections.abc import Collection, Hashable, Iterable

from audiogame.engine.cards import Card
from audiogame.engine.view import View


def stand_ins(view: View, cards: Iterable[Card], apart: Collection[Card] = ()) -> dict[Card, Card]:
    """Map each of these cards of the hand to the weakest among them that is its equal, or itself.

    A card that is set `apart` has a role of its own in the game, and so has no equal.
    """
    pack, trick = view.pack, view.board.trick
    rivals = (*view.outstanding, trick.winning.card) if trick.plays else view.outstanding
    by_suit = {suit: pack.of_suit(rivals, suit) for suit in pack.suits}

    def kind(card: Card) -> Hashable:
        higher = sum(pack.beats(rival, card) for rival in by_suit[pack.suit(card)])
        return card if card in apart else (pack.suit(card), pack.points([card]), higher)

    kinds = {card: kind(card) for card in cards}
    weakest = {kinds[card]: card for card in sorted(kinds, key=pack.strength, reverse=True)}
    return {card: weakest[its_kind] for card, its_kind in kinds.items()}


def are_equals(view: View, cards: Iterable[Card], apart: Collection[Card] = ()) -> bool:
    """Whether these cards of the hand all come to the same thing, whichever is played.

    A card that is set `apart` has a role of its own in the game, and so has no equal.
    """
    return len(set(stand_ins(view, cards, apart).values())) <= 1
