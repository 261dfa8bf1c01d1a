"""The Help menu."""

from typing import Any

from audiogame.games.game import Game
from audiogame.narration.words import _
from audiogame.ui.commands import BINDING, Command
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.bug import BugReport
from audiogame.ui.menus.page import Page
from audiogame.ui.menus.sounds import LearnTheSounds
from audiogame.ui.screen import Effect, Open, Run


def how_to_play(context: Context, game: Game[Any]) -> Page:
    return Page(context, _("How to play {game}", game=game.title), game.how_to_play)


def command_buttons(context: Context, *commands: Command) -> list[Control]:
    """Text mode has no keys to describe, and no groups to jump between."""
    keyboard_only = (Command.DESCRIBE, Command.NEXT_GROUP) if context.typed else ()
    return [Button(id=c, label=BINDING[c].label) for c in commands if c not in keyboard_only]


class Help(Menu):
    title = _("Help")

    def entries(self) -> list[Control]:
        return [
            *(
                Button(id=game.name, label=_("How to play {game}", game=game.title))
                for game in self.context.games
            ),
            *command_buttons(self.context, Command.HINTS),
            Button(id="sounds", label=LearnTheSounds.title),
            *command_buttons(self.context, Command.DESCRIBE, Command.BUG),
        ]

    def press(self, button: str) -> list[Effect]:
        for game in self.context.games:
            if game.name == button:
                return [Open(how_to_play(self.context, game))]
        if button == "sounds":
            return [Open(LearnTheSounds(self.context))]
        if button == Command.BUG:
            return [Open(BugReport(self.context, None))]
        return [Run(Command(button))]
