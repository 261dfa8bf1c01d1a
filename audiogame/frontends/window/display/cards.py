"""The cards on the table: this trick, the last one, and your hand."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from audiogame.engine.tricks import Seat, Trick
from audiogame.frontends.window.display.boxes import Box, flow, padded, row, stack, widened
from audiogame.frontends.window.display.faces import TALLNESS, face
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import TICK, UP, Plate, icon
from audiogame.frontends.window.display.text import text, width_of
from audiogame.frontends.window.display.widgets import heading
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, capital, points
from audiogame.ui.controls import CardControl


def shown_name(narrator: Narrator[Any], seat: Seat) -> str:
    own = narrator.style.own_name
    return own if own and narrator.is_you(seat) else capital(narrator.name(seat))


def tricks(narrator: Narrator[Any], look: Look, width: int) -> Box:
    view, board = narrator.view, narrator.view.board
    largest = int(min(look.em * 4.4, look.tallest * 0.6 / TALLNESS))
    # Both fit side by side if the cards can give up a little of their size for it.
    beside_last = ((width - 3 * look.pad) // board.seats - 2 * look.gap) * 3 // 5
    alone = max(width // board.seats - look.gap, 2 * look.em)
    large = min(largest, beside_last if beside_last >= largest * 0.75 else alone)
    small = large * 2 // 3
    parts = []
    if not (view.ended and board.taken):
        title = _("This trick") if view.playing else _("At the table")
        if board.trick.plays:
            title = _("This trick: {points}", points=points(board.trick.points))
        parts.append(_trick(narrator, board.trick, title, _("Winning"), look, width, large))
    if board.taken:
        last = board.taken[-1]
        title = _("Last trick: {points}", points=points(last.points))
        parts.append(
            _trick(narrator, last, title, _("Won"), look, width, small if parts else large)
        )
    beside = row(parts, 3 * look.pad)
    return widened(beside if beside.width <= width else stack(parts, look.pad, True), width)


def _trick(
    narrator: Narrator[Any], trick: Trick, title: str, best: str, look: Look, width: int, size: int
) -> Box:
    """Every seat has a place, in order of play."""
    view, colours = narrator.view, look.colours
    if trick.plays:
        leader = trick.plays[0].seat
    else:
        leader = view.turn.seat if view.turn and view.board.taken else narrator.opener()
    played, places = dict(trick.plays), []
    for seat in view.board.round_from(leader):
        if seat in played:
            card = face(played[seat], narrator.badge(played[seat]), look, size)
        else:
            card = Box(size, round(size * TALLNESS), Plate(None, colours.edge, 2, size // 10))
        tag = Box(0, _tag(best, look, width, False).height)
        if trick.plays and trick.winning.seat == seat:
            tag = _tag(best, look, width, True)
        elif trick is view.board.trick and view.turn and view.turn.seat == seat:
            tag = _tag(_("Next"), look, width, False)
        name = shown_name(narrator, seat)
        room = min(width, max(size, min(width_of(name, look.small), 8 * look.em)))
        label = text(name, look.small, colours.ink, room, centred=True)
        places.append(stack((card, label, tag), 3, centred=True))
    return stack((heading(title, look, width), _rows(places, look, width)), look.gap, centred=True)


def _rows(places: list[Box], look: Look, width: int) -> Box:
    single = row(places, look.gap)
    if single.width <= width:
        return single
    widest = max(place.width for place in places)
    halves = (len(places) + 1) // 2 * (widest + look.gap)
    return flow([widened(place, widest) for place in places], min(width, halves), look.gap)


def _tag(words: str, look: Look, width: int, filled: bool) -> Box:
    colours = look.colours
    ink = colours.ground if filled else colours.ink
    plate = Plate(colours.ink) if filled else Plate(None, colours.edge)
    return padded(text(words, look.small, ink, width - 12), 6, 1, plate)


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
    marking = bool(view.prompt and view.prompt.face_down) or narrator.teaching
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
