"""Longer text, for a reader or a file."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Section:
    heading: str
    lines: tuple[str, ...]


def section(heading: str, *lines: str) -> Section:
    return Section(heading, tuple(line for line in lines if line))


def as_text(sections: Iterable[Section]) -> str:
    return "\n".join("".join(f"{line}\n" for line in (s.heading, *s.lines)) for s in sections)
