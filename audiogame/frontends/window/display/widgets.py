"""Buttons, choices, toggles, text fields, and the panels that hold things."""

from functools import lru_cache
from typing import NamedTuple

from audiogame.frontends.artwork.shapes import LEFT, RIGHT, TICK, Shape
from audiogame.frontends.window.display.boxes import Box, apart, in_middle, padded, row, stack
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate, icon
from audiogame.frontends.window.display.text import (
    line,
    line_height,
    text,
    width_of,
    wrapped,
)
from audiogame.narration.words import _, capital
from audiogame.ui.controls import Button, Choice, Control, Reader, TextField, Toggle


class DrawnFocus(NamedTuple):
    """Which control is drawn as focused, and how far it is scrolled if it is a reader."""

    id: str
    first_line: int | None = None
    """Where the wheel has taken the focused reader. None follows its cursor."""


def reader(
    control: Reader,
    look: Look,
    width: int,
    height: int,
    focus: DrawnFocus,
    headline: bool = False,
) -> Box:
    """The panel for a reader, with as many whole lines as fit in `height`, and always one.

    With `headline`, its first line is large.
    """
    focused, count = control.id == focus.id, len(control.lines)
    cursor = min(control.cursor, count - 1) if focused else -1
    inner = width - 2 * look.pad
    title = _title(control, look, inner, range(count, count))
    room = height - 2 * look.pad - title.height

    def line(index: int) -> Box:
        scale = 1.5 if headline and not index else 1.25 if index in control.headings else 1
        return _line(
            control.lines[index].speech, scale, look, (inner, look.tallest), index == cursor
        )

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
    box = panel(content, look, width, height if len(shown) < count else 0)
    return box._replace(control=control.id, lines=shown)


def _title(control: Reader, look: Look, width: int, shown: range) -> Box:
    count = len(control.lines)
    place = _("{first} to {last} of {count}", first=shown.start + 1, last=shown.stop, count=count)
    inner = width - 2 * look.gap
    label, part = (heading(words, look, inner) for words in (control.label, place))
    title = apart(label, part, inner, look.gap) if len(shown) < count else label
    return padded(title, look.gap, 2)


def _line(words: str, scale: float, look: Look, room: tuple[int, int], current: bool) -> Box:
    colours, margin, (width, height) = look.colours, look.gap // 2, room
    ink = colours.on_accent if current else colours.accent if scale > 1 else colours.ink
    box = text(words or " ", round(look.em * scale), ink, width - 2 * look.gap, height - 2 * margin)
    plate = Plate(colours.accent, radius=6) if current else None
    return padded(box, look.gap, margin, plate, width)._replace(cursor=current)


def heading(words: str, look: Look, width: int) -> Box:
    """A box that shows a heading, in small and quiet text."""
    return text(words, look.small, look.colours.quiet, width)


def panel(content: Box, look: Look, width: int, height: int = 0) -> Box:
    """Put a box on a rounded, padded panel of at least the given size."""
    plate = Plate(look.colours.panel, look.colours.rule, radius=12)
    box = padded(content, look.pad, look.pad, plate, width)
    return box._replace(height=max(height, box.height))


@lru_cache(maxsize=128)
def widget(control: Control, look: Look, width: int, focused: bool) -> Box:
    """The box for a button, choice, toggle or text field. It fills `width`."""
    if isinstance(control, TextField):
        return _field(control, look, width, focused)
    colours = look.colours
    why = control.unavailable if isinstance(control, Button | Choice) else ""
    plate, ink, quiet = Plate(colours.button, colours.edge), colours.ink, colours.quiet
    if focused:
        plate, ink, quiet = Plate(colours.accent), colours.on_accent, colours.on_accent
    elif why:
        plate, ink = Plate(colours.ground, colours.rule), quiet
    margin = look.gap + 1
    inner, height = width - 2 * look.pad, look.tallest - 2 * margin - look.gap
    if why:
        detail = text(_("Unavailable: {why}", why=why), look.small, quiet, inner, height // 2)
    elif isinstance(control, Choice):
        detail = _value(control, look, ink, inner, height // 2)
    else:
        shortcut = control.shortcut if isinstance(control, Button) else ""
        detail = text(
            shortcut, look.small, quiet if focused else colours.accent, inner, height // 2
        )
    label = text(control.label, look.em, ink, inner, height - detail.height)
    content = apart(label, detail, inner, look.pad) if detail.width else label
    return padded(content, look.pad, margin, plate, inner + 2 * look.pad)._replace(
        control=control.id
    )


@lru_cache(maxsize=128)
def pill(control: Control, look: Look, width: int, plate: Plate, ink: str, sign: Shape = ()) -> Box:
    """The box for a large, round button at the table, which is as wide as it needs to be."""
    side, height = look.pad + 2, line_height(look.em) + max(2, 30 - look.em * 2 // 3)
    mark = icon(sign, look.em + 2, ink) if sign else Box(0, 0)
    inner = width - 2 * side - (mark.width + look.gap if sign else 0)
    why = control.unavailable if isinstance(control, Button) else ""
    label = text(control.label, look.em, ink, inner, look.tallest // 2, True)
    detail = text(capital(why), look.small, ink, inner, look.tallest // 3, True)
    content = padded(
        row((mark, stack((label, detail), 0, True)), look.gap, True), side, 4 if why else 0
    )
    box = in_middle(content, min(width, 3 * look.em), height, plate._replace(radius=height // 2))
    return box._replace(control=control.id)


def _value(choice: Choice, look: Look, ink: str, width: int, height: int) -> Box:
    side = look.em * 2 // 3
    value = text(choice.value, look.em, ink, width - 2 * (side + look.gap), height)
    if not isinstance(choice, Toggle):
        return row((icon(LEFT, side, ink), value, icon(RIGHT, side, ink)), look.gap, centred=True)
    tick = icon(TICK, side, ink) if choice.on else Box(side, side)
    square = padded(tick, side // 3, side // 3, Plate(None, ink, 2, 4))
    return row((value, square), look.gap, centred=True)


def _field(field: TextField, look: Look, width: int, focused: bool) -> Box:
    colours, thickness = look.colours, look.ring - 1
    inner = width - 2 * look.pad - thickness
    rows, start = [], 0
    for words in wrapped(field.text, look.em, inner) or ("",):
        box, end = line(words.rstrip(), look.em, colours.ink), start + len(words)
        children = [(0, 0, box)]
        left, right = sorted(
            min(inner, width_of(words[: max(0, place - start)], look.em))
            for place in (field.anchor, field.caret)
        )
        if focused and left < right:
            selected = Plate(colours.button, colours.accent, 2, 2)
            children.insert(0, (left, 0, Box(right - left, box.height, selected)))
        if focused and (start <= field.caret < end or field.caret == end == len(field.text)):
            caret = Box(thickness, box.height, Plate(colours.accent, radius=1), cursor=True)
            children.append((min(inner, width_of(words[: field.caret - start], look.em)), 0, caret))
        rows.append(Box(inner + thickness, line_height(look.em), children=tuple(children)))
        start = end
    well = padded(stack(rows), look.pad, look.gap, Plate(colours.panel, colours.edge, 2), width)
    label = text(field.label, look.em, colours.ink, width, look.tallest // 2)
    return stack((label, well._replace(control=field.id)), look.gap)
