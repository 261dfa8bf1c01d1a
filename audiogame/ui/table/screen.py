"""The table screen: which of its parts takes each key."""

from audiogame.engine.cards import Suit
from audiogame.engine.events import Scored
from audiogame.narration.message import Message, news, reply, say
from audiogame.narration.phases import ChooseOption
from audiogame.narration.words import _
from audiogame.table.client import Table
from audiogame.ui import copying
from audiogame.ui.commands import MEMORY_AIDS, Command, Use
from audiogame.ui.controls import Button, Control, Reader, Tool
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.requests import OpenReview
from audiogame.ui.screen import Effect, Open, Screen, refuse
from audiogame.ui.table.focus import TableFocus
from audiogame.ui.table.guide import Guide
from audiogame.ui.table.layout import Id
from audiogame.ui.table.looking import Looking
from audiogame.ui.table.moves import Moves
from audiogame.ui.table.tools import CoachMenu, QuestionsMenu

BREATH = 0.7
"""How many seconds of silence come between the last word and a play, at a timed pace."""


class TableScreen(TableFocus):
    """The screen on which a game is played, alone or among friends.

    `moves` takes the keys that play, and `looking` those that look around. The `guide` is what
    differs between plain play, Teaching, a lesson and a table of friends.
    """

    guide: Guide

    def __init__(self, listener: Listener, table: Table, guide: Guide) -> None:
        super().__init__(listener, table, guide)
        self.moves, self.looking = Moves(self, guide), Looking(self)
        guide.screen = self

    def opened(self) -> list[Message]:
        """Begin or resume the game, with the guide's opening words."""
        return [reply(self.guide.opening())]

    def reword(self) -> None:
        """Word the title, the news and the guide's words afresh. The log stays as it was heard."""
        super().reword()
        self.table.reword()
        self.guide.reword()

    def closed(self) -> None:
        """Close the search and the guide, and end the game if it is over."""
        self.table.search.close()
        self.guide.closed()
        if self.table.standing.over:
            self.table.transport.end()

    @property
    def busy(self) -> bool:
        """Whether the table or the guide has more to tell without a pause."""
        return self.table.running or self.guide.busy

    def claims(self, key: str) -> bool:
        """Whether the key names a card's rank just now, as it does after a suit's key."""
        return self.looking.is_a_rank(key)

    def offers(self, command: str) -> bool:
        """Whether the command has any use in this game, as it is being played."""
        table, pack = self.table, self.table.view.pack
        if command is Command.TRUMP:
            return pack.trump in pack.suits
        if command in (Command.EXPORT, Command.BUG):
            return not self.listener.is_visitor
        if command is Command.CHAT:
            return table.setup.with_friends
        if command in MEMORY_AIDS:
            return self.guide.has_memory_aids
        if not isinstance(command, Command):
            options = (
                each for each in table.narrator.phases_in_force() if isinstance(each, ChooseOption)
            )
            return any(each.name == command for phase in options for each in phase.alternatives)
        if command in (Command.UNDO, Command.KEEP):
            return self.has_hints and table.transport.etiquette.undo
        if command is Command.HINT:
            return table.setup.game.coach is not None  # In any mode, it reviews a finished hand.
        return self.listener.keymap.binding[command].use is not Use.COACH or self.has_hints

    def repeats(self, command: str | None) -> bool:
        """Whether a held key acts again, which the guide may forbid."""
        return super().repeats(command) and self.guide.lets_keys_repeat

    def tick(self, attended: bool) -> list[Effect]:
        """Let play go on, and tell its news. It waits while you are in the log, or elsewhere."""
        now, told = self.listener.now, self.guide.fresh_start()
        if attended and self.focus != Id.LOG and not told:
            told = self.table.tick(now, quiet=now >= self.listener.airtime.ends_at + BREATH)
        else:
            self.table.hold(now)
        return [*([news(self.refocus_after(told))] if told else []), *self.guide.tick(attended)]

    def handle(self, press: Press) -> list[Effect]:
        """Pass a key to what it is for: a move, a question, the coach or the focus."""
        before, marked = self.focused, list(self.marks)
        if press.command is Command.ACTIVATE and press.key and isinstance(before, Tool):
            self.way_back.is_next = True
            if not before.opens_a_menu:
                press = Press(Command(before.id))  # A shortcut's button is that shortcut.
        self.guard.note(press, before.id)
        if place := self.place(before):
            self.hand_place = place[0] - 1
        if by_rank := self.looking.by_rank(press):
            return [by_rank]
        effects = self.guide.around_key(press, lambda: self._handle(press, before))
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
        match self.listener.keymap.binding[command].use:
            case Use.PLAY:
                return self.moves.take(press)
            case Use.REVIEW:
                return [self.looking.review(command)]
            case Use.SUIT:
                return [self.looking.suit(Suit[command.upper()], press.again, bool(press.key))]
            case Use.COACH if self._is_over and command in (Command.HINT, Command.WHY):
                return [self.review_hand()]
            case Use.COACH:
                return self.guide.etiquette_refusal(command) or self.guide.coach(press)
        if command is Command.BACK and self.focus != Id.LOG:
            return [Open(self.guide.menu())]
        return [self.looking.move_about(press, control)]

    def _press(self, control: Control) -> list[Effect]:
        """Enter, on a control that cannot change the game."""
        if control.id in (Id.REVIEW, Id.SHARE):
            return [self.review_hand() if control.id == Id.REVIEW else self.share()]
        if isinstance(control, Button) and control in (
            *self.guide.answers(),
            *self.guide.endings(),
        ):
            return control.act()
        if isinstance(control, Tool):
            return [Open(self._menu_of(control))]
        if isinstance(control, Reader) and control.id == Id.LOG:  # It reads on, as Down does.
            return [self.looking.move_about(Press(Command.DOWN), control)]
        return [reply(*control.lines)] if isinstance(control, Reader) else []

    def _menu_of(self, tool: Tool) -> Screen:
        if tool.id == Id.QUESTIONS:
            return QuestionsMenu(self.listener, self.offers, tuple(self.table.view.pack.suits))
        return CoachMenu(self.listener, self.offers) if tool.id == Id.COACH else self.guide.menu()

    def share(self) -> Message:
        """Copy the daily deal's result to the clipboard, and read it out."""
        result = self.table.daily_result()
        return reply(copying.copy(self.listener, result), say(result))

    def review_hand(self) -> Effect:
        """The request to review the hand just finished, or a refusal if it is not over."""
        if not self._is_over:
            return refuse(say(_("A hand can be reviewed once it is over.")))
        return OpenReview(self.table.transport.record())

    @property
    def _is_over(self) -> bool:
        return isinstance(self.table.view.ended, Scored) and not self.table.paused
