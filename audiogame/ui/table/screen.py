"""The table screen: where focus goes as the game moves on, and which part takes each key."""

from dataclasses import replace

from audiogame.client.table import Table
from audiogame.engine.cards import Card, Suit
from audiogame.engine.events import Scored
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.standing import Mode
from audiogame.host.host import Wait
from audiogame.narration.cards import card_list
from audiogame.narration.message import Line, Message, join, news, of_focus, reply, say
from audiogame.narration.phases import ChooseOption
from audiogame.narration.scene import Verbosity
from audiogame.narration.words import _
from audiogame.ui import sharing
from audiogame.ui.commands import MEMORY_AIDS, Command, Use
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, CardControl, Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.menus.review import open_review
from audiogame.ui.screen import Effect, Open, PlayAgain, Run, Screen, refuse
from audiogame.ui.table import layout
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.looking import Looking
from audiogame.ui.table.moves import Moves

BREATH = 0.7
"""Seconds of silence between the last word and an opponent's play, at a timed pace."""


class TableScreen(Screen):
    """`moves` takes the keys that play, and `looking` those that look around.

    The `guide` is what differs between plain play, Teaching and a lesson.
    """

    def __init__(self, context: Context, table: Table, guide: Guide) -> None:
        super().__init__(context)
        self.title = table.setup.game.title
        self.table, self.guide = table, guide
        self.moves, self.looking = Moves(self), Looking(self)
        self.marks = table.kept.marks
        self.hand_place = 0
        """Where focus last was in the hand."""
        self._basis: object = None
        self._groups: list[list[Control]] = []
        self._pausing = self._knows_continue = False
        guide.screen = self

    def groups(self) -> list[list[Control]]:
        """Asked for several times in a key press, so kept until something in it changes."""
        table, keymap = self.table, self.context.keymap
        aids = self.guide.has_memory_aids
        given = keymap, tuple(self.marks), self.cursor, aids, self.guide.answers()
        basis = table.view, table.narrator.style, len(table.log), table.is_last_hand, given
        if basis != self._basis:
            self._basis, self._groups = basis, layout.groups(table, *given)
        return self._groups

    def controls(self) -> list[Control]:
        return [control for group in self.groups() for control in group]

    def place(self, control: Control) -> tuple[int, int] | None:
        if not isinstance(control, CardControl):
            return None
        cards = self.table.narrator.arranged()
        return cards.index(control.card) + 1, len(cards)

    def likely_words(self) -> list[str]:
        return [*super().likely_words(), self.table.narrator.hand().speech]

    def move_to(self, control: Control) -> Message:
        self.cursor = 0
        arrival = super().move_to(control)
        return replace(arrival, cues=self.looking.touch().cues) if self.place(control) else arrival

    def opened(self) -> list[Message]:
        return [reply(self.guide.opening())]

    def closed(self) -> None:
        self.table.search.close()
        self.guide.closed()
        if self.table.standing.over:
            self.table.host.end()

    @property
    def busy(self) -> bool:
        return self.table.running or self.guide.busy

    def claims(self, key: str) -> bool:
        return self.looking.is_a_rank(key)

    def offers(self, command: str) -> bool:
        """Whether the command has any use in this game, as it is being played."""
        table, pack = self.table, self.table.view.pack
        if command is Command.TRUMP:
            return pack.trump in pack.suits
        if command is Command.CHAT:
            return self.context.lobby is not None
        if command in MEMORY_AIDS:
            return self.guide.has_memory_aids
        if not isinstance(command, Command):
            options = (
                each for each in table.narrator.phases_in_force() if isinstance(each, ChooseOption)
            )
            return any(each.name == command for phase in options for each in phase.alternatives)
        if command is Command.HINT:
            return table.setup.game.coach is not None  # In any mode, it reviews a finished hand.
        return self.context.keymap.binding[command].use is not Use.COACH or table.narrator.teaching

    def repeats(self, command: str | None) -> bool:
        return super().repeats(command) and self.guide.lets_keys_repeat

    def tick(self, attended: bool) -> list[Message]:
        now, told = self.context.now, Line()
        if attended and self.focus != Id.LOG:
            told = self.table.tick(now, quiet=now >= self.context.airtime.ends_at + BREATH)
        else:
            self.table.hold(now)
        return [*([news(self.followed(told))] if told else []), *self.guide.tick(attended)]

    def handle(self, press: Press) -> list[Effect]:
        before, marked = self.focused, list(self.marks)
        if press.command is Command.ACTIVATE and press.key and before.group:
            press = Press(Command(before.id))  # A shortcut's button is that shortcut.
        self.moves.guard.note(press, before.id)
        if place := self.place(before):
            self.hand_place = place[0] - 1
        if by_rank := self.looking.by_rank(press):
            return [by_rank]
        effects = self.guide.watch(press, lambda: self._handle(press, before))
        if self.marks != marked:
            self.table.save()
        if self.focus == Id.LOG != before.id:
            self.looking.before_log = before.id
        if not isinstance(self.focused, Reader):
            self.cursor = 0
        return effects

    def _handle(self, press: Press, control: Control) -> list[Effect]:
        command = press.command
        if command is None:
            return []
        if not press.key and command in (Command.ACTIVATE, Command.POSITION):
            return [reply(self.reread())]  # Chosen from the key list, with no card in mind.
        if command is Command.ACTIVATE and (effects := self._press(control)):
            return effects
        match self.context.keymap.binding[command].use:
            case Use.PLAY:
                return self.moves.take(press)
            case Use.REVIEW:
                return [self.looking.review(command)]
            case Use.SUIT:
                return [self.looking.suit(Suit[command.upper()], press.again)]
            case Use.COACH if self._is_over and command in (Command.HINT, Command.WHY):
                return [self.review_hand()]
            case Use.COACH:
                return self.guide.coach(press)
        if command is Command.BACK and self.focus != Id.LOG:
            return [Open(self.guide.menu())]
        return [self.looking.move_about(press, control)]

    def _press(self, control: Control) -> list[Effect]:
        """Enter, on a control that cannot change the game."""
        if control.id in (Command.EXPLAIN, Command.RULES, Command.HINTS):
            return [Run(Command(control.id))]
        if isinstance(control, Button) and control in self.guide.answers():
            return control.act()
        if control.id == Id.MENU:
            return [Open(self.guide.menu())]
        if control.id == Id.AGAIN:
            return [PlayAgain(self.table.setup)]
        if control.id in (Id.REVIEW, Id.SHARE):
            return [self.review_hand() if control.id == Id.REVIEW else self.share()]
        if isinstance(control, Reader) and control.id != Id.LOG:
            return [reply(*control.lines)]
        return []

    def share(self) -> Message:
        result = self.table.host.saver.daily_result(self.table.standing)
        return reply(sharing.copy(self.context, result), say(result))

    def review_hand(self) -> Effect:
        if not self._is_over:
            return refuse(say(_("A hand can be reviewed once it is over.")))
        return open_review(self.context, self.table.host.record(), self.table.search)

    @property
    def _is_over(self) -> bool:
        return isinstance(self.table.view.ended, Scored) and not self.table.paused

    def whereabouts(self) -> Line:
        return join(self.guide.heading(), self.reread())

    def reread(self) -> Line:
        return join(self.wanted(), self.on_focus())

    def wanted(self) -> Line:
        """The prompt, with any cards marked toward it."""
        if not (self.table.view.prompt and self.marks):
            return self.guide.question()
        return join(self.guide.question(), self.marked(), self.moves.ready())

    def marked(self) -> Line:
        return say(_("Marked: {cards}.", cards=card_list(self.marks)), f"[{' '.join(self.marks)}]")

    @property
    def next_key(self) -> str:
        """As the subject of a sentence. In text mode only a letter can be typed for its key."""
        name = self.context.keymap.name(Command.NEXT)
        return _("The word next") if self.context.typed and len(name) > 1 else name

    def hint(self, text: str) -> Line:
        return Line() if self.context.settings.verbosity.terse else say(text, "")

    def answer(self, choice: Choice) -> list[Message]:
        """Make the move, with no more ado."""
        context = self.context
        unheard = not context.typed and set(choice) not in ({self.focus}, set(self.marks))
        cue = context.devices.cue_early
        confirmation, following = self.table.answer(choice, context.now, cue, unheard)
        self.looking.log_place = None
        following = self.followed(following)
        return [reply(confirmation), news(following)] if following else [reply(confirmation)]

    def followed(self, told: Line) -> Line:
        """Put focus where the table now wants it, and add that to the news."""
        table, prompt = self.table, self.table.view.prompt
        if table.running:  # Expert is thinking, and the news will follow in a moment.
            self.focus = self.focus if self._pausing else Id.CONTINUE
            return told
        was_pausing, self._pausing = self._pausing, table.paused
        if was_pausing and table.paused and self.focused.id == self.focus:
            return told
        self.moves.guard.game_moved_focus(self.context.now)
        if table.paused:
            self.focus = Id.CONTINUE
            return join(told, self._continue_once())
        if prompt is None:
            self.focus, self.cursor, self.hand_place = Id.SUMMARY, 0, 0
            return join(told, self.guide.after_a_hand(), self._what_next())
        return join(told, self.guide.on_your_turn(), self.focus_for(prompt))

    def focus_for(self, prompt: Prompt) -> Line:
        settings, narrator = self.context.settings, self.table.narrator
        cards = narrator.arranged()
        if isinstance(narrator.phase, ChooseOption):
            self.focus = narrator.phase.starts_on(prompt.legal)
        elif settings.focus_on_turn:
            self.focus = next(card for card in cards if card in prompt.legal)
        elif self.focused.id != self.focus:
            self.focus = cards[min(self.hand_place, len(cards) - 1)]
        line = self.on_focus()
        if self.table.teaching and prompt.legal == (self.focus,):
            return Line(braille=line.braille)  # The reading of the table has just named it.
        if line and settings.verbosity.terse and self.focus in cards:
            name, self.table.heard = narrator.short_name(Card(self.focus)), Card(self.focus)
            return of_focus(say(_("On {control}.", control=name), line.braille))
        if line and settings.verbosity is Verbosity.FULL:
            return join(line, say(self.focused.usage().speech, ""))
        return line

    def point_at(self, choice: Choice) -> Line:
        """Put focus on an option that the coach advises. Empty if focus stays where it is.

        It stays on a button of the coach's, which has Why and Take the hint just after it.
        """
        control, is_option = self.focused, isinstance(self.table.narrator.phase, ChooseOption)
        if self.context.typed or not is_option or control.id in (choice[0], Id.LOG):
            return Line()
        if control.group and self.context.keymap.binding[control.id].use is Use.COACH:
            return Line()
        self.focus = choice[0]
        self.moves.guard.game_moved_focus(self.context.now, unchosen=self.focus)
        return self.on_focus()

    def on_focus(self) -> Line:
        if self.context.typed:
            return Line()
        control = self.focused
        # The reading of the table has just said what is playable.
        named = (
            replace(control, playable=False) if isinstance(control, CardControl) else control
        ).named()
        return of_focus(say(_("On {control}.", control=named.speech), f"@{named.braille}"))

    def _continue_once(self) -> Line:
        if self.table.wait is Wait.FOR_A_PERSON:
            return Line()
        full = self.context.settings.verbosity is Verbosity.FULL
        known, self._knows_continue = self._knows_continue, True
        if known and not full:
            return Line()
        return self.on_focus() or say(_("{key} continues.", key=self.next_key))

    def _what_next(self) -> Line:
        table, key = self.table, self.next_key
        if not table.is_last_hand:
            return self.hint(_("{key} deals the next hand.", key=key))
        leave = say(_("{key} for the main menu.", key=key), "")
        if table.setup.shared:
            return leave
        if table.setup.mode is not Mode.DAILY:
            again = (
                _("Type again to play again.") if self.context.typed else _("Tab to play again.")
            )
            return join(say(again, ""), leave)
        if self.context.typed:
            result = table.host.saver.daily_result(table.standing)
            return join(say(_("Type copy to share: {result}", result=result)), leave)
        return join(say(_("Tab to copy your result."), ""), leave)
