"""The opponents at Hearts."""

from collections.abc import Mapping

from audiogame.bots.levels import Level
from audiogame.bots.ranking import Ranking, decisive, wavering
from audiogame.engine.prompts import Ask
from audiogame.engine.rules import Bot
from audiogame.games.hearts.bots.casual import casual
from audiogame.games.hearts.bots.passing import rank_passes
from audiogame.games.hearts.bots.playing import rank_plays
from audiogame.games.hearts.model import HeartsView


def rank(view: HeartsView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.ask is Ask.PASS:
        return rank_passes(view)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[HeartsView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.3, within=1.25),
    Level.SHARP: decisive(rank),
}
