"""The opponents at Hearts, all but Expert."""

from collections.abc import Mapping
from random import Random

from audiogame.ai.memory import forgotten_cards
from audiogame.ai.ranking import Ranking, decisive, overlooking, wavering
from audiogame.ai.search import Level
from audiogame.engine.cards import Card, Cards, without
from audiogame.engine.prompts import Choice
from audiogame.engine.rules import Bot
from audiogame.engine.tricks import Trick
from audiogame.games.hearts.bots import jack
from audiogame.games.hearts.bots.danger import rank_passes
from audiogame.games.hearts.bots.manners import is_plainly_bad
from audiogame.games.hearts.bots.playing import rank_plays
from audiogame.games.hearts.model import (
    JACK,
    PACK,
    PASS,
    QUEEN,
    HeartsView,
)


def casual(view: HeartsView, _rng: Random) -> Choice:
    """Casual's move at Hearts: pass and discard high cards, lead low, and duck when it can."""
    assert view.prompt
    legal, trick = view.prompt.cards, view.board.trick
    if view.prompt.phase == PASS:
        spare = without(legal, [JACK]) if view.jack_at_stake else legal
        return tuple(sorted(spare, key=_looks_dangerous, reverse=True)[: view.prompt.count])
    legal = tuple(card for card in legal if not is_plainly_bad(view, card)) or legal
    if takers := [card for card in legal if jack.takes_it(view, card) and card != QUEEN]:
        return (takers[0],)
    if not trick.plays:
        return (min(legal, key=_looks_dangerous),)
    if PACK.of_suit(legal, trick.led):
        return (_follow(trick, legal),)
    return (max(legal, key=_looks_dangerous),)


def _follow(trick: Trick, legal: Cards) -> Card:
    """The highest card that ducks the trick, or else the highest of all."""
    ducks = [card for card in legal if not PACK.beats(card, trick.winning.card)]
    if ducks:
        return max(ducks, key=_looks_dangerous)
    return legal[-1]


def _looks_dangerous(card: Card) -> tuple[bool, int, int]:
    """A sort key: the queen looks worst, then whatever is highest, a heart before the others."""
    return card == QUEEN, PACK.strength(card), PACK.points([card])


def rank(view: HeartsView, forgotten: Cards = ()) -> Ranking:
    """Rank the passes or cards that the view's prompt allows, as Sharp does, best first."""
    assert view.prompt
    return rank_passes(view) if view.prompt.phase == PASS else rank_plays(view, forgotten)


NOTABLE = tuple(card for card in PACK.cards if card.rank in "QKA")
"""The cards that Steady remembers."""
LOOKING_AHEAD = {
    "stuck on lead",
    "play for the jack",
    "keep a low card",
    "toward a void",
    "flush out the queen",
    "lead a low heart",
}
"""The reasons that Steady does not think of."""


def rank_as_steady(view: HeartsView) -> Ranking:
    """Rank the moves as Steady does: like Sharp, with less memory and no looking ahead."""
    return overlooking(rank(view, forgotten_cards(view, NOTABLE)), LOOKING_AHEAD)


BOTS: Mapping[Level, Bot[HeartsView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank_as_steady, how_often=0.3, within=1.25),
    Level.SHARP: decisive(rank),
}
