"""The parts of Hearts, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal
from audiogame.games.game import Game
from audiogame.games.hearts.bots import BOTS
from audiogame.games.hearts.glossary import GLOSSARY, house_words
from audiogame.games.hearts.help import how_to_play
from audiogame.games.hearts.narration import HeartsNarrator, HeartsSound
from audiogame.games.hearts.record import NOTATION, account, averages, notable, record_lines, tally
from audiogame.games.hearts.rules import RULES, reach
from audiogame.narration.options import NamedHouse
from audiogame.narration.words import Phrase

HEARTS = Game(
    name="hearts",
    goal=Goal(low_wins=True, target=100),
    reach=reach,
    named_houses={"omnibus": NamedHouse(Phrase("omnibus"), {"jack_of_diamonds": True})},
    daily_hands=4,
    rules=RULES,
    narrator=HeartsNarrator,
    sounds=tuple(HeartsSound),
    how_to_play=how_to_play,
    glossary=GLOSSARY,
    house_words=house_words,
    account=account,
    bots=BOTS,
    notation=NOTATION,
    tally=tally,
    notable=notable,
    record_lines=record_lines,
    averages=averages,
    search="audiogame.games.hearts.search",
    coach_module="audiogame.games.hearts.coach",
    lessons=Path(__file__).with_name("lessons"),
)
