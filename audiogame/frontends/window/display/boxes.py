"""A page is a tree of boxes: plain data, which can be measured and tested before it is painted."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

import pygame


class Art(Protocol):
    """Anything that can paint itself into a box's rectangle."""

    def paint(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        """Draw this on a surface, within a rectangle."""


class Box(NamedTuple):
    """A rectangle in the layout: its size, what it paints, and its children at their offsets."""

    width: int
    height: int
    art: Art | None = None
    children: tuple[tuple[int, int, "Box"], ...] = ()
    control: str = ""
    """The id of the control that this box is."""
    cursor: bool = False
    """The part of the focused control that matters most: a reader's line, or a caret."""
    lines: range = range(0)
    """Which lines of a reader it shows."""
    whole: bool = False
    """Whether a part of it would mislead, as a score would without its name."""


def placed(box: Box, x: int, y: int, within: pygame.Rect | None = None) -> Iterator["Placed"]:
    """Every box with its place, parents first, but for those that `within` leaves out."""
    waiting = [(x, y, box)]
    while waiting:
        x, y, box = waiting.pop()
        rect = pygame.Rect(x, y, box.width, box.height)
        if within is None or _shows(box, rect, within):
            yield Placed(rect, box)
            waiting += [(x + dx, y + dy, child) for dx, dy, child in reversed(box.children)]


def _shows(box: Box, rect: pygame.Rect, within: pygame.Rect) -> bool:
    """Whether a box is to be drawn in the visible area.

    A button or a line is never cut in two, unless it is so tall that the wheel might skip it.
    """
    single = not box.children or (box.control and not box.lines)
    if (single and rect.height <= within.height // 4) or (
        box.whole and rect.height <= within.height * 2 // 3
    ):
        return within.top <= rect.top and rect.bottom <= within.bottom
    return within.colliderect(rect)


class Placed(NamedTuple):
    """A box, with the rectangle at which it lies."""

    rect: pygame.Rect
    box: Box


def path_to(control: str, box: Box, x: int = 0, y: int = 0) -> list[Placed]:
    """The boxes that hold a control, outermost first, and then its own."""
    if box.control == control:
        return [Placed(pygame.Rect(x, y, box.width, box.height), box)]
    for dx, dy, child in box.children:
        if (child.children or child.control) and (path := path_to(control, child, x + dx, y + dy)):
            return [Placed(pygame.Rect(x, y, box.width, box.height), box), *path]
    return []


def stack(boxes: Iterable[Box], gap: int = 0, centred: bool = False) -> Box:
    """Lay boxes out from top to bottom, as one box. An empty box takes no gap."""
    boxes = [box for box in boxes if box.height]
    width = max((box.width for box in boxes), default=0)
    children, y = [], 0
    for box in boxes:
        children.append(((width - box.width) // 2 if centred else 0, y, box))
        y += box.height + gap
    return Box(width, max(0, y - gap), children=tuple(children))


def row(boxes: Iterable[Box], gap: int = 0, centred: bool = False) -> Box:
    """Lay boxes out from left to right, as one box. An empty box takes no gap."""
    boxes = [box for box in boxes if box.width]
    height = max((box.height for box in boxes), default=0)
    children, x = [], 0
    for box in boxes:
        children.append((x, (height - box.height) // 2 if centred else 0, box))
        x += box.width + gap
    return Box(max(0, x - gap), height, children=tuple(children))


def flow(boxes: Sequence[Box], width: int, gap: int, centred: bool = False) -> Box:
    """Lay boxes out from left to right, going on to a new row when one is full."""
    return stack((row(each, gap, centred) for each in in_rows(boxes, width, gap)), gap, centred)


def in_rows(boxes: Sequence[Box], width: int, gap: int) -> list[list[Box]]:
    """Split boxes, in order, into rows that each fit the width."""
    rows: list[list[Box]] = []
    for box in boxes:
        if not rows or sum(before.width + gap for before in rows[-1]) + box.width > width:
            rows.append([])
        rows[-1].append(box)
    return rows


def apart(left: Box, right: Box, width: int, gap: int) -> Box:
    """Put two boxes at the two ends of one row, or one above the other if they would meet."""
    if left.width + gap + right.width > width:
        return stack((left, right), gap // 2)
    return row((left, Box(width - left.width - right.width, 0), right), centred=True)


def widened(box: Box, width: int, share: float = 0.5) -> Box:
    """Put a box in a wider one, with `share` of the spare width on its left."""
    return Box(width, box.height, children=((int((width - box.width) * share), 0, box),))


def at(box: Box, x: float, y: float) -> tuple[int, int, Box]:
    """A box as the child of another, with its centre at a point."""
    return round(x - box.width / 2), round(y - box.height / 2), box


def in_middle(box: Box, width: int, height: int, art: Art | None = None) -> Box:
    """Centre a box in one of at least the given size, with `art` behind it."""
    width, height = max(width, box.width), max(height, box.height)
    return Box(width, height, art, (((width - box.width) // 2, (height - box.height) // 2, box),))


def padded(box: Box, x: int, y: int, art: Art | None = None, width: int = 0) -> Box:
    """Put margins of `x` and `y` round a box, with `art` behind. It is at least `width` wide."""
    return Box(max(width, box.width + 2 * x), box.height + 2 * y, art, ((x, y, box),))
