"""Choosing the move to advise, the rival to compare it with, and the reason that parts them."""

from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum, auto
from functools import cached_property
from itertools import islice, permutations
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from audiogame.ai.search import Evaluations, best
from audiogame.coach.contract import Coach, Comparison, Forecast, LessonRule, Plan, Reason
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.narration.scene import Scene

MOST_COMPARED = 6
"""How many close moves are tried, and how many rivals for each. A pass has hundreds."""


class Grounds(IntEnum):
    """What a case for a move rests on, the most instructive first."""

    REASON = auto()
    """A fact parts it from the most tempting of the worse moves."""
    LESSER_REASON = auto()
    """A fact parts it from some other move."""
    FORECAST = auto()
    """Only the search can say how it does better."""
    NONE = auto()


class Case(Struct, frozen=True):
    """Why a move is better than one rival."""

    move: Choice
    rival: Choice = ()
    """The move that it is compared with. Empty if no other move is worse."""
    grounds: Grounds = Grounds.NONE
    reasons: tuple[Reason, ...] = ()
    forecast: Forecast | None = None
    exception: str = ""
    """The lesson's rule, if the rival obeys it and the move does not."""
    fits_others: bool = False
    """Whether its first reason is true of a third move too, so that a hint must name the rival."""


def in_order(view: View, choice: Iterable[str]) -> Choice:
    """A move with its cards in the prompt's order, which is how the search names it."""
    assert view.prompt
    chosen = set(choice)
    return tuple(entry for entry in view.prompt.legal if entry in chosen)


def _flaws(case: Case) -> int:
    """How hard a case is to learn from. It is 0 for a clear one."""
    if not case.reasons:
        return 10 + case.grounds
    is_lesser = case.grounds is Grounds.LESSER_REASON
    return 2 * case.reasons[0].flaws + 2 * is_lesser + 3 * case.fits_others


def _least(cases: Iterable[Case], flaws: Callable[[Case], int]) -> Case:
    """The first of the cases with the fewest flaws. None is worked out after a flawless one."""
    tried = []
    for case in cases:
        if not flaws(case):
            return case
        tried.append(case)
    return min(tried, key=flaws)


class Weighing(Struct, frozen=True, dict=True):
    """The legal moves of one decision, weighed against each other."""

    coach: Coach[Any]
    scene: Scene[Any]
    found: Evaluations | None
    """The search's value for each move. None for a forced move, or if it has not answered."""
    shunned: frozenset[Choice] = frozenset()
    """Moves that are neither advised nor used as rivals."""

    @cached_property
    def plan(self) -> Plan:
        """What the seat is trying to do with its hand."""
        return self.coach.plan(self.scene)

    @cached_property
    def natural(self) -> list[Choice]:
        """The moves, in the order in which a sound player would think of them."""
        view = self.scene.view
        ranked = (in_order(view, move.choice) for move in self.coach.rank(view))
        moves = dict.fromkeys((*ranked, *(self.found or ())))
        known = (move for move in moves if not self.found or move in self.found)
        return [move for move in known if move not in self.shunned]

    @cached_property
    def advised(self) -> Case:
        """The case for the move to advise: of those close to the best, the one that teaches most.

        That is one which obeys the lesson's rule, if any does, and then the best explained.
        """
        misleading = self.coach.misleading(self.scene.view)
        readable = [move for move in self.natural if move not in misleading] or self.natural
        if not self.found:
            case = self.case_for(readable[0])
            if case.exception and not case.reasons:  # Nothing says why the rule should yield.
                alike = (m for m in filter(self._obeys, readable) if self.sameness(m, case.rival))
                is_misread = case.rival in misleading
                case = self.case_for(next(alike, case.rival) if is_misread else case.rival)
            return self._among_equals(self._sharpened(case), readable)
        top = best({move: self.found[move] for move in readable})
        close = [move for move in readable if self.gap(top, move) < self.coach.slight]
        moves = [*filter(self._obeys, close)] or close
        if self.coach.seeks_clearest:
            moves = sorted(moves, key=lambda move: self.gap(top, move))
            chosen = _least((self._sharpened(self.case_for(move)) for move in moves), _flaws)
        else:
            cases = map(self.case_for, moves[:MOST_COMPARED])
            chosen = self._sharpened(_least(cases, lambda case: case.grounds - Grounds.REASON))
        if chosen.grounds is Grounds.NONE and (habit := self._by_habit(close)):
            chosen = self._sharpened(habit)
        return self._among_equals(chosen, close)

    def _among_equals(self, case: Case, moves: list[Choice]) -> Case:
        """The case for whichever of the move's equals fits its reason best.

        So "play low" names the lowest of several cards that come to the same thing.
        """
        if not (case.reasons and case.reasons[0].flaws):
            return case
        for move in moves:
            is_allowed = self._obeys(move) or not self._obeys(case.move)
            if (
                move not in (case.move, case.rival)
                and is_allowed
                and self.sameness(case.move, move)
            ):
                other = self._sharpened(self.case_against(move, case.rival))
                if other.reasons and other.reasons[0].flaws < case.reasons[0].flaws:
                    return other
        return case

    def _by_habit(self, close: list[Choice]) -> Case | None:
        """A case between any two close moves, for when no move has one against its own rivals.

        The search may lean a little the other way.
        """
        pairs = permutations(close[:MOST_COMPARED], 2)
        cases = (self.case_against(*pair) for pair in pairs if not self.sameness(*pair))
        return next((case for case in cases if case.reasons and self._obeys(case.move)), None)

    def gap(self, move: Choice, rival: Choice) -> float:
        """How much better the move does than the rival, on average. It is 0 without a search."""
        return self.found[move].value - self.found[rival].value if self.found else 0.0

    def sameness(self, move: Choice, rival: Choice) -> str:
        """A sentence on why two moves come to the same thing. Empty if they do not."""
        return self.coach.sameness(self._comparison(move, rival))

    def sameness_of_all(self, move: Choice) -> str:
        """A sentence on why every move comes to the same as this one. Empty if none covers all.

        Moves may be alike for different reasons. That two of three cards are equals says nothing
        of the third, so the sentence must join each move to this one, directly or by another.
        """
        whys = {other: self.sameness(move, other) for other in self.natural if other != move}
        if not all(whys.values()):
            return ""
        for why in dict.fromkeys(whys.values()):
            joined = [other for other in whys if whys[other] == why]
            rest = (other for other in whys if other not in joined)
            if all(any(self.sameness(each, other) == why for each in joined) for other in rest):
                return why
        return ""

    def case_for(self, move: Choice) -> Case:
        """The best case for any move, against the rival that a learner would have in mind."""
        first = None
        for rival in islice(self._rivals(move), MOST_COMPARED):
            case = self.case_against(move, rival)
            if first is None and (case.reasons or case.exception):
                return case
            if case.reasons:
                return Case(move, rival, Grounds.LESSER_REASON, case.reasons, case.forecast)
            first = first or case
        if first and self.found and self.gap(move, first.rival) < self.coach.slight:
            return Case(move)
        return first or Case(move)

    def case_against(self, move: Choice, rival: Choice) -> Case:
        """The case for a move against this rival. Reasons that the rival shares are left out."""
        comparison = self._comparison(move, rival)
        reasons = tuple(self.coach.reasons(comparison))
        if reasons:
            theirs = {reason.idea for reason in self.coach.reasons(comparison.reversed())}
            reasons = tuple(reason for reason in reasons if reason.idea not in theirs)
        forecast = None
        if comparison.outlooks and self.gap(move, rival) > 0:
            forecast = max(self.coach.forecasts(comparison), default=None)
        grounds = Grounds.REASON if reasons else Grounds.FORECAST if forecast else Grounds.NONE
        rule = self._lesson_rule
        exception = rule.exception if rule and self._obeys(rival) and not self._obeys(move) else ""
        return Case(move, rival, grounds, reasons, forecast, exception)

    def _sharpened(self, case: Case) -> Case:
        """The case with a reason first that fits no other move, if there is one.

        If a clearly worse move shares the reason, the real choice is between those two.
        """
        if len(case.move) > 1 or not case.reasons:
            return case
        own = self._with_its_own_reason(case)
        if own is None and not case.exception:
            sharers = self._sharers(case, case.reasons[0])
            worse = (each for each in sharers if self.gap(case.move, each) >= self.coach.slight)
            if nearer := next(worse, None):
                own = self._with_its_own_reason(self.case_against(case.move, nearer))
        return own or replace(case, fits_others=True)

    def _with_its_own_reason(self, case: Case) -> Case | None:
        for reason in case.reasons:
            if not any(self._sharers(case, reason)):
                others = (each for each in case.reasons if each is not reason)
                return replace(case, reasons=(reason, *others))
        return None

    def _sharers(self, case: Case, reason: Reason) -> Iterator[Choice]:
        """The other moves that could make the same argument against the case's rival."""
        for move in self.natural:
            if move not in (case.move, case.rival) and not self.sameness(case.move, move):
                comparison = self._comparison(move, case.rival)
                # A game may hold back a true reason that the search does not bear out.
                asked = comparison, replace(comparison, found=None)
                if any(each.idea == reason.idea for c in asked for each in self.coach.reasons(c)):
                    yield move

    def _rivals(self, move: Choice) -> Iterable[Choice]:
        """The moves that are no better than this one, the most tempting first."""
        slight = self.coach.slight
        close = [each for each in self.natural if each != move and self.gap(move, each) > -slight]
        others = [each for each in close if self.gap(move, each) > -slight / 10]
        if self.found and all(self.sameness(move, each) for each in others):
            others = close  # The search cannot part moves as close as this, but a sound habit may.
        tempting = [each for each in self.coach.rivals(self.scene, move) if each in close]
        taught = [] if self._obeys(move) else [*filter(self._obeys, (*tempting, *others))][:1]
        if len(move) > 1:
            others = self._without_each_card(move)
        others.sort(key=lambda each: self.gap(move, each) < slight)
        rivals = dict.fromkeys((*taught, *tempting, *others))
        return (each for each in rivals if not self.sameness(move, each))

    def _without_each_card(self, move: Choice) -> list[Choice]:
        """For a pass or a bury: the best choice that lacks each card, the costliest loss first."""
        by_merit = sorted(self.natural, key=lambda each: self.gap(move, each))
        firsts = (next((each for each in by_merit if card not in each), ()) for card in move)
        lacking = [each for each in firsts if each]
        lacking.sort(key=lambda each: -self.gap(move, each))
        return [each for each in lacking if not self.found or self.gap(move, each) > 0]

    @cached_property
    def _lesson_rule(self) -> LessonRule | None:
        return self.coach.lesson_rule(self.scene)

    def _obeys(self, move: Choice) -> bool:
        return self._lesson_rule is None or move in self._lesson_rule.moves

    def _comparison(self, move: Choice, rival: Choice) -> Comparison[Any]:
        return Comparison(self.scene, self.plan, move, rival, self.found)
