"""The coach's verdict on one move that has been made."""

from functools import cached_property

from msgspec import Struct

from audiogame.coach.advice import Advice
from audiogame.coach.contract import Slip
from audiogame.coach.weighing import Grounds
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.narration.cards import the_cards
from audiogame.narration.words import _


def trick_number(view: View) -> int:
    """The number of the trick under way, from 1, or 0 before play."""
    return len(view.board.taken) + 1 if view.playing else 0


class Verdict(Struct, frozen=True, dict=True):
    """The coach's judgement of a move that was made, against the advice from the same view."""

    choice: Choice
    advice: Advice
    number: int
    """The move's number in the hand, from 0."""
    thumb_hint: Choice = ()
    """The hint that the player had by rule of thumb, if any."""

    @cached_property
    def cost(self) -> float:
        """What the move gave up. It is 0 for one that is sure to do as the advised move does."""
        return 0.0 if self._is_as_good_as(self.advice.choice) else self.advice.cost(self.choice)

    @cached_property
    def followed_a_hint(self) -> bool:
        """Whether the move matched a hint by rule of thumb, so that any cost is the coach's."""
        return self.thumb_hint in (self.advice.found or ()) and self._is_as_good_as(self.thumb_hint)

    @property
    def at_stake(self) -> float:
        """How much hung on the decision: what a move chosen at random would have cost."""
        moves = self.advice.found or {}
        return sum(map(self.advice.cost, moves)) / len(moves)

    @property
    def better_is_a_gamble(self) -> bool:
        """Whether the coach counts the advised move as a gamble."""
        advice = self.advice
        return advice.coach.is_gamble(advice.narrator.view, advice.choice, advice.found or {})

    @property
    def trick(self) -> int:
        """The number of the trick in which the move was made, or 0 before play."""
        return trick_number(self.advice.narrator.view)

    @property
    def when(self) -> str:
        """When the move was made, in words: its phase's title, or "Trick 3"."""
        phase = self.advice.narrator.phase
        return phase.title() if phase else _("Trick {n}", n=self.trick)

    @property
    def habit(self) -> str:
        """The name of the first bad habit that the move fits. Empty if none does."""
        advice = self.advice
        plan = advice.found[advice.choice].plan if advice.found else ""
        slip = Slip(advice.narrator.view, self.choice, advice.choice, plan)
        return next((habit.name for habit in advice.coach.habits if habit.fits(slip)), "")

    def did(self) -> str:
        """The sentence that says which move was made."""
        return self.advice.narrator.did(self.choice)

    def judged(self) -> list[str]:
        """The sentences that tell the player that their move was good, or what was better."""
        if self.cost < self.advice.coach.slight:
            return [_("That was a good choice.")]
        if self.followed_a_hint:
            own = _("You followed a hint by rule of thumb, so the slip is the coach's own.")
            return [own, *self.correction()]
        return self.correction()

    def correction(self) -> list[str]:
        """The sentences that say what a poor move cost, which was better, and why."""
        advice = self.advice
        cost = _("That cost about {amount} on average.", amount=advice.coach.amount(self.cost))
        why = advice.explanation(advice.weighing.case_against(advice.choice, self.choice))
        lines = [cost, " ".join((_("Better:"), advice.narrator.advice(advice.choice), why))]
        if self.better_is_a_gamble:
            lines.append(_("The better move is a gamble, though."))
        return lines

    def reason(self) -> str:
        """The coach's explanation of why a good move was good."""
        advice = self.advice
        case = advice.weighing.case_for(self.choice)
        if case.grounds is Grounds.NONE and self.choice != advice.choice:
            own = advice.named(advice.choice)
            return _("It does about as well as the coach's choice, {move}.", move=own)
        why = advice.explanation(case)
        if not case.forecast:
            return why
        # Its figures are for two moves, and do not name the second.
        other = (
            advice.named(case.rival) if len(case.rival) == 1 else the_cards(map(Card, case.rival))
        )
        return " ".join((_("Compare it with {other}.", other=other), why))

    def _is_as_good_as(self, other: Choice) -> bool:
        return other == self.choice or bool(self.advice.weighing.sameness(other, self.choice))
