"""The Spades coach: its plans, reasons and thresholds, gathered into one `Coach`."""

from audiogame.coach.contract import Coach
from audiogame.coach.figures import in_points
from audiogame.games.spades.bots import rank
from audiogame.games.spades.coach import (
    lesson_rules,
    outlooks,
    plans,
    reasons,
    rivals,
    sameness,
    teaching,
)
from audiogame.games.spades.coach.habits import HABITS

COACH = Coach(
    rank=lambda view: rank(view.out_of_match()),
    plan=plans.plan,
    reasons=reasons.reasons,
    sameness=sameness.sameness,
    forecasts=outlooks.forecasts,
    rivals=rivals.rivals,
    misleading=sameness.misleading,
    seeks_clearest=True,
    lesson_rule=lesson_rules.lesson_rule,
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
