"""The parts of Hearts, put together."""

from audiogame.engine.standing import Goal
from audiogame.games.game import Game
from audiogame.games.hearts.bots import BOTS
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.narration import HeartsNarrator
from audiogame.games.hearts.record import NOTATION, question
from audiogame.games.hearts.rules import RULES

HEARTS = Game(
    name="hearts",
    rules=RULES,
    notation=NOTATION,
    goal=Goal(low_wins=True, target=100),
    table_sizes=(SEATS,),
    usual_size=SEATS,
    point_values=False,
    bots=BOTS,
    search="audiogame.games.hearts.search",
    question=question,
    narrator=HeartsNarrator,
)
