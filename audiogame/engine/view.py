"""One seat's view. It is built up from the events that reach the seat, never cut from the state."""

from collections.abc import Sequence
from functools import cache, reduce
from typing import Any, Self, get_type_hints

from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine.cards import Card, Cards, Pack, without
from audiogame.engine.events import (
    Asked,
    Chose,
    Dealt,
    Ended,
    Event,
    FaceSeen,
    Opened,
    Played,
    TrickTaken,
    TurnCame,
)
from audiogame.engine.prompts import PLAY, Prompt, Turn
from audiogame.engine.tricks import Board, Play, Seat


class View(Struct, frozen=True, kw_only=True):
    """All that one seat knows of a hand: its own cards, the board, and whose turn it is."""

    seat: Seat
    terms: Any
    """A game's view gives its own type of `Terms` here."""
    board: Board
    hand: Cards = ()
    """This seat's cards, by suit, weakest first."""
    turns: tuple[Turn, ...] = ()
    """The turns that are open, as far as this seat knows. Its own comes first."""
    prompt: Prompt | None = None
    """What this seat is asked. It is set only on this seat's turn."""
    ended: Ended | None = None
    events: tuple[Event, ...] = ()
    """Every event that this view was built from."""

    @classmethod
    def of(cls, seat: Seat, events: Sequence[Event]) -> Self:
        """Build a seat's view from the events that reached it, of which the first is `Opened`."""
        assert isinstance(events[0], Opened)
        terms = events[0].terms
        blank = cls(seat=seat, terms=terms, board=Board.empty(terms.pack, terms.players))
        return reduce(cls.after, events, blank)

    @classmethod
    @cache
    def type_of_terms(cls) -> Any:
        """The subclass of `Terms` that this class of view declares for its `terms`."""
        return get_type_hints(cls)["terms"]

    @property
    def pack(self) -> Pack:
        return self.board.pack

    @property
    def turn(self) -> Turn | None:
        """The first open turn, which is this seat's own if it has one. None if no turn is open."""
        return self.turns[0] if self.turns else None

    @property
    def playing(self) -> bool:
        """Whether the hand is in trick play, so that someone is due to play a card."""
        return bool(self.turns) and self.turns[0].phase == PLAY

    @property
    def others(self) -> tuple[Seat, ...]:
        """The other seats, starting on the left."""
        return self.board.round_from(self.seat)[1:]

    @property
    def tricks_left(self) -> int:
        """How many tricks remain, counting the one under way. It holds once play has begun."""
        return len(self.hand) + any(play.seat == self.seat for play in self.board.trick.plays)

    @property
    def outstanding(self) -> Cards:
        """The cards that others may still hold, by suit, weakest first."""
        return without(self.pack.cards, (*self.hand, *self.board.seen))

    @property
    def face_down(self) -> int:
        """How many of the `outstanding` cards are in nobody's hand."""
        played = sum(play.seat != self.seat for play in self.board.plays)
        held: int = len(self.others) * self.terms.hand_size - played
        return max(0, len(self.outstanding) - held)

    def as_played(self, card: Card) -> Card:
        """A card of this seat's as the table would see it: a back, if it would go face down."""
        return card

    @property
    def can_follow(self) -> bool:
        """Whether this seat holds a card of the suit that was led."""
        return bool(self.pack.of_suit(map(self.as_played, self.hand), self.board.trick.led))

    @property
    def settled(self) -> bool:
        """Whether this seat, on its turn to play, can tell that no choice will change the score.

        Here, it has one card left, or leads with nothing but winners. A game may know of more.
        """
        hand = tuple(map(self.as_played, self.hand))
        beaten = (self.pack.beats(out, card) for out in self.outstanding for card in hand)
        return len(self.hand) == 1 or not (self.board.trick.plays or any(beaten))

    def after(self, event: Event) -> Self:
        """A new view that has taken in one more event."""
        return replace(self, events=(*self.events, event), **self.changes(event))

    def changes(self, event: Event) -> dict[str, Any]:
        """The fields that an event sets. Each game extends this with its own events."""
        match event:
            case Dealt(cards=cards):
                return {"hand": self.pack.ordered(cards)}
            case TurnCame(turns=turns):
                own_first = sorted(turns, key=lambda turn: turn.seat != self.seat)
                return {"turns": tuple(own_first), "prompt": None}
            case Asked(prompt=prompt):
                return {"prompt": prompt}
            case Chose(turn=turn) if turn.seat == self.seat:
                return {"turns": self.turns[1:] or self.turns, "prompt": None}
            case Played(seat=seat, card=card):
                return self._played(seat, card)
            case FaceSeen(trick=number, seat=seat, card=card):
                return {"board": self.board.with_face(number, Play(seat, card))}
            case TrickTaken(seat=seat):
                return {"board": self.board.gathered(seat)}
            case Ended():
                return {"ended": event, "turns": (), "prompt": None}
        return {}

    def _played(self, seat: Seat, card: Card) -> dict[str, Any]:
        board = self.board.with_play(Play(seat, card))
        if seat != self.seat:
            return {"board": board}
        if card.is_back:
            card = next(held for held in self.hand if self.as_played(held) == card)
            board = board.with_face(len(board.taken), Play(seat, card))
        return {"board": board, "hand": without(self.hand, [card])}
