"""The felt, with a seat for each player where their voice is, and the card that they played."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from audiogame.engine.tricks import Seat, Trick
from audiogame.engine.view import View
from audiogame.frontends.window.display.boxes import Box, apart, in_middle, row, stack, widened
from audiogame.frontends.window.display.faces import TALLNESS, face
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate
from audiogame.frontends.window.display.text import SMALLEST, line, line_height, text, width_of
from audiogame.frontends.window.display.widgets import heading, panel, tag
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, capital, commas, ngettext, points
from audiogame.speech.cues import is_far, pan

RAIL = 6
MARGIN = 6
"""The margin inside a seat's mat, in pixels."""
LABEL_EMS = 8.8
"""The width of the words beside a card, by the size of the smaller ones."""


def on_felt(content: Box, look: Look) -> Box:
    """Give a box a background of felt with a wooden rail, or with plain cards only an outline."""
    colours, radius = look.colours, min(36, content.height // 6)
    plate = Plate(colours.felt, colours.rail, min(RAIL, radius), radius)
    return content._replace(art=Plate(None, colours.edge, 2, radius) if look.plain else plate)


def shown_name(narrator: Narrator[Any], seat: Seat) -> str:
    """The name shown at a seat. The player's own has the name that they set, if any."""
    own = narrator.style.own_name
    return own if own and narrator.is_you(seat) else capital(narrator.name(seat))


def on_the_table(narrator: Narrator[Any]) -> Trick:
    """The trick to show on the felt.

    A finished trick lies there until the next is led, but never while you are asked to lead.
    """
    view: View = narrator.view
    board = view.board
    return (
        board.taken[-1] if board.taken and not (board.trick.plays or view.prompt) else board.trick
    )


def _title(trick: Trick) -> str:
    title = _("This trick") if trick.taker is None else _("Last trick")
    if trick.pack.values:
        title = _("{trick}: {points}", trick=title, points=points(trick.points))
    return title if trick.plays else ""


class SeatPlan(NamedTuple):
    """The measures of every seat. They depend only on the room, so that no seat ever moves."""

    rows: int
    card: int
    """The width of a card."""
    label: tuple[int, int]
    beside: bool
    """Whether the label is beside the card, and not under it."""
    size: int
    """The text size of a name."""

    @property
    def mat(self) -> tuple[int, int]:
        """The width and height of one seat's mat, which holds its card and its label."""
        (width, height), tall = self.label, round(self.card * TALLNESS)
        if self.beside:
            return self.card + width + 4 * MARGIN, max(tall, height) + 2 * MARGIN
        return width + 2 * MARGIN, tall + height + 2 * MARGIN


def _smaller(size: int) -> int:
    return max(SMALLEST, size * 4 // 5)


def _plan(count: int, look: Look, width: int, height: int) -> SeatPlan:
    """Plan the seats: in a ring if there is room, or else in a row, with the largest cards."""

    def beside(rows: int, across: int) -> SeatPlan:
        wide = (width + look.gap) // across - look.gap - 4 * MARGIN
        tall = (height + look.gap) // rows - look.gap - 2 * MARGIN
        card = int(min(tall / TALLNESS, wide * 0.48, look.em * 8))
        label = min(wide - card, int(look.small * LABEL_EMS)), round(card * TALLNESS)
        return SeatPlan(
            rows, card, label, True, min(look.em * 9 // 8, label[1] // 4, label[0] // 4)
        )

    wide = min((width + look.gap) // count - look.gap - 2 * MARGIN, int(look.em * LABEL_EMS))
    size = max(SMALLEST, min(look.em, wide // 4, height // 8))
    label = wide, line_height(size) + 2 * line_height(_smaller(size))
    card = int(min((height - label[1] - 2 * MARGIN) / TALLNESS, wide, look.em * 8))
    ring, stacked = beside(2, 3), SeatPlan(1, card, label, False, size)
    if ring.size >= look.em and ring.card >= 3.6 * look.em:
        return ring
    return max(beside(1, count), stacked, key=lambda plan: plan.card * plan.size)


def table(narrator: Narrator[Any], where: str, look: Look, width: int, height: int) -> Box:
    """Lay out the felt: the heading `where`, and each seat with its label and its card."""
    trick, colours, side = on_the_table(narrator), look.colours, RAIL + look.pad
    inner, size = width - 2 * side, max(SMALLEST, min(look.em, height // 13))
    title = _one_line(_title(trick), size, colours.ink, inner * 2 // 5)
    where_box = _one_line(where, size, colours.ink, inner - title.width - 3 * look.gap)
    top = in_middle(apart(where_box, title, inner - 2 * look.gap, 0), inner, line_height(size))
    room = height - 2 * (RAIL + MARGIN) - top.height - MARGIN
    plan = _plan(len(narrator.seats), look, inner, room)
    mats = [_seat(narrator, seat, trick, look, plan) for seat in narrator.seats]
    seats = (_ring if plan.rows > 1 else _in_a_row)(mats, inner, room, look.gap)
    return on_felt(
        in_middle(stack((top, seats, Box(0, MARGIN // 2)), MARGIN // 2), width, height), look
    )


def _left_to_right(count: int) -> list[int]:
    """The seats from left to right, each as how far round the table it is.

    Yours is in the middle, before the one across.
    """
    return sorted(range(count), key=lambda n: (pan(n / count), n))


def _in_a_row(mats: Sequence[Box], width: int, height: int, gap: int) -> Box:
    spare = (width - sum(mat.width for mat in mats)) // (len(mats) + 1)
    seats = row((mats[n] for n in _left_to_right(len(mats))), max(gap, spare))
    return in_middle(seats, width, height)


def _ring(mats: Sequence[Box], width: int, height: int, gap: int) -> Box:
    count, (wide, tall) = len(mats), mats[0][:2]
    reach = min((width - wide) // 2, wide + 6 * gap)
    drop = min((height - tall) // 2, tall // 2 + 2 * gap)
    far = [n for n in range(count) if is_far(n / count)]
    least = (wide + gap) // (1 if len(far) % 2 else 2)
    places = []
    for n, mat in enumerate(mats):
        side = pan(n / count) / pan(0.75)
        across = max(least, abs(side) * reach) * ((side > 0) - (side < 0))
        down = -drop if n in far else 0 if 4 * n in (count, 3 * count) else drop
        places.append((int((width - wide) // 2 + across), (height - tall) // 2 + down, mat))
    return Box(width, height, children=tuple(places))


def _seat(narrator: Narrator[Any], seat: Seat, trick: Trick, look: Look, plan: SeatPlan) -> Box:
    colours, view, played = look.colours, narrator.view, dict(trick.plays).get(seat)
    due = bool(view.turn and view.turn.seat == seat and trick.taker is None)
    size, tall = max(SMALLEST, min(look.small, plan.card // 5)), round(plan.card * TALLNESS)
    if played:
        card = face(played, narrator.badge(played), look, plan.card)
    else:
        word = _one_line(_("Next") if due else "", size, colours.accent, plan.card - 4)
        card = in_middle(word, plan.card, tall, Plate(None, colours.edge, 1, plan.card // 10))
    standing = ""
    if narrator.standing.winners:
        standing = _("Winner") if seat in narrator.standing.winners else ""
    elif trick.plays and trick.winning.seat == seat and not trick.winning.card.is_back:
        standing = _("Winning") if trick.taker is None else _("Won")
    label = _label(narrator, seat, standing, look, plan)
    if plan.beside:
        content = row((card, label), MARGIN + 4, centred=True)
    else:
        content = stack((card, label), centred=True)
    edge = colours.ink if standing else colours.edge if due else None
    return in_middle(content, *plan.mat, Plate(colours.mat, edge, 3 if standing else 1, 12))


def _label(narrator: Narrator[Any], seat: Seat, standing: str, look: Look, plan: SeatPlan) -> Box:
    """The name, and as many facts as there is room for."""
    colours, (width, height) = look.colours, plan.label
    size = _smaller(min(plan.size, height // 5) if plan.beside else plan.size)
    name = _one_line(shown_name(narrator, seat), plan.size, colours.ink, width)
    mark = Box(0, 0)
    if standing:
        # It follows the name if it can. Failing that, it takes the last line.
        after = width - name.width - MARGIN
        follows = width_of(standing, _smaller(size) if plan.beside else SMALLEST) + size <= after
        mark = tag(standing, size, after if follows else width, colours.ground, colours.ink)
        if follows:
            name, mark = row((name, mark), MARGIN, centred=True), Box(0, 0)
    lines, left = [name], height - name.height
    for n, fact in enumerate(_facts(narrator, seat, size, look, (width, left))):
        if fact.height <= left - (mark.height if n > 1 else 0):
            lines, left = [*lines, fact], left - fact.height
    if mark.height <= left:
        lines += [Box(0, left - mark.height), mark]
    label = widened(stack(lines, centred=not plan.beside), width, 0 if plan.beside else 0.5)
    return label._replace(height=max(height, label.height))


def _facts(
    narrator: Narrator[Any], seat: Seat, size: int, look: Look, room: tuple[int, int]
) -> list[Box]:
    """The lines under a seat's name, the most important first: score, roles, points, tricks."""
    colours, (width, height) = look.colours, room
    player = narrator.players()[narrator.seats.index(seat)]
    score = _("Score {n}", n=str(player.score).replace("-", "\N{MINUS SIGN}"))
    roles = capital(commas(player.roles)) if player.roles else ""
    left = min(height - line_height(size), 2 * line_height(_smaller(size)))
    wrapped = text(roles, size, colours.accent, width, left)
    tricks = ngettext("{count} trick", "{count} tricks", player.tricks)
    taken = [] if player.points is None else [points(player.points)]
    taken.append(tricks if player.tricks else _("no tricks"))
    return [
        *([] if player.score is None else [_one_line(score, size, colours.ink, width)]),
        wrapped if wrapped.height <= left else _one_line(roles, size, colours.accent, width),
        *(_one_line(each, size, colours.quiet, width) for each in taken),
    ]


def _one_line(words: str, size: int, ink: str, width: int) -> Box:
    """Text on one line, shrunk and then cut short to fit. The players table has it whole."""
    size = max(SMALLEST, min(size, size * width // max(1, width_of(words, size))))
    shown = words
    while words and width_of(shown, size) > width:
        words = words[:-1]
        shown = words and _("{start}…", start=words)
    return line(shown, size, ink) if shown else Box(0, 0)


def last_trick(narrator: Narrator[Any], look: Look, width: int) -> Box:
    """A small panel of the last trick's cards, in order of play, and who won it."""
    if not narrator.view.board.taken:
        return Box(0, 0)
    trick, inner, colours = narrator.view.board.taken[-1], width - 2 * look.pad, look.colours
    size = min(7 * look.em // 2, (inner + 4) // len(trick.plays) - 4)
    faces = row((face(card, narrator.badge(card), look, size) for card in trick.cards), 4)
    taker = _("Won by {name}", name=narrator.name(trick.winning.seat))
    parts = (
        heading(_title(trick), look, inner),
        faces,
        _one_line(taker, look.small, colours.ink, inner),
    )
    return panel(stack(parts, 3), look, width)
