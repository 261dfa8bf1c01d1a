"""The parts of Sheephead, put together."""

from audiogame.engine.standing import Goal
from audiogame.games.game import Game, Variant
from audiogame.games.sheephead.bots import BOTS
from audiogame.games.sheephead.model import HAND_SIZES, AllPass, Doubler
from audiogame.games.sheephead.narration import SheepheadNarrator
from audiogame.games.sheephead.record import NOTATION, question
from audiogame.games.sheephead.rules import RULES

SHEEPHEAD = Game(
    name="sheephead",
    aliases=("sheepshead",),
    rules=RULES,
    notation=NOTATION,
    goal=Goal(low_wins=False, target=None),
    table_sizes=tuple(HAND_SIZES),
    usual_size=5,
    point_values=True,
    bots=BOTS,
    search="audiogame.games.sheephead.search",
    question=question,
    variants=(
        Variant("all_pass", tuple(AllPass)),
        Variant("doublers", tuple(Doubler), several=True),
    ),
    narrator=SheepheadNarrator,
)
