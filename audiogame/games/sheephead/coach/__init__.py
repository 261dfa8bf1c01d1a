"""The coach at Sheephead: its plans, its reasons for a move, and the rules that it teaches."""

from audiogame.coach.contract import Coach
from audiogame.coach.figures import rounded
from audiogame.games.sheephead.bots import rank
from audiogame.games.sheephead.coach.card_reasons import SLIGHT
from audiogame.games.sheephead.coach.forecasts import forecasts, is_gamble
from audiogame.games.sheephead.coach.habits import HABITS
from audiogame.games.sheephead.coach.lesson_rules import lesson_rule
from audiogame.games.sheephead.coach.plans import plan
from audiogame.games.sheephead.coach.reasons import objection, reasons
from audiogame.games.sheephead.coach.sameness import sameness
from audiogame.games.sheephead.coach.stakes import stakes
from audiogame.games.sheephead.coach.teaching import rules
from audiogame.narration.words import _


def amount(value: float) -> str:
    """A difference between two moves' values, in words: "0.5 in game score"."""
    return _("{n} in game score", n=rounded(value))


COACH = Coach(
    rank=rank,
    plan=plan,
    reasons=reasons,
    sameness=sameness,
    forecasts=forecasts,
    lesson_rule=lesson_rule,
    is_gamble=is_gamble,
    stakes=stakes,
    objection=objection,
    rules=rules,
    habits=HABITS,
    amount=amount,
    slight=SLIGHT,
    mistake=0.6,
    blunder=1.2,
)
