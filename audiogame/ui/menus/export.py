"""Exports: of the game at the table, and of every finished hand."""

from audiogame.client import history
from audiogame.client.table import Table
from audiogame.games.records import HandRecord
from audiogame.narration.message import Message, as_text, join, reply, say
from audiogame.narration.words import Phrase, _
from audiogame.ui import sharing
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.jobs import Job
from audiogame.ui.menu import Menu, Page
from audiogame.ui.screen import Effect, Open, refuse

AT_A_TIME = 4
"""Hands on the page. Each is played through before it is told, and a key must not wait long."""
_TURNS = {"earlier": AT_A_TIME, "later": -AT_A_TIME}


def _started(context: Context, job: Job) -> Message:
    if context.jobs:
        job.close()
        return refuse(say(_("The last export is still under way.")))
    under_way = say(_("Exporting. You can play on, and will hear when it is done."))
    return reply(context.jobs.start(job) or under_way)


class Export(Page):
    """The page has the latest hands. Copy and Save take the whole game."""

    def __init__(self, context: Context, table: Table) -> None:
        super().__init__(context, _("Export"), table.account(AT_A_TIME))
        self._table = table
        self._count, self._skipped = table.count_hands(), 0

    def buttons(self) -> list[Control]:
        buttons: list[Control] = [
            Button(id="copy", label=_("Copy")),
            Button(id="save", label=_("Save to a file")),
        ]
        if self._skipped + AT_A_TIME < self._count:
            buttons.append(Button(id="earlier", label=_("Earlier hands")))
        if self._skipped:
            buttons.append(Button(id="later", label=_("Later hands")))
        return [*buttons, Button(id="every", label=ExportAll.name())]

    def press(self, button: str) -> list[Effect]:
        context, table = self.context, self._table
        if button == "every":
            return [Open(ExportAll(context))]
        if button in _TURNS:
            self.show(table.account(AT_A_TIME, self._skipped + _TURNS[button]))
            self._skipped += _TURNS[button]
            return [reply(self.whereabouts())]
        pieces = ("\n" * bool(n) + as_text(hand) for n, hand in enumerate(table.whole_account()))
        if button == "copy":
            return [_started(context, sharing.copying(context, pieces))]
        pattern = f"{table.setup.game.name}-{context.today}-{{}}.txt"
        return [_started(context, sharing.saving(context, pattern, pieces))]


class ExportAll(Menu):
    name = Phrase("Export every finished hand")

    def entries(self) -> list[Control]:
        return [
            Button(id="txt", label=_("Save in words")),
            Button(id="jsonl", label=_("Save as JSON Lines, for programs")),
        ]

    def press(self, button: str) -> list[Effect]:
        if not self.context.store.latest_hands(1):
            return [refuse(say(_("No finished hand is stored.")))]
        return [_started(self.context, self._saving(button))]

    def _saving(self, ending: str) -> Job:
        context, damaged = self.context, list[HandRecord]()
        records = history.noting_damage(context.store.hands(), damaged)
        pieces = history.export(records, context.games, context.settings.style, ending == "jsonl")
        saved = yield from sharing.saving(context, f"hands-{context.today}-{{}}.{ending}", pieces)
        return join(say(history.left_out(damaged)), saved)
