"""One seat's view. It is built up from the events that reach the seat, never cut from the state."""

from dataclasses import dataclass, replace
from typing import Self

from audiogame.engine.cards import Cards, Pack, without
from audiogame.engine.events import Asked, Dealt, Ended, Event, Played, TrickTaken, TurnCame
from audiogame.engine.prompts import Prompt, Turn
from audiogame.engine.tricks import Board, Play, Seat


@dataclass(frozen=True, kw_only=True)
class View:
    seat: Seat
    board: Board
    hand: Cards = ()
    """By suit, weakest first."""
    turn: Turn | None = None
    prompt: Prompt | None = None
    """Set only on this seat's turn."""
    ended: Ended | None = None

    @property
    def pack(self) -> Pack:
        return self.board.pack

    @property
    def others(self) -> tuple[Seat, ...]:
        """The other seats, starting on the left."""
        return self.board.round_from(self.seat)[1:]

    @property
    def tricks_left(self) -> int:
        """Once play has begun. It counts the trick under way."""
        return len(self.hand) + any(play.seat == self.seat for play in self.board.trick.plays)

    @property
    def outstanding(self) -> Cards:
        """The cards that others may still hold, by suit, weakest first."""
        return without(self.pack.cards, (*self.hand, *self.board.cards))

    def after(self, event: Event) -> Self:
        """Each game extends this with its own events."""
        match event:
            case Dealt(cards=cards):
                return replace(self, hand=self.pack.ordered(cards))
            case TurnCame(turn=turn):
                return replace(self, turn=turn, prompt=None)
            case Asked(prompt=prompt):
                return replace(self, prompt=prompt)
            case Played(seat=seat, card=card):
                board = self.board.with_play(Play(seat, card))
                return replace(self, board=board, hand=without(self.hand, [card]))
            case TrickTaken():
                return replace(self, board=self.board.gathered())
            case Ended():
                return replace(self, ended=event, turn=None, prompt=None)
        return self
