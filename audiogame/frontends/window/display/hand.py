"""Your hand. Cards never overlap: they wrap into even rows sooner than get too small."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from audiogame.frontends.window.display.boxes import Box, flow, padded, stack, widened
from audiogame.frontends.window.display.faces import TALLNESS, face
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import TICK, UP, Plate, icon
from audiogame.narration.narrator import Narrator
from audiogame.ui.controls import CardControl

NARROWEST_EMS = 2.8
WIDEST_EMS = 5.2


def hand(cards: Sequence[CardControl], narrator: Narrator[Any], look: Look, width: int) -> Box:
    view, gap = narrator.view, look.gap
    if not cards:
        return Box(0, 0)
    # Sized for the whole deal, so that the cards stay the same size as they are played.
    dealt = len(cards) + sum(play.seat == view.seat for play in view.board.plays)
    widest = int(min(look.em * WIDEST_EMS, look.tallest * 0.7 / TALLNESS))
    narrowest = min(int(look.em * NARROWEST_EMS), widest)
    rows = ceil(dealt / max(1, (width + gap) // (narrowest + gap)))
    across = ceil(dealt / rows)
    # Cards that have had to wrap stay small, so that more of the hand is in view at once.
    size = min(widest if rows == 1 else narrowest * 9 // 8, (width + gap) // across - gap)
    marking = bool(view.prompt and view.prompt.ask.face_down) or narrator.teaching
    places = [_place(card, narrator, look, size, marking) for card in cards]
    return widened(flow(places, across * (size + gap), gap, centred=True), width)


def _place(card: CardControl, narrator: Narrator[Any], look: Look, size: int, marking: bool) -> Box:
    """A marked or playable card is raised, and has a sign in the space that it leaves."""
    picture = face(card.card, narrator.badge(card.card), look, size)
    side = size // 4
    tick = widened(icon(TICK if card.marked else UP, side, look.colours.ground), size)
    mark = padded(tick, 0, 1, Plate(look.colours.ink))
    if card.marked or card.playable:
        return stack((picture, mark), 2)._replace(control=card.id)
    return stack((Box(size, mark.height if marking else 0), picture._replace(control=card.id)), 2)
