"""The list of remembered friends, where one is renamed or forgotten."""

from functools import partial

from audiogame.history import company
from audiogame.narration.message import say
from audiogame.narration.words import Phrase, _, plain
from audiogame.storage.settings import NAME_LIMIT
from audiogame.table.remote.friends import Friend
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.screen import Back, Effect, refuse


class YourFriends(Menu):
    """A menu that offers to rename or forget each remembered friend."""

    name = Phrase("Your friends")

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive

    def entries(self) -> list[Control]:
        entries: list[Control] = []
        for friend in self._archive.friends.all():
            rename, forget = (
                _("Rename {name}", name=friend.name),
                _("Forget {name}", name=friend.name),
            )
            question = _(
                "Forget {name}? They lose any seat at your table, and will need a new code.",
                name=friend.name,
            )
            asking = question, _("Keep them"), _("Forget them"), partial(self._forget, friend)
            entries += [
                self.link(f"rename {friend.id}", RenameFriend, self._archive, friend, label=rename),
                self.link(f"forget {friend.id}", Question, *asking, label=forget),
            ]
        return entries

    def _forget(self, friend: Friend) -> list[Effect]:
        archive = self._archive
        company.keep_by_name(archive.store, self.listener.games, friend.id, friend.name)
        archive.friends.forget(friend)
        return [Back(say(_("Forgotten.")), screens=1 if archive.friends.all() else 2)]


class RenameFriend(Menu):
    """The screen for typing the name that a friend is listed under."""

    editor: Editor

    def __init__(self, listener: Listener, archive: Archive, friend: Friend) -> None:
        super().__init__(listener)
        self.entitle(lambda: _("Rename {name}", name=friend.name))
        self.editor = Editor(Phrase("New name"), NAME_LIMIT, listener.desktop)
        self._archive, self._friend = archive, friend

    def entries(self) -> list[Control]:
        return [self.editor.control(), button("save", _("Save"), self.submit)]

    def submit(self) -> list[Effect]:
        book, name = self._archive.friends, " ".join(self.editor.text.split())
        if not name:
            return [refuse(say(_("Type a name first.")))]
        if plain(name) in book.names_but(self._friend.id):
            return [refuse(say(_("{name} is taken. Choose another name.", name=name)))]
        book.rename(self._friend, name)
        self._archive.store.commit()
        return [Back(say(_("Saved.")))]
