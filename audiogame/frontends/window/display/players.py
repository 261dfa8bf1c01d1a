"""The players table, as a table. Its rows are the lines of the reader, in the same order."""

from collections.abc import Sequence
from typing import Any

from audiogame.frontends.window.display.boxes import Box, flow, padded, row, stack, widened
from audiogame.frontends.window.display.fonts import width_of
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import text
from audiogame.frontends.window.display.tricks import shown_name
from audiogame.frontends.window.display.widgets import panel
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, commas
from audiogame.ui.controls import Reader

NAME_EMS = 6


def players(control: Reader, narrator: Narrator[Any], look: Look, width: int, focused: bool) -> Box:
    colours, entries = look.colours, narrator.players()
    inner = width - 2 * look.pad - 2 * look.gap
    titles = (_("Tricks"), _("Points"), _("Score"))
    column = min(inner // 3, max(width_of(title, look.small) for title in titles) + look.pad)
    # Where there is no room for a column of names, each goes above its figures.
    beside = inner - 3 * column >= NAME_EMS * look.em
    name_width = inner - 3 * column if beside else inner

    def line(name: str, note: str, cells: Sequence[object], size: int, ink: str) -> Box:
        height = look.tallest // 3
        words = [text(name, size, ink, name_width, height)]
        if note:
            quiet = colours.quiet if ink == colours.ink else ink
            words.append(text(note, min(size, look.small), quiet, name_width, height // 2))
        who = widened(flow(words, name_width, look.gap, centred=beside), name_width, 0)
        figures = row(
            widened(text(str(n), size, ink, column - 4, height), column, 1) for n in cells
        )
        parts = (who, figures) if beside else (who, widened(figures, inner, 1))
        return padded(row(parts, centred=True) if beside else stack(parts), look.gap, 3)

    rows: list[tuple[str, str, Sequence[object]]] = [
        (shown_name(narrator, seat), commas(entry.roles), (entry.tricks, entry.points, entry.score))
        for seat, entry in zip(narrator.seats, entries, strict=True)
    ]
    sums = (sum(entry.tricks for entry in entries), sum(entry.points for entry in entries), "")
    rows.append((narrator.total().speech.removesuffix("."), "", sums))
    boxes = [line(_("Player"), "", titles, look.small, colours.quiet)]
    for index, cells in enumerate(rows):
        current = focused and index == control.cursor
        box = line(*cells, look.em, colours.on_accent if current else colours.ink)
        strong = index in (0, len(entries))
        rule = Plate(colours.edge if strong else colours.rule, radius=0)
        boxes.append(Box(box.width, 2 if strong else 1, rule))
        boxes.append(box._replace(art=Plate(colours.accent), cursor=True) if current else box)
    return panel(stack(boxes), look, width)._replace(control=control.id)
