"""The parts of Spades, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal
from audiogame.games.game import Game
from audiogame.games.spades.bots import BOTS
from audiogame.games.spades.glossary import GLOSSARY, house_words
from audiogame.games.spades.help import how_to_play
from audiogame.games.spades.house import HOUSES
from audiogame.games.spades.model import TEAMS
from audiogame.games.spades.narration import SpadesNarrator, SpadesSound
from audiogame.games.spades.record import NOTATION, account, notable, record_lines, tally
from audiogame.games.spades.rules import RULES
from audiogame.games.spades.scoring import FLOOR

SPADES = Game(
    name="spades",
    goal=Goal(low_wins=False, target=500, floor=FLOOR, plays_on_ties=True, reach=100),
    teams=TEAMS,
    rules=RULES,
    narrator=SpadesNarrator,
    sounds=tuple(SpadesSound),
    how_to_play=how_to_play,
    named_houses=HOUSES,
    glossary=GLOSSARY,
    house_words=house_words,
    account=account,
    bots=BOTS,
    notation=NOTATION,
    tally=tally,
    notable=notable,
    record_lines=record_lines,
    search="audiogame.games.spades.search",
    coach_module="audiogame.games.spades.coach",
    lessons=Path(__file__).with_name("lessons"),
)
