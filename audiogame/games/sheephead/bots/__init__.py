"""The opponents at Sheephead."""

from collections.abc import Mapping

from audiogame.bots.levels import Level
from audiogame.bots.ranking import Ranking, decisive, wavering
from audiogame.engine.prompts import Ask
from audiogame.engine.rules import Bot
from audiogame.games.sheephead.bots.casual import casual
from audiogame.games.sheephead.bots.leaster import rank_leaster_plays
from audiogame.games.sheephead.bots.picking import rank_buries, rank_pick_and_pass
from audiogame.games.sheephead.bots.playing import rank_plays
from audiogame.games.sheephead.model import SheepheadView


def rank(view: SheepheadView) -> Ranking:
    """The answers to the view's prompt, as Sharp orders them."""
    assert view.prompt
    if view.prompt.ask is Ask.PICK:
        return rank_pick_and_pass(view)
    if view.prompt.ask is Ask.BURY:
        return rank_buries(view)
    if view.leaster:
        return rank_leaster_plays(view, view.prompt.cards)
    return rank_plays(view, view.prompt.cards)


BOTS: Mapping[Level, Bot[SheepheadView]] = {
    Level.CASUAL: casual,
    Level.STEADY: wavering(rank, how_often=0.5, within=8.0),
    Level.SHARP: decisive(rank),
}
