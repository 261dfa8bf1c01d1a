"""What a bug report holds, and the address that offers it to the tracker."""

import json
import os
import platform
import traceback
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from urllib.parse import urlencode

from audiogame import __version__
from audiogame.narration.page import Section, section
from audiogame.narration.words import _
from audiogame.table.table import Table
from audiogame.ui.context import Context

URL_LIMIT = 6000
"""Browsers and trackers refuse much longer addresses."""


def facts(context: Context, table: Table | None, error: Exception | None) -> list[Section]:
    settings = asdict(context.settings).items()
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
            sections += table.account()
        except Exception as fault:
            sections.append(section(_("No account of the game"), *_trace(fault, context, table)))
    return sections


def _trace(error: Exception, context: Context, table: Table | None) -> list[str]:
    """Without a folder, which would name the user, or the key, which would deal every hand."""
    message = " ".join(str(error).split())
    secrets = [str(context.home.data), str(context.home.config), str(Path.home())]
    for secret in [*secrets, table.setup.key if table else ""]:
        if len(secret) > 1:
            for spelling in (secret, repr(secret)[1:-1]):
                message = message.replace(spelling, _("(hidden)"))
    frames = traceback.extract_tb(error.__traceback__)
    return [
        f"{type(error).__name__}: {message}",
        *(f"{Path(frame.filename).name}, {frame.lineno}, {frame.name}" for frame in frames),
    ]


def tracker() -> str:
    """Empty while the project has none."""
    address = os.environ.get("AUDIOGAME_ISSUES_URL", "").strip() or _packaged_tracker()
    return address if address.startswith(("https://", "http://")) else ""


def _packaged_tracker() -> str:
    from importlib import metadata  # Slow to import, and seldom needed.

    with suppress(metadata.PackageNotFoundError):
        for entry in metadata.metadata("audiogame").get_all("Project-URL") or ():
            name, _comma, address = entry.partition(",")
            if name.strip().lower() == "issues":
                return str(address).strip()
    return ""


def new_issue(address: str, title: str, body: str) -> str:
    page = address.rstrip("/").removesuffix("/new") + "/new"
    lines, note = body.splitlines(), ""
    del lines[URL_LIMIT // 10 :]
    while True:
        url = f"{page}?{urlencode({'title': title, 'body': _indented(lines) + note})}"
        if len(url) <= URL_LIMIT or not lines:
            return url
        del lines[len(lines) * 9 // 10 :]
        note = _("This is cut short. Please paste the whole report from the clipboard.")


def _indented(lines: list[str]) -> str:
    """Indented, so that the tracker shows a player's text as it is, and not as markup."""
    return "".join(f"    {line}\n" for line in lines) + "\n"
