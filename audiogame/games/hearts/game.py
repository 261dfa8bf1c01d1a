"""The parts of Hearts, put together."""

from pathlib import Path

from audiogame.engine.standing import Goal, Mode
from audiogame.games.game import Game, point_values
from audiogame.games.hearts.account import account
from audiogame.games.hearts.bots import BOTS
from audiogame.games.hearts.coach import COACH
from audiogame.games.hearts.help import HOW_TO_PLAY
from audiogame.games.hearts.model import SEATS
from audiogame.games.hearts.narration import HeartsNarrator
from audiogame.games.hearts.record import NOTATION, averages, question, record_lines, tally
from audiogame.games.hearts.rules import RULES

HEARTS = Game(
    name="hearts",
    rules=RULES,
    notation=NOTATION,
    goal=Goal(low_wins=True, target=100),
    usual_mode=Mode.QUICK,
    daily_hands=4,
    table_sizes=(SEATS,),
    usual_size=SEATS,
    options=(point_values(False),),
    house=lambda _chosen: {},
    bots=BOTS,
    search="audiogame.games.hearts.search",
    question=question,
    coach=COACH,
    lessons=Path(__file__).with_name("lessons"),
    narrator=HeartsNarrator,
    account=account,
    how_to_play=HOW_TO_PLAY,
    tally=tally,
    record_lines=record_lines,
    averages=averages,
)
