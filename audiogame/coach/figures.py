"""The search's averages, rounded for the ear."""

from audiogame.narration.words import ngettext


def rounded(value: float) -> str:
    """A figure with few digits, since an average from sampled deals deserves no more."""
    return f"{round(value, 1 if value < 3 else 0):g}"


def in_points(value: float) -> str:
    """An average as it is spoken, rounded and with its unit, such as "2.5 points"."""
    figure = rounded(value)
    return ngettext("{n} point", "{n} points", float(figure), n=figure)


def percent(chance: float) -> int:
    """A chance to the nearest 5 percent. It is 0 or 100 only for no deal, or for every one."""
    return min(95, max(5, round(chance * 20) * 5)) if 0 < chance < 1 else round(chance) * 100
