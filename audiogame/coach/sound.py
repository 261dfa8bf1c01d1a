"""Advice that never recommends a gamble, for Practice, where the advised move is "right"."""

from functools import cached_property

from audiogame.coach.advice import Advice
from audiogame.coach.weighing import Case, Weighing, in_order
from audiogame.engine.prompts import Choice
from audiogame.narration.message import Line, join, say
from audiogame.narration.words import _, capital


class SoundAdvice(Advice, frozen=True, dict=True):
    """The advice among the moves that are not gambles. A gamble is called one, and not priced."""

    @cached_property
    def gambles(self) -> frozenset[Choice]:
        """The risky moves that would otherwise pass for right. A worse one is a plain mistake.

        Empty if every move is risky, since then there is no sound move to prefer.
        """
        found, view = self.found or {}, self.narrator.view
        risky = {move for move in found if self.coach.is_gamble(view, move, found)}
        if not (sound := [each.value for move, each in found.items() if move not in risky]):
            return frozenset()
        least = max(sound) - self.coach.mistake / 2
        return frozenset(move for move in risky if found[move].value > least)

    @cached_property
    def weighing(self) -> Weighing:
        """The legal moves, weighed with the gambles left out."""
        return Weighing(self.coach, self.narrator, self.found, self.gambles)

    def is_gamble(self, choice: Choice) -> bool:
        """Whether a move is a gamble. Part of a move is one if every move with those cards is."""
        moves = self.weighing.natural
        return bool(self.gambles) and not any(set(choice) <= set(move) for move in moves)

    def why_not(self, choice: Choice) -> Line:
        """What is wrong with a move. A gamble is called one, and is not priced."""
        if not self.is_gamble(choice):
            return super().why_not(choice)
        gamble = _("That is a gamble: it counts on a big win that often fails.")
        return join(say(gamble), self.hint())

    def in_full(self, marked: Choice = ()) -> Line:
        """The long form of the hint, which also says if the marked cards are a gamble."""
        if in_order(self.narrator.view, marked) in self.gambles:
            return join(super().in_full(), say(_("Your marked cards would be a gamble.")))
        return super().in_full(marked)

    @property
    def _stakes(self) -> str:
        """The game's figures for the move, unless a gamble does better and may make them false."""
        return "" if any(self.cost(move) < 0 for move in self.gambles) else super()._stakes

    def _decider(self, case: Case) -> str:
        """The one thing that makes the case. It never denies that a gamble may do better."""
        is_alone = len(self.weighing.natural) == 1
        if self.gambles and is_alone:
            return _("Any other choice would be a gamble.")
        if self.gambles and not case.rival:
            return _("No choice does clearly better without a gamble.")
        return super()._decider(case)

    @cached_property
    def _by_merit(self) -> list[Choice]:
        return [move for move in super()._by_merit if move not in self.gambles]

    def _alternatives(self) -> list[Line]:
        if not self.gambles:
            return super()._alternatives()
        tempting = min(sorted(self.gambles), key=self.cost)
        gamble = _("{move} would be a gamble.", move=capital(self.named(tempting)))
        return [*super()._alternatives(), say(gamble)]
