"""What happens in a hand. Every event names who may know it; there is no default."""

from dataclasses import dataclass
from enum import Enum, auto

from audiogame.engine.cards import Card, Cards
from audiogame.engine.prompts import Prompt, Turn
from audiogame.engine.tricks import Seat, Trick


class Everyone(Enum):
    EVERYONE = auto()


EVERYONE = Everyone.EVERYONE


@dataclass(frozen=True)
class Event:
    known_to: Seat | Everyone

    def reaches(self, seat: Seat) -> bool:
        return self.known_to is EVERYONE or self.known_to == seat


@dataclass(frozen=True)
class Dealt(Event):
    cards: Cards


@dataclass(frozen=True)
class TurnCame(Event):
    turn: Turn


@dataclass(frozen=True)
class Asked(Event):
    prompt: Prompt


@dataclass(frozen=True)
class Played(Event):
    seat: Seat
    card: Card


@dataclass(frozen=True)
class TrickTaken(Event):
    trick: Trick


@dataclass(frozen=True)
class Ended(Event):
    """The hand is over."""


@dataclass(frozen=True)
class ThrownIn(Ended):
    """Nobody would play the hand, so it is dealt again."""


@dataclass(frozen=True)
class Scored(Ended):
    points: tuple[int, ...]
    """What each seat took."""
    score: tuple[int, ...]
    """What each seat adds to its game score."""
