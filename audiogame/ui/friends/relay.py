"""Choosing a relay, for new tables or for one under way."""

from collections.abc import Callable
from functools import partial

from audiogame.narration.message import news, say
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
        self.editor = Editor(Phrase("Its address"), 200, listener.desktop)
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


def what_the_relay_sees() -> str:
    """The privacy notice that a player hears before their first table of friends."""
    return _(
        "Friends meet through a relay, which is a server on the network. It sees your network "
        "address, and when you send a message and how long it is. "
        "It cannot see cards, names or chat."
    )


def privacy_notice(listener: Listener) -> list[Effect]:
    """The news of what a relay sees, if the player has never heard it."""
    if "relay" in listener.settings.explained or listener.is_visitor:
        return []
    listener.settings.explained += ("relay",)
    return [news(say(what_the_relay_sees()))]
