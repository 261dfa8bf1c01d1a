"""The opponents at Hearts. Casual looks at the trick on the table, and no further."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.ranking import Ranking, decisive, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.bots.passing import rank_passes
from audiogame.games.hearts.bots.playing import rank_plays
from audiogame.games.hearts.model import PACK, PASS, QUEEN, HeartsView


def casual(view: HeartsView, _rng: Random) -> Choice:
    assert view.prompt
    legal, trick = view.prompt.cards, view.board.trick
    if view.prompt.phase == PASS:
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


def rank(view: HeartsView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.phase == PASS:
        return rank_passes(view)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[HeartsView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.3, within=1.25),
    Level.SHARP: decisive(rank),
}
