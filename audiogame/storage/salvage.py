"""Reads rows straight from the pages of a damaged SQLite file.

SQLite stops at the first bad page, and one bad page can hide thousands of good ones below it.
Its own recovery tool is not in Python. The layout is that of "Database File Format" in its manual.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

PAGE = 4096
"""The game never sets another size, so a lost header does not matter."""
_TABLE_LEAF = 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}

Row = tuple[int | str | None, ...]
"""The values of one row of a table."""


def rows_in(path: Path) -> Iterator[tuple[int, Row]]:
    """Yield the row id and values of every row that can be read from a SQLite file's raw pages."""
    with path.open("rb") as file:
        free = _free_pages(file)
        for number in range(2, path.stat().st_size // PAGE + 2):
            page = _page(file, number)
            if page[0] != _TABLE_LEAF or number in free:
                continue
            for cell in range(min(_number(page, 3, 2), PAGE // 6)):
                with suppress(LookupError, ValueError):
                    yield _row(file, page, _number(page, 8 + 2 * cell, 2))


def _page(file: BinaryIO, number: int) -> bytes:
    """One page of the file, with zeros where the file ends early or cannot be read."""
    try:
        file.seek((number - 1) * PAGE)
        return file.read(PAGE).ljust(PAGE, b"\0")
    except OSError:
        return bytes(PAGE)


def _free_pages(file: BinaryIO) -> set[int]:
    """The numbers of the pages that are not in use, which may still hold deleted rows."""
    header, free = _page(file, 1), set[int]()
    trunk = _number(header, 32, 4) if header.startswith(b"SQLite") else 0
    while trunk and trunk not in free:
        page = _page(file, trunk)
        count = _number(page, 4, 4)
        leaves = range(count if count < PAGE // 4 else 0)
        free |= {trunk, *(_number(page, 8 + 4 * n, 4) for n in leaves)}
        trunk = _number(page, 0, 4)
    return free


def _row(file: BinaryIO, page: bytes, at: int) -> tuple[int, Row]:
    """The row id and values of the cell that starts at this offset in a page."""
    size, at = _varint(page, at)
    row_id, at = _varint(page, at)
    if size > 100 * PAGE:
        raise ValueError(size)
    here = size
    if size > PAGE - 35:  # The rest is on a chain of overflow pages.
        least = (PAGE - 12) * 32 // 255 - 23
        here = least + (size - least) % (PAGE - 4)
        here = here if here <= PAGE - 35 else least
    payload, following = page[at : at + here], _number(page, at + here, 4)
    while len(payload) < size:
        page = _page(file, following)
        payload, following = payload + page[4:], _number(page, 0, 4)
    return row_id, tuple(_values(payload[:size]))


def _values(payload: bytes) -> Iterator[int | str | None]:
    header_end, at = _varint(payload, 0)
    start = header_end
    while at < header_end:
        kind, at = _varint(payload, at)
        if kind in _CONSTANTS:
            yield _CONSTANTS[kind]
            continue
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind]
        data, start = payload[start : start + size], start + size
        if kind >= 12 and b"\0" in data:  # No text of the game's has one. A lost page has.
            raise ValueError(data)
        yield data.decode() if kind >= 12 else int.from_bytes(data, signed=True)
    if start != len(payload):
        raise ValueError(start)


def _number(data: bytes, at: int, size: int) -> int:
    return int.from_bytes(data[at : at + size])


def _varint(data: bytes, start: int) -> tuple[int, int]:
    """Decode one of SQLite's variable-length integers. Returns it, and the offset after it."""
    value = 0
    for at in range(start, start + 8):
        value = value << 7 | data[at] & 0x7F
        if data[at] < 0x80:
            return value, at + 1
    raise ValueError(value)
