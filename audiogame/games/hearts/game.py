"""The parts of Hearts, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal
from audiogame.games.game import Game
from audiogame.games.hearts.bots import BOTS
from audiogame.games.hearts.coach import COACH
from audiogame.games.hearts.glossary import GLOSSARY
from audiogame.games.hearts.help import how_to_play
from audiogame.games.hearts.narration import HeartsNarrator, HeartsSound
from audiogame.games.hearts.record import NOTATION, account, averages, notable, record_lines, tally
from audiogame.games.hearts.rules import RULES

HEARTS = Game(
    name="hearts",
    goal=Goal(low_wins=True, target=100, reach=26),
    daily_hands=4,
    rules=RULES,
    narrator=HeartsNarrator,
    sounds=tuple(HeartsSound),
    how_to_play=how_to_play,
    glossary=GLOSSARY,
    account=account,
    bots=BOTS,
    notation=NOTATION,
    tally=tally,
    notable=notable,
    record_lines=record_lines,
    averages=averages,
    search="audiogame.games.hearts.search",
    coach=COACH,
    lessons=Path(__file__).with_name("lessons"),
)
