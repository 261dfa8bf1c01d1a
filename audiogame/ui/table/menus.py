"""The menus at a table. Laptops hide the function keys, so whatever those do is here too."""

from collections.abc import Sequence

from msgspec.structs import replace

from audiogame.engine.standing import Mode
from audiogame.narration import scores
from audiogame.narration.message import Line, Message, Sound, join, reply, say, sound
from audiogame.narration.words import Phrase, _
from audiogame.table.client import Table
from audiogame.table.setup import Setup
from audiogame.ui.commands import Command
from audiogame.ui.controls import Control
from audiogame.ui.help.menu import command_buttons, said_lately
from audiogame.ui.listener import Listener
from audiogame.ui.menu import BACK, Menu, Question, button
from audiogame.ui.options import Chooser, setting
from audiogame.ui.requests import OpenSettings, StartGame
from audiogame.ui.screen import Back, Effect, Open, Quit, ToMainMenu
from audiogame.ui.table.tools import ON_THE_GAME_MENU


class GameMenu(Menu):
    """The menu that Escape opens during a game: quick settings, help, and ways to leave."""

    name = Phrase("Game menu")

    def __init__(self, listener: Listener, table: Table) -> None:
        super().__init__(listener)
        self._table = table

    def options(self) -> Sequence[Chooser]:
        """The settings that can change during a game. Teaching adds its warning."""
        warn = ["warn"] if self._table.teaching else []
        names = (*warn, "pace", "verbosity", "sound_volume", "voice_rate")
        return [setting(self.listener, name) for name in names]

    def entries(self) -> list[Control]:
        commands = (Command.RULES, Command.HINTS, Command.DESCRIBE, Command.NEXT_GROUP)
        return [
            *self.choices(),
            button("settings", _("Settings"), OpenSettings()),
            *command_buttons(self.listener, *commands),
            self.link("said", said_lately, label=_("Recent messages")),
            *self.end_buttons(),
            *command_buttons(self.listener, Command.EXPLAIN, Command.EXPORT, Command.BUG),
            button("leave", _("Main menu"), ToMainMenu()),
            button("quit", _("Quit"), Quit()),
        ]

    def end_buttons(self) -> list[Control]:
        """The buttons that end the game for good, once the player has confirmed it."""
        standing, why = self._table.standing, ""
        if standing.over:
            why = _("it is over")
        elif standing.mode is Mode.DAILY:
            why = _("a daily deal can only be paused")
        label = _("End this game") if standing.open_ended else _("Abandon this game")
        asking = _("End this game? It cannot be resumed."), _("Keep playing"), _("End it")
        end = self.link("end", Question, *asking, self._end, label=label)
        return [replace(end, unavailable=why)]

    def controls(self) -> list[Control]:
        """The entries, with Back to the table first instead of last."""
        return [button(BACK, _("Back to the table"), Back()), *self.entries()]

    def _end(self) -> list[Effect]:
        table = self._table
        standing, narrator = table.standing, table.narrator
        table.transport.end()
        if not standing.hands_scored:
            return [ToMainMenu()]
        if not standing.open_ended:
            return [ToMainMenu(scores.game_score(narrator))]
        winners = standing.goal.leaders(standing.totals)
        result = join(scores.game_result(narrator, winners), scores.game_score(narrator))
        cue = sound(Sound.GAME_WON if table.seat in winners else Sound.HAND_LOST)
        return [Open(GameOver(self.listener, table.setup, join(result, cue)), from_main_menu=True)]


class GameOver(Menu):
    """The screen with the result of a game that the player has ended, and Play again."""

    ends_with_back = False

    def __init__(self, listener: Listener, setup: Setup, result: Line) -> None:
        super().__init__(listener)
        self.title, self._setup, self._result = result.speech, setup, result

    def entries(self) -> list[Control]:
        again = button("again", _("Play again"), StartGame.like(self._setup))
        return [again, button("leave", _("Main menu"), ToMainMenu())]

    def opened(self) -> list[Message]:
        """Sound the result's cues, and say where you are."""
        return [reply(Line(cues=self._result.cues), self.whereabouts())]


class LessonMenu(Menu):
    """The menu that Escape opens during a lesson: ways to leave, sound settings and help."""

    name = Phrase("Lesson menu")
    ends_with_back = False

    def __init__(self, listener: Listener, table: Table) -> None:
        super().__init__(listener)
        self._table = table

    def _forget(self) -> list[Effect]:
        self._table.transport.end()
        self._table.store.erase([self._table.setup.id])
        return [Back(say(_("It will start from the beginning next time.")), screens=2)]

    def options(self) -> Sequence[Chooser]:
        return [setting(self.listener, name) for name in ("sound_volume", "voice_rate")]

    def entries(self) -> list[Control]:
        return [
            button(BACK, _("Back to the lesson"), Back()),
            button("leave", _("Leave the lesson"), Back(screens=2)),
            button("forget", _("Leave it, and forget my place"), self._forget),
            *self.choices(),
            *command_buttons(self.listener, *ON_THE_GAME_MENU, Command.DESCRIBE),
        ]


class PracticeMenu(Menu):
    """The menu that Escape opens during Practice: go back, leave, or get help."""

    name = Phrase("Practice menu")
    ends_with_back = False

    def entries(self) -> list[Control]:
        return [
            button(BACK, _("Back to the position"), Back()),
            button("leave", _("Leave Practice"), Back(screens=2)),
            *command_buttons(self.listener, *ON_THE_GAME_MENU, Command.DESCRIBE),
        ]
