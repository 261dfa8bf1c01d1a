"""Checks of what the coach says at Hearts about what the search foresees."""

from tests.coach.claims import about
from tests.coach.hearts_claims.common import moon_is_open, queen_untaken


def chances(t, name):
    return t.other.outlook.chances[name], t.outlook.chances[name]


def more_often(name):
    return lambda t: chances(t, name)[0] < chances(t, name)[1]


def less_often(name):
    return lambda t: chances(t, name)[0] > chances(t, name)[1]


def is_near(figure, chance):
    return abs(figure.n - 100 * chance) < 5


def moves(name, sign):
    def check(t, a, b):
        before, after = chances(t, name)
        return is_near(a, before) and is_near(b, after) and (b.n - a.n) * sign > 0

    return check


def is_as_good_as_any(t):
    return max(t.values.values()) - t.values[t.spoken_move] < t.slight


FORECASTS = {
    "On average, it shoots the moon more often.": more_often("moon"),
    "It raises your chance of the moon from {a} to {b} percent.": moves("moon", 1),
    "On average, it stops another player's moon more often.": less_often("others_moon"),
    "It cuts the risk of another player's moon from {a} to {b} percent.": moves("others_moon", -1),
    "On average, it leaves you the queen less often.": less_often("QS"),
    "It cuts your risk of the queen's 13 points from {a} to {b} percent.": moves("QS", -1),
    "On average, it wins the jack of diamonds more often.": more_often("JD"),
    "It raises your chance of the jack of diamonds from {a} to {b} percent.": moves("JD", 1),
    "On average, it costs fewer points in this trick.": lambda t: (
        t.outlook.now < t.other.outlook.now
    ),
    "It saves about {amount} in this trick.": lambda t, amount: about(
        amount, t.other.outlook.now - t.outlook.now
    ),
    "On average, it costs fewer points in later tricks.": lambda t: (
        t.outlook.later < t.other.outlook.later
    ),
    "It saves about {amount} in later tricks.": lambda t, amount: about(
        amount, t.other.outlook.later - t.outlook.later
    ),
    "The moon is a gamble that works in about {n} percent of the deals tried. "
    "Even counting the failures, no choice does clearly better.": lambda t, n: (
        moon_is_open(t) and is_near(n, t.outlook.chances["moon"]) and is_as_good_as_any(t)
    ),
    "You still take the queen in about {n} percent of the deals tried, "
    "but no choice does clearly better overall.": lambda t, n: (
        queen_untaken(t) and is_near(n, t.outlook.chances["QS"]) and is_as_good_as_any(t)
    ),
}
