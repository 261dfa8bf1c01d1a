"""The table screen: looking around it, and handing the keys that play to `Moves`."""

from audiogame.engine.cards import Card
from audiogame.narration.message import Line, Message, Sound, join, news, reply, say, sound
from audiogame.narration.words import _
from audiogame.table.sitting import Setup
from audiogame.ui.at_table import hand, review
from audiogame.ui.at_table.layout import Id
from audiogame.ui.at_table.moves import Moves
from audiogame.ui.commands import BINDING, Command, Use
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, CardControl, Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.menus.game import GameMenu
from audiogame.ui.menus.keys import KeyList
from audiogame.ui.screen import Effect, Open, refuse


class TableScreen(Moves):
    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context, setup)
        self._before_log = ""
        self._last_card: Card | None = None

    def opened(self) -> list[Message]:
        return [reply(self.followed(self.table.deal(self.context.now)))]

    def whereabouts(self) -> Line:
        return join(self.table.narrator.whereabouts(), self.reread())

    def place(self, control: Control) -> tuple[int, int] | None:
        if not isinstance(control, CardControl):
            return None
        cards = self.table.narrator.arranged()
        return cards.index(control.card) + 1, len(cards)

    def tick(self, attended: bool) -> list[Message]:
        if not attended or self.focus == Id.LOG:
            self.table.wait(self.context.now)
            return []
        told = self.table.tick(self.context.now)
        return [news(self.followed(told))] if told else []

    def handle(self, press: Press) -> list[Effect]:
        self.guard.note(press)
        before = self.focused
        if isinstance(before, CardControl):
            self._last_card = before.card
        effects = self._handle(press, before)
        if self.focus == Id.LOG != before.id:
            self._before_log = before.id
        return effects

    def _handle(self, press: Press, control: Control) -> list[Effect]:
        command = press.command
        if command is None:
            return []
        use = BINDING[command].use
        if use is Use.PLAY and not press.key and command in (Command.ACTIVATE, Command.POSITION):
            return [reply(self.reread())]  # Chosen from the key list, with no card in mind.
        if command is Command.ACTIVATE and (effects := self._press(control)):
            return effects
        if use is Use.PLAY:
            return self.move(press)
        if use is Use.REVIEW:
            return [self._review(command)]
        if command is Command.BACK and self.focus != Id.LOG:
            return [Open(GameMenu(self.context, self.table))]
        return [self._move_about(command, control)]

    def _press(self, control: Control) -> list[Effect]:
        """Enter, on a control that cannot change the game."""
        if control.id == Id.KEYS:
            return [Open(KeyList(self.context))]
        if control.id == Id.MENU:
            return [Open(GameMenu(self.context, self.table))]
        if isinstance(control, Reader) and control.id != Id.LOG:
            return [reply(*control.lines)]
        if isinstance(control, Button) and control.group:
            return [self._review(Command(control.id))]
        return []

    def _review(self, command: Command) -> Message:
        match command:
            case Command.WHERE:
                return reply(self.whereabouts())
            case Command.OLDER | Command.NEWER:
                return self.log_walk.step(self.table.log, -1 if command is Command.OLDER else 1)
            case Command.LOG:
                self.focus, self.cursor = Id.LOG, 0
                return reply(self.read_focus())
            case Command.HAND if self.marks:
                return reply(self.table.narrator.hand(), self.marked())
        return reply(review.answer(self.table, command))

    def _move_about(self, command: Command, control: Control) -> Message:
        match command:
            case Command.BACK:
                self.focus, self.cursor = self._before_log, 0
                return reply(self.reread())
            case Command.NEXT_CONTROL | Command.PREVIOUS_CONTROL:
                return self.tab(1 if command is Command.NEXT_CONTROL else -1)
            case Command.NEXT_GROUP | Command.PREVIOUS_GROUP:
                groups = self.groups()
                here = next(i for i, group in enumerate(groups) if control in group)
                step = 1 if command is Command.NEXT_GROUP else -1
                return self.move_to(groups[(here + step) % len(groups)][0])
        if isinstance(control, Reader):
            return self.read(control, command) or reply(
                sound(Sound.EDGE), control.lines[self.cursor]
            )
        return self._through_hand(command, control)

    def _through_hand(self, command: Command, control: Control) -> Message:
        view, cards = self.table.view, self.table.narrator.arranged()
        if not cards:
            return reply(sound(Sound.EDGE), self.table.narrator.hand())
        landings = hand.stops(cards, view.pack, view.prompt.legal if view.prompt else (), command)
        if not landings:
            return refuse(say(_("No card can be played now."), ""), self.wanted())
        if isinstance(control, CardControl):
            card = hand.step(cards, view.pack, control.card, landings, command)
        else:
            # Coming from a button, the first press only returns to the hand.
            card = self._last_card if self._last_card in landings else landings[0]
        if card is None:
            return self.edge()
        self.focus = card
        return reply(self.read_focus())
