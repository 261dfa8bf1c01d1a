"""Reporting a bug. A report may be posted in public, so it has no name that the player set."""

import dataclasses
import json
import platform
import traceback
from collections.abc import Callable, Collection, Iterator
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from audiogame import __version__
from audiogame.history import account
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
from audiogame.narration.words import _, in_context, phrase_in
from audiogame.storage.files import Home
from audiogame.storage.games_file import UnusableError
from audiogame.storage.settings import Settings
from audiogame.table.client import Table
from audiogame.ui import copying
from audiogame.ui.archive import Archive
from audiogame.ui.controls import Control, Reader
from audiogame.ui.editor import Editor
from audiogame.ui.help import tracker
from audiogame.ui.listener import Listener
from audiogame.ui.menu import Menu, button, reader
from audiogame.ui.screen import Effect

HANDS_AT_ONCE = 2
"""How many hands are added to the report at a time. Each is played through before it is told."""


def _nameless(settings: Settings) -> Settings:
    return dataclasses.replace(settings, name="", bot_names=BOT_NAMES, relay="")


def facts(listener: Listener, error: Exception | None, secrets: Collection[str]) -> list[Section]:
    """The sections of a bug report on the error, the system and the settings, with names hidden."""
    settings = dataclasses.asdict(_nameless(listener.settings)).items()
    sections = [
        section(
            _("System"),
            f"audiogame {__version__}",
            f"Python {platform.python_version()}, {platform.platform()}",
            listener.front_end.description(),
            _("Voice: {voice}.", voice=listener.devices.voice or _("none")),
        ),
        section(
            _("Settings"),
            *(f"{name}: {json.dumps(value, ensure_ascii=False)}" for name, value in settings),
        ),
    ]
    if error:
        sections.insert(0, section(_("Error"), *_trace(error, secrets)))
    return sections


def game_log(listener: Listener, table: Table, secrets: Collection[str]) -> Iterator[list[Section]]:
    """The whole game, a hand at a time. It is told afresh, so it has no one's name, and no chat."""
    style = _nameless(listener.settings).style(table.setup.game)
    # The table may be the very thing that is broken, and the report must still open.
    try:
        try:
            yield from account.whole_game(table, style)
        except UnusableError as error:
            yield [section(_("Earlier hands"), copying.unreadable(error).speech)]
            yield account.hand_on_the_table(table, style)
    except Exception as fault:
        yield [section(_("No account of the game"), *_trace(fault, secrets))]


def _secrets(
    settings: Settings, home: Home, table: Table | None, friends: Collection[str]
) -> list[str]:
    """The folders, which would name the user, everyone's names, and the key to every deal."""
    names = {settings.name, *settings.bot_names, *friends} - set(BOT_NAMES)
    folders = home.data, home.config, Path.home()
    return [*map(str, folders), *names, table.setup.key if table else ""]


def _trace(error: Exception, secrets: Collection[str]) -> list[str]:
    message = " ".join(str(error).split())
    for secret in secrets:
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
    """The screen for reporting a bug: a summary field, a preview and a button to send it."""

    editor: Editor

    def __init__(
        self,
        listener: Listener,
        archive: Archive,
        table: Table | None,
        friends: Collection[str],
        error: Exception | None = None,
        findings: Section | None = None,
    ) -> None:
        """With `findings`, it is the report of a check, and takes their heading for its title."""
        super().__init__(listener)
        self.entitle(lambda: findings.heading if findings else _("Report a bug"))
        self.editor = Editor(phrase_in("of a bug", "Summary"), SUMMARY_LIMIT, listener.desktop)
        self._archive, secrets = archive, _secrets(listener.settings, archive.home, table, friends)
        self._facts = facts(listener, error, secrets)
        if findings:
            self._facts.insert(0, findings)
        self._to_come = game_log(listener, table, secrets) if table else None
        self._preview = self._new_preview()
        self._add_hands(HANDS_AT_ONCE)
        self._tracker = tracker.tracker()
        self._browsing: tuple[Callable[[], bool], str] | None = None
        """Whether the browser has failed, and the report that it was given."""

    def sections(self) -> list[Section]:
        """The whole bug report, with the summary and every hand of the game."""
        self._add_hands(None)
        return [section(in_context("of a bug", "Summary"), self._summary), *self._facts]

    def entries(self) -> list[Control]:
        """The text field, a preview of the report, and the button that sends it on."""
        field = self.editor.control()
        if self.focus not in ("", field.id):
            self._add_hands(None)
        action = _("Copy, and open the tracker") if self._tracker else _("Copy and save")
        heading, _summary, *rest = self._preview.lines
        lines = [heading, say(self._summary), *rest]
        return [
            field,
            replace(self._preview, lines=lines, cursor=self.cursor),
            button("send", action, self._send),
        ]

    def submit(self) -> list[Effect]:
        """Move on from the summary field to the preview."""
        preview = self.tab(1)
        return [preview if self.listener.front_end.has_focus else reply(self.whereabouts())]

    @property
    def _summary(self) -> str:
        return self.editor.text.strip() or _("None given.")

    def _add_hands(self, most: int | None) -> None:
        """Take more of the game into the report. A long one comes in while the summary is typed."""
        if self._to_come is None:
            return
        hands = list(islice(self._to_come, most))
        self._facts += [part for hand in hands for part in hand]
        if most is None or len(hands) < most:
            self._to_come, self._preview = None, self._new_preview()

    def _new_preview(self) -> Reader:
        sections = [section(in_context("of a bug", "Summary"), self._summary), *self._facts]
        return reader(_("Preview of what will be copied"), sections, 0)

    def _send(self) -> list[Effect]:
        text = as_text(self.sections())
        return [reply(copying.copy(self.listener, text), self._offer(text))]

    def tick(self, attended: bool) -> list[Message]:
        """Add a few more hands to the report, and save it if the browser failed to open."""
        self._add_hands(HANDS_AT_ONCE)
        if not (self._browsing and self._browsing[0]()):
            return []
        (_failed, text), self._browsing = self._browsing, None
        return [news(self._saved(_("The browser would not open."), text))]

    def _offer(self, text: str) -> Line:
        if not self._tracker:
            return self._saved(_("There is no tracker to open."), text)
        url = tracker.new_issue(self._tracker, self.editor.text, text)
        self._browsing = self.listener.desktop.browse(url), text
        return say(_("Opening the report in your browser. Nothing is posted until you submit it."))

    def _saved(self, why: str, text: str) -> Line:
        archive = self._archive
        saved = archive.jobs.start(copying.saving(archive.home, "bug-report-{}.txt", [text]))
        advice = _(
            "Please send the report to whoever gave you the game, or post it where you got it."
        )
        return join(say(why), say(advice), saved)
