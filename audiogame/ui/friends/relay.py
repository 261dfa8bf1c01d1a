"""Choosing a relay, for new tables or for one under way."""

from collections.abc import Callable
from functools import partial

from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _
from audiogame.storage.settings import is_relay
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.screen import Effect, refuse


class ChooseRelay(Menu):
    """The screen for typing a relay's address, or going back to the public relay."""

    name = Phrase("Relay")
    editor: Editor

    def __init__(self, listener: Listener, use: Callable[[str], list[Effect]]) -> None:
        super().__init__(listener)
        self.editor = Editor(_("Its address"), 200, listener.desktop)
        self._use = use

    def entries(self) -> list[Control]:
        return [
            self.editor.control(),
            button("save", _("Save"), self.submit),
            button("usual", _("Use the public relay"), partial(self._use, "")),
        ]

    def submit(self) -> list[Effect]:
        if not is_relay(relay := self.editor.text.strip()):
            return [refuse(say(_("A relay's address starts with ws:// or wss://.")))]
        return self._use(relay)
