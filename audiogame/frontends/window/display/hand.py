"""Your hand. It is always whole: cards that are too large to lie side by side overlap."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from audiogame.frontends.window.display.boxes import Box, in_middle, padded, row, stack
from audiogame.frontends.window.display.faces import TALLNESS, face
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import PLUS, TICK, UP, Plate, icon
from audiogame.frontends.window.display.text import SMALLEST, line_height
from audiogame.frontends.window.display.widgets import tag
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _
from audiogame.ui.controls import CardControl

NARROWEST_EMS = 3.4
"""The card width, in ems, below which the cards overlap instead of shrinking."""
WIDEST_EMS = 5.6
UNCOVERED = 0.66
"""The share of its width that a card in a fan keeps in sight."""


def hand(
    cards: Sequence[CardControl],
    narrator: Narrator[Any],
    look: Look,
    room: tuple[int, int],
    focus: str,
) -> Box:
    """Lay out the player's hand in up to three rows, with the largest cards that fit the room."""
    view, gap, (width, height) = narrator.view, look.gap, room
    # Sized for the whole deal, so that the cards stay the same size as they are played.
    dealt = max(1, len(cards) + sum(play.seat == view.seat for play in view.board.plays))
    sign = line_height(_sign_size(look, height)) + 2

    def measured(rows: int) -> tuple[int, int]:
        across = ceil(dealt / rows)
        tall = min((height + gap) // rows - gap, look.tallest) - sign
        apart = (width + gap) // across - gap
        fanned = (width - 3 * gap) / (2 + UNCOVERED * max(0, across - 2))
        wide = max(apart, min(fanned, look.em * NARROWEST_EMS))
        return int(min(wide, tall / TALLNESS, look.em * WIDEST_EMS)), across

    size, across = max(map(measured, (1, 2, 3)))
    if not cards:
        return Box(width, round(size * TALLNESS) + sign)
    fanned = across * (size + gap) - gap > width
    step = min(size, (width - 2 * size - 3 * gap) // max(1, across - 2))
    new = () if view.board.taken else narrator.new_cards()

    def place(card: CardControl, last: bool) -> Box:
        shown = size if last or card.id == focus else step
        picture = face(card.card, narrator.badge(card.card), look, size, shown if fanned else 0)
        box = _signed(card, picture, card.card in new, look, _sign_size(look, height))
        if fanned and card.id == focus:  # The ring needs the ground behind it, and not a card.
            return padded(box, gap + 2, 0, Plate(look.colours.ground, radius=1))
        return box

    rows = (cards[n : n + across] for n in range(0, len(cards), across))
    lines = (row((place(c, c is each[-1]) for c in each), 0 if fanned else gap) for each in rows)
    tall = ceil(dealt / across) * (round(size * TALLNESS) + sign + gap) - gap
    return in_middle(stack(lines, gap, centred=True), width, tall)


def _sign_size(look: Look, height: int) -> int:
    return max(SMALLEST, min(look.small, height // 10))


def _signed(card: CardControl, picture: Box, new: bool, look: Look, size: int) -> Box:
    """A card's picture, with its sign for marked, playable or new.

    A marked or playable card is raised, and has a sign in the space that it leaves.
    """
    colours, width, height = look.colours, picture.width, line_height(size)
    raised = card.marked or card.playable
    signs = [icon(TICK if card.marked else UP, height - 4, colours.ground)] if raised else []
    if new:
        word = tag(_("New"), size, 99 * size, colours.ground, colours.ink)
        fits = word.width + (height if raised else 0) <= width
        signs.append(word if fits else icon(PLUS, min(height - 4, width // 3), colours.ground))
    plate = Plate(colours.ink, radius=6) if signs else None
    sign = in_middle(row(signs, centred=True), width, height, plate)
    if signs:
        return stack((picture, sign) if raised else (sign, picture), 2)._replace(control=card.id)
    return stack((sign, picture._replace(control=card.id)), 2)
