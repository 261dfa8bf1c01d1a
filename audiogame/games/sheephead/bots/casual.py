"""A beginner at Sheephead, who counts the trump in hand and takes what tricks come."""

from random import Random

from audiogame.engine.cards import Card, Cards, Pack, Suit
from audiogame.engine.prompts import Ask, Choice
from audiogame.games.sheephead.model import PASS, PICK, SheepheadView

TRUMP_TO_PICK = {3: 6, 4: 4, 5: 4, 6: 3}
"""By the number of players."""


def casual(view: SheepheadView, _luck: Random) -> Choice:
    assert view.prompt
    pack, legal = view.pack, view.prompt.cards
    if view.prompt.ask is Ask.PICK:
        trump = pack.of_suit(view.hand, Suit.TRUMP)
        return (PICK if len(trump) >= TRUMP_TO_PICK[view.terms.players] else PASS,)
    if view.prompt.ask is Ask.BURY:
        return _weakest_first(pack, legal)[: view.prompt.count]
    return (_play(view, _weakest_first(pack, legal)),)


def _play(view: SheepheadView, legal: Cards) -> Card:
    pack, trick = view.pack, view.board.trick
    if view.leaster:
        return legal[0]
    if not trick.plays:
        return legal[-1]
    winners = [card for card in legal if pack.beats(card, trick.winning.card)]
    return winners[0] if winners and trick.winning.seat not in view.own_side else legal[0]


def _weakest_first(pack: Pack, held: Cards) -> Cards:
    return tuple(sorted(held, key=lambda c: (pack.suit(c) is Suit.TRUMP, pack.strength(c))))
