"""A page to read, by line or by heading."""

from collections.abc import Sequence
from dataclasses import replace

from audiogame.narration.message import Line, say
from audiogame.narration.page import Section
from audiogame.ui.context import Context
from audiogame.ui.controls import Control, Reader
from audiogame.ui.menu import Menu


def reader(label: str, sections: Sequence[Section], cursor: int) -> Reader:
    lines: list[Line] = []
    headings = set()
    for part in sections:
        headings.add(len(lines))
        lines += [say(text) for text in (part.heading, *part.lines)]
    cursor = min(cursor, len(lines) - 1)
    return Reader(id="page", label=label, lines=lines, cursor=cursor, headings=frozenset(headings))


class Page(Menu):
    def __init__(self, context: Context, title: str, sections: Sequence[Section]) -> None:
        super().__init__(context)
        self.title = title
        self.show(sections)

    def show(self, sections: Sequence[Section]) -> None:
        self._reader, self.focus, self.cursor = reader(self.title, sections, 0), "", 0

    def buttons(self) -> list[Control]:
        return []

    def entries(self) -> list[Control]:
        return [replace(self._reader, cursor=self.cursor), *self.buttons()]
