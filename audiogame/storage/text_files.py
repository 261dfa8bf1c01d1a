"""Text files as people really save them: any usual encoding, and any line end."""

import codecs
import io
import json
import locale
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from audiogame.storage.files import replacing

MEGABYTE = 1024 * 1024

_STRAY = "\ufeff\x1a"
"""Joining files leaves byte-order marks inside them, and DOS's end-of-file mark."""


def decode(data: bytes) -> str:
    """With plain line feeds. Raises `UnicodeError` for UTF-16 or UTF-32 that is broken."""
    return "".join(lines(io.BufferedReader(io.BytesIO(data)), len(data) + 1))


def lines(file: io.BufferedReader, longest: int) -> Iterator[str]:
    """A line of more than `longest` characters comes in pieces, so that memory stays flat."""
    # It goes by a byte-order mark, or else by where the zeros of a first ASCII character fall.
    encoding = json.detect_encoding(file.peek(4)[:4])
    is_narrow = encoding.startswith("utf-8")
    with io.TextIOWrapper(file, encoding, "surrogateescape" if is_narrow else "strict") as text:
        while line := text.readline(longest):
            yield (_unescaped(line) if is_narrow else line).strip(_STRAY)


def _unescaped(line: str) -> str:
    """What is not UTF-8 is what Notepad calls ANSI: this machine's code page, or the Western."""
    data = line.encode(errors="surrogateescape")
    for encoding in ("utf-8", locale.getencoding(), "cp1252"):
        with suppress(UnicodeError, LookupError):
            return codecs.decode(data, encoding)
    return data.decode("latin-1")


def replace_text(path: Path, text: str) -> None:
    """Write UTF-8 so that a crash leaves either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
