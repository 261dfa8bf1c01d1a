"""The whole interface: `handle(input)` and `tick(now)`, and both return messages."""

from audiogame.narration.message import SILENCE, Line, Message, news, reply, say
from audiogame.narration.words import _
from audiogame.table.sitting import Setup
from audiogame.ui.at_table.screen import TableScreen
from audiogame.ui.commands import BINDING, COMMAND_OF_KEY, Command, Use
from audiogame.ui.context import Context
from audiogame.ui.inputs import Foreground, Input, Press
from audiogame.ui.menus.keys import KeyList
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.options import PACE, RATE, VERBOSITY, VOLUME
from audiogame.ui.screen import (
    Back,
    Effect,
    Open,
    Quit,
    Run,
    Screen,
    ToMainMenu,
    only_at_the_table,
)

_ADJUSTMENTS = {
    Command.PACE: (PACE, 1),
    Command.VERBOSITY: (VERBOSITY, 1),
    Command.QUIETER: (VOLUME, -1),
    Command.LOUDER: (VOLUME, 1),
    Command.SLOWER: (RATE, -1),
    Command.FASTER: (RATE, 1),
}


class App:
    """A stack of screens. Tick before handing it keys: it has no clock of its own."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.running = True
        self._screens: list[Screen] = [MainMenu(context)]
        self._foreground = True
        self._last_command: Command | None = None
        self._used = False

    @property
    def screen(self) -> Screen:
        return self._screens[-1]

    def start(self, setup: Setup | None = None) -> list[Message]:
        """Open at the main menu, or straight at a new game."""
        if setup:
            opening = self._perform([Open(TableScreen(self.context, setup))])
        else:
            opening = self.screen.opened()
        return [*opening, news(say(_("Arrows move, Enter chooses, F1 lists the keys."), ""))]

    def tick(self, now: float) -> list[Message]:
        self.context.now = now
        return [
            message
            for screen in self._screens
            for message in screen.tick(self._foreground and screen is self.screen)
        ]

    def handle(self, event: Input) -> list[Message]:
        if isinstance(event, Foreground):
            return self._attend(event.has_keyboard)
        # A key proves that the window has the keyboard, whatever the system last said.
        self._foreground = self._used = True
        command = COMMAND_OF_KEY.get(event.name)
        if command is None and len(event.name) > 1:
            return []
        again, self._last_command = command is self._last_command, command
        return self._press(Press(command, event.name, again))

    def _attend(self, has_keyboard: bool) -> list[Message]:
        returned, self._foreground = has_keyboard and not self._foreground, has_keyboard
        if not returned:
            return []
        # Focus can flicker while a window opens, and that must not cut the opening message.
        return [(reply if self._used else news)(self.screen.whereabouts())]

    def _press(self, press: Press) -> list[Message]:
        command = press.command
        if command is None or BINDING[command].use is not Use.ANYWHERE:
            return self._perform(self.screen.handle(press))
        if command is Command.HUSH:
            return [SILENCE]
        if command is not Command.KEYS:
            option, step = _ADJUSTMENTS[command]
            return [option.change(self.context, self.context.settings, step)]
        if isinstance(self.screen, KeyList):
            return [reply(self.screen.whereabouts())]
        return self._perform([Open(KeyList(self.context))])

    def _perform(self, effects: list[Effect]) -> list[Message]:
        messages = []
        for effect in effects:
            match effect:
                case Message():
                    messages.append(effect)
                case Open(screen, from_main_menu):
                    self._screens = [*self._screens[: 1 if from_main_menu else None], screen]
                    messages += screen.opened()
                case Back():
                    messages.append(self._return_to(len(self._screens) - 2))
                case ToMainMenu(farewell):
                    messages.append(self._return_to(0, farewell))
                case Run(command):
                    messages += self._run(command)
                case Quit():
                    self.running = False
                    messages.append(SILENCE)
        return messages

    def _return_to(self, depth: int, *first: Line) -> Message:
        del self._screens[depth + 1 :]
        return reply(*first, self.screen.whereabouts())

    def _run(self, command: Command) -> list[Message]:
        if BINDING[command].use is not Use.ANYWHERE:
            tables = [i for i, s in enumerate(self._screens) if isinstance(s, TableScreen)]
            if not tables:
                return [only_at_the_table()]
            del self._screens[tables[0] + 1 :]
        self._last_command = None
        return self._press(Press(command))
