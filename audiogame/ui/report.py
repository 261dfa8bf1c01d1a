"""What a bug report holds. It may be posted in public, so it has no name that the player set."""

import json
import platform
import traceback
from dataclasses import asdict, replace
from pathlib import Path

from audiogame import __version__
from audiogame.narration.page import Section, section
from audiogame.narration.style import BOT_NAMES
from audiogame.narration.words import _
from audiogame.table.table import Table
from audiogame.ui.context import Context

HANDS = 2
"""The latest finished ones."""


def facts(context: Context, table: Table | None, error: Exception | None) -> list[Section]:
    nameless = replace(context.settings, name="", bot_names=BOT_NAMES)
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
            sections += table.account(HANDS, style=nameless.style(table.setup.game))
        except Exception as fault:
            sections.append(section(_("No account of the game"), *_trace(fault, context, table)))
    return sections


def _trace(error: Exception, context: Context, table: Table | None) -> list[str]:
    """Without a folder, which would name the user, or the key, which would deal every hand."""
    message = " ".join(str(error).split())
    secrets = [str(context.home.data), str(context.home.config), str(Path.home())]
    secrets += {context.settings.name, *context.settings.bot_names} - set(BOT_NAMES)
    for secret in [*secrets, table.setup.key if table else ""]:
        if len(secret) > 1:
            for spelling in (secret, repr(secret)[1:-1]):
                message = message.replace(spelling, _("(hidden)"))
    frames = traceback.extract_tb(error.__traceback__)
    return [
        f"{type(error).__name__}: {message}",
        *(f"{Path(frame.filename).name}, {frame.lineno}, {frame.name}" for frame in frames),
    ]
