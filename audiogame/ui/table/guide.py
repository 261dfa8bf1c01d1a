"""Who guides the player at a table: nobody in plain play, and the coach in Teaching."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from audiogame.client.teaching import Teaching
from audiogame.coach.advice import Advice
from audiogame.coach.glossary import Term
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Mode
from audiogame.engine.view import View
from audiogame.games.records import Script
from audiogame.host.practice import Practice
from audiogame.narration.message import Kind, Line, Message, join, news, reply, say
from audiogame.narration.phases import ChooseCards, ChooseOption
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _, capital
from audiogame.storage.settings import Confirm
from audiogame.ui.commands import Command
from audiogame.ui.controls import Button
from audiogame.ui.inputs import Press
from audiogame.ui.menus.game import GameMenu
from audiogame.ui.screen import Effect, Screen, refuse
from audiogame.ui.table import why_not
from audiogame.ui.table.layout import Id

if TYPE_CHECKING:
    from audiogame.ui.table.screen import TableScreen

PATIENCE = 4.0
"""Seconds. A search that has not answered by then has hung, so the move is made unchecked."""


class Guide:
    """Plain play. These are all the points at which Teaching or a lesson may differ."""

    screen: "TableScreen"

    @property
    def busy(self) -> bool:
        return False

    @property
    def lets_keys_repeat(self) -> bool:
        return True

    @property
    def terms(self) -> list[Term]:
        """The words that can be explained here."""
        table = self.screen.table
        return table.setup.game.terms_under(table.view.terms.house)

    def opening(self) -> Line:
        screen, table = self.screen, self.screen.table
        if table.log:
            marked = screen.marked() if screen.marks else Line()
            return join(say(_("Resumed."), ""), screen.followed(join(table.last_news, marked)))
        played_before = table.setup.practice and table.setup.mode is Mode.DAILY
        again = _("Only your first finish today was recorded.") if played_before else ""
        return join(say(again, ""), screen.followed(table.deal(screen.context.now)))

    def closed(self) -> None:
        """The table has been left."""

    def heading(self) -> Line:
        return self.screen.table.narrator.whereabouts()

    def question(self) -> Line:
        return self.screen.table.narrator.prompt()

    def pinned(self) -> list[Line]:
        """What must stay on screen, whatever is said meanwhile."""
        return []

    def answers(self) -> list[Button]:
        """The answers to a question of the guide's own. They replace the table's buttons."""
        return []

    def menu(self) -> Screen:
        return GameMenu(self.screen.context, self.screen.table)

    def tick(self, attended: bool) -> list[Message]:
        return []

    def watch(self, press: Press, handle: Callable[[], list[Effect]]) -> list[Effect]:
        return handle()

    def coach(self, press: Press) -> list[Effect]:
        return [
            refuse(say(_("Hints are for Teaching, a mode that you can choose for a new game.")))
        ]

    def why_not(self, choice: Choice) -> list[Effect]:
        """Of the move that is due, or of some of its cards."""
        return self.coach(Press(Command.WHY_NOT))

    def make_move(self, choice: Choice) -> list[Message]:
        return self.screen.answer(choice)

    def has_warned_of(self, choice: Choice) -> bool:
        return False

    def go_on(self) -> list[Effect]:
        """Empty, to let the table go on as usual."""
        return []

    def on_your_turn(self) -> Line:
        return Line()

    def after_a_hand(self) -> Line:
        screen = self.screen
        wanted = screen.table.teaching or screen.context.settings.verbosity is Verbosity.FULL
        if not (wanted and screen.table.setup.game.coach):
            return Line()
        if screen.context.typed:
            return screen.hint(_("Type review to go over it."))
        return screen.hint(_("{hint} for a review.", hint=capital(self.doing(Command.HINT))))

    def doing(self, command: str) -> str:
        """Such as "press H", or in text mode "type hand"."""
        if self.screen.context.typed:
            word = "menu" if command is Command.BACK else command.replace("_", " ")
            return _("type {word}", word=word)
        keymap = self.screen.context.keymap
        if not keymap.keys(command):
            return _("choose the button {label}", label=keymap.binding[command].label())
        return _("press {key}", key=keymap.name(command))

    def to_go_on(self) -> Line:
        screen = self.screen
        if screen.focus == Id.CONTINUE and not screen.context.typed:
            return say(_("Press Enter or {key} to go on.", key=screen.next_key))
        return say(_("{ask} to go on.", ask=capital(self.doing(Command.NEXT))))

    def unplayable(self, choice: Choice) -> Line:
        """Why the rules refuse it. Empty if they do not."""
        table = self.screen.table
        return table.narrator.refusal(Card(choice[0])) if table.view.playing else Line()

    def how_to_answer(self) -> str:
        """The prompt, in the player's own keys."""
        context, phase = self.screen.context, self.screen.table.narrator.phase
        if context.typed and phase:
            return phase.how_to_type()
        if context.typed:
            return _("Type a card to play it, such as QS for the queen of spades.")
        if isinstance(phase, ChooseOption):
            return phase.how_to_press(**context.keymap.names_for(phase))
        left, right = map(context.keymap.first_name, (Command.LEFT, Command.RIGHT))
        if isinstance(phase, ChooseCards):
            return _(
                "{left} and {right} move through your cards, and Enter marks one. "
                "Then Tab to the button {label}.",
                left=left,
                right=right,
                label=phase.button(),
            )
        return _(
            "{left} and {right} move through your cards, and Enter plays one.",
            left=left,
            right=right,
        )


Reply = Callable[[Advice], list[Message]]


class Request(NamedTuple):
    view: View
    until: float
    reply: Reply


class TeachingGuide(Guide):
    """The coach's keys, which never wait for the search. And the warning before a costly move."""

    def __init__(self, teaching: Teaching, replaying: Script | None) -> None:
        self._teaching = teaching
        self._replaying = replaying
        self._request: Request | None = None
        self._hinted: Advice | None = None
        self._unchecked: Advice | None = None
        """A rule of thumb that was given, until the search has had its say."""
        self._pinned: tuple[View, Line] | None = None
        self._warned: tuple[View, frozenset[str]] | None = None

    @property
    def busy(self) -> bool:
        """A script's next line waits for a search that is ready, so its hints never vary."""
        table, scripted = self.screen.table, self.screen.context.typed and self._teaching.warm
        thinking = scripted and table.view.prompt and not self._teaching.advice(table.narrator)
        return self._request is not None or bool(thinking)

    def opening(self) -> Line:
        if not self._replaying:
            return super().opening()
        self.screen.table.own_host.deal_these(self._replaying.terms, self._replaying.deal)
        return join(say(_("Teaching, with the same deal."), ""), super().opening())

    def pinned(self) -> list[Line]:
        """The coach's last words on the move that is due."""
        view, words = self._pinned or (None, Line())
        return [words] if view is self.screen.table.view else []

    def tick(self, attended: bool) -> list[Message]:
        table, request = self.screen.table, self._request
        # Asked while the player listens to the table, so that a hint is there when it is wanted.
        advice = self._teaching.advice(table.narrator) if table.view.prompt else None
        if request is None or request.view is not table.view or not attended:
            self._request = None
            return self._second_thoughts(advice) if attended else []
        if advice is None and self.screen.context.now < request.until:
            return []
        self._request = None
        answer = request.reply(advice or self._teaching.at_a_glance(table.narrator))
        return [replace(message, kind=Kind.NEWS) for message in answer]

    def coach(self, press: Press) -> list[Effect]:
        screen = self.screen
        if press.command in (Command.TAKE, Command.UNDO) and screen.focus == Id.LOG:
            return screen.moves.take(press)
        if press.command is Command.UNDO:
            return [self.undo()]
        if screen.table.view.prompt is None:
            return [screen.moves.not_your_turn()]
        if press.command is Command.KEEP:
            return [self._keep()]
        if press.command is Command.WHY_NOT:
            return why_not.ask(screen)
        advice = self._advice()
        if press.command is Command.HINT:
            return [self._hint(advice)]
        if press.command is Command.WHY:
            return [reply(self._told(advice, advice.in_full(tuple(screen.marks))))]
        return self._take_the_hint(advice)

    def _take_the_hint(self, advice: Advice) -> list[Effect]:
        screen, context = self.screen, self.screen.context
        if not context.typed and screen.moves.guard.too_soon(context.now, your_turn=True):
            return [reply(screen.reread())]
        if self._hinted and self._hinted.narrator.view is screen.table.view:
            return [*self._take(self._hinted)]
        if context.settings.confirm is Confirm.ALWAYS and not context.typed:
            return [self._hint(advice)]
        return [*self._take(advice)]

    def why_not(self, choice: Choice) -> list[Effect]:
        advice = self._advice()
        return [reply(self.unplayable(choice) or self._told(advice, advice.why_not(choice)))]

    def undo(self, to_the_deal: bool = False) -> Message:
        screen = self.screen
        if not (undone := screen.table.undo(screen.context.now, to_the_deal)):
            return refuse(say(_("You have made no move in this hand.")))
        return reply(screen.followed(undone))

    def make_move(self, choice: Choice) -> list[Message]:
        watching = self._teaching.warm and self.screen.context.settings.warn
        if not watching or self.has_warned_of(choice):
            return self.screen.answer(choice)
        return self._when_judged(partial(self._warn, choice), PATIENCE)

    def has_warned_of(self, choice: Choice) -> bool:
        view, cards = self._warned or (None, None)
        return view is self.screen.table.view and cards == frozenset(choice)

    def on_your_turn(self) -> Line:
        prompt = self.screen.table.view.prompt
        assert prompt
        hint, undo = capital(self.doing(Command.HINT)), self.doing(Command.UNDO)
        coached = _("{hint} for a hint, or {undo} to take a move back.", hint=hint, undo=undo)
        if not self.screen.context.typed:
            coached = _("{keys} Tab reaches a button for each.", keys=coached)
        return join(self._once(prompt.phase, self.how_to_answer()), self._once("coach", coached))

    def after_a_hand(self) -> Line:
        warn = _("The game menu can turn on a warning before a costly move.")
        return join(self._teaching.once("warning", warn), super().after_a_hand())

    def _once(self, name: str, text: str) -> Line:
        """Once for the keys, and once for typing."""
        way = "typed" if self.screen.context.typed else "keys"
        return self._teaching.once(f"{way}.{name}", text)

    def _advice(self) -> Advice:
        """The search's if it has answered, or else a rule of thumb."""
        narrator = self.screen.table.narrator
        return self._teaching.advice(narrator) or self._teaching.at_a_glance(narrator)

    def _when_judged(self, then: Reply, patience: float) -> list[Message]:
        """Answered at once, if only to say that the answer will follow."""
        screen, self._request = self.screen, None
        if advice := self._teaching.advice(screen.table.narrator):
            return then(advice)
        self._request = Request(screen.table.view, screen.context.now + patience, then)
        return [reply(say(_("Thinking.")))]

    def _second_thoughts(self, advice: Advice | None) -> list[Message]:
        """It does not name the move: the player may be about to take the one that they heard."""
        given = self._unchecked
        if not (given and advice and advice.found and given.narrator.view is advice.narrator.view):
            return []
        self._unchecked = None
        if advice.cost(given.choice) < advice.coach.slight:
            return []
        ask = capital(self.doing(Command.HINT))
        return [news(say(_("The coach has found a better move. {ask} to hear it.", ask=ask)))]

    def _keep(self) -> Message:
        table, context = self.screen.table, self.screen.context
        if table.view.prompt and table.view.prompt.forced:
            return refuse(say(_("There is no choice to make here.")))
        table.own_host.keep_for(
            Practice(context.store, table.setup.game, context.today), table.seat
        )
        return reply(say(_("Kept for Practice, under Learn.")))

    def _hint(self, advice: Advice) -> Message:
        """What else the coach can do is told in a hint that has no word to explain."""
        said = advice.hint()
        told = self._told(advice, said)
        take, why = capital(self.doing(Command.TAKE)), self.doing(Command.WHY)
        tips = {
            "hint": _("{take} to make that move, or {why} to hear more.", take=take, why=why),
            "why_not": _("Type why not and a move, to ask about another.")
            if self.screen.context.typed
            else _("On another card, {ask} to ask why not.", ask=self.doing(Command.WHY_NOT)),
        }
        fresh = (self._once(*tip) for tip in tips.items() if told.speech.endswith(said.speech))
        return reply(told, next(filter(None, fresh), Line()))

    def _told(self, advice: Advice, said: Line) -> Line:
        unaided = advice.found is None and not advice.narrator.view.prompt.forced
        self._hinted, self._unchecked = advice, advice if unaided else None
        return self._pin(join(said, self._teaching.glossary(said, self.terms)))

    def _pin(self, words: Line) -> Line:
        self._pinned = (self.screen.table.view, words)
        return words

    def _take(self, advice: Advice) -> list[Message]:
        return self.screen.answer(advice.choice)

    def _warn(self, choice: Choice, advice: Advice) -> list[Message]:
        screen = self.screen
        if not (warning := advice.warning(choice)):
            return screen.answer(choice)
        self._warned = (screen.table.view, frozenset(choice))
        screen.moves.guard.game_moved_focus(screen.context.now)
        again = _("Do it again to go ahead, or {ask} for a hint.", ask=self.doing(Command.HINT))
        return [refuse(self._pin(warning), say(again, ""))]
