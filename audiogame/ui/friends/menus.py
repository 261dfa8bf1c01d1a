"""The way in: opening a table, joining one, and choosing the relay."""

from msgspec.structs import replace

from audiogame.narration.message import Message, say
from audiogame.narration.words import Phrase, _
from audiogame.table.remote.links import Failed, Fault
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.friends.choosing import Purpose, WhichGame
from audiogame.ui.friends.relay import ChooseRelay, what_the_relay_sees
from audiogame.ui.friends.remembered import YourFriends
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button
from audiogame.ui.requests import HostFriends, JoinByCode, JoinFriend
from audiogame.ui.screen import Back, Effect, Open, refuse
from audiogame.ui.settings.names import Rename


class Friends(Menu):
    """The Play with friends menu: open a table, join one, or see to your friends, name or relay."""

    name = Phrase("Play with friends")

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive
        archive.friends.all()  # While the file cannot be read, this refuses to open the menu.

    def entries(self) -> list[Control]:
        settings, friends = self.listener.settings, self._archive.friends.all()
        name = _("Your name: {name}", name=settings.name or _("none"))
        relay = _("Relay: {url}", url=self.listener.relay or settings.relay or _("the public one"))
        seen = [
            say(what_the_relay_sees()),
            say(
                _("The host's computer holds every card, so trust the host as you would a dealer.")
            ),
            say(
                _(
                    "Phones come straight to your computer, with no relay. Someone who can tamper "
                    "with your home network could see a guest's cards or take their seat."
                )
            ),
        ]
        start = Phrase("Open it") if friends else Phrase("Open it, and get a code")
        opening = Purpose(Phrase("Open a table"), start, lambda request: [request])
        phones = Purpose(Phrase("Open a table for phones"), Phrase("Open it"), _for_phones)
        return [
            self.link("open", WhichGame, opening, label=opening.title()),
            self.link("phones", WhichGame, phones, label=phones.title()),
            self.link("join", JoinTable),
            *(
                button(f"join {each.id}", _("Join {name}", name=each.name), JoinFriend(each.name))
                for each in friends
            ),
            *([self.link("remembered", YourFriends, self._archive)] if friends else []),
            self.link("name", Rename, 0, label=name),
            self.link("relay", ChooseRelay, self._use, label=relay),
            Reader(id="seen", label=_("Who can see what"), lines=seen, cursor=self.cursor),
        ]

    def _use(self, relay: str) -> list[Effect]:
        self.listener.settings.relay, self.listener.relay = relay, ""
        return [Back(say(_("Saved. Your friends must use the same relay.")))]


def _for_phones(request: HostFriends) -> list[Effect]:
    return [replace(request, phones=1, deals=False)]


class JoinTable(Menu):
    """The screen for typing a code to join a friend's table.

    A code that fails is still in the field, where it can be put right.
    """

    name = Phrase("Join a table")
    editor: Editor

    def __init__(self, listener: Listener, quietly: bool = False) -> None:
        super().__init__(listener)
        self.editor = Editor(Phrase("Code"), 100, listener.desktop)
        self._quietly = quietly

    def opened(self) -> list[Message]:
        return [] if self._quietly else super().opened()

    def entries(self) -> list[Control]:
        return [self.editor.control(), button("join", _("Join"), self.submit)]

    def submit(self) -> list[Effect]:
        if not self.editor.text.strip():
            return [refuse(say(Failed(0, Fault.BAD_CODE).words()))]
        return [JoinByCode(self.editor.text)]


def join_at_once(listener: Listener, typed: str) -> list[Effect]:
    """Join with a code that is already typed, leaving the Join screen beneath in case it fails."""
    menu = JoinTable(listener, quietly=True)
    menu.editor.replace(typed)
    return [Open(menu), *menu.submit()]
