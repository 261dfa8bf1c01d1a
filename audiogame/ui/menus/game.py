"""The menus at a table. Laptops hide the function keys, so whatever those do is here too."""

from collections.abc import Sequence

from audiogame.client.table import Table
from audiogame.engine.standing import Mode
from audiogame.narration import scores
from audiogame.narration.message import Line
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import BACK, Menu, Question
from audiogame.ui.menus.help import command_buttons
from audiogame.ui.menus.settings import SettingsMenu
from audiogame.ui.options import Chooser, setting
from audiogame.ui.screen import Back, Effect, Open, Quit, Run, ToMainMenu


class GameMenu(Menu):
    name = Phrase("Game menu")

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self._table = table

    def options(self) -> Sequence[Chooser]:
        warn = ["warn"] if self._table.teaching else []
        names = (*warn, "pace", "verbosity", "sound_volume", "voice_rate")
        return [setting(self.context, name) for name in names]

    def entries(self) -> list[Control]:
        standing, why = self._table.standing, ""
        if standing.over:
            why = _("it is over")
        elif standing.mode is Mode.DAILY:
            why = _("a daily deal can only be paused")
        end = _("End this game") if standing.open_ended else _("Abandon this game")
        commands = (Command.RULES, Command.HINTS, Command.DESCRIBE, Command.NEXT_GROUP)
        return [
            *self.choices(),
            Button(id="settings", label=SettingsMenu.name()),
            *command_buttons(self.context, *commands),
            Button(id="end", label=end, unavailable=why),
            Button(id="leave", label=_("Main menu")),
            Button(id="quit", label=_("Quit")),
        ]

    def controls(self) -> list[Control]:
        return [Button(id=BACK, label=_("Back to the table")), *self.entries()]

    def press(self, button: str) -> list[Effect]:
        match button:
            case "settings":
                return [Open(SettingsMenu(self.context))]
            case "end":
                question = _("End this game? It cannot be resumed.")
                no, yes = _("Keep playing"), _("End it")
                return [Open(Question(self.context, question, no, yes, self._end))]
            case "leave":
                return [ToMainMenu()]
            case "quit":
                return [Quit()]
        return [Run(Command(button))]

    def _end(self) -> list[Effect]:
        table = self._table
        table.host.end()
        return [
            ToMainMenu(scores.game_score(table.narrator) if table.standing.hands_scored else Line())
        ]


class LessonMenu(Menu):
    name = Phrase("Lesson menu")

    def options(self) -> Sequence[Chooser]:
        return [setting(self.context, name) for name in ("sound_volume", "voice_rate")]

    def entries(self) -> list[Control]:
        return [
            Button(id=BACK, label=_("Back to the lesson")),
            Button(id="leave", label=_("Leave the lesson")),
            *self.choices(),
            *command_buttons(self.context, Command.RULES, Command.HINTS, Command.DESCRIBE),
        ]

    def controls(self) -> list[Control]:
        return self.entries()

    def press(self, button: str) -> list[Effect]:
        return [Back(screens=2) if button == "leave" else Run(Command(button))]
