"""The parts of Sheephead, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal, Mode
from audiogame.games.game import Game
from audiogame.games.sheephead.bots import BOTS
from audiogame.games.sheephead.glossary import GLOSSARY, house_words
from audiogame.games.sheephead.help import how_to_play
from audiogame.games.sheephead.house import NAMED_HOUSES
from audiogame.games.sheephead.narration import SheepheadNarrator, SheepheadSound
from audiogame.games.sheephead.record import NOTATION, averages, notable, record_lines, side, tally
from audiogame.games.sheephead.rules import RULES
from audiogame.games.sheephead.summary import account

SHEEPHEAD = Game(
    name="sheephead",
    aliases=("sheepshead",),
    goal=Goal(low_wins=False, target=None),
    usual_mode=Mode.MATCH,
    daily_hands=5,
    point_values=True,
    rules=RULES,
    narrator=SheepheadNarrator,
    sounds=tuple(SheepheadSound),
    how_to_play=how_to_play,
    named_houses=NAMED_HOUSES,
    glossary=GLOSSARY,
    house_words=house_words,
    account=account,
    bots=BOTS,
    notation=NOTATION,
    tally=tally,
    notable=notable,
    hand_side=side,
    record_lines=record_lines,
    averages=averages,
    search="audiogame.games.sheephead.search",
    coach_module="audiogame.games.sheephead.coach",
    lessons=Path(__file__).with_name("lessons"),
)
