"""What a seat is asked, what it may answer, and why a card is refused."""

from msgspec import Struct

from audiogame.engine.cards import Card, Cards, Suit
from audiogame.engine.tricks import Seat

PLAY = "play"
"""The one phase that every game has: a card to a trick. A game names its other phases."""
FOLLOW = "follow"
"""The one refusal that every game has."""

Choice = tuple[str, ...]
"""Cards, or one option. An option that is a number is written in digits."""


class Turn(Struct, frozen=True, tag=True):
    """Who is being asked for what. Everyone knows this."""

    seat: Seat
    phase: str
    count: int = 1
    options: tuple[str, ...] = ()
    """Empty when the seat chooses from its cards."""

    @property
    def face_down(self) -> bool:
        """Whether this turn is a choice of cards that the other seats do not see."""
        return self.phase != PLAY and not self.options


class Refusal(Struct, frozen=True, tag=True):
    """Why a card or an option is not legal: `FOLLOW`, or a rule that the game names."""

    rule: str
    suit: Suit | None = None


class Prompt(Struct, frozen=True, tag=True):
    """A request to one seat to choose `count` different entries of `legal`.

    Only the seat that is asked knows this.
    """

    phase: str
    count: int
    legal: tuple[str, ...]
    of_cards: bool = True
    refused: dict[str, Refusal] = {}
    """The reason for each card in the hand, or each option, that is not legal."""
    number: int = 0
    """Which decision of the hand it is, from 0. Seats that are asked at once go in seat order."""

    @property
    def forced(self) -> bool:
        """Whether there is only one legal answer."""
        return len(self.legal) == self.count

    @property
    def face_down(self) -> bool:
        """Whether this asks for cards that the other seats do not see, as in a pass or a bury."""
        return self.of_cards and self.phase != PLAY

    @property
    def cards(self) -> Cards:
        """The legal entries as cards. Empty if the prompt offers options."""
        return tuple(map(Card, self.legal)) if self.of_cards else ()


class Answer(Struct, frozen=True, tag=True):
    """A seat's choice, with the number of the prompt that it answers."""

    number: int
    choice: Choice


class IllegalChoiceError(ValueError):
    """Raised when a choice is not a legal answer to the prompt, or the seat is not asked."""
