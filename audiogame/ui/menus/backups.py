"""The menu for making a backup of the saved games, and for going back to one."""

from functools import partial

from audiogame.narration.message import Message, reply, say
from audiogame.narration.words import Phrase, _, capital
from audiogame.storage import backups, recovery
from audiogame.storage.backing_up import GLANCE
from audiogame.storage.backups import Backup
from audiogame.storage.games_file import FAULTS, cause_of, is_damage, opened_to_read
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Question, button
from audiogame.ui.screen import Effect, Open, ToMainMenu, refuse
from audiogame.ui.waiting import Work, awaited


class Backups(Menu):
    """The menu for backing up the saved games now, or restoring a backup."""

    name = Phrase("Back up and restore")

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive

    def entries(self) -> list[Control]:
        return [
            button("back_up", _("Back up now"), self._back_up),
            button("restore", _("Restore a backup"), self._choose),
        ]

    def _back_up(self) -> list[Effect]:
        self._archive.store.keeper.back_up()
        return [reply(say(_("Backing up.")))]

    def _choose(self) -> list[Effect]:
        home = self._archive.home
        self._archive.store.keeper.wait(GLANCE)
        try:
            found = backups.every(home.games)
        except OSError as error:
            return [refuse(say(_("The backups cannot be read: {cause}.", cause=cause_of(error))))]
        if not found:
            return [refuse(say(_("There is no backup in {folder}", folder=home.data)))]
        return [Open(Restore(self.listener, self._archive, found))]


class Restore(Menu):
    """A menu of the backups in the game's folder, newest first, to choose one to restore."""

    name = Phrase("Restore a backup")

    def __init__(self, listener: Listener, archive: Archive, found: list[Backup]) -> None:
        super().__init__(listener)
        self._archive, self._found = archive, found

    def entries(self) -> list[Control]:
        """A button for each backup, which asks before it restores."""
        return [
            button(each.path.name, self._label(each), partial(self._ask, each))
            for each in self._found
        ]

    def _label(self, backup: Backup) -> str:
        if backup.path == backups.automatic(self._archive.home.games):
            return _("{backup}, automatic", backup=capital(backup.in_words))
        if backup.made is None:
            return capital(backup.in_words)
        return _("{backup}, {file}", backup=capital(backup.in_words), file=backup.path.name)

    def _ask(self, backup: Backup) -> list[Effect]:
        try:
            with opened_to_read(backup.path) as file:
                contents = recovery.contents(file)
        except FAULTS as error:
            return [_refusal(error)]
        question = _(
            "It has {contents}. Your present games will be kept as another backup. Restore it?",
            contents=contents,
        )
        restore = partial(self._restore, backup)
        return [Open(Question(self.listener, question, _("No"), _("Yes"), restore))]

    def _restore(self, backup: Backup) -> list[Effect]:
        if self._archive.jobs:
            return [refuse(say(_("An export is still under way.")))]
        return [awaited(self.listener, _("Restoring"), _restoring(self._archive, backup), _stage)]


def _restoring(archive: Archive, backup: Backup) -> Work:
    try:
        before = yield from archive.store.restore(backup.path)
    except FAULTS as error:
        return _refusal(error)
    archive.costs.forget()
    archive.unfinished.forget()
    archive.friends.read_afresh()
    words = _("Restored.")
    if before:
        words = _("Restored. What you had before is kept as {file}.", file=before.name)
    return ToMainMenu(say(words))


def _stage(share: float) -> str:
    if share:
        return _("The backup is whole. Now copying your present games.")
    return _("Still checking the backup.")


def _refusal(error: Exception) -> Message:
    cause = _("that backup is damaged") if is_damage(error) else cause_of(error)
    return refuse(say(_("Nothing was restored: {cause}.", cause=cause)))
