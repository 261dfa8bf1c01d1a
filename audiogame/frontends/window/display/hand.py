"""Your hand, in one row. The cards never shrink: they overlap, and then only some are shown."""

from collections.abc import Sequence
from typing import Any

from audiogame.frontends.artwork.shapes import LEFT, PLUS, RIGHT, TICK, UP
from audiogame.frontends.by_sight import new_cards
from audiogame.frontends.window.display.boxes import Box, in_middle, padded, row, stack, widened
from audiogame.frontends.window.display.faces import TALLNESS, face
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate, icon
from audiogame.frontends.window.display.text import SMALLEST, line
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _
from audiogame.ui.controls import CardControl

UNCOVERED = 0.5
"""The least share of its width that an overlapped card keeps in sight."""


def hand(
    cards: Sequence[CardControl], narrator: Narrator[Any], look: Look, width: int, focus: str
) -> Box:
    """Lay out the player's hand. The focused card is whole, with room for its ring.

    If the row cannot hold them all, it has those around the focus, and an arrow for any more.
    """
    size, clear = look.card, look.gap + 1
    tall = round(size * TALLNESS) + _lift(look)
    # The focused card and the last are whole, and each of the others takes a step.
    spare = width - 2 * size - 2 * clear
    step = min(size + look.gap // 2, spare // max(1, len(cards) - 2))
    before = after = Box(0, 0)
    if step < UNCOVERED * size:
        step, side = round(UNCOVERED * size), size // 4
        count = max(1, 2 + (spare - 2 * side) // step)
        place = next((n for n, card in enumerate(cards) if card.id == focus), 0)
        first = max(0, min(place - count // 2, len(cards) - count))
        before = icon(LEFT, side, look.colours.ink) if first else Box(side, side)
        more = first + count < len(cards)
        after = icon(RIGHT, side, look.colours.ink) if more else Box(side, side)
        cards = cards[first : first + count]
    new = new_cards(narrator)
    boxes = []
    for card in cards:
        picture = face(card.card, narrator.badge(card.card), look, size, min(size, step))
        if card.id == focus or card is cards[-1]:
            picture = picture._replace(width=size)
        box = _signed(card, picture, card.card in new, look)
        if card.id == focus:
            boxes.append(padded(box, clear, 0))
        else:
            boxes.append(box if card is cards[-1] else widened(box, step, 0))
    return in_middle(row((before, row(boxes), after), centred=True), width, tall)


def chosen(cards: Sequence[CardControl], count: int, look: Look) -> Box:
    """The cards that are marked to go face down, with an empty place for each still wanted."""
    width = look.card * 3 // 4
    faces = [face(each.card, None, look, width) for each in cards if each.marked]
    place = Box(width, round(width * TALLNESS), Plate(None, look.colours.inlay, 2, width // 10))
    return row((*faces, *(place for _n in range(count - len(faces)))), look.gap)


def _lift(look: Look) -> int:
    """How far a card is raised, which is also the height of its sign."""
    return max(20, look.card // 5)


def _signed(card: CardControl, picture: Box, new: bool, look: Look) -> Box:
    """A card's picture, with its sign for marked, playable or new.

    A marked or playable card is raised, and has a sign in the space that it leaves.
    """
    colours, width, height = look.colours, picture.width, _lift(look) - 2
    raised, side = card.marked or card.playable, height * 2 // 3
    signs = [icon(TICK if card.marked else UP, side, colours.ground)] if raised else []
    if new:
        word = line(_("New"), max(SMALLEST, height * 3 // 4), colours.ground)
        fits = word.width + (2 if raised else 1) * side <= width
        signs.append(word if fits else icon(PLUS, side, colours.ground))
    if not signs:
        return stack((Box(width, height), picture._replace(control=card.id)), 2)
    content = row(signs, centred=True)
    wide = min(width, content.width + height)
    sign = widened(in_middle(content, wide, height, Plate(colours.ink, radius=height)), width)
    return stack((picture, sign) if raised else (sign, picture), 2)._replace(control=card.id)
