"""What the search foresees at Hearts, in words, and the warning of a moon."""

from collections.abc import Iterator

from audiogame.ai.search import Outlook
from audiogame.coach.contract import Forecast
from audiogame.coach.figures import percent
from audiogame.games.hearts.coach.moon import is_in_sight
from audiogame.games.hearts.model import (
    ALL_POINTS,
    JACK,
    JACK_POINTS,
    MOON,
    OTHERS_MOON,
    PACK,
    QUEEN,
    HeartsView,
    penalties,
    penalty,
)
from audiogame.narration.scene import Scene
from audiogame.narration.words import Phrase, _, points

A_POINT = 0.3
"""Of the points expected, less than this is not worth a sentence."""
MANY = 5
"""With fewer points than this, a collector is warned of only just after taking some."""

_OWN_MOON = Phrase("It raises your chance of the moon, a gamble, from {a} to {b} percent.")
_OTHERS_MOON = Phrase("It cuts the risk of another player's moon from {a} to {b} percent.")
_QUEEN = Phrase("It cuts your risk of taking the queen from {a} to {b} percent.")
_JACK = Phrase("It raises your chance of the jack of diamonds from {a} to {b} percent.")
_TRICK = Phrase(
    "It cuts your risk of this trick from {a} to {b} percent. "
    "The trick would bring you about {points}."
)


def losses(scene: Scene[HeartsView], good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    chances = {
        MOON: (-ALL_POINTS, _OWN_MOON),
        OTHERS_MOON: (ALL_POINTS, _OTHERS_MOON),
        QUEEN: (PACK.values[QUEEN], _QUEEN),
        JACK: (JACK_POINTS, _JACK),
    }
    wants_tricks = any(
        good.chances[each] - bad.chances[each] >= good.margin for each in (MOON, JACK)
    )
    for name, (weight, words) in chances.items():
        before, after = bad.chances[name], good.chances[name]
        if abs(after - before) >= good.margin and (gap := (before - after) * weight) > 0:
            yield loss(gap, words(a=percent(before), b=percent(after)))
    if wants_tricks or not scene.view.playing:
        return
    now, later = bad.now - good.now, bad.later - good.later
    if min(now, bad.now) >= A_POINT and bad.trick - good.trick >= good.margin:
        # Where the queen is the points, this says more than the risk of her does.
        worth = points(max(1, round(bad.now / bad.trick)))
        yield loss(now + A_POINT, _TRICK(points=worth, a=percent(bad.trick), b=percent(good.trick)))
    elif round(now) >= 1:
        yield loss(now, _("It spares you about {points} in this trick.", points=points(round(now))))
    if later >= A_POINT and now < A_POINT:
        yield loss(later / 2, _("It spares you points in later tricks."))


def alarm(scene: Scene[HeartsView]) -> str:
    view = scene.view
    if (seat := view.collector) is None or seat == view.seat or not is_in_sight(view):
        return ""
    taken, fresh = penalties(view.board)[seat], penalty(view.board.taken[-1])
    if taken == ALL_POINTS or (taken < MANY and not fresh):
        return ""
    return _(
        "Moon warning: {name} has all {n} points so far. Someone else must take one.",
        name=scene.name(seat),
        n=taken,
    )


def loss(weight: float, text: str) -> Forecast:
    return Forecast(weight, text, text)
