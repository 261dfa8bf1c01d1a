"""The table as the game moves it on: where focus goes, and what is said of that."""

from dataclasses import replace
from typing import Any

from audiogame.client.client import Table
from audiogame.engine.cards import Card
from audiogame.engine.prompts import Ask, Choice, Prompt
from audiogame.engine.records import Script
from audiogame.engine.standing import Mode
from audiogame.narration.cards import card_list, shortest_name
from audiogame.narration.message import Line, Message, join, news, of_focus, reply, say
from audiogame.narration.style import Verbosity
from audiogame.narration.words import _
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import CardControl, Control
from audiogame.ui.screen import Screen
from audiogame.ui.table import hand, layout
from audiogame.ui.table.guard import Guard
from audiogame.ui.table.layout import Id
from audiogame.ui.table.review import LogWalk

BREATH = 0.7
"""Seconds of silence between the last word and an opponent's play, at a timed pace."""


class Turns(Screen):
    """`Moves` adds the keys that play, and `TableScreen` the keys that look around."""

    def __init__(
        self, context: Context, table: Table, replaying: Script[Any] | None = None
    ) -> None:
        super().__init__(context)
        self.title = table.setup.game.title
        self.table = table
        self.marks: list[Card] = []
        self.guard = Guard()
        self.log_walk = LogWalk()
        self.hand_place = 0
        """Where focus last was in the hand."""
        self._replaying = replaying
        self._basis: object = None
        self._groups: list[list[Control]] = []
        self._pausing = False
        self._knows_continue = False

    def groups(self) -> list[list[Control]]:
        """Asked for several times in a key press, so kept until something in it changes."""
        table, keymap = self.table, self.context.keymap
        basis = (table.narrator, keymap, tuple(self.marks), self.cursor)
        if basis != self._basis:
            self._basis, self._groups = basis, layout.groups(table, keymap, self.marks, self.cursor)
        return self._groups

    def controls(self) -> list[Control]:
        return [control for group in self.groups() for control in group]

    def opened(self) -> list[Message]:
        table = self.table
        if table.log:
            return [reply(say(_("Resumed."), ""), self.followed(table.last_news))]
        if self._replaying:
            told = table.deal_these(self._replaying.terms, self._replaying.deal, self.context.now)
            return [reply(say(_("Teaching, with the same deal."), ""), self.followed(told))]
        played_before = table.setup.practice and table.setup.mode is Mode.DAILY
        again = _("Only your first finish today was recorded.") if played_before else ""
        return [reply(say(again, ""), self.followed(table.deal(self.context.now)))]

    @property
    def busy(self) -> bool:
        return self.table.running

    def closed(self) -> None:
        self.table.leave()
        if self.table.standing.over:
            self.table.keeper.end()

    def tick(self, attended: bool) -> list[Message]:
        if not attended or self.focus == Id.LOG:
            self.table.wait(self.context.now)
            return []
        now = self.context.now
        told = self.table.tick(now, quiet=now >= self.context.airtime.ends_at + BREATH)
        return [news(self.followed(told))] if told else []

    def whereabouts(self) -> Line:
        return join(self.heading(), self.reread())

    def heading(self) -> Line:
        return self.table.narrator.whereabouts()

    def question(self) -> Line:
        return self.table.narrator.prompt()

    def reread(self) -> Line:
        return join(self.wanted(), self._on_focus())

    def wanted(self) -> Line:
        """The prompt, with any cards marked toward it."""
        prompt, line = self.table.view.prompt, self.question()
        if not (prompt and self.marks):
            return line
        return join(line, self.marked(), hand.ready(self.marks, prompt, self.next_key))

    def marked(self) -> Line:
        return say(_("Marked: {cards}.", cards=card_list(self.marks)), f"[{' '.join(self.marks)}]")

    @property
    def next_key(self) -> str:
        return self.context.keymap.name(Command.NEXT)

    def hint(self, text: str) -> Line:
        return Line() if self.context.settings.verbosity is Verbosity.BRIEF else say(text, "")

    def choose(self, choice: Choice) -> list[Message]:
        context = self.context
        confirmation, following = self.table.choose(choice, context.now, context.devices.cue_early)
        self.marks.clear()
        self.log_walk = LogWalk()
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
        self.guard.game_moved_focus(self.context.now)
        if table.paused:
            self.focus = Id.CONTINUE
            return join(told, self._continue_once())
        if prompt is None:
            self.focus, self.cursor, self.hand_place = Id.SUMMARY, 0, 0
            return join(told, self._what_next())
        return join(told, self._your_turn(prompt))

    def _your_turn(self, prompt: Prompt) -> Line:
        settings, view = self.context.settings, self.table.view
        cards = self.table.narrator.arranged()
        if prompt.ask is Ask.PICK:
            self.focus = prompt.legal[-1]
        elif settings.focus_on_turn:
            self.focus = next(card for card in cards if card in prompt.legal)
        elif self.focused.id != self.focus:
            self.focus = cards[min(self.hand_place, len(cards) - 1)]
        line = self._on_focus()
        if line and settings.verbosity is Verbosity.BRIEF and self.focus in cards:
            name = shortest_name(Card(self.focus), view.board.trick.led, view.pack)
            return of_focus(say(_("On {control}.", control=name), line.braille))
        if line and settings.verbosity is Verbosity.FULL:
            return join(line, say(self.focused.usage().speech, ""))
        return line

    def _on_focus(self) -> Line:
        if self.context.typed:
            return Line()
        control = self.focused
        # The reading of the table has just said what is playable.
        named = (
            replace(control, playable=False) if isinstance(control, CardControl) else control
        ).named()
        return of_focus(say(_("On {control}.", control=named.speech), f"@{named.braille}"))

    def _continue_once(self) -> Line:
        full = self.context.settings.verbosity is Verbosity.FULL
        known, self._knows_continue = self._knows_continue, True
        if known and not full:
            return Line()
        return self._on_focus() or say(_("{key} continues.", key=self.next_key))

    def _what_next(self) -> Line:
        table, key = self.table, self.next_key
        if not table.standing.winners:
            return self.hint(_("{key} deals the next hand.", key=key))
        leave = say(_("{key} for the main menu.", key=key), "")
        if table.setup.mode is not Mode.DAILY:
            return leave
        if self.context.typed:
            result = table.keeper.daily_result()
            return join(say(_("Type copy to share: {result}", result=result)), leave)
        return join(say(_("Tab to copy your result."), ""), leave)
