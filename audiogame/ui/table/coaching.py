"""The coach's keys: hint, why, take the hint and undo. And the warning before a costly move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from audiogame.client.teaching import Tutor
from audiogame.coach.advice import Advice
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.view import View
from audiogame.narration.message import Kind, Line, Message, join, reply, say
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _
from audiogame.storage.settings import Confirm
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, refuse
from audiogame.ui.table import how
from audiogame.ui.table.layout import Id
from audiogame.ui.table.moves import Moves

PATIENCE = 4.0
"""Seconds. A search that has not answered by then is compiling, so the coach goes without it."""
LONG_PATIENCE = 120.0
"""For the alternatives, which only the search can give."""

Answer = Callable[[Advice], list[Message]]


class Request(NamedTuple):
    view: View
    until: float
    answer: Answer


class Coaching(Moves):
    _request: Request | None = None
    _hinted: Advice | None = None
    _warned: tuple[View, frozenset[str]] | None = None

    @property
    def busy(self) -> bool:
        return super().busy or self._request is not None

    def tick(self, attended: bool) -> list[Message]:
        told, tutor, request = super().tick(attended), self.table.tutor, self._request
        if tutor is None:
            return told
        tutor.think_ahead(self.table.view)
        if request is None or request.view is not self.table.view or not attended:
            self._request = None
            return told
        advice = tutor.advice(self.table.narrator)
        if advice is None and self.context.now < request.until:
            return told
        self._request = None
        answer = request.answer(advice or tutor.at_a_glance(self.table.narrator))
        return [*told, *(replace(message, kind=Kind.NEWS) for message in answer)]

    def coach(self, press: Press) -> list[Effect]:
        table, tutor = self.table, self.table.tutor
        if tutor is None:
            return [refuse(say(_("That is for Teaching mode.")))]
        if press.command in (Command.TAKE, Command.UNDO) and self.focus == Id.LOG:
            return self.move(press)
        if press.command is Command.UNDO:
            return [self.undo()]
        if table.view.prompt is None:
            return [self.not_your_turn()]
        if press.command is Command.HINT:
            return [*self._ask(tutor, self._hint, PATIENCE)]
        if press.command is Command.WHY:
            return [*self._ask(tutor, self._why, LONG_PATIENCE)]
        if not self.context.typed and self.guard.too_soon(self.context.now, your_turn=True):
            return [reply(self.reread())]
        if self._hinted and self._hinted.scene.view is table.view:
            return [*self._take(self._hinted)]
        always = self.context.settings.confirm is Confirm.ALWAYS and not self.context.typed
        return [*self._ask(tutor, self._hint if always else self._take, PATIENCE)]

    def undo(self, all_of_it: bool = False) -> Message:
        if not (undone := self.table.undo(self.context.now, all_of_it)):
            return refuse(say(_("You have made no move in this hand.")))
        self.marks.clear()
        return reply(self.followed(undone))

    def choose(self, choice: Choice) -> list[Message]:
        tutor, prompt = self.table.tutor, self.table.view.prompt
        watching = tutor and tutor.warm and self.context.settings.warn
        if tutor is None or not watching or self._was_warned(choice) or not prompt:
            return super().choose(choice)
        return self._ask(tutor, partial(self._warn, choice), PATIENCE)

    def _confirmed(self, press: Press) -> bool:
        return self._was_warned((self.focus,)) or super()._confirmed(press)

    def _your_turn(self, prompt: Prompt) -> Line:
        context = self.context
        return join(
            self._once(f"{self._way}.{prompt.ask}", how.to_answer(context, prompt.ask)),
            self._once(f"{self._way}.coach", how.to_be_coached(context)),
            super()._your_turn(prompt),
        )

    def _what_next(self) -> Line:
        full = self.context.settings.verbosity is Verbosity.FULL
        offer = self.hint(how.to_review(self.context)) if self.table.tutor or full else Line()
        warn = _("The game menu can turn on a warning before a costly move.")
        return join(self._once("warning", warn), offer, super()._what_next())

    @property
    def _way(self) -> str:
        return "typed" if self.context.typed else "keys"

    def _once(self, name: str, text: str) -> Line:
        tutor = self.table.tutor
        return say(text, "") if tutor and tutor.first_time(name) else Line()

    def _ask(self, tutor: Tutor, answer: Answer, patience: float) -> list[Message]:
        """Answered at once, if only to say that the answer will follow."""
        self._request = None
        if advice := tutor.advice(self.table.narrator):
            return answer(advice)
        self._request = Request(self.table.view, self.context.now + patience, answer)
        return [reply(say(_("Thinking.") if tutor.warm else _("The coach is warming up.")))]

    def _hint(self, advice: Advice) -> list[Message]:
        self._hinted, said = advice, advice.hint()
        more = self._once(f"{self._way}.hint", how.after_a_hint(self.context))
        return [reply(_caveat(advice), said, self._glossary(advice, said), more)]

    def _why(self, advice: Advice) -> list[Message]:
        self._hinted, said = advice, advice.in_full(tuple(self.marks))
        return [reply(_caveat(advice), said, self._glossary(advice, said))]

    def _glossary(self, advice: Advice, said: Line) -> Line:
        """The coach's terms of art, each explained the first time that it is used."""
        terms = {
            "still_out": (_("still out"), _("Still out means not played, and not in your hand.")),
            f"{self.table.setup.game.name}.cost": (_("worse by"), advice.coach.about_amounts),
        }
        used = ((name, text) for name, (term, text) in terms.items() if term in said.speech)
        return join(*(self._once(name, text) for name, text in used))

    def _take(self, advice: Advice) -> list[Message]:
        return super().choose(advice.choice)

    def _warn(self, choice: Choice, advice: Advice) -> list[Message]:
        if not (warning := advice.warning(choice)):
            return super().choose(choice)
        self._warned = (self.table.view, frozenset(choice))
        self.guard.game_moved_focus(self.context.now)
        ask = how.doing(self.context, Command.HINT)
        return [
            refuse(warning, say(_("Do it again to go ahead, or {ask} for a hint.", ask=ask), ""))
        ]

    def _was_warned(self, choice: Choice) -> bool:
        view, cards = self._warned or (None, None)
        return view is self.table.view and cards == frozenset(choice)


def _caveat(advice: Advice) -> Line:
    unaided = advice.values is None and not advice.scene.view.prompt.forced
    return say(_("At a glance, without the search:"), "") if unaided else Line()
