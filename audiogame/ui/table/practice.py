"""Practice: kept positions, one after another. The move is judged, and never played out."""

from functools import partial

from audiogame.coach.advice import Advice
from audiogame.coach.knowledge import knowledge
from audiogame.coach.sound import SoundAdvice
from audiogame.engine.prompts import Choice
from audiogame.games.records import Script
from audiogame.history.practice import KeptPosition, Practice
from audiogame.history.review import no_verdict
from audiogame.narration.message import Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import _, ngettext
from audiogame.table.teaching import Teaching
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Back, Effect, Screen, refuse
from audiogame.ui.table.layout import Id
from audiogame.ui.table.menus import PracticeMenu
from audiogame.ui.table.teaching import PendingAdvice, Reply, TeachingGuide

PATIENCE = 600.0
"""How many seconds Practice waits for the search.

Only the search can judge a move, and it may have to be compiled again.
"""


class PracticeGuide(TeachingGuide):
    """The guide for Practice, which sets out kept positions and judges the move in each.

    Only the first answer counts, and only if the coach has not been asked.
    """

    def __init__(
        self, teaching: Teaching, practice: Practice, positions: list[tuple[KeptPosition, Script]]
    ) -> None:
        super().__init__(teaching, None)
        teaching.adviser.kind = SoundAdvice
        self._practice, self._positions = practice, positions
        self._number = self._right = 0
        self._unjudged: PendingAdvice | None = None
        self._days: int | None = None
        """How many days until this position comes back, once it has been answered."""

    @property
    def has_memory_aids(self) -> bool:
        """Always true, since nobody can remember the cards of a hand that they join halfway."""
        return True

    def reword(self) -> None:
        """Word the advice afresh, and the position, which is what Repeat tells."""
        super().reword()
        table = self.screen.table
        table.last_news = self.to_go_on() if table.resting else self._position().without_cues()

    def opening(self) -> Line:
        """Give the screen its title, and begin the first position."""
        self.screen.entitle(lambda: _("Practice at {game}", game=self._practice.game.title))
        return self._begin()

    def closed(self) -> None:
        """End the game that the position was staged in."""
        self.screen.table.transport.end()

    def heading(self) -> Line:
        """The line that numbers the position, such as "Practice, position 2 of 5"."""
        n, total = self._number + 1, len(self._positions)
        return say(_("Practice, position {n} of {total}.", n=n, total=total))

    def question(self) -> Line:
        """The line that asks for your move, or says how to go on once it is made."""
        return self.to_go_on() if self.screen.table.resting else super().question()

    def menu(self) -> Screen:
        return PracticeMenu(self.screen.listener)

    def coach(self, press: Press) -> list[Effect]:
        """Answer a coach's command as in Teaching, but for Undo and Keep, which are not needed."""
        if press.command is Command.UNDO:
            return [refuse(say(_("Practice needs no undo: a wrong move is never made.")))]
        if press.command is Command.KEEP:
            return [reply(say(_("This position is kept already.")))]
        return super().coach(press)

    def make_move(self, choice: Choice) -> list[Message]:
        """Have the coach judge the player's move, which is never played out."""
        told = self._when_ready(partial(self._judge, choice), PATIENCE, say(_("Thinking.")))
        self._unjudged = self._request
        return told

    def _when_ready(self, then: Reply, patience: float, meanwhile: Line) -> list[Message]:
        """Nothing may take the place of an answer that still waits for its verdict."""
        if self._request and self._request is self._unjudged:
            return [reply(say(_("Still thinking about your first answer.")))]
        return super()._when_ready(then, patience, meanwhile)

    def go_on(self) -> list[Effect]:
        """Go to the next position, or finish Practice. Empty while a move is wanted."""
        if not self.screen.table.resting:
            return []
        if self._number + 1 < len(self._positions):
            self._number += 1
            return [reply(self._begin())]
        total = len(self._positions)
        done = _("Practice done. Right first time: {n} of {total}.", n=self._right, total=total)
        return [Back(join(say(done), sound(Sound.HAND_WON)))]

    def _advised(self, then: Reply) -> list[Message]:
        """Only the search says what is right here, so no hint comes by rule of thumb."""
        cold = Line() if self._teaching.adviser.warm else say(_("The coach is warming up."))
        return self._when_ready(then, PATIENCE, cold or sound(Sound.TOUCH))

    def _take(self, advice: Advice) -> list[Message]:
        self._hinted = advice
        return self.make_move(advice.choice)

    def _begin(self) -> Line:
        screen, table = self.screen, self.screen.table
        table.resting, self._days, self._hinted = False, None, None
        kept, script = self._positions[self._number]
        table.own_host.deal_script(script, kept.totals)
        table.catch_up()
        words, prompt = self._position(), table.view.prompt
        assert prompt
        table.last_news = words.without_cues()
        table.log.append(table.last_news)
        screen.start_afresh()
        return join(words, screen.focus_for(prompt))

    def _position(self) -> Line:
        narrator = self.screen.table.narrator
        return join(
            self.heading(),
            narrator.trick_count(),
            narrator.order() if not narrator.view.prompt.of_cards else Line(),
            *knowledge(narrator),
            narrator.now(),
        )

    def _judge(self, choice: Choice, advice: Advice) -> list[Message]:
        screen, table = self.screen, self.screen.table
        if not advice.found:
            return [refuse(say(no_verdict()))]
        assert isinstance(advice, SoundAdvice)
        is_gamble = advice.is_gamble(choice)
        # Well under what made it a mistake, since the search's figures are rough.
        good = not is_gamble and advice.cost(choice) < advice.coach.mistake / 2
        if self._days is None:
            right = good and self._hinted is None
            self._right += right
            self._days = self._practice.answered(self._positions[self._number][0], right)
        if not good:
            marked = _("Your cards are still marked. Enter unmarks one.") if screen.marks else ""
            if is_gamble:
                better = advice.why_not(choice)
            else:
                better = join(say(_("There is better.")), advice.hint(choice))
            return [refuse(self._told(advice, better), say(marked or _("Try again."), ""))]
        why_so = Line() if self._hinted else advice.hint()
        close = set(choice) != set(advice.choice)
        verdict = _("Good. The coach's own choice is close.") if close else _("Right.")
        screen.marks.clear()
        table.resting, screen.focus = True, Id.CONTINUE
        told = join(say(verdict), why_so, say(self._comes_back(self._days)), self.to_go_on())
        table.last_news = told
        screen.guard.game_moved_focus(screen.listener.now)
        return [reply(told)]

    @staticmethod
    def _comes_back(days: int) -> str:
        if not days:
            return _("You have learned this one, so it will not come back.")
        if days == 1:
            return _("It comes back tomorrow.")
        return ngettext("It comes back in {count} day.", "It comes back in {count} days.", days)
