"""The opponents at Hearts."""

from collections.abc import Mapping

from audiogame.bots.levels import Level
from audiogame.engine.rules import Bot
from audiogame.games.hearts.bots.casual import casual
from audiogame.games.hearts.model import HeartsView

BOTS: Mapping[Level, Bot[HeartsView]] = dict.fromkeys(Level, casual)
