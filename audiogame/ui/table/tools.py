"""The menus behind the table's tools: every question about the game, and the coach's commands."""

from collections.abc import Callable, Sequence

from audiogame.engine.cards import Suit
from audiogame.narration.cards import suit_name
from audiogame.narration.words import Phrase, _, capital
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.inputs import Press
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect, Run

QUESTIONS = (
    Command.HAND,
    Command.TRICK,
    Command.SCORE,
    Command.LAST_TRICK,
    Command.STILL_OUT,
    Command.SIDES,
    Command.COUNT,
    Command.VOIDS,
    Command.ORDER,
    Command.HOUSE,
    Command.WHERE,
    Command.OLDER,
    Command.NEWER,
    Command.LOG,
)
"""Those that are asked most come first."""
COACHING = (Command.WHY, Command.TAKE, Command.WHY_NOT, Command.UNDO, Command.KEEP, Command.EXPLAIN)
ON_THE_GAME_MENU = (Command.RULES, Command.HINTS, Command.EXPLAIN, Command.EXPORT, Command.BUG)


class CommandMenu(Menu):
    """A menu of commands. Choosing one that is for the table closes the menu first."""

    commands: Sequence[Command] = ()

    def __init__(self, listener: Listener, offers: Callable[[str], bool]) -> None:
        """`offers` tells which commands have a use at this table."""
        super().__init__(listener)
        self._offers = offers

    def entries(self) -> list[Control]:
        """A button for each of its commands that is on offer, with its key."""
        keymap = self.listener.keymap
        return [
            button(each, keymap.binding[each].label(), Run(each), shortcut=keymap.name(each))
            for each in self.commands
            if self._offers(each)
        ]

    def handle(self, press: Press) -> list[Effect]:
        """An entry's own key works here too, since it has just been read out."""
        if press.command and press.command in self.commands:
            return [Run(press.command)]
        return super().handle(press)


class QuestionsMenu(CommandMenu):
    """The menu of all that can be asked about the game."""

    name = Phrase("Questions")
    commands = QUESTIONS

    def __init__(
        self, listener: Listener, offers: Callable[[str], bool], suits: Sequence[Suit]
    ) -> None:
        super().__init__(listener, offers)
        self._suits = suits

    def entries(self) -> list[Control]:
        """One suit comes last, so that it is two presses of Shift Tab from the first."""
        has_aids = self._offers(Command.STILL_OUT)
        return [*super().entries(), self.link("suit", SuitMenu, self._suits, has_aids)]


class SuitMenu(Menu):
    """The menu that reads one suit: the player's cards of it, or those still out."""

    name = Phrase("One suit")

    def __init__(self, listener: Listener, suits: Sequence[Suit], has_aids: bool) -> None:
        super().__init__(listener)
        self._suits, self._has_aids = suits, has_aids

    def entries(self) -> list[Control]:
        """Two buttons for each suit: your cards of it, and those that are still out."""
        held: list[Control] = []
        out: list[Control] = []
        for suit in self._suits:
            command, name = Command[suit.name], suit_name(suit)
            held.append(button(command, _("Your {suit}", suit=name), Run(command)))
            label = capital(_("{suit} still out", suit=name))
            out.append(button(f"{command}_out", label, Run(command, again=True)))
        return [*held, *out] if self._has_aids else held


class CoachMenu(CommandMenu):
    """The menu of what the coach can do beside a hint."""

    name = Phrase("Coach")
    commands = COACHING


def way_to(command: str, listener: Listener) -> str:
    """The sentence that names the control for a command, for a player who may be using Tab.

    Empty for one who uses the shortcuts, and for a command that has no control at the table.
    """
    if listener.uses_tab is False:
        return ""
    label, reaching = listener.keymap.binding[command].label(), listener.front_end.reaching
    menus = (QUESTIONS, _("Questions")), (ON_THE_GAME_MENU, _("Game menu")), (COACHING, _("Coach"))
    for commands, menu in menus:
        if command in commands:
            return _("Or {reach}, and choose {label}.", reach=reaching(menu), label=label)
    tools: dict[str, str] = {
        Command.HINT: _("Hint"),
        Command.REPEAT: _("Repeat"),
        Command.BACK: _("Game menu"),
    }
    return _("Or {reach}.", reach=reaching(tools[command])) if command in tools else ""
