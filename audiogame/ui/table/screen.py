"""The table screen: looking around it, and handing other keys to `Moves` and `Coaching`."""

from dataclasses import replace

from audiogame.engine.events import Scored
from audiogame.narration.message import Line, Message, Sound, reply, say, sound
from audiogame.narration.words import _
from audiogame.ui import sharing
from audiogame.ui.commands import BINDING, Command, Use
from audiogame.ui.controls import Button, CardControl, Control, Reader
from audiogame.ui.inputs import Press
from audiogame.ui.menus.bug import BugReport
from audiogame.ui.menus.export import Export
from audiogame.ui.menus.game import GameMenu
from audiogame.ui.menus.review import open_review
from audiogame.ui.screen import Effect, Open, Run, Screen, moved, refuse
from audiogame.ui.table import hand, review
from audiogame.ui.table.coaching import Coaching
from audiogame.ui.table.layout import Id


class TableScreen(Coaching):
    _before_log = ""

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
        return replace(arrival, cues=self._touch().cues) if self.place(control) else arrival

    def handle(self, press: Press) -> list[Effect]:
        press = self.meant(press)
        self.guard.note(press)
        before = self.focused
        if place := self.place(before):
            self.hand_place = place[0] - 1
        effects = self._handle(press, before)
        if self.focus == Id.LOG != before.id:
            self._before_log = before.id
        if not isinstance(self.focused, Reader):
            self.cursor = 0
        return effects

    def meant(self, press: Press) -> Press:
        """Enter on a shortcut's button is that shortcut, so the two cannot differ."""
        control = self.focused
        pressed = press.command is Command.ACTIVATE and press.key and control.group
        return Press(Command(control.id)) if pressed else press

    def share(self) -> Message:
        result = self.table.keeper.daily_result()
        return reply(sharing.copy(self.context, result), say(result))

    def game_menu(self) -> Screen:
        return GameMenu(self.context, self.table)

    def review_hand(self) -> Effect:
        table = self.table
        if table.paused or not isinstance(table.view.ended, Scored):
            return refuse(say(_("A hand can be reviewed once it is over.")))
        return open_review(self.context, table.record(), table.analyst)

    def _shortcut(self, press: Press, command: Command) -> list[Effect]:
        if BINDING[command].use is Use.REVIEW:
            return [self._review(command)]
        over = isinstance(self.table.view.ended, Scored) and not self.table.paused
        if over and command in (Command.HINT, Command.WHY):
            return [self.review_hand()]
        return self.coach(press)

    def _handle(self, press: Press, control: Control) -> list[Effect]:
        command = press.command
        if command is None:
            return []
        use = BINDING[command].use
        if not press.key and command in (Command.ACTIVATE, Command.POSITION):
            return [reply(self.reread())]  # Chosen from the key list, with no card in mind.
        if command is Command.ACTIVATE and (effects := self._press(control)):
            return effects
        if use is Use.PLAY:
            return self.move(press)
        if use in (Use.REVIEW, Use.COACH):
            return self._shortcut(press, command)
        if command is Command.BACK and self.focus != Id.LOG:
            return [Open(self.game_menu())]
        return [self._move_about(press, command, control)]

    def _press(self, control: Control) -> list[Effect]:
        """Enter, on a control that cannot change the game."""
        if control.id in (Command.RULES, Command.HINTS):
            return [Run(Command(control.id))]
        if control.id == Id.MENU:
            return [Open(self.game_menu())]
        if control.id == Id.REVIEW:
            return [self.review_hand()]
        if control.id == Id.SHARE:
            return [self.share()]
        if isinstance(control, Reader) and control.id != Id.LOG:
            return [reply(*control.lines)]
        return []

    def _review(self, command: Command) -> Effect:
        match command:
            case Command.WHERE:
                return reply(self.whereabouts())
            case Command.OLDER | Command.NEWER:
                return self.log_walk.step(self.table.log, -1 if command is Command.OLDER else 1)
            case Command.LOG:
                self.focus, self.cursor = Id.LOG, 0
                return reply(self.read_focus())
            case Command.EXPORT:
                return Open(Export(self.context, self.table))
            case Command.BUG:
                return Open(BugReport(self.context, self.table))
            case Command.HAND if self.marks:
                return reply(self.table.narrator.hand(), self.marked())
        return reply(review.answer(self.table, command))

    def _move_about(self, press: Press, command: Command, control: Control) -> Message:
        groups = self.groups()
        here = next(i for i, group in enumerate(groups) if control in group)
        match command:
            case Command.BACK:
                self.focus, self.cursor = self._before_log, 0
                return reply(self.reread())
            case Command.NEXT_CONTROL | Command.PREVIOUS_CONTROL:
                return self.tab(1 if command is Command.NEXT_CONTROL else -1)
            case Command.NEXT_GROUP | Command.PREVIOUS_GROUP:
                step = 1 if command is Command.NEXT_GROUP else -1
                return self.move_to(groups[(here + step) % len(groups)][0])
        if isinstance(control, Reader):
            return self.read(control, press) or reply(sound(Sound.EDGE), control.line(self.cursor))
        group = groups[here]
        # In a list of buttons, Down must not drop onto a card that the next Enter would play.
        if command in (Command.UP, Command.DOWN) and len(group) > 1 and not self.place(control):
            target = group[moved(group.index(control), len(group), command) or 0]
            return self.edge() if target == control else self.move_to(target)
        # The buttons that answer a question are drawn side by side.
        if command in (Command.LEFT, Command.RIGHT) and not (control.group or self.place(control)):
            beside = group.index(control) + (1 if command is Command.RIGHT else -1)
            if beside in range(len(group)) and isinstance(group[beside], Button):
                return self.move_to(group[beside])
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
            last = cards[min(self.hand_place, len(cards) - 1)]
            card = last if last in landings else landings[0]
        if card is None:
            return self.edge()
        self.focus = card
        return reply(self._touch(), self.read_focus())

    def _touch(self) -> Line:
        """A voice may be slow to start, but a cue answers the key at once."""
        return sound(Sound.TOUCH) if self.context.settings.touch_sound else Line()
