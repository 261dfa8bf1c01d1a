"""The messages between a host and a guest. They are a stored format: see `PROTOCOL`."""

from collections import deque
from enum import StrEnum, auto
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Raw, Struct

from audiogame.ai.search import Level
from audiogame.engine.prompts import Answer
from audiogame.engine.standing import Mode
from audiogame.engine.tricks import Seat
from audiogame.games.game import Game
from audiogame.narration.words import is_one_line
from audiogame.storage.settings import NAME_LIMIT
from audiogame.table.remote.links import LIMIT
from audiogame.table.setup import Setup

PROTOCOL = 1
"""Raise it for any change that the other end would misread, in a game's events too."""
CHAT_LIMIT = 500
LINES_A_SECOND = 5

Count = Annotated[int, Meta(ge=0, le=10**9)]


class RefusedError(ValueError):
    """A message that changes nothing. Its text is for the error log, and quotes none of it."""


def check(holds: object, otherwise: str) -> None:
    if not holds:
        raise RefusedError(otherwise)


class Packet(Struct, frozen=True, tag=True):
    """One message between a host and a guest. Its tag in JSON is its kind."""


class Hello(Packet, frozen=True):
    """The first from each end, at every meeting. No later protocol may change these fields."""

    protocol: Count
    name: str = ""

    def __post_init__(self) -> None:
        check(not self.name or is_one_line(self.name, NAME_LIMIT), "a name is not a short line")


class MoveRequest(Packet, frozen=True, tag="Move"):
    """A guest's answer to a prompt of one deal."""

    deal: Count
    answer: Answer


class DealRequest(Packet, frozen=True, tag="Next"):
    """A guest's call for the hand that follows this deal."""

    deal: Count


class Have(Packet, frozen=True):
    """What a guest has saved. The first of a meeting says where the host is to go on from."""

    deal: Count
    news: Count
    hands: Count
    asked: MoveRequest | DealRequest | None = None
    """It may have been lost with the last meeting, or it may have been done."""
    chat: Count | None = None
    """How many lines have come to this guest. Without it, none is sent again."""


class Chat(Packet, frozen=True):
    text: str
    seat: Count = 0
    """The host fills it in."""

    def __post_init__(self) -> None:
        check(is_one_line(self.text, CHAT_LIMIT), "chat is not a short line")


class Goodbye(Packet, frozen=True):
    """For good: a guest gives up the seat, or the host closes the table."""

    sent_away: bool = False
    """The table goes on, without this guest."""


class Presence(StrEnum):
    HERE = auto()
    AWAY = auto()
    HELD = auto()
    """A bot plays until they are back."""
    BOT = auto()


class Place(Struct, frozen=True):
    name: str
    presence: Presence

    def __post_init__(self) -> None:
        check(is_one_line(self.name, NAME_LIMIT), "a name is not a short line")


class Offer(Struct, frozen=True):
    """What is fixed about a table from its opening."""

    game: str
    mode: Mode
    level: Level
    rules: dict[str, bool | int | str]
    seeded: bool = False

    def setup(
        self, table_id: str, game: Game[Any], players: int, seat: Seat, key: str = ""
    ) -> Setup:
        """Only the host has the `key`."""
        return Setup(
            id=table_id,
            game=game,
            mode=self.mode,
            level=self.level,
            players=players,
            key=key,
            rules=dict(self.rules),
            seat=seat,
            seeded=self.seeded,
            with_friends=True,
        )


class Roster(Packet, frozen=True):
    """The table as it stands. The host has seat 0."""

    offer: Offer
    places: tuple[Place, ...]
    seat: Count
    """That of the guest who gets it."""
    hints: bool = False
    waiting: tuple[Count, ...] = ()
    """The seats that are waited for, where the news does not show it."""
    stood_in: bool = False
    """A bot was playing for this guest when they came back."""
    chat: Count | None = None
    """How many lines had come from this guest, as the meeting began."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(place.name for place in self.places)

    @property
    def present(self) -> int:
        return sum(place.presence is Presence.HERE for place in self.places)


class NewsItem(Packet, frozen=True, tag="Told"):
    """One seat's news of one move, with its place in the hand."""

    deal: Count
    index: Count
    """Among this seat's news of that deal."""
    news: Raw
    """It is read once the game is known."""


class Recorded(Packet, frozen=True):
    """A scored hand, with every card open."""

    number: Count
    record: dict[str, Any]


FromGuest = Hello | Have | MoveRequest | DealRequest | Chat | Goodbye
FromHost = Hello | Roster | NewsItem | Recorded | Chat | Goodbye


def read(data: bytes, kind: Any) -> Any:
    """Raises `RefusedError`, and nothing else."""
    check(len(data) <= LIMIT, "a message is too long")
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise RefusedError("a message is malformed") from None


class Chatter:
    """Counts one player's lines."""

    def __init__(self) -> None:
        self._times = deque[float](maxlen=LINES_A_SECOND)

    def allows(self, now: float) -> bool:
        if len(self._times) == LINES_A_SECOND and now < self._times[0] + 1:
            return False
        self._times.append(now)
        return True
