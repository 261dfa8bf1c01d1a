"""The first screen of a guest who sits down from a phone. It stands in for the main menu."""

from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _
from audiogame.storage.settings import NAME_LIMIT
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.requests import JoinByCode, Resume
from audiogame.ui.screen import Effect, refuse


class Doorstep(Menu):
    """The screen that asks a visitor's name, and leads nowhere but to their seat."""

    name = Phrase("You are invited to play cards")
    ends_with_back = False
    editor: Editor

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self.editor = Editor(Phrase("Your name"), NAME_LIMIT, listener.desktop)
        self.editor.replace(listener.settings.name)
        self._archive = archive

    def entries(self) -> list[Control]:
        """The field for the name, and the button that sits down."""
        return [self.editor.control(), button("join", _("Sit down"), self.submit)]

    def submit(self) -> list[Effect]:
        """Take the seat under the name in the field."""
        if not (name := " ".join(self.editor.text.split())):
            return [refuse(say(_("Type a name first.")))]
        self.listener.settings.name = name
        return [Resume() if self._archive.unfinished.all() else JoinByCode("")]

    def back(self) -> list[Effect]:
        """There is nothing behind this screen."""
        return [self.edge()]
