"""Reporting a bug. A report may be posted in public, so it has no name that the player set."""

import json
import platform
import traceback
from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

from audiogame import __version__
from audiogame.client.account import latest_hands
from audiogame.client.table import Table
from audiogame.narration.message import (
    Line,
    Message,
    Section,
    as_text,
    join,
    news,
    reply,
    say,
    section,
)
from audiogame.narration.scene import BOT_NAMES
from audiogame.narration.words import _
from audiogame.ui import sharing, tracker
from audiogame.ui.context import Context
from audiogame.ui.controls import Control
from audiogame.ui.editor import Editor
from audiogame.ui.menu import Menu, button, reader
from audiogame.ui.screen import Effect

HANDS = 2
"""The latest finished ones."""


def facts(context: Context, table: Table | None, error: Exception | None) -> list[Section]:
    nameless = replace(context.settings, name="", bot_names=BOT_NAMES, relay="")
    settings = asdict(nameless).items()
    sections = [
        section(
            _("System"),
            f"audiogame {__version__}",
            f"Python {platform.python_version()}, {platform.platform()}",
            _("Text mode.") if context.typed else _("In the window."),
            _("Voice: {voice}.", voice=context.devices.voice or _("none")),
        ),
        section(
            _("Settings"),
            *(f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in settings),
        ),
    ]
    if error:
        sections.insert(0, section(_("Error"), *_trace(error, context, table)))
    if table:
        # The table may be the very thing that is broken, and the report must still open.
        try:
            sections += latest_hands(table, HANDS, style=nameless.style(table.setup.game))
        except Exception as fault:
            sections.append(section(_("No account of the game"), *_trace(fault, context, table)))
    return sections


def _trace(error: Exception, context: Context, table: Table | None) -> list[str]:
    """Without a folder, which would name the user, or the key, which would deal every hand."""
    message = " ".join(str(error).split())
    secrets = [str(context.home.data), str(context.home.config), str(Path.home())]
    friends = context.lobby.names if context.lobby else ()
    secrets += {context.settings.name, *context.settings.bot_names, *friends} - set(BOT_NAMES)
    for secret in [*secrets, table.setup.key if table else ""]:
        if len(secret) > 1:
            for spelling in (secret, repr(secret)[1:-1]):
                message = message.replace(spelling, _("(hidden)"))
    frames = traceback.extract_tb(error.__traceback__)
    return [
        f"{type(error).__name__}: {message}",
        *(f"{Path(frame.filename).name}, {frame.lineno}, {frame.name}" for frame in frames),
    ]


SUMMARY_LIMIT = 200


class BugReport(Menu):
    editor: Editor

    def __init__(
        self, context: Context, table: Table | None, error: Exception | None = None
    ) -> None:
        super().__init__(context)
        self.title = _("Report a bug")
        self.editor = Editor(_("Summary"), SUMMARY_LIMIT, context.desktop)
        self._facts = facts(context, table, error)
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
            button("send", action, self._send),
        ]

    def submit(self) -> list[Effect]:
        preview = self.tab(1)
        return [reply(self.whereabouts()) if self.context.typed else preview]

    def _send(self) -> list[Effect]:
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
