"""The coach at Hearts: a plan for the hand, and why one move is better than another."""

from audiogame.coach.contract import Coach
from audiogame.coach.figures import in_points
from audiogame.games.hearts.coach import moon, outlooks, plans, reasons, rules, thumb, verdicts
from audiogame.games.hearts.coach.habits import HABITS

COACH = Coach(
    rank=thumb.rank,
    plan=plans.plan,
    reasons=reasons.reasons,
    sameness=verdicts.sameness,
    forecasts=outlooks.forecasts,
    lesson_rule=lambda scene: thumb.lesson_rule(scene.view),
    is_gamble=outlooks.is_gamble,
    stakes=outlooks.stakes,
    objection=verdicts.objection,
    alarm=moon.alarm,
    rules=rules.rules,
    habits=HABITS,
    amount=in_points,
    slight=0.2,
    mistake=1.5,
    blunder=3.0,
)
