"""Adding up an arena match's results, and reporting them as JSON or in words."""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from audiogame.narration.words import _, ngettext
from audiogame.tools.arena.match import DealResult, Match


class Timings:
    """A histogram of how long moves took, from which percentiles are read.

    Times are rounded to three figures, so that a long match does not keep one for every move.
    """

    def __init__(self) -> None:
        self._counts: Counter[float] = Counter()

    def add(self, seconds: Iterable[float]) -> None:
        """Count moves that took these times, in seconds."""
        self._counts.update(float(f"{1000 * each:.3g}") for each in seconds)

    def ms(self, percentile: int) -> float:
        """The time in milliseconds within which this percentage of the moves were made."""
        times = sorted(self._counts)
        so_far = list(accumulate(self._counts[time] for time in times))
        return times[bisect_left(so_far, so_far[-1] * percentile / 100)]


class Tally:
    """The running totals of an arena match: the bot's advantage on each deal, and move times."""

    def __init__(self) -> None:
        self.hands = 0
        self.bot_moves, self.other_moves = Timings(), Timings()
        self._by_deal: list[float] = []
        self._wins: list[float] = []
        self.kept_in: Path | None = None
        """The file that has the finished hands of a run that stopped early."""

    def add(self, deal: DealResult) -> None:
        """Count the hands of one deal."""
        self.hands += sum(len(each.records) for each in deal)
        self._wins.append(fmean(each.win for each in deal))
        self._by_deal.append(fmean(hand.advantage for hand in deal))
        for hand in deal:
            self.bot_moves.add(hand.bot_seconds)
            self.other_moves.add(hand.other_seconds)

    @property
    def deals(self) -> int:
        """How many deals have been counted."""
        return len(self._by_deal)

    @property
    def advantage(self) -> float:
        """How much better the measured bot scored than the others, in a hand or a whole match."""
        return fmean(self._by_deal)

    @property
    def stderr(self) -> float | None:
        """The standard error of `advantage`, or None if there is only one deal.

        It is taken over deals, since the hands of one deal share their cards.
        """
        return _error(self._by_deal)

    @property
    def wins(self) -> float:
        """The share of the hands, or of the whole matches, that the measured bot won."""
        return fmean(self._wins)

    @property
    def wins_stderr(self) -> float | None:
        """The standard error of `wins`, or None if there is only one deal."""
        return _error(self._wins)


def _error(figures: list[float]) -> float | None:
    return stdev(figures) / sqrt(len(figures)) if figures[1:] else None


STANDARD_ERRORS_FOR_A_GAP = 2
"""How many standard errors it takes to rule out luck."""
FEW_DEALS = 20
"""The number of deals below which the standard error is itself mostly luck."""


def as_json(match: Match, rules: Mapping[str, object], bot: str, against: str, tally: Tally) -> str:
    """A match's result as one line of JSON. `bot` and `against` are the bots' names."""
    error = None if tally.wins_stderr is None else _tidy(tally.wins_stderr)
    of_matches = {"matches": tally.deals * len(match.sides), "wins": _tidy(tally.wins)}
    return json.dumps(
        {
            "game": match.game,
            "bot": bot,
            "against": against,
            "deals": tally.deals,
            "hands": tally.hands,
            "advantage": _tidy(tally.advantage),
            "stderr": None if tally.stderr is None else _tidy(tally.stderr),
            "move_ms": {"median": tally.bot_moves.ms(50), "p99": tally.bot_moves.ms(99)},
            "rules": rules,
            "seeds": match.seeds,
            **({**of_matches, "wins_stderr": error} if match.whole else {}),
            **({"stopped": True} if tally.deals < match.deals else {}),
            **({"kept_in": str(tally.kept_in)} if tally.kept_in else {}),
        }
    )


def in_words(match: Match, bot: str, against: str, tally: Tally) -> str:
    """A match's result as sentences: who scored better, how surely, how fast, and over what."""
    played = ngettext(
        "{count} deal was played, as {hands} hands.",
        "{count} deals were played, as {hands} hands.",
        tally.deals,
        hands=tally.hands,
    )
    speed = _(
        "Its median move took {median:.2f} milliseconds, and 99 in 100 took at most {p99:.2f}.",
        median=tally.bot_moves.ms(50),
        p99=tally.bot_moves.ms(99),
    )
    lines = [_verdict(bot, against, tally), _certainty(tally), speed, played]
    if match.whole:
        lines = [*_of_matches(match, bot, against, tally), speed]
    if tally.deals < match.deals:
        lines.append(
            _("The run stopped early, with {n} of {all} done.", n=tally.deals, all=match.deals)
        )
    if tally.kept_in:
        lines.append(_("Its hands are in {path}.", path=tally.kept_in))
    return "\n".join(lines)


def _of_matches(match: Match, bot: str, against: str, tally: Tally) -> list[str]:
    won = _(
        "The bot {bot} won {share:.1f} percent of {n} matches against {against}, in {hands} hands.",
        bot=bot,
        against=against,
        share=100 * tally.wins,
        n=tally.deals * len(match.sides),
        hands=tally.hands,
    )
    even = _("An equal would win {share:.0f} percent.", share=100 / len(match.sides))
    if (error := tally.wins_stderr) is None:
        return [won, even]
    return [won, even, _("The standard error is {error:.1f} percent.", error=100 * error)]


def _verdict(bot: str, against: str, tally: Tally) -> str:
    values = {"bot": bot, "against": against, "size": abs(tally.advantage)}
    if not round(tally.advantage, 2):
        return _("The bot {bot} scored the same as {against}.", **values)
    if tally.advantage > 0:
        return _(
            "The bot {bot} scored better than {against}, by {size:.2f} in game score a hand.",
            **values,
        )
    return _(
        "The bot {bot} scored worse than {against}, by {size:.2f} in game score a hand.", **values
    )


def _certainty(tally: Tally) -> str:
    if tally.stderr is None:
        return _("One deal is too few for a standard error.")
    if tally.deals < FEW_DEALS:
        return _(
            "The standard error is {error:.2f}, but so few deals prove little.", error=tally.stderr
        )
    if abs(_tidy(tally.advantage)) > STANDARD_ERRORS_FOR_A_GAP * tally.stderr:
        return _("The standard error is {error:.2f}, so the gap is clear.", error=tally.stderr)
    return _("The standard error is {error:.2f}, so no gap is shown.", error=tally.stderr)


def _tidy(value: float) -> float:
    """A figure rounded for the report."""
    # Adding zero turns the minus zero that rounding can leave into a plain one.
    return round(value, 6) + 0.0
