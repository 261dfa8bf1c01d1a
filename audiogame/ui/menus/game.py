"""The menus at a table. Laptops hide the function keys, so whatever those do is here too."""

from collections.abc import Sequence
from dataclasses import replace

from audiogame.client.table import Table
from audiogame.engine.standing import Mode
from audiogame.host.setup import Setup
from audiogame.narration import scores
from audiogame.narration.message import Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import Phrase, _
from audiogame.ui.commands import Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.menu import BACK, Menu, Question, button
from audiogame.ui.menus.help import command_buttons, said_lately
from audiogame.ui.menus.settings import SettingsMenu
from audiogame.ui.options import Chooser, setting
from audiogame.ui.screen import Back, Effect, Open, PlayAgain, Quit, ToMainMenu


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
        asking = _("End this game? It cannot be resumed."), _("Keep playing"), _("End it")
        return [
            *self.choices(),
            self.link("settings", SettingsMenu),
            *command_buttons(self.context, *commands),
            self.link("said", said_lately, label=_("Recent messages")),
            replace(self.link("end", Question, *asking, self._end, label=end), unavailable=why),
            *command_buttons(self.context, Command.EXPLAIN),
            button("leave", _("Main menu"), ToMainMenu()),
            button("quit", _("Quit"), Quit()),
        ]

    def controls(self) -> list[Control]:
        return [button(BACK, _("Back to the table"), Back()), *self.entries()]

    def _end(self) -> list[Effect]:
        table = self._table
        standing, narrator = table.standing, table.narrator
        table.host.end()
        if not standing.hands_scored:
            return [ToMainMenu()]
        if not standing.open_ended:
            return [ToMainMenu(scores.game_score(narrator))]
        winners = standing.goal.leaders(standing.totals)
        result = join(scores.game_result(narrator, winners), scores.game_score(narrator))
        cue = sound(Sound.GAME_WON if table.seat in winners else Sound.HAND_LOST)
        return [Open(GameOver(self.context, table.setup, join(result, cue)), from_main_menu=True)]


class GameOver(Menu):
    def __init__(self, context: Context, setup: Setup, result: Line) -> None:
        super().__init__(context)
        self.title, self._setup, self._result = result.speech, setup, result

    def entries(self) -> list[Control]:
        again = button("again", _("Play again"), PlayAgain(self._setup))
        return [again, button("leave", _("Main menu"), ToMainMenu())]

    controls = entries

    def opened(self) -> list[Message]:
        return [reply(Line(cues=self._result.cues), self.whereabouts())]


class LessonMenu(Menu):
    name = Phrase("Lesson menu")

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context)
        self._table = table

    def _forget(self) -> list[Effect]:
        self._table.host.end()
        self.context.store.erase([self._table.setup.id])
        return [Back(say(_("It will start from the beginning next time.")), screens=2)]

    def options(self) -> Sequence[Chooser]:
        return [setting(self.context, name) for name in ("sound_volume", "voice_rate")]

    def entries(self) -> list[Control]:
        return [
            button(BACK, _("Back to the lesson"), Back()),
            button("leave", _("Leave the lesson"), Back(screens=2)),
            button("forget", _("Leave it, and forget my place"), self._forget),
            *self.choices(),
            *command_buttons(self.context, Command.RULES, Command.HINTS, Command.DESCRIBE),
        ]

    controls = entries


class PracticeMenu(Menu):
    name = Phrase("Practice menu")

    def entries(self) -> list[Control]:
        return [
            button(BACK, _("Back to the position"), Back()),
            button("leave", _("Leave Practice"), Back(screens=2)),
            *command_buttons(self.context, Command.RULES, Command.HINTS, Command.DESCRIBE),
        ]

    controls = entries
