"""How a command prints its output, its warnings and its errors."""

import sys
from collections.abc import Iterable

from audiogame.narration.words import complaint, for_terminal
from audiogame.speech.voices.printer import write_line


def write(pieces: Iterable[str]) -> int:
    """Print text to standard output, made safe for a terminal, and return the exit code 0."""
    sys.stdout.writelines(map(for_terminal, pieces))
    sys.stdout.flush()
    return 0


def warn(line: str) -> None:
    """Print a one-line warning to standard error, unless it is empty."""
    if line:
        write_line(sys.stderr, complaint(line))


def fail(line: str) -> int:
    """Print a one-line error to standard error, and return the exit code 1."""
    warn(line)
    return 1
