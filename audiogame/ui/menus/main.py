"""The main menu."""

from audiogame.narration.words import _
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.menus.keys import KeyList
from audiogame.ui.menus.new_game import NewGame
from audiogame.ui.screen import Effect, Open, Quit


class MainMenu(Menu):
    title = _("Main menu")

    def entries(self) -> list[Control]:
        return [
            *(Button(id=game.name, label=game.title) for game in self.context.games),
            Button(id="keys", label=_("Key list")),
            Button(id="quit", label=_("Quit")),
        ]

    def controls(self) -> list[Control]:
        return self.entries()

    def back(self) -> list[Effect]:
        """One Escape too many must not close the game."""
        return [self.move_to(self.controls()[-1])]

    def press(self, button: str) -> list[Effect]:
        for game in self.context.games:
            if game.name == button:
                return [Open(NewGame(self.context, game))]
        return [Open(KeyList(self.context)) if button == "keys" else Quit()]
