"""The files that anyone may fetch: the page, its drawings and its sounds. None tells of a game."""

import gzip
import html
import json
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from pathlib import Path
from string import Template
from typing import Any

from audiogame.frontends.browser import drawings
from audiogame.games.game import Game, every_sound
from audiogame.narration.words import Catalogue, _, speaking
from audiogame.speech.cues import file_names, sounds_folder

PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
}
"""Windows can have the wrong type for a script in its registry, so `mimetypes` is not asked."""


class File:
    """One file to serve. It is read when it is first asked for."""

    def __init__(self, suffix: str, read: Callable[[], bytes]) -> None:
        self.type, self.is_text, self._read = _TYPES[suffix], suffix != ".wav", read

    def for_reader(self, accept_language: str) -> "File":
        """The file as it is for a browser that asks for these languages."""
        return self

    @cached_property
    def body(self) -> bytes:
        return self._read()

    @cached_property
    def packed(self) -> bytes:
        """The body, compressed with gzip."""
        return gzip.compress(self.body, 6)


class Index(File):
    """The page itself, in the language of whoever asks for it."""

    def __init__(self, language_for: Callable[[Sequence[str]], Catalogue]) -> None:
        super().__init__(".html", bytes)
        self._language_for, self._files = language_for, dict[Catalogue, File]()

    def for_reader(self, accept_language: str) -> File:
        language = self._language_for(re.findall(r"(?:^|,) *([\w-]+)", accept_language)[:20])
        return self._files.setdefault(language, File(".html", partial(_index, language)))


def page_files(
    games: Iterable[Game[Any]], language_for: Callable[[Sequence[str]], Catalogue]
) -> dict[str, File]:
    """Every file that is served, by its path. No request's path is ever looked for on disk.

    `language_for` chooses the page's first language, given its browser's.
    """
    sounds = (sounds_folder() / name for name in file_names(every_sound(games)))
    own = (path for path in PAGE.iterdir() if path.suffix in (".css", ".js"))
    return {
        "/": Index(language_for),
        "/icon.svg": File(".svg", lambda: drawings.icon().encode()),
        **{f"/{path.name}": File(path.suffix, path.read_bytes) for path in own},
        **{f"/sounds/{path.name}": File(path.suffix, path.read_bytes) for path in sounds},
    }


def page_words() -> dict[str, str]:
    """The page's few fixed words. They are sent ahead, as some are for a lost connection."""
    return {
        "connecting": _("Connecting to the game."),
        "lost": _("The connection is lost. Trying again."),
        "refused": _(
            "This link does not open a game. It may have been used or withdrawn, so get a new one."
        ),
        "elsewhere": _("The game is now open in another tab or browser."),
        "ended": _("The game has been closed."),
        "unseated": _("You have no seat at this table now. The host can give you a new link."),
        "code": _("A QR code, for a guest's phone to scan"),
        "too_much": _("This page sent more than the game accepts. Connecting again."),
        "no_script": _("The game needs JavaScript, which is turned off in this browser."),
        "play_here": _("Play here"),
        "speak": _("Speak aloud"),
        "no_voice": _("This browser has no voice of its own that works without the internet."),
        "tools": _("Tools"),
        "players": _("Players table"),
        "trick": _("This trick"),
        "hand": _("Your hand"),
        "latest": _("Last message"),
    }


def _index(language: Catalogue) -> bytes:
    with speaking(language):
        words, symbols = page_words(), drawings.symbols()
    texts = {**words, "words": json.dumps(words), "language": language.code}
    escaped = {name: html.escape(text) for name, text in texts.items()}
    page = Template((PAGE / "index.html").read_text("utf-8"))
    return page.substitute(escaped, drawings=symbols).encode()
