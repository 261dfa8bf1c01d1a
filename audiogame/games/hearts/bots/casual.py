"""A beginner at Hearts, who looks at the trick on the table and no further."""

from random import Random

from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.prompts import Ask, Choice
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.model import PACK, QUEEN, HeartsView


def casual(view: HeartsView, _luck: Random) -> Choice:
    assert view.prompt
    legal, trick = view.prompt.cards, view.board.trick
    if view.prompt.ask is Ask.PASS:
        return tuple(sorted(legal, key=_alarm, reverse=True)[: view.prompt.count])
    if not trick.plays:
        return (min(legal, key=_alarm),)
    if PACK.of_suit(legal, trick.led):
        return (_follow(trick, legal),)
    return (max(legal, key=_alarm),)


def _follow(trick: Trick, legal: Cards) -> Card:
    ducks = [card for card in legal if not PACK.beats(card, trick.winning.card)]
    if ducks:
        return QUEEN if QUEEN in ducks else min(ducks, key=PACK.strength)
    return max(without(legal, [QUEEN]) or legal, key=PACK.strength)


def _alarm(card: Card) -> tuple[bool, int, int]:
    """The queen looks worst, then whatever is highest, a heart before the others."""
    return card == QUEEN, PACK.strength(card), PACK.points([card])
