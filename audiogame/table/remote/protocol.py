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
    """Raised for a message from the other end that is invalid, and so changes nothing.

    Its text is for the error log, and quotes none of the message.
    """


def check(holds: object, otherwise: str) -> None:
    """Raise `RefusedError` with the text `otherwise`, unless the condition holds."""
    if not holds:
        raise RefusedError(otherwise)


class Packet(Struct, frozen=True, tag=True):
    """One message between a host and a guest. Its tag in JSON is its kind."""


class Hello(Packet, frozen=True):
    """The greeting that each end sends first at every meeting: its protocol, and a guest's name.

    No later protocol may change these fields.
    """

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
    """A guest's acknowledgement of how much it has saved.

    The first of a meeting says where the host is to go on from.
    """

    deal: Count
    news: Count
    hands: Count
    asked: MoveRequest | DealRequest | None = None
    """The guest's unanswered request. It may have been lost, or it may have been done."""
    chat: Count | None = None
    """How many lines have come to this guest. Without it, none is sent again."""


class Chat(Packet, frozen=True):
    """A line of chat, with the seat of its speaker."""

    text: str
    seat: Count = 0
    """The speaker's seat, which the host fills in."""

    def __post_init__(self) -> None:
        check(is_one_line(self.text, CHAT_LIMIT), "chat is not a short line")


class Goodbye(Packet, frozen=True):
    """The message that parts for good: a guest leaves or is sent away, or the table closes."""

    sent_away: bool = False
    """The table goes on, without this guest."""


class Presence(StrEnum):
    """Who is playing a seat: a person who is here or away, a bot in their stead, or a bot."""

    HERE = auto()
    AWAY = auto()
    HELD = auto()
    """A bot plays until they are back."""
    BOT = auto()


class Place(Struct, frozen=True):
    """One seat in a roster: the player's name, and whether they are here, away or a bot."""

    name: str
    presence: Presence

    def __post_init__(self) -> None:
        check(is_one_line(self.name, NAME_LIMIT), "a name is not a short line")


class Offer(Struct, frozen=True):
    """What is fixed about a table from its opening: its game, mode, bots' level and house rules."""

    game: str
    mode: Mode
    level: Level
    rules: dict[str, bool | int | str]
    seeded: bool = False

    def setup(
        self, table_id: str, game: Game[Any], players: int, seat: Seat, key: str = ""
    ) -> Setup:
        """Build one seat's `Setup` for this table. Only the host has the deal `key`."""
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
    """The host's message that describes the table: its rules, and who has each seat.

    The host has seat 0.
    """

    offer: Offer
    places: tuple[Place, ...]
    seat: Count
    """The seat of the guest who gets it."""
    hints: bool = False
    waiting: tuple[Count, ...] = ()
    """The seats that are waited for, where the news does not show it."""
    stood_in: bool = False
    """A bot was playing for this guest when they came back."""
    chat: Count | None = None
    """How many lines had come from this guest, as the meeting began."""

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return tuple(place.name for place in self.places)

    @property
    def present(self) -> int:
        """How many people are connected to the table now."""
        return sum(place.presence is Presence.HERE for place in self.places)


class NewsItem(Packet, frozen=True, tag="Told"):
    """One seat's news of one move, with its place in the hand."""

    deal: Count
    index: Count
    """Its position among this seat's news of that deal, from 0."""
    news: Raw
    """The news as JSON, which is decoded once the game is known."""


class Recorded(Packet, frozen=True):
    """The host's message that carries a scored hand's record, with every card open."""

    number: Count
    record: dict[str, Any]


FromGuest = Hello | Have | MoveRequest | DealRequest | Chat | Goodbye
FromHost = Hello | Roster | NewsItem | Recorded | Chat | Goodbye


def read(data: bytes, kind: Any) -> Any:
    """Decode a message of the given kind. A bad one raises `RefusedError`, and nothing else."""
    check(len(data) <= LIMIT, "a message is too long")
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise RefusedError("a message is malformed") from None


class ChatRateLimit:
    """A limit on how many lines of chat one player may send in a second."""

    def __init__(self) -> None:
        self._times = deque[float](maxlen=LINES_A_SECOND)

    def allows(self, now: float) -> bool:
        """Whether another line of chat is within the limit now. If so, it is counted."""
        if len(self._times) == LINES_A_SECOND and now < self._times[0] + 1:
            return False
        self._times.append(now)
        return True
