"""The coach's keys at a Teaching table, and the warning before a costly move."""

from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from msgspec.structs import replace

from audiogame.coach.advice import HINT_WORDS, Advice
from audiogame.engine.prompts import Choice
from audiogame.engine.view import View
from audiogame.games.records import Script
from audiogame.history.practice import Practice
from audiogame.narration.message import Kind, Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import _, capital, word_count
from audiogame.storage.settings import Confirm
from audiogame.table.hints import Hint, key_of
from audiogame.table.teaching import HOW_TO_ASK, Teaching
from audiogame.ui.commands import Command
from audiogame.ui.inputs import Press
from audiogame.ui.screen import Effect, refuse
from audiogame.ui.table import why_not
from audiogame.ui.table.focus import moves_are_off
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.tools import way_to

HINT_PATIENCE = 1.0
"""How many seconds a hint waits for a warm search. Then it comes by rule of thumb."""
PATIENCE = 4.0
"""How many seconds a move waits to be checked.

A search that has not answered by then has hung, so the move is made unchecked.
"""

Reply = Callable[[Advice], list[Message]]


class PendingAdvice(NamedTuple):
    """A key's answer that waits for the search, for as long as the view stays the same."""

    view: View
    since: float
    patience: float
    reply: Reply


class TeachingGuide(Guide):
    """The coach at the table. Whatever it advises first in a turn stands for that turn."""

    def __init__(self, teaching: Teaching, replaying: Script | None) -> None:
        self._teaching, self._adviser = teaching, teaching.adviser
        self._replaying = replaying
        self._request: PendingAdvice | None = None
        self._hinted: Advice | None = None
        """The advice that was told last."""
        self._asked_for_a_hint: View | None = None
        self._pinned: tuple[View, Line] | None = None
        self._warned: tuple[View, frozenset[str]] | None = None
        self._unsaved = False
        """A hint is saved at the next tick, so that its words do not wait for the disk."""

    @property
    def busy(self) -> bool:
        """Whether an answer waits for the search.

        A script's next line waits for a search that is ready, so its hints never vary.
        """
        table = self.screen.table
        scripted = self._adviser.warm and not self.screen.listener.front_end.has_keys
        thinking = scripted and table.view.prompt and not self._adviser.ready(table.narrator)
        return self._request is not None or bool(thinking)

    def opening(self) -> Line:
        """The first words of the game. For a hand played again, the same cards are dealt first."""
        if not self._replaying:
            return super().opening()
        self.screen.table.own_host.deal_these(self._replaying.terms, self._replaying.deal)
        return join(say(_("Teaching, with the same deal."), ""), super().opening())

    def closed(self) -> None:
        """Save this turn's hint, if it has one, so that it stands after a resume."""
        self._save_any_hint()

    def reword(self) -> None:
        """Take down the coach's last words, and have its advice worded afresh."""
        self._pinned = None
        self._teaching.reword(self.screen.table.narrator)

    def pinned(self) -> list[Line]:
        """The coach's last words on the move that is due."""
        view, words = self._pinned or (None, Line())
        return [words] if view is self.screen.table.view else []

    def tick(self, attended: bool) -> list[Message]:
        """Let the coach think ahead, and give any answer that was waiting for the search."""
        table, request = self.screen.table, self._request
        self._save_any_hint()
        if table.view.prompt:
            self._adviser.think_ahead(table.narrator)
        if request is None or request.view is not table.view or not attended:
            self._request = None
            return []
        advice = self._advice(can_wait=self.screen.listener.now < request.since + request.patience)
        if advice is None:
            return []
        self._request = None
        return [replace(message, kind=Kind.NEWS) for message in request.reply(advice)]

    def coach(self, press: Press) -> list[Effect]:
        """Answer one of the coach's commands: Hint, Why, Why not, Take the hint, Undo or Keep."""
        screen = self.screen
        if press.command in (Command.TAKE, Command.UNDO) and screen.focus == Id.LOG:
            return [moves_are_off()]
        if press.command is Command.UNDO:
            return [self.undo()]
        if screen.table.view.prompt is None:
            return [screen.not_your_turn()]
        if press.command is Command.KEEP:
            return [self._keep()]
        if press.command is Command.WHY_NOT:
            return why_not.ask(screen, self.why_not)
        if press.command is Command.TAKE:
            return self._take_the_hint()
        return [*self._advised(self._hint if press.command is Command.HINT else self._why)]

    def why_not(self, choice: Choice) -> list[Effect]:
        """Say what the rules or the coach have against a move."""
        if refusal := self.unplayable(choice):
            return [reply(refusal)]
        return [*self._advised(lambda advice: [reply(self._told(advice, advice.why_not(choice)))])]

    def undo(self, to_the_deal: bool = False) -> Message:
        """Take back the player's last move, or with `to_the_deal` the whole hand."""
        screen = self.screen
        if not (undone := screen.table.undo(screen.listener.now, to_the_deal)):
            return refuse(say(_("You have made no move in this hand.")))
        return reply(screen.refocus_after(undone))

    def make_move(self, choice: Choice) -> list[Message]:
        """Make the player's move, or first warn that it is costly, if warnings are on."""
        watching = self._adviser.warm and self.screen.listener.settings.warn
        if not watching or self.has_warned_of(choice):
            return self.screen.answer(choice)
        return self._when_ready(partial(self._warn, choice), PATIENCE, say(_("Thinking.")))

    def has_warned_of(self, choice: Choice) -> bool:
        """Whether the coach has already warned of this very move, on this turn."""
        view, cards = self._warned or (None, None)
        return view is self.screen.table.view and cards == frozenset(choice)

    def on_your_turn(self) -> Line:
        """The one tip that is due, if any: how to make the move, or else how to ask the coach."""
        teaching, prompt = self._teaching, self.screen.table.view.prompt
        listener = self.screen.listener
        assert prompt
        if listener.front_end.has_keys and not listener.settings.introduced:
            teaching.owe_tip("help", self._to_list_the_keys)
        teaching.owe_tip("undo", self._to_undo)
        how = teaching.how_to(prompt.phase, self.how_to_answer())
        return how if how or prompt.forced else self._to_get_a_hint()

    def after_a_hand(self) -> Line:
        """The words that follow a hand. While warnings are off, a tip about them is queued too."""
        if not self.screen.listener.settings.warn:
            warn = _("The game menu can turn on a warning before a costly move.")
            self._teaching.owe("warning", warn)
        return super().after_a_hand()

    def _advice(self, can_wait: bool) -> Advice | None:
        """The turn's advice. None only while the search thinks, and the player can wait."""
        table = self.screen.table
        narrator, given = table.narrator, table.transport.hints.get(key_of(table.view.events))
        advice = self._adviser.ready(narrator, given)
        return advice if advice or can_wait else self._adviser.by_rule_of_thumb(narrator)

    def _advised(self, then: Reply) -> list[Message]:
        """Give the advice, after a short wait for a search that is warm. A cue marks the wait."""
        patience = HINT_PATIENCE if self._adviser.warm else 0.0
        return self._when_ready(then, patience, sound(Sound.TOUCH))

    def _when_ready(self, then: Reply, patience: float, meanwhile: Line) -> list[Message]:
        """Call `then` with the advice, now or once the search has it.

        The key is answered at once, if only with `meanwhile`. Pressing again adds no wait.
        """
        view, now, before = self.screen.table.view, self.screen.listener.now, self._request
        self._request = None
        if advice := self._advice(can_wait=patience > 0):
            return then(advice)
        since = before.since if before and before.view is view else now
        self._request = PendingAdvice(view, since, patience, then)
        return [reply(meanwhile)]

    def _take_the_hint(self) -> list[Effect]:
        screen, listener = self.screen, self.screen.listener
        if screen.guard.too_soon(listener.now, your_turn=True):
            return [reply(screen.reread())]
        is_heard = self._hinted and self._hinted.narrator.view is screen.table.view
        if listener.confirm is Confirm.ALWAYS and not is_heard:
            return [*self._advised(self._hint)]
        return [*self._advised(self._take)]

    def _take(self, advice: Advice) -> list[Message]:
        self._stand_by(advice)
        return self.screen.answer(advice.choice)

    def _hint(self, advice: Advice) -> list[Message]:
        """The hint. What does not fit in a turn's first waits for a second, or the next turn."""
        said, view = advice.hint(), self.screen.table.view
        room = inf if self._asked_for_a_hint is view else HINT_WORDS - word_count(said.speech)
        self._asked_for_a_hint = view
        focus = self.screen.point_at(advice.choice)
        if word_count(focus.speech) > room:
            focus = Line(braille=focus.braille)  # The hint has just named that option.
        self._stand_by(advice)
        self._owe_tips()
        ideas = self._teaching.meanings(said, self.terms) | self._teaching.waiting
        aside = self._teaching.aside(ideas, room - word_count(focus.speech))
        return [reply(self._pin(join(said, aside)), focus)]

    def _why(self, advice: Advice) -> list[Message]:
        told = self._told(advice, advice.in_full(tuple(self.screen.marks)))
        return [reply(told, self.screen.point_at(advice.choice))]

    def _owe_tips(self) -> None:
        """Queue the tips on what else the coach can do, for a player who has asked for a hint."""
        self._to_get_a_hint()  # They have found out, so it is never said.
        self._teaching.owe_tip("why_not", self._to_ask_why_not)
        self._teaching.owe_tip("hint", self._to_use_a_hint)

    def _to_get_a_hint(self) -> Line:
        listener = self.screen.listener
        return self._teaching.how_to(HOW_TO_ASK, listener.front_end.to_get_a_hint(listener.keymap))

    def _to_list_the_keys(self) -> str:
        ask = capital(self.screen.listener.doing(Command.HINTS))
        return self._with_its_control(_("{ask} for a list of the keys.", ask=ask), Command.HINTS)

    def _to_undo(self) -> str:
        undo = capital(self.screen.listener.doing(Command.UNDO))
        return self._with_its_control(_("{undo} to take a move back.", undo=undo), Command.UNDO)

    def _to_ask_why_not(self) -> str:
        listener = self.screen.listener
        if listener.uses_tab:
            reach = listener.front_end.reaching(_("Coach"))
            return _("To ask why not another move, {reach}.", reach=reach)
        return listener.front_end.to_ask_why_not(listener.keymap)

    def _to_use_a_hint(self) -> str:
        listener = self.screen.listener
        if listener.uses_tab:
            reach = listener.front_end.reaching(_("Coach"))
            return _("After a hint, {reach} to take the hint, or to hear why.", reach=reach)
        take, why = map(listener.doing, (Command.TAKE, Command.WHY))
        return _("After a hint, {take} to make its move, or {why} for more.", take=take, why=why)

    def _with_its_control(self, tip: str, command: Command) -> str:
        listener = self.screen.listener
        return f"{tip} {way_to(command, listener)}" if listener.uses_tab else tip

    def _told(self, advice: Advice, said: Line) -> Line:
        """Words of advice that have no limit, with the meaning of one new word in them."""
        self._stand_by(advice)
        meanings = self._teaching.meanings(said, self.terms)
        return self._pin(join(said, self._teaching.aside(meanings)))

    def _stand_by(self, advice: Advice) -> None:
        """Make this the turn's hint, unless it has one."""
        transport, view = self.screen.table.transport, advice.narrator.view
        self._hinted, key = advice, key_of(view.events)
        if not view.prompt.forced and key not in transport.hints:
            transport.keep_hint(key, Hint.of(advice.choice, advice.found))
            self._unsaved = True

    def _save_any_hint(self) -> None:
        if self._unsaved:
            self._unsaved = False
            self.screen.table.save()

    def _pin(self, words: Line) -> Line:
        self._pinned = (self.screen.table.view, words)
        return words

    def _keep(self) -> Message:
        table, listener = self.screen.table, self.screen.listener
        if table.view.prompt and table.view.prompt.forced:
            return refuse(say(_("There is no choice to make here.")))
        Practice(table.store, table.setup.game, listener.today).keep_as_it_stands(table.own_host)
        return reply(say(_("Kept for Practice, under Learn.")))

    def _warn(self, choice: Choice, advice: Advice) -> list[Message]:
        screen = self.screen
        if not (warning := advice.warning(choice)):
            return screen.answer(choice)
        self._warned = (screen.table.view, frozenset(choice))
        screen.guard.game_moved_focus(screen.listener.now)
        again = _(
            "Do it again to go ahead, or {ask} for a hint.",
            ask=self.screen.listener.doing(Command.HINT),
        )
        return [refuse(self._pin(warning), say(self._with_its_control(again, Command.HINT), ""))]
