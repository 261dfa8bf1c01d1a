"""The parts of Sheephead, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal, Mode
from audiogame.games.game import Game, Variant
from audiogame.games.sheephead.account import account
from audiogame.games.sheephead.bots import BOTS
from audiogame.games.sheephead.coach import COACH
from audiogame.games.sheephead.help import HOW_TO_PLAY
from audiogame.games.sheephead.model import HAND_SIZES, AllPass, Doubler
from audiogame.games.sheephead.narration import SheepheadNarrator
from audiogame.games.sheephead.options import OPTIONS, USUAL_SIZE, house
from audiogame.games.sheephead.record import NOTATION, averages, question, record_lines, tally
from audiogame.games.sheephead.rules import RULES

SHEEPHEAD = Game(
    name="sheephead",
    aliases=("sheepshead",),
    rules=RULES,
    notation=NOTATION,
    goal=Goal(low_wins=False, target=None),
    usual_mode=Mode.MATCH,
    daily_hands=5,
    table_sizes=tuple(HAND_SIZES),
    usual_size=USUAL_SIZE,
    options=OPTIONS,
    house=house,
    bots=BOTS,
    search="audiogame.games.sheephead.search",
    question=question,
    variants=(
        Variant("all_pass", tuple(AllPass)),
        Variant("doublers", tuple(Doubler), several=True),
    ),
    coach=COACH,
    lessons=Path(__file__).with_name("lessons"),
    narrator=SheepheadNarrator,
    account=account,
    how_to_play=HOW_TO_PLAY,
    tally=tally,
    record_lines=record_lines,
    averages=averages,
)
