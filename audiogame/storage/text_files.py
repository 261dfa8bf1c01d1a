"""Text files as people really save them: any usual encoding, and any line end."""

import codecs
import io
import json
import locale
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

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
    path = Path(os.path.realpath(path))  # A link to the file stays a link.
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(path)  # Renaming over it would succeed, against its owner's wish.
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("w", encoding="utf-8", errors="backslashreplace") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
