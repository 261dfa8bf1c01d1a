"""Replay: a file of hands in JSON Lines, read, checked and told one line at a time."""

import json
from collections.abc import Callable, Iterator
from io import BufferedReader, FileIO, TextIOWrapper
from pathlib import Path

from audiogame.games.records import HandRecord, RecordError, tidied
from audiogame.games.replay import game_of
from audiogame.history.account import Games, StyleOf, told
from audiogame.narration.words import _, ngettext
from audiogame.storage import loose_json
from audiogame.storage.text_files import MEGABYTE, encoding_of, is_unicode
from audiogame.tools.record_fields import check_fields

_STRAY = "\ufeff\x1a"
"""The stray characters that joining files leaves: byte-order and DOS end-of-file marks."""


def replay_file(
    path: Path, games: Games, style_of: StyleOf, warn: Callable[[str], object] = str
) -> Iterator[str]:
    """Check each hand of a file and yield its written account, and then the verdict.

    It stops at the first fault, with a `RecordError` that names the file, line and cause. `warn`
    hears of a doubtful encoding.
    """
    number = 0
    for number, (line, record) in enumerate(read_records(path, warn), 1):
        try:
            check_fields(game_of(record, games), record)
            yield told(tidied(record, depth=1), number, games, style_of)
        except RecordError as error:
            raise at_line(path, line, str(error)) from error
    if not number:
        raise in_file(path, _("there are no hands in it"))
    verdict = ngettext(
        "Checked {count} hand. It follows the rules.",
        "Checked {count} hands. They all follow the rules.",
        number,
    )
    yield verdict + "\n"


def read_records(
    path: Path, warn: Callable[[str], object] = str
) -> Iterator[tuple[int, HandRecord]]:
    """Yield each record of a JSON Lines file, with its line number.

    A `RecordError` names the file, the line and the cause.
    """
    try:
        for number, line in enumerate(_lines(path, warn), 1):
            try:
                record = _record(line)
            except RecordError as error:
                raise at_line(path, number, str(error)) from error
            if record is not None:
                yield number, record
    except OSError as error:
        raise in_file(path, _why_unreadable(path, error)) from error


def _lines(path: Path, warn: Callable[[str], object]) -> Iterator[str]:
    """A file's lines. One that is over the limit comes in pieces, so that memory stays flat."""
    with BufferedReader(FileIO(path), MEGABYTE) as file:
        encoding = encoding_of(head := file.peek())
        is_guess, warned = not is_unicode(head, encoding), False
        with TextIOWrapper(file, encoding, "replace") as text:
            while line := text.readline(MEGABYTE + 2):
                if not warned and (is_guess or "\N{REPLACEMENT CHARACTER}" in line):
                    warned = True
                    warn(
                        _(
                            "{file} is not all Unicode, so a name may be misread. Open it in "
                            "your editor, choose Save As, and pick the encoding UTF-8.",
                            file=path,
                        )
                    )
                yield line.strip(_STRAY)


def in_file(path: Path, cause: str) -> RecordError:
    """A `RecordError` that names a file and what is wrong with it."""
    return RecordError(_("{file}: {cause}", file=path, cause=cause))


def at_line(path: Path, number: int, cause: str) -> RecordError:
    """A `RecordError` that names a file, a line and what is wrong there."""
    return RecordError(_("{file}, line {n}: {cause}", file=path, n=number, cause=cause))


def _record(line: str) -> HandRecord | None:
    if len(line.removesuffix("\n").encode(errors="replace")) > MEGABYTE:
        raise RecordError(_("the line is over the limit of 1 megabyte"))
    line = line.strip().removesuffix(",")
    if not line or line.startswith(("#", "//", "```")):
        return None
    if line.startswith("[") and line[1:].lstrip()[:1] in ("", "{"):
        raise RecordError(_("this is a JSON list: put each hand on a line of its own instead"))
    try:
        value = json.loads(line)
    except RecursionError as error:
        raise RecordError(_("its brackets are nested too deeply")) from error
    except ValueError:
        value = _as_typed(line)
    if not isinstance(value, dict):
        raise RecordError(_("this is not a hand: each line must be one JSON object"))
    return value


def _as_typed(line: str) -> object:
    try:
        return loose_json.parse(line).value
    except loose_json.LooseJsonError as error:
        cause = _("this is not whole JSON: each hand must be one object, on one line")
        raise RecordError(cause) from error


def _why_unreadable(path: Path, error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return _("there is no such file")
    if path.is_dir():
        return _("this is a folder, not a file")
    return _("the file cannot be read: {reason}", reason=error.strerror)
