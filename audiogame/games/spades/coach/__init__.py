"""The coach at Spades, put together."""

from audiogame.coach.contract import Coach
from audiogame.coach.figures import in_points
from audiogame.games.spades.bots import rank
from audiogame.games.spades.coach import outlooks, plans, reasons, sameness, teaching, thumb
from audiogame.games.spades.coach.habits import HABITS

COACH = Coach(
    rank=rank,
    plan=plans.plan,
    reasons=reasons.reasons,
    sameness=sameness.sameness,
    forecasts=outlooks.forecasts,
    lesson_rule=thumb.lesson_rule,
    is_gamble=outlooks.is_gamble,
    stakes=outlooks.stakes,
    objection=teaching.objection,
    alarm=teaching.alarm,
    rules=teaching.rules,
    habits=HABITS,
    amount=in_points,
    slight=sameness.SLIGHT,
    mistake=12.0,
    blunder=25.0,
)
