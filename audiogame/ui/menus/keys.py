"""Every key, as a list whose entries run on Enter."""

from audiogame.narration.words import _
from audiogame.ui.commands import BINDINGS, Command, keys_of
from audiogame.ui.controls import Button, Control
from audiogame.ui.menu import Menu
from audiogame.ui.screen import Effect, Run


class KeyList(Menu):
    title = _("Key list")

    def entries(self) -> list[Control]:
        # The prefix keeps the entry for Escape apart from this menu's own Back button.
        return [
            Button(id=f"key_{b.command}", label=b.label, shortcut=keys_of(b.command))
            for b in BINDINGS
        ]

    def press(self, button: str) -> list[Effect]:
        return [Run(Command(button.removeprefix("key_")))]
