"""Buttons, choices, toggles, text fields, and the panels that hold things."""

from functools import lru_cache

from audiogame.frontends.window.display.boxes import Box, apart, padded, row, stack
from audiogame.frontends.window.display.fonts import line_height, width_of
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import LEFT, RIGHT, TICK, Plate, icon
from audiogame.frontends.window.display.text import line, text, wrapped
from audiogame.narration.words import _
from audiogame.ui.controls import Button, Choice, Control, TextField, Toggle


def heading(words: str, look: Look, width: int) -> Box:
    return text(words, look.small, look.colours.quiet, width)


def panel(content: Box, look: Look, width: int, height: int = 0) -> Box:
    plate = Plate(look.colours.panel, look.colours.rule, radius=12)
    box = padded(content, look.pad, look.pad, plate, width)
    return box._replace(height=max(height, box.height))


@lru_cache(maxsize=128)
def widget(
    control: Control, look: Look, width: int, focused: bool, compact: bool = False, extra: int = 0
) -> Box:
    """It fills `width`, unless it is `compact`: then it takes what it needs, and `extra`."""
    if isinstance(control, TextField):
        return _field(control, look, width, focused)
    colours = look.colours
    why = control.unavailable if isinstance(control, Button | Choice) else ""
    plate, ink, quiet = Plate(colours.button, colours.edge), colours.ink, colours.quiet
    if focused:
        plate, ink, quiet = Plate(colours.accent), colours.on_accent, colours.on_accent
    elif why:
        plate, ink = Plate(colours.ground, colours.rule), quiet
    margin = look.gap - 3 if compact else look.gap + 1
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
    size = look.small if compact and control.group else look.em
    label = text(control.label, size, ink, inner, height - detail.height)
    if compact:
        needed = label.width + (look.pad + detail.width if detail.width else 0)
        inner = min(inner, needed + extra)
    content = apart(label, detail, inner, look.pad) if detail.width else label
    return padded(content, look.pad, margin, plate, inner + 2 * look.pad)._replace(
        control=control.id
    )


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
