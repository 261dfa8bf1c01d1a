"""Why to look or to go blind, and why two cards are the ones to give in an exchange."""

from collections.abc import Iterator

from audiogame.coach.contract import Comparison, Reason
from audiogame.engine.cards import Card, Cards, Suit, without
from audiogame.games.spades.coach.counting import dangers, held
from audiogame.games.spades.model import BLIND, SpadesView, height, is_spade
from audiogame.narration.cards import suit_name, the_card
from audiogame.narration.words import _

LOW = 5
"""A card is low in an exchange if it is no higher than this: in a plain suit, the 7."""


def for_blind_or_look(c: Comparison[SpadesView]) -> Reason:
    """The reason for one answer to the question of a blind nil."""
    has_exchange = c.view.house.has_exchange(is_blind=True)
    if c.move == (BLIND,) and has_exchange:
        text = _("You may swap your two worst cards, so a blind nil usually holds, and wins 200.")
    elif c.move == (BLIND,):
        text = _("A blind nil that holds wins 200, which is twice a plain nil.")
    elif has_exchange:
        text = _("Even with an exchange, a blind nil can fail, and lose 200.")
    else:
        text = _("Most hands take a trick, so a blind nil usually loses 200.")
    return Reason(text, text)


def for_a_gift(c: Comparison[SpadesView]) -> list[Reason]:
    """The facts that make two cards better to give than the rival's two."""
    gift, other = (tuple(map(Card, move)) for move in (c.move, c.rival))
    facts = _to_a_nil if c.view.got else _from_a_nil
    return [Reason(text, text) for text in facts(c.view, gift, other)]


def _from_a_nil(view: SpadesView, gift: Cards, other: Cards) -> Iterator[str]:
    pack, kept, kept_instead = view.pack, without(view.hand, gift), without(view.hand, other)
    spades = [card for card in gift if is_spade(card)]
    if spades and _are_tops(view, gift, Suit.SPADES) and not set(spades) <= set(other):
        yield _("Your highest spade is the worst danger, since it cannot be discarded.")
    still_risky = {pack.suit(card) for card in dangers(view, kept)}
    for card in dangers(view, kept_instead):
        if card in gift and not is_spade(card) and pack.suit(card) not in still_risky:
            yield _("You lack low cards to protect {card}.", card=the_card(card))
    if suit := _emptied(view, gift, other):
        yield _("With no {short} left, you can discard when they are led.", short=suit_name(suit))
    are_tops = all(_are_tops(view, gift, pack.suit(card)) for card in gift)
    if are_tops and _total(view, gift) > _total(view, other):
        yield _("High cards could win you a trick, and will help your partner cover.")


def _to_a_nil(view: SpadesView, gift: Cards, other: Cards) -> Iterator[str]:
    is_low = all(height(view.pack, card) <= LOW and not is_spade(card) for card in gift)
    if suit := _emptied(view, gift, other):
        yield _("With no {short} left, you can trump that suit to cover.", short=suit_name(suit))
    if is_low and _total(view, gift) < _total(view, other):
        yield _("Low cards are safe for a nil, and you keep high ones to cover.")
    if not any(map(is_spade, gift)) and any(map(is_spade, other)):
        yield _("Keep your spades: they cover a nil, and could break it.")


def _are_tops(view: SpadesView, gift: Cards, suit: Suit) -> bool:
    """Whether the gift's cards of a suit are the hand's highest of it."""
    given = view.pack.of_suit(gift, suit)
    return set(given) == set(held(view, suit)[::-1][: len(given)])


def _emptied(view: SpadesView, gift: Cards, other: Cards) -> Suit | None:
    """A side suit that the gift empties, and the other gift does not.

    It is no use to a nil's partner who has no spade to trump with.
    """
    if view.got and not any(map(is_spade, without(view.hand, gift))):
        return None
    suits = (view.pack.suit(card) for card in gift if not is_spade(card))
    return next(
        (s for s in suits if without(held(view, s), other) and not without(held(view, s), gift)),
        None,
    )


def _total(view: SpadesView, cards: Cards) -> int:
    return sum(height(view.pack, card) for card in cards)
