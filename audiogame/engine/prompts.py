"""What a seat is asked, what it may answer, and why an answer is refused."""

from dataclasses import dataclass
from enum import StrEnum, auto

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Seat

Choice = tuple[str, ...]
"""An answer to a prompt: cards, or one option such as "pick"."""


class Ask(StrEnum):
    PASS = auto()
    PICK = auto()
    BURY = auto()
    PLAY = auto()

    @property
    def face_down(self) -> bool:
        """Several cards are chosen, and the other seats learn nothing from it."""
        return self in (Ask.PASS, Ask.BURY)


@dataclass(frozen=True)
class Turn:
    """Who is being asked for what. Everyone knows this."""

    seat: Seat
    ask: Ask
    count: int = 1
    options: tuple[str, ...] = ()
    """Empty when the seat chooses from its cards."""


@dataclass(frozen=True)
class Prompt:
    """Choose `count` different entries of `legal`. Only the seat that is asked knows this."""

    ask: Ask
    count: int
    legal: tuple[str, ...]

    @property
    def forced(self) -> bool:
        return len(self.legal) == self.count

    @property
    def cards(self) -> Cards:
        return tuple(entry for entry in self.legal if isinstance(entry, Card))


@dataclass(frozen=True)
class Refusal:
    """Why a card may not be chosen. Each game adds reasons of its own."""


@dataclass(frozen=True)
class MustFollow(Refusal):
    suit: Suit


class IllegalChoiceError(ValueError):
    """The choice does not answer the prompt."""
