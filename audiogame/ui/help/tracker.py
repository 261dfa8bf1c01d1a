"""Where bugs are reported. The game has no address of its own: it learns where it came from."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from audiogame.narration.words import _

URL_LIMIT = 3900
"""The most characters in the address of a new issue.

Signing in encodes the address again, and GitHub refuses one of about 8,000 characters.
"""
PACKAGE = Path(__file__).parents[2]
BUILT_IN = "tracker.txt"
"""The file with the tracker's address, which the build of a release puts in the package."""

_REPOSITORY = re.compile(
    r"(?:[\w+]+://)?(?:[^@/]+@)?(?:www\.)?github\.com(?::\d+)?[:/]([\w-]+/[\w.-]+?)(?:\.git)?(?:/.*)?"
)


def tracker() -> str:
    """The address of the issues page. Empty if it is not known."""
    address = os.environ.get("AUDIOGAME_ISSUES_URL", "").strip() or _read(PACKAGE / BUILT_IN)
    if not address and (found := _REPOSITORY.fullmatch(_cloned_from(PACKAGE.parent) or _source())):
        return f"https://github.com/{found[1]}/issues"  # Without a name or a token from the origin.
    return address if address.startswith(("https://", "http://")) else ""


def _cloned_from(folder: Path) -> str:
    config = _read(folder / ".git" / "config")
    found = re.search(r'\[remote "origin"\][^[]*?^\s*url\s*=\s*(\S+)', config, re.MULTILINE)
    return found[1] if found else ""


def _source() -> str:
    """Where pip took it from, which may be a clone on this machine."""
    from importlib import metadata  # Both are slow to import, and seldom needed.
    from urllib.request import url2pathname

    with suppress(metadata.PackageNotFoundError, ValueError, KeyError):
        url = json.loads(metadata.distribution("audiogame").read_text("direct_url.json") or "")[
            "url"
        ]
        is_local = url.startswith("file:")
        return _cloned_from(Path(url2pathname(urlsplit(url).path))) if is_local else str(url)
    return ""


def _read(path: Path) -> str:
    with suppress(OSError):
        return path.read_text("utf-8", "replace").strip()
    return ""


def new_issue(address: str, title: str, body: str) -> str:
    """The address of a new issue with its title and body filled in, the body cut to fit."""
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
    """The lines indented, so that the tracker shows a player's text as it is, not as markup."""
    return "".join(f"    {line}\n" for line in lines) + "\n"
