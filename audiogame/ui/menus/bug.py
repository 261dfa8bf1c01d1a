"""Reporting a bug. The game sends nothing itself."""

from collections.abc import Callable

from audiogame.narration.message import Line, Message, join, news, reply, say
from audiogame.narration.page import Section, as_text, section
from audiogame.narration.words import _
from audiogame.table.table import Table
from audiogame.ui import report, sharing, tracker
from audiogame.ui.context import Context
from audiogame.ui.controls import Button, Control
from audiogame.ui.editor import Editor
from audiogame.ui.menu import Menu
from audiogame.ui.menus.page import reader
from audiogame.ui.screen import Effect

SUMMARY_LIMIT = 200


class BugReport(Menu):
    editor: Editor

    def __init__(
        self, context: Context, table: Table | None, error: Exception | None = None
    ) -> None:
        super().__init__(context)
        self.title = _("Report a bug")
        self.editor = Editor(_("Summary"), SUMMARY_LIMIT, context.desktop)
        self._facts = report.facts(context, table, error)
        self._tracker = tracker.tracker()
        self._browsing: tuple[Callable[[], bool], str] | None = None
        """Whether the browser has failed, and the report that it was given."""

    def sections(self) -> list[Section]:
        return [section(_("Summary"), self.editor.text.strip() or _("None given.")), *self._facts]

    def entries(self) -> list[Control]:
        action = _("Copy, and open the tracker") if self._tracker else _("Copy and save")
        return [
            self.editor.control(),
            reader(_("Preview of what will be copied"), self.sections(), self.cursor),
            Button(id="send", label=action),
        ]

    def press(self, button: str) -> list[Effect]:
        if button != "send":
            preview = self.tab(1)
            return [reply(self.whereabouts()) if self.context.typed else preview]
        text = as_text(self.sections())
        copied = say(_("Copied.")) if self.context.desktop.copy(text) else Line()
        return [reply(copied, self._offer(text))]

    def tick(self, attended: bool) -> list[Message]:
        if not (self._browsing and self._browsing[0]()):
            return []
        (_failed, text), self._browsing = self._browsing, None
        return [news(self._saved(_("The browser would not open."), text))]

    def _offer(self, text: str) -> Line:
        if not self._tracker:
            return self._saved(_("There is no tracker to open."), text)
        url = tracker.new_issue(self._tracker, self.editor.text, text)
        self._browsing = self.context.desktop.browse(url), text
        return say(_("Opening the report in your browser. Nothing is posted until you submit it."))

    def _saved(self, why: str, text: str) -> Line:
        saved = self.context.jobs.start(sharing.saving(self.context, "bug-report-{}.txt", [text]))
        advice = _(
            "Please send the report to whoever gave you the game, or post it where you got it."
        )
        return join(say(why), say(advice), saved)
