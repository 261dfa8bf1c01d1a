"""What is shown of a table, in words and figures. The window and the page each draw it."""

from typing import Any

from audiogame.engine.cards import Cards
from audiogame.engine.events import Scored
from audiogame.engine.tricks import Seat, Trick
from audiogame.engine.view import View
from audiogame.frontends.artwork.shapes import AGAIN, BARS, BUBBLE, BULB, CAP, Shape
from audiogame.narration.narrator import Narrator
from audiogame.narration.words import _, capital, ngettext, points
from audiogame.ui.commands import Command
from audiogame.ui.table.layout import Id

MINUS = "\N{MINUS SIGN}"
SIGNS: dict[str, Shape] = {
    Id.COACH: CAP,
    Id.MENU: BARS,
    Id.QUESTIONS: BUBBLE,
    Command.REPEAT: AGAIN,
    Command.HINT: BULB,
}
"""The sign on each of the table's tools."""


def on_the_table(view: View) -> Trick:
    """The trick to show on the felt.

    A finished trick lies there until the next is led, but never while you are asked to lead.
    """
    board = view.board
    is_between = board.taken and not (board.trick.plays or view.prompt)
    return board.taken[-1] if is_between else board.trick


def new_cards(narrator: Narrator[Any]) -> Cards:
    """The cards to mark as new: those that came after the deal, until a trick is taken."""
    return () if narrator.view.board.taken else narrator.new_cards()


def best_card(trick: Trick) -> tuple[Seat | None, str]:
    """The seat whose card is marked as the best in a trick, if any is, and the mark's word."""
    if len(trick.plays) < 2 or trick.winning.card.is_back:
        return None, ""
    return trick.winning.seat, _("Winning") if trick.taker is None else _("Took it")


class SeatFacts:
    """What is shown for each player at one moment.

    `is_scored` is whether the hand's result is shown. `has_scores` is false where a lesson's
    points and tricks mean nothing.
    """

    def __init__(self, narrator: Narrator[Any], is_scored: bool, has_scores: bool) -> None:
        self._narrator, self._view = narrator, narrator.view
        self._is_scored, self.has_scores = is_scored, has_scores
        self.trick = on_the_table(narrator.view)
        self.order = narrator.seats
        """The seats in playing order, starting with yours."""
        self.rows = dict(zip(self.order, narrator.players(), strict=True))
        self.has_trick = not is_scored and bool(self._view.playing or self.trick.plays)

    def name(self, seat: Seat) -> str:
        """The name shown at a seat. The player's own has the name that they set, if any."""
        own = self._narrator.style.own_name
        return own if own and self._narrator.is_you(seat) else self.rows[seat].name

    def score(self, seat: Seat) -> str:
        """A seat's score in the game. Empty where none is shown."""
        score = self.rows[seat].score
        is_shown = self.has_scores and score is not None
        return str(score).replace("-", MINUS) if is_shown else ""

    def taken(self, seat: Seat) -> list[str]:
        """The points and the tricks that a seat has taken this hand."""
        player = self.rows[seat]
        if not self.has_scores:
            return []
        worth = "" if player.points is None else self._narrator.shown_points(seat)
        facts = [worth] if worth and (player.tricks or worth != points(0)) else []
        return [*facts, self.tricks(seat)]

    def tricks(self, seat: Seat) -> str:
        """How many tricks a seat has taken this hand."""
        count = self.rows[seat].tricks
        return ngettext("{count} trick", "{count} tricks", count) if count else _("no tricks")

    def tags(self, seat: Seat) -> list[str]:
        """A seat's roles, after what it has won."""
        roles = self._narrator.shown_roles(seat) if self.has_scores else ()
        return [*filter(None, (self.victory(seat), *map(capital, roles)))]

    def victory(self, seat: Seat) -> str:
        """What a seat has won, once the result is shown: the game, the hand or nothing."""
        if not self._is_scored:
            return ""
        if winners := self._narrator.standing.winners:
            return _("Won the game") if seat in winners else ""
        return _("Won the hand") if seat in self.hand_winners() else ""

    def hand_winners(self) -> tuple[Seat, ...]:
        """The seats that won the hand. If all are level, nobody did."""
        winners = self._narrator.hand_winners()
        return winners if len(winners) < len(self.order) else ()

    def gains(self) -> dict[Seat, str]:
        """What the scored hand added to each seat's score, the best first."""
        ended = self._view.ended
        assert isinstance(ended, Scored)
        figures = [f"{score:+}".replace("-", MINUS) if score else "0" for score in ended.score]
        return {seat: figures[seat] for seat in self._narrator.standing.goal.ranked(ended.score)}

    def is_due(self, seat: Seat) -> bool:
        """Whether to mark a seat as the next to move."""
        turn = self._view.turn
        return bool(turn and turn.seat == seat and self.trick.taker is None)
