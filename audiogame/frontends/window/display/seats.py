"""What is drawn for each player: a nameplate with their facts, and the card that they played."""

from typing import Any

from audiogame.engine.tricks import Seat
from audiogame.frontends.artwork.portraits import GOLD
from audiogame.frontends.artwork.shapes import CROWN
from audiogame.frontends.by_sight import SeatFacts, best_card
from audiogame.frontends.window.display.boxes import (
    Box,
    apart,
    at,
    flow,
    in_middle,
    padded,
    row,
    stack,
)
from audiogame.frontends.window.display.faces import ON_GOLD, PRINTED, TALLNESS, face, slip
from audiogame.frontends.window.display.felt import backs
from audiogame.frontends.window.display.look import Look
from audiogame.frontends.window.display.shapes import Plate, icon
from audiogame.frontends.window.display.text import SMALLEST, cut_short, line, text, width_of
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, capital, commas, in_context, points

TOKENS = ("#0b5560", "#8c2331", "#633585", "#24427f", "#74400e", "#3f4a1a")
"""The colour behind each player's initial, starting with yours."""
ON_TOKEN = "#ffffff"
MARGIN = 5
"""The margin inside a nameplate, in pixels."""


def _tag(words: str, size: int, width: int) -> Box:
    label = text(words, size, ON_GOLD, width - size * 2 // 3)
    return padded(label, size // 3, 1, Plate(GOLD, radius=size // 2))


class Seats(SeatFacts):
    """Makes the boxes for the players at one moment, for a layout to put in their places."""

    def __init__(
        self, narrator: Narrator[Any], look: Look, is_scored: bool, has_scores: bool
    ) -> None:
        super().__init__(narrator, is_scored, has_scores)
        self._look = look
        width = look.card * 43 // 50
        self.card_size = width, round(width * TALLNESS)

    def card(self, seat: Seat, tag_above: bool = False) -> Box:
        """The card that a seat has played, marked if it is the best, or else the place for it."""
        look, trick, (width, height) = self._look, self.trick, self.card_size
        colours, size = look.colours, max(SMALLEST, width // 6)
        if not (played := dict(trick.plays).get(seat)):
            due = cut_short(
                in_context("to play", "Next") if self.is_due(seat) else "", size, colours.ink, width
            )
            return in_middle(due, width, height, Plate(None, colours.inlay, 2, width // 10))
        card = face(played, self._narrator.badge(played), look, width)
        best, word = best_card(trick)
        if best != seat:
            return card
        mark = padded(
            line(word, size, colours.ink), size // 2, 1, Plate(colours.mat, colours.ink, 2, size)
        )
        # It hangs over the card's edge, clear of any band's word.
        outline = Box(width + 10, height + 10, Plate(None, colours.ink, 2, width // 10 + 5))
        parts = (
            (0, 0, card),
            (-5, -5, outline),
            at(mark, width / 2, -7 if tag_above else height + 7),
        )
        return Box(width, height, children=parts)

    def held(self, seat: Seat, width: int) -> Box:
        """A fan with a back for each card that a seat has still to play."""
        played = sum(play.seat == seat for play in self._view.board.plays)
        left = 0 if self._is_scored or self._look.plain else self._view.terms.hand_size - played
        return backs(left, width)

    def wide_plate(self, seat: Seat, most: int) -> Box:
        """A nameplate for the ring, at most `most` wide: initial, name, facts and a large score."""
        look, colours = self._look, self._look.colours
        side = look.em * 5 // 2
        score = Box(0, 0)
        if number := self.score(seat):
            figure = line(number, look.em * 4 // 3, colours.accent)
            label = line(_("Score"), max(SMALLEST, look.em * 7 // 9), colours.quiet)
            score = stack((figure, label), -3, centred=True)
        if most >= 16 * look.em:
            initial = line(self.name(seat)[:1], look.em * 4 // 3, ON_TOKEN)
            fill = TOKENS[self.order.index(seat) % len(TOKENS)]
            token = in_middle(initial, side, side, Plate(fill, colours.trim, 2, side))
        else:
            token = Box(MARGIN, 1)
        room = most - token.width - score.width - 2 * look.gap - MARGIN - look.em
        name = cut_short(self.name(seat), look.em + 2, colours.ink, room)
        words = stack(
            (flow((name, *self._tags(seat, room)), room, MARGIN), self._taken(seat, room))
        )
        words = words._replace(width=max(words.width, min(room, 8 * look.em)))
        content = row((token, words, score), look.gap, centred=True)
        content = in_middle(content, 0, side + 4)
        box = padded(content, MARGIN, MARGIN - 1, self._plate(seat, side // 2 + MARGIN))
        return box._replace(width=box.width + look.em - MARGIN)

    def plate(self, seat: Seat, width: int) -> Box:
        """A nameplate for the row, exactly `width` wide: name, score and facts."""
        look, colours = self._look, self._look.colours
        room, number = width - 2 * look.gap, self.score(seat)
        name = cut_short(self.name(seat), look.em, colours.ink, room)
        score = text(number and _("Score {n}", n=number), look.small, colours.accent, room)
        tags = flow(self._tags(seat, room), room, MARGIN)
        content = stack((apart(name, score, room, 2), self._taken(seat, room), tags))
        return padded(content, look.gap, MARGIN, self._plate(seat, look.em // 2), width)

    def short_plate(self, seat: Seat, width: int, is_tall: bool) -> Box:
        """A nameplate for where `plate` has no room: the name, under its chief role.

        If it is tall, it has the score too, and the points or tricks taken.
        """
        look, colours, room = self._look, self._look.colours, width - 2 * MARGIN
        lines = [cut_short(self.name(seat), look.small, colours.ink, room)]
        if is_tall and self.has_scores:
            number, player = self.score(seat), self.rows[seat]
            taken = self.tricks(seat) if player.points is None else points(player.points)
            score = number and _("Score {n}", n=number)
            lines += [
                text(score, look.small, colours.accent, room),
                text(taken, look.small, colours.quiet, room),
            ]
        content = stack(lines, -look.small // 8, True)
        plate = in_middle(content, width, 0, self._plate(seat, look.em // 2))
        role = capital(self._narrator.chief_role(seat)) if self.has_scores else ""
        size = look.small if is_tall else max(SMALLEST, self.card_size[0] // 6)
        tag = _tag(role, size, width)._replace(whole=True) if role else Box(0, 0)
        both = stack((tag, plate), -look.small // 4, centred=True)
        return both._replace(children=both.children[::-1])  # The tag lies over the plate's edge.

    def trick_in_a_line(self, width: int) -> Box:
        """The trick's cards in one line of text, each after its player's name if there is room."""
        look, plays = self._look, self.trick.plays if self.has_trick else ()
        slips = [slip(card, look) for _seat, card in plays]
        names = (line(self.name(seat), look.small, look.colours.ink) for seat, _card in plays)
        named = row((row(pair, MARGIN, True) for pair in zip(names, slips, strict=True)), look.pad)
        return named if named.width <= width else flow(slips, width, look.gap)

    def trick_title(self, width: int) -> Box:
        """The words that say which trick lies on the felt, and its points."""
        trick, look = self.trick, self._look
        is_telling = trick.taker is not None or (trick.pack.values and self.has_scores)
        if not (self.has_trick and trick.plays and is_telling):
            return Box(0, 0)
        title = _("This trick") if trick.taker is None else _("Last trick")
        if trick.pack.values and self.has_scores:
            title = _("{trick}: {points}", trick=title, points=points(trick.points))
        return text(title, look.small, look.colours.ink, width)

    def last_trick(self, width: int) -> Box:
        """The last trick in small cards, and who took it. Empty if it is still on the felt."""
        look, taken = self._look, self._view.board.taken
        if not (taken and self.has_scores) or (self.has_trick and taken[-1] is self.trick):
            return Box(0, 0)
        cards = row((face(card, None, look, look.em * 2) for card in taken[-1].cards), 3)
        taker = _("Taken by {name}", name=self._narrator.name(taken[-1].winning.seat))
        room = width - cards.width - look.gap
        lines = (
            cut_short(each, look.small, look.colours.ink, room) for each in (_("Last trick"), taker)
        )
        return row((cards, stack(lines)), look.gap, True) if room > 6 * look.em else Box(0, 0)

    def tiles(self, width: int) -> Box:
        """A tile for each player with what the hand added to their score, the best first."""
        look, colours = self._look, self._look.colours
        each = min(7 * look.em, (width + look.gap) // len(self.order) - look.gap)
        tiles = []
        for seat, figure in self.gains().items():
            has_won = seat in self.hand_winners()
            ink, fill = (ON_GOLD, GOLD) if has_won else (PRINTED.black, PRINTED.paper)
            parts = (
                icon(CROWN, look.em * 3 // 2, ink) if has_won else Box(0, look.em * 3 // 2),
                cut_short(self.name(seat), look.em, ink, each - 2 * MARGIN),
                cut_short(figure, look.em * 5 // 3, ink, each),
            )
            plate = Plate(fill, PRINTED.edge, 1, look.gap)
            tiles.append(in_middle(stack(parts, centred=True), each, 7 * look.em, plate))
        title = line(_("Scores for this hand"), look.em, colours.ink)
        return stack((title, row(tiles, look.gap)), MARGIN, centred=True)

    def _taken(self, seat: Seat, width: int) -> Box:
        """The points and tricks that a seat has taken this hand, on one line if they fit."""
        look, facts = self._look, self.taken(seat)
        if not facts:
            return Box(0, 0)
        if width_of(commas(facts), look.small) <= width:
            facts = [commas(facts)]
        return stack(text(each, look.small, look.colours.quiet, width) for each in facts)

    def _tags(self, seat: Seat, width: int) -> list[Box]:
        """A lozenge for each of a seat's roles, after one for having won."""
        return [_tag(each, self._look.small, width) for each in self.tags(seat)]

    def _plate(self, seat: Seat, radius: int) -> Plate:
        colours = self._look.colours
        if self.is_due(seat) or self.victory(seat):
            return Plate(colours.mat, colours.ink, 2, radius)
        return Plate(colours.mat, colours.inlay, 1, radius)
