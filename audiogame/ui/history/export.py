"""Exports: of the game at the table, and of every finished hand."""

from collections.abc import Iterator
from functools import partial

from audiogame.games.records import HandRecord
from audiogame.history import account
from audiogame.narration.message import Message, Section, as_text, join, reply, say, section
from audiogame.narration.words import Phrase, _
from audiogame.storage.games_file import UnusableError
from audiogame.table.client import Table
from audiogame.ui import copying
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control
from audiogame.ui.jobs import Job, Jobs
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, Page, button
from audiogame.ui.screen import Effect, refuse

AT_A_TIME = 4
"""How many hands a page has. Each is replayed to be told, and a key must not wait long."""


def _started(jobs: Jobs, job: Job) -> Message:
    if jobs:
        job.close()
        return refuse(say(_("The last export is still under way.")))
    under_way = say(_("Exporting. You can play on, and will hear when it is done."))
    return reply(jobs.start(job) or under_way)


class Export(Page):
    """A written account of the game. The page has the latest hands; Copy and Save take them all.

    While the file of saved games cannot be read, the log, which is in memory, stands in.
    """

    def __init__(self, listener: Listener, archive: Archive, table: Table) -> None:
        self._archive = archive
        self._table, self._count, self._skipped = table, 0, 0
        super().__init__(listener, Phrase("Export"), self._hands)

    def _hands(self) -> list[Section]:
        try:
            self._count = self._table.count_hands()
            return account.latest_hands(self._table, AT_A_TIME, self._skipped)
        except UnusableError as error:
            return self._log(error)

    def _log(self, error: UnusableError) -> list[Section]:
        why = _(
            "This is the log as you heard it, since saved games cannot be read: {cause}.",
            cause=error,
        )
        return [section(self._table.setup.game.title, why, *(e.speech for e in self._table.log))]

    def buttons(self) -> list[Control]:
        """Copy and Save, with buttons for earlier and later hands where there are any."""
        earlier = button("earlier", _("Earlier hands"), partial(self._turn, AT_A_TIME))
        later = button("later", _("Later hands"), partial(self._turn, -AT_A_TIME))
        buttons = [
            button("copy", _("Copy"), self._copy),
            button("save", _("Save to a file"), self._save),
        ]
        if self._skipped + AT_A_TIME < self._count:
            buttons.append(earlier)
        if self._skipped:
            buttons.append(later)
        return [*buttons, self.link("every", ExportAll, self._archive)]

    def _turn(self, hands: int) -> list[Effect]:
        self._skipped += hands
        self.show()
        return [reply(self.whereabouts())]

    def _pieces(self) -> Iterator[str]:
        try:
            for n, hand in enumerate(account.whole_game(self._table, self._table.narrator.style)):
                yield f"\n{as_text(hand)}" if n else as_text(hand)
        except UnusableError as error:
            yield as_text(self._log(error))

    def _copy(self) -> list[Effect]:
        job = copying.copying(self.listener, self._pieces(), self._count)
        return [_started(self._archive.jobs, job)]

    def _save(self) -> list[Effect]:
        pattern = f"{self._table.setup.game.name}-{self.listener.today}-{{}}.txt"
        job = copying.saving(self._archive.home, pattern, self._pieces(), self._count)
        return [_started(self._archive.jobs, job)]


class ExportAll(Menu):
    """The menu that saves every finished hand to a file, in words or as JSON Lines."""

    name = Phrase("Export every finished hand")

    def __init__(self, listener: Listener, archive: Archive) -> None:
        super().__init__(listener)
        self._archive = archive

    def entries(self) -> list[Control]:
        """A button for each format that the hands can be saved in."""
        kinds = {"txt": _("Save in words"), "jsonl": _("Save as JSON Lines, for programs")}
        return [button(kind, label, partial(self._save, kind)) for kind, label in kinds.items()]

    def _save(self, ending: str) -> list[Effect]:
        if not self._archive.store.latest_hands(1):
            return [refuse(say(_("No finished hand is stored.")))]
        return [_started(self._archive.jobs, self._saving(ending))]

    def _saving(self, ending: str) -> Job:
        listener, archive, damaged = self.listener, self._archive, list[HandRecord]()
        records = account.noting_damage(archive.store.hands(), damaged)
        pieces = account.export(records, listener.games, listener.settings.style, ending == "jsonl")
        pattern = f"hands-{listener.today}-{{}}.{ending}"
        count = archive.store.count_hands()
        saved = yield from copying.saving(archive.home, pattern, pieces, count)
        return join(say(account.left_out(damaged)), saved)
