"""The opponents at Sheephead."""

from collections.abc import Mapping

from audiogame.bots.levels import Level
from audiogame.engine.rules import Bot
from audiogame.games.sheephead.bots.casual import casual
from audiogame.games.sheephead.model import SheepheadView

BOTS: Mapping[Level, Bot[SheepheadView]] = dict.fromkeys(Level, casual)
