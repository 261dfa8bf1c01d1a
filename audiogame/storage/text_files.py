"""Text files as people really save them: any usual encoding, and any line end."""

import codecs
import io
import json
import locale
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from audiogame.storage.files import replacing

MEGABYTE = 1024 * 1024

_CODE_PAGES = ("cp1252", "cp1251")
_STRAY = "\ufeff\x1a"
"""Joining files leaves byte-order marks inside them, and DOS's end-of-file mark."""


def decode(data: bytes) -> str:
    """With plain line feeds."""
    return "".join(lines(io.BufferedReader(io.BytesIO(data), len(data) + 1), len(data) + 1))


def lines(file: io.BufferedReader, longest: int) -> Iterator[str]:
    """A line of more than `longest` characters comes in pieces, so that memory stays flat.

    The encoding is judged by as much as the file's buffer holds.
    """
    with io.TextIOWrapper(file, _encoding(file.peek()), "replace") as text:
        while line := text.readline(longest):
            yield line.strip(_STRAY)


def _encoding(head: bytes) -> str:
    encoding = json.detect_encoding(head)
    with suppress(UnicodeError):
        if encoding == "utf-8":
            codecs.getincrementaldecoder(encoding)().decode(head)
        return encoding
    if re.fullmatch(r"cp(?!1252)\d{3,4}", own := locale.getencoding()):
        return own  # What Notepad calls ANSI here. One short name is too little to overrule it.
    import chardet  # With its models it takes 150 ms, which a usual launch must not pay.

    # Shown a whole file, it goes by our English keys. Shown a lone accent, or offered every code
    # page, it misreads Western names. So it sees runs of other letters, and has two choices.
    runs = b" ".join(re.findall(rb"[\x80-\xff]{2,}", head))
    found = chardet.detect(runs, include_encodings=_CODE_PAGES, empty_input_encoding="cp1252")
    return found["encoding"] or "cp1252"


def replace_text(path: Path, text: str) -> None:
    """Write UTF-8 so that a crash leaves either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
