"""Readers. Only the lines that show are measured, so length costs nothing."""

from typing import NamedTuple

from audiogame.frontends.window.display.boxes import Box, apart, padded, stack
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.widgets import heading, panel
from audiogame.narration.words import _
from audiogame.ui.controls import Reader


class Focus(NamedTuple):
    id: str
    first_line: int | None = None
    """Where the wheel has taken the focused reader. None follows its cursor."""


def reader(
    control: Reader, look: Look, width: int, height: int, focus: Focus, fill: bool = False
) -> Box:
    """As many whole lines as fit in `height`, and always one."""
    focused, count = control.id == focus.id, len(control.lines)
    cursor = min(control.cursor, count - 1) if focused else -1
    inner = width - 2 * look.pad
    room = height - 2 * look.pad - _title(control, look, inner, range(count, count)).height

    def line(index: int) -> Box:
        return _line(control, index, look, inner, index == cursor)

    first = focus.first_line if focused else 0
    start = stop = max(0, min(count - 1, cursor if first is None else first))
    # A little of what came before the cursor, then what follows, then more of what came before.
    lead = room * 2 // 3 if first is None else room
    if count:
        room, stop = room - line(start).height, stop + 1
    while start and room - line(start - 1).height >= lead:
        room, start = room - line(start - 1).height, start - 1
    while stop < count and room >= line(stop).height:
        room, stop = room - line(stop).height, stop + 1
    while start and stop == count and room >= line(start - 1).height:
        room, start = room - line(start - 1).height, start - 1
    shown = range(start, stop)
    content = stack((_title(control, look, inner, shown), *map(line, shown)))
    box = panel(content, look, width, height if fill or len(shown) < count else 0)
    return box._replace(control=control.id, lines=shown)


def _title(control: Reader, look: Look, width: int, shown: range) -> Box:
    count = len(control.lines)
    place = _("{first} to {last} of {count}", first=shown.start + 1, last=shown.stop, count=count)
    inner = width - 2 * look.gap
    label, part = (heading(words, look, inner) for words in (control.label, place))
    title = apart(label, part, inner, look.gap) if len(shown) < count else label
    return padded(title, look.gap, 2)


def _line(control: Reader, index: int, look: Look, width: int, current: bool) -> Box:
    colours, size, ink = look.colours, look.em, look.colours.ink
    if index in control.headings:
        size, ink = round(size * 1.25), colours.accent
    margin = look.gap // 2
    words = text(
        control.lines[index].speech or " ",
        size,
        colours.on_accent if current else ink,
        width - 2 * look.gap,
        look.tallest - 2 * margin,
    )
    plate = Plate(colours.accent, radius=6) if current else None
    return padded(words, look.gap, margin, plate, width)._replace(cursor=current)
