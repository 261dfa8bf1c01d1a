"""How the search finds that one move does better than another at Sheephead."""

from collections.abc import Iterator

from audiogame.ai.search import Evaluations, Outlook
from audiogame.coach.contract import Comparison, Forecast
from audiogame.coach.figures import percent, rounded
from audiogame.engine.prompts import Choice
from audiogame.games.sheephead.model import CRACK, PICK, RECRACK, WIN, Result, Role, SheepheadView
from audiogame.narration.words import _

NOTABLE = 2
"""The fewest card points that are worth a sentence."""
A_HAND = 100
"""Winning the hand weighs about as much as this many card points."""
A_SCHNEIDER = 40
"""A schneider weighs about as much as this many card points."""
WAGERS = (PICK, CRACK, RECRACK)
"""The phases in which a seat chooses whether to bet on its hand."""
_PICKERS_ROUTS = (Result.SCHNEIDER, Result.EVERY_TRICK)
_OPPONENTS_ROUTS = (Result.SCHNEIDERED, Result.NO_TRICK)


def forecasts(comparison: Comparison[SheepheadView]) -> Iterator[Forecast]:
    """The ways in which the search finds that the move does better than its rival."""
    view = comparison.view
    if not (view.prompt and comparison.outlooks and comparison.found):
        return
    good, bad = comparison.outlooks
    ours, theirs = (comparison.found[m].value for m in (comparison.move, comparison.rival))
    scores_better = round(ours, 2) > round(theirs, 2)
    if view.prompt.phase in WAGERS:
        if scores_better:
            yield _of_a_wager(comparison.move[0], view.prompt.phase, good, bad)
        return
    if chances := _rise(good, good.chances[WIN], bad.chances[WIN]):
        yield Forecast(
            (good.chances[WIN] - bad.chances[WIN]) * A_HAND,
            _("Over many possible deals, it wins the hand more often."),
            _("It raises your chance of winning the hand from {low} to {high} percent.", **chances),
        )
    yield from _of_a_leaster(good, bad) if view.leaster else _of_margins(view, good, bad)
    if view.playing and not view.leaster:
        yield from _of_points(good, bad)
    if scores_better:
        yield Forecast(
            0,
            _("Over many possible deals, it scores a little better."),
            _(
                "On average it scores {a}, where the other choice scores {b}.",
                a=_score(ours),
                b=_score(theirs),
            ),
        )


def _score(value: float) -> str:
    size = f"{abs(round(value, 2)):g}"
    return _("minus {size}", size=size) if round(value, 2) < 0 else size


def _rise(outlook: Outlook, high: float, low: float) -> dict[str, int]:
    """Two chances as percentages. Empty if the gap is within the luck of the sample or rounding."""
    if high - low < outlook.margin / 2 or percent(high) == percent(low):
        return {}
    return {"low": percent(low), "high": percent(high)}


def _of_a_wager(entry: str, phase: str, good: Outlook, bad: Outlook) -> Forecast:
    lost = percent(1 - (good if entry == phase else bad).chances[WIN])
    if phase == PICK and entry == PICK:
        text = _("Over many possible deals, these cards do better by picking than by passing.")
        return Forecast(
            1,
            text,
            _("A pick loses {n} percent of the time, and still does better than a pass.", n=lost),
        )
    if phase == PICK:
        text = _("Over many possible deals, these cards do better by passing than by picking.")
        return Forecast(
            1, text, _("A pick loses {n} percent of the time, and does worse than a pass.", n=lost)
        )
    if entry == phase:
        text = _("Over many possible deals, your side wins enough to gain by doubling.")
        return Forecast(
            1,
            text,
            _("Your side loses {n} percent of the time, and still gains by doubling.", n=lost),
        )
    text = _("Over many possible deals, doubling the stake costs more than it gains.")
    return Forecast(
        1, text, _("Your side loses {n} percent of the time, too often to double.", n=lost)
    )


def _of_margins(view: SheepheadView, good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    """Forecasts of a schneider, or of taking every trick, by this side or against it."""
    ours, theirs = _PICKERS_ROUTS, _OPPONENTS_ROUTS
    if view.role is Role.OPPONENT:
        ours, theirs = theirs, ours
    high, low = (sum(each.chances[result.name] for result in ours) for each in (good, bad))
    if chances := _rise(good, high, low):
        yield Forecast(
            (high - low) * A_SCHNEIDER,
            _("Over many possible deals, it wins by schneider more often."),
            _("It raises your chance of a schneider from {low} to {high} percent.", **chances),
        )
    high, low = (sum(each.chances[result.name] for result in theirs) for each in (bad, good))
    if chances := _rise(good, high, low):
        yield Forecast(
            (high - low) * A_SCHNEIDER,
            _("Over many possible deals, your side is schneidered less often."),
            _("It cuts your risk of being schneidered from {high} to {low} percent.", **chances),
        )
    high, low = (each.chances[theirs[-1].name] for each in (bad, good))
    if chances := _rise(good, high, low):
        yield Forecast(
            (high - low) * A_SCHNEIDER,
            _("Over many possible deals, it more often gets you a trick."),
            _("It cuts the risk of taking no trick from {high} to {low} percent.", **chances),
        )


def _of_a_leaster(good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    if (spared := bad.now + bad.later - good.now - good.later) >= NOTABLE:
        yield Forecast(
            spared / 2,
            _("Over many possible deals, it leaves you with fewer points."),
            _("It spares you about {n} points.", n=rounded(spared)),
        )
    high, low = (each.chances[Result.NO_TRICK.name] for each in (bad, good))
    if chances := _rise(good, high, low):
        yield Forecast(
            (high - low) * NOTABLE,
            _("Over many possible deals, it more often gets you a trick."),
            _("It cuts the risk of taking no trick from {high} to {low} percent.", **chances),
        )


def _of_points(good: Outlook, bad: Outlook) -> Iterator[Forecast]:
    if (gain := good.now + good.later - bad.now - bad.later) >= NOTABLE:
        yield Forecast(
            gain / 2,
            _("Over many possible deals, it brings your side more points."),
            _("It brings your side about {n} more points over the hand.", n=rounded(gain)),
        )


def is_gamble(view: SheepheadView, move: Choice, found: Evaluations) -> bool:
    """Whether a move is a bet that usually loses, or wins clearly less often than another move."""
    assert view.prompt
    if not (outlook := found[move].outlook):
        return False
    if view.prompt.phase in WAGERS:
        return move == (view.prompt.phase,) and outlook.chances[WIN] < 0.5
    safest = max(each.outlook.chances[WIN] for each in found.values() if each.outlook)
    return safest - outlook.chances[WIN] >= outlook.margin
