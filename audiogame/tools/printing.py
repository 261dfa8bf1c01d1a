"""How a command prints its output, its warnings and its errors."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from audiogame.narration.causes import reason
from audiogame.narration.words import _, complaint, for_terminal
from audiogame.speech.voices.printer import write_line


class OutputError(Exception):
    """Standard output cannot be written, as on a full disk. The message is for the player."""


def write(pieces: Iterable[str]) -> int:
    """Print text to standard output, made safe for a terminal, and return the exit code 0.

    Raises `OutputError` if it cannot be written.
    """
    for piece in pieces:
        with _printing():
            sys.stdout.write(for_terminal(piece))
    with _printing():
        sys.stdout.flush()
    return 0


@contextmanager
def _printing() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(
            _("the output cannot be written: {cause}", cause=reason(error))
        ) from error


def warn(line: str) -> None:
    """Print a one-line warning to standard error, unless it is empty."""
    if line:
        write_line(sys.stderr, complaint(line))


def fail(line: str) -> int:
    """Print a one-line error to standard error, and return the exit code 1."""
    warn(line)
    return 1
