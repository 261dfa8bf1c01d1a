"""One seat's view. It is built up from the events that reach the seat, never cut from the state."""

from dataclasses import dataclass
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
                return self._with(hand=self.pack.ordered(cards))
            case TurnCame(turn=turn):
                return self._with(turn=turn, prompt=None)
            case Asked(prompt=prompt):
                return self._with(prompt=prompt)
            case Played(seat=seat, card=card):
                board = self.board.with_play(Play(seat, card))
                hand = without(self.hand, [card]) if seat == self.seat else self.hand
                return self._with(board=board, hand=hand)
            case TrickTaken():
                return self._with(board=self.board.gathered())
            case Ended():
                return self._with(ended=event, turn=None, prompt=None)
        return self

    def _with(self, **changes: object) -> Self:
        """Like `dataclasses.replace`, which took half the time of a match between bots.

        It copies every attribute, so a view must not have a cached property.
        """
        view = object.__new__(type(self))
        vars(view).update(vars(self), **changes)
        return view
