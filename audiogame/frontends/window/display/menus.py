"""Every screen but the table: a title over one column, as Up and Down go through it."""

from collections.abc import Sequence

from audiogame.frontends.window.display.boxes import Box, padded, stack, widened
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.readers import Focus, reader
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.widgets import heading, widget
from audiogame.ui.controls import Control, Reader

MENU_EMS = 34
READER_EMS = 46


def menu(title: str, controls: Sequence[Control], look: Look, width: int, focus: Focus) -> Box:
    readers = [control for control in controls if isinstance(control, Reader)]
    column = min(width, look.em * (READER_EMS if readers else MENU_EMS))
    top = text(title, round(look.em * 1.7), look.colours.ink, column, look.tallest // 2)
    top = padded(top, 0, look.gap // 2)
    entries = {
        control.id: widget(control, look, column, control.id == focus.id)
        for control in controls
        if not isinstance(control, Reader)
    }
    spare = look.tallest - sum(box.height + look.gap for box in (top, *entries.values()))
    for each in readers:
        height = max(spare // len(readers), look.tallest * 2 // 3)
        entries[each.id] = reader(each, look, column, height, focus)
    boxes, group = [top], ""
    for control in controls:
        if control.group != group:
            group = control.group
            boxes.append(heading(group, look, column))
        boxes.append(entries[control.id])
    return widened(stack(boxes, look.gap), width)
