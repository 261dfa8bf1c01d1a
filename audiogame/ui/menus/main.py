"""The main menu."""

from collections.abc import Callable

from audiogame.narration.message import say
from audiogame.narration.words import _
from audiogame.ui import starting
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.help import Help
from audiogame.ui.menus.learn import Learn
from audiogame.ui.menus.new_game import NewGame
from audiogame.ui.menus.record import RecordPage
from audiogame.ui.menus.settings import SettingsMenu
from audiogame.ui.menus.unfinished import UnfinishedList
from audiogame.ui.screen import Effect, Open, Quit, refuse


class MainMenu(Menu):
    title = _("Main menu")

    def entries(self) -> list[Control]:
        left = self.context.unfinished.all()
        listed = left or self.context.store.damaged_games
        return [
            *(
                Button(id="resume", label=_("Resume {game}", game=starting.described(s)))
                for s in left[:1]
            ),
            *(Button(id="unfinished", label=UnfinishedList.title) for _any in listed[:1]),
            *(Button(id=game.name, label=game.title) for game in self.context.games),
            Button(id="learn", label=Learn.title),
            Button(id="record", label=_("Record")),
            Button(id="settings", label=SettingsMenu.title),
            Button(id="help", label=Help.title),
            Button(id="quit", label=_("Quit")),
        ]

    def controls(self) -> list[Control]:
        return self.entries()

    def back(self) -> list[Effect]:
        """One Escape too many must not close the game."""
        if self.context.typed:
            return [refuse(say(_("This is the main menu. Type quit to leave the game.")))]
        return [self.move_to(self.controls()[-1])]

    def press(self, button: str) -> list[Effect]:
        context = self.context
        for game in context.games:
            if game.name == button:
                return [Open(NewGame(context, game))]
        if button == "resume":
            return starting.resume_last(context)
        if button == "quit":
            return [Quit()]
        screens: dict[str, Callable[[Context], Menu]] = {
            "unfinished": UnfinishedList,
            "learn": Learn,
            "record": RecordPage,
            "settings": SettingsMenu,
            "help": Help,
        }
        return [Open(screens[button](context))]
