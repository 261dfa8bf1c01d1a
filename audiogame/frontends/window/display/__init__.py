"""What the window shows. Nothing that is heard depends on it."""

from collections.abc import Iterable

import pygame

from audiogame.frontends.window.display.boxes import Box, Placed, path_to, placed
from audiogame.frontends.window.display.guests import WAY_OUT
from audiogame.frontends.window.display.page import Layout, lay_out
from audiogame.frontends.window.display.pictures import pictures
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import line_height
from audiogame.frontends.window.display.widgets import DrawnFocus
from audiogame.narration.message import Kind, Message, Sound
from audiogame.ui.app import App
from audiogame.ui.controls import Control, Reader

BAR_WIDTH = 6


def only_answers(messages: Iterable[Message]) -> bool:
    """Whether these messages answer a question, and do not end in a turn or the focus."""
    return not any(
        each.kind is Kind.NEWS or each.focus or Sound.YOUR_TURN in (cue.sound for cue in each.cues)
        for each in messages
    )


class Display:
    """Draws the top screen in the window, and keeps track of scrolling and of what is where."""

    def __init__(self, scale: float = 1) -> None:
        self._scale = scale
        self.shown: list[Placed] = []
        """What the last `draw` put in the part that scrolls."""
        self.viewport = pygame.Rect()
        self._offset = 0
        self._step = 0
        self._first_line: int | None = None
        self._wheeled = False
        self._reading: tuple[Placed, int] | None = None
        self._screen: object = None
        self._following: object = None

    def draw(
        self, surface: pygame.Surface, app: App, caption: str, trouble: str, is_answer: bool = False
    ) -> None:
        """Paint the top screen, the caption and any notice of trouble, with the focus in view."""
        screen, size = app.screen, surface.get_size()
        pictures.fit(size)
        control, hiding = screen.focused, app.curtain
        if hiding and screen.may_show_cards:
            control = Control(id=WAY_OUT, label="")
        following = (screen, control, size, is_answer and caption, app.listener.settings.text_size)
        if following != self._following:
            self._following, self._wheeled, self._first_line = following, False, None
        if screen is not self._screen:
            self._screen, self._offset = screen, 0
        focus = DrawnFocus(control.id, self._first_line)
        page = lay_out(screen, size, focus, caption, trouble, self._scale, is_answer, hiding)
        self.viewport, self._step = page.viewport, 2 * line_height(page.look.em)
        path = path_to(control.id, page.body)
        focused = path[-1]
        if not self._wheeled:
            self._reveal(path, page.look.gap)
        self._offset = max(0, min(self._offset, page.body.height - self.viewport.height))
        focused.rect.y += self.viewport.y - self._offset
        self._reading = (focused, len(control.lines)) if isinstance(control, Reader) else None
        self._paint(surface, page, focused)

    def control_at(self, position: tuple[int, int]) -> str | None:
        """The id of the control that was last drawn at a position, if there is one."""
        if not self.viewport.collidepoint(position):
            return None
        hit = (box.control for rect, box in self.shown if rect.collidepoint(position))
        return next(filter(None, hit), None)

    def scroll(self, lines: int) -> None:
        """Scroll by the mouse wheel: towards the end, or back if `lines` is negative.

        A focused reader takes the wheel while it can.
        """
        self._wheeled = True
        distance = min(abs(lines) * self._step, self.viewport.height * 3 // 4)
        if self._reading:
            (rect, box), count = self._reading
            if lines > 0:
                more, hidden = 0 < box.lines.stop < count, rect.bottom - self.viewport.bottom
            else:
                more, hidden = box.lines.start > 0, self.viewport.top - rect.top
            if more and hidden > 0:
                distance = min(distance, hidden)
            elif more and self.viewport.colliderect(rect):
                # Never further than a paneful, or lines would pass unseen.
                most = len(box.lines)
                self._first_line = max(0, box.lines.start + max(-most, min(most, lines)))
                return
        self._offset += distance if lines > 0 else -distance

    def _reveal(self, path: list[Placed], margin: int) -> None:
        """Show the focus, with as much around it as fits, such as the rest of the hand."""
        (focus, box), room = path[-1], self.viewport.height
        if focus.bottom + margin <= room:
            self._offset = 0
        cursors = [each.rect for each in placed(box, *focus.topleft) if each.box.cursor]
        ringed = [rect.inflate(0, 2 * margin) for rect in (focus, *cursors)]
        wanted = [*(each.rect for each in path[:-1]), *ringed]
        for rect in wanted:
            lowest, highest = rect.bottom - room, rect.top
            if lowest <= highest or rect is wanted[-1]:
                self._offset = min(max(self._offset, lowest), highest)

    def _paint(self, surface: pygame.Surface, page: Layout, focus: Placed) -> None:
        look, viewport, (rect, box) = page.look, self.viewport, focus
        radius = box.art.radius if isinstance(box.art, Plate) else look.card // 10
        surface.fill(look.colours.ground)
        if page.cloth:
            page.cloth.paint(surface, viewport)
        surface.set_clip(viewport)
        self.shown = _painted(surface, page.body, viewport.y - self._offset)
        reach = look.ring + 2
        # The ring has a border of the ground's colour, so that it stands out on cloth and cards.
        for ink, out, thickness in (
            (look.colours.ground, reach + 2, reach + 2),
            (look.colours.accent, reach, look.ring),
        ):
            Plate(None, ink, thickness, radius + out).paint(surface, rect.inflate(2 * out, 2 * out))
        if page.body.height > viewport.height:
            share = viewport.height / page.body.height
            top, length = viewport.y + self._offset * share, max(12, viewport.height * share)
            thumb = pygame.Rect(viewport.right - BAR_WIDTH - 3, top, BAR_WIDTH, length)
            Plate(look.colours.edge).paint(surface, thumb)
        surface.set_clip(None)
        _painted(surface, page.above, 0)
        _painted(surface, page.below, viewport.bottom)


def _painted(surface: pygame.Surface, root: Box, y: int) -> list[Placed]:
    shown = list(placed(root, 0, y, surface.get_clip()))
    for rect, box in shown:
        if box.art:
            box.art.paint(surface, rect)
    return shown
