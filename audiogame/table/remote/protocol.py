"""The messages between a host and a guest, each a piece of tagged JSON."""

from collections import deque
from enum import StrEnum, auto
from hashlib import sha256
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

PROTOCOL = 2
"""The protocol's number. Raise it for any change that the other end would misread, events too."""
CHAT_LIMIT = 500
LINES_A_SECOND = 5

Count = Annotated[int, Meta(ge=0, le=10**9)]
Token = Annotated[str, Meta(pattern=r"\A[0-9a-f]{0,32}\Z")]
"""An id, a digest or a signature, in hexadecimal."""


def digest(*parts: object) -> str:
    """A short token that stands for these values, and gives none of them away."""
    return sha256(ascii(parts).encode()).hexdigest()[:20]


class RefusedError(ValueError):
    """A message cannot be used, and has changed nothing. The text quotes none of it."""


def check(holds: object, otherwise: str) -> None:
    """Raise `RefusedError` with these words, unless the condition holds."""
    if not holds:
        raise RefusedError(otherwise)


def check_name(name: str) -> None:
    """Raise `RefusedError` unless a name is one short line of plain text, or is empty."""
    check(not name or is_one_line(name, NAME_LIMIT), "a name is not a short line")


class Packet(Struct, frozen=True, tag=True):
    """One message between a host and a guest. Its tag in JSON is the name of its class."""


class Hello(Packet, frozen=True):
    """Each end's first message at a meeting. No protocol may change its first two fields."""

    protocol: Count
    name: str = ""
    known: tuple[Token, ...] = ()
    """At a meeting by a code, a token for each remembered friend, that only they can recognise."""

    def __post_init__(self) -> None:
        check_name(self.name)


class Offer(Struct, frozen=True):
    """The game that a table is playing, or is about to: all that is fixed from its first deal."""

    game: str
    mode: Mode
    level: Level
    rules: dict[str, bool | int | str]
    seeded: bool = False
    id: Token = ""
    """Tells this game from the others that these friends play."""

    def setup(self, game_id: str, game: Game[Any], seat: Seat, key: str = "") -> Setup:
        """The game's setup for one seat, which stores it as `game_id`. Only the host has a key."""
        return Setup(
            id=game_id,
            game=game,
            mode=self.mode,
            level=self.level,
            players=game.house(self.rules).players,
            key=key,
            rules=dict(self.rules),
            seat=seat,
            seeded=self.seeded,
            with_friends=True,
        )


class Presence(StrEnum):
    """Who is playing a seat just now."""

    HERE = auto()
    AWAY = auto()
    HELD = auto()
    """A bot plays until they are back."""
    BOT = auto()


class Place(Struct, frozen=True):
    """A seat's player, as everyone at the table knows them."""

    name: str
    presence: Presence
    person: Count = 0
    """A number that stays with a person through any change of name or seat. A bot's is 0."""

    def __post_init__(self) -> None:
        check(is_one_line(self.name, NAME_LIMIT), "a name is not a short line")


class Stage(StrEnum):
    """How far a table's game has got, for one person."""

    GATHERING = auto()
    PLAYING = auto()
    LATE = auto()
    """It is under way, and they take their seat at the next deal."""


class Roster(Packet, frozen=True):
    """The table as it stands: its game, who sits where, and what it waits for. Seat 0 hosts."""

    offer: Offer
    places: tuple[Place, ...]
    seat: Count
    """That of the guest who gets it."""
    table: Token = ""
    """Stays the same from game to game, until the table is closed."""
    stage: Stage = Stage.GATHERING
    latecomers: tuple[tuple[Count, Place], ...] = ()
    """Each with the bot's seat that they take at the next deal."""
    hints: bool = False
    waiting: tuple[Count, ...] = ()
    """The seats that are waited for, where the news does not show it."""
    stood_in: bool = False
    """A bot was playing for this guest when they came back."""
    setback: Token = ""
    """Changes each time that the host is found to have gone back in time."""
    cannot_save: str = ""
    """Why the host cannot save, while the table is paused for that."""
    warming_up: bool = False
    """The table waits for Expert to be ready."""

    def __post_init__(self) -> None:
        check(not self.cannot_save or is_one_line(self.cannot_save, 200), "a cause is not a line")

    @property
    def names(self) -> tuple[str, ...]:
        """Every player's name, by seat."""
        return tuple(place.name for place in self.places)

    @property
    def present(self) -> int:
        """How many people are here."""
        return sum(place.presence is Presence.HERE for place in self.places)

    @property
    def you(self) -> Place:
        """The guest who gets it."""
        return (
            dict(self.latecomers)[self.seat] if self.stage is Stage.LATE else self.places[self.seat]
        )


class Mark(Struct, frozen=True):
    """How far a seat's news has got, and what it was, with the host's signature.

    An epoch is one unbroken history of a game. A new one starts with each game, and whenever the
    host is found to have gone back in time.
    """

    epoch: Token = ""
    deal: Count = 0
    seat: Count = 0
    count: Count = 0
    """How many items of news that seat has had in that deal."""
    digest: Token = ""
    """A running hash of their events."""
    proof: Token = ""


class NewsItem(Packet, frozen=True):
    """One seat's news of one move, with the mark that it brings the seat to."""

    mark: Mark
    news: Raw
    """It is read once the game is known."""
    more: bool = False
    """Later news is on its way, so a question in this one may have been answered already."""


class MoveRequest(Packet, frozen=True):
    """A guest's answer to a prompt of one deal."""

    deal: Count
    answer: Answer
    epoch: Token = ""


class DealRequest(Packet, frozen=True):
    """A guest's call for the hand that follows this deal."""

    deal: Count
    epoch: Token = ""


Request = MoveRequest | DealRequest


class Have(Packet, frozen=True):
    """What a guest holds. It is sent as a meeting starts, and at the end of each hand."""

    mark: Mark
    asked: Request | None = None
    """It may have been lost with the last meeting, or it may have been done."""
    chat: Token = ""
    """The id of the latest line of chat that has come."""
    go_on_from_here: bool = False
    """The host is to send again all that follows, whatever it has sent before."""


class Holding(Packet, frozen=True):
    """The finished hands that one friend holds of the other's games, sent as a meeting starts."""

    games: dict[Token, tuple[Count, Token, Token]]
    """By the id of each game's offer: how many hands, a digest of them all, and the table's id."""
    closed: tuple[Token, ...] = ()
    """The ids of the sender's own latest tables that were closed while the other had a seat."""


class Ledger(Packet, frozen=True):
    """A digest of each hand of a game, for a friend who holds some that the host does not."""

    game: Token
    hands: tuple[Token, ...]


class Recorded(Packet, frozen=True):
    """A scored hand, with every card open, for a friend who had a seat in it."""

    offer: Offer
    seat: Count
    number: Count
    """Its place among that friend's hands of the game, from 1."""
    digest: Token
    record: dict[str, Any] | None
    """None if the host's copy is damaged."""


class Chat(Packet, frozen=True):
    """A line of chat. The host fills in the name, and sends it to everyone, its speaker too."""

    id: Token
    text: str
    name: str = ""

    def __post_init__(self) -> None:
        check(is_one_line(self.text, CHAT_LIMIT), "chat is not a short line")
        check_name(self.name)


class Rename(Packet, frozen=True):
    """A guest's new name."""

    name: str

    def __post_init__(self) -> None:
        check_name(self.name)


class Nudge(Packet, frozen=True):
    """A call to whoever the table waits for. The host fills in the caller's name."""

    name: str = ""

    def __post_init__(self) -> None:
        check_name(self.name)


class Active(Packet, frozen=True):
    """Word that a guest who is waited for, or played for, has pressed a key."""


class Warned(Packet, frozen=True):
    """Word that a bot will play for a guest soon, unless they press a key."""


class Refused(Packet, frozen=True):
    """Word that the host could not use a guest's latest message."""


class Goodbye(Packet, frozen=True):
    """Word that a guest gives up their seat, or that the host closes the table."""

    sent_away: bool = False
    """The table goes on, without this guest."""


OfHands = Holding | Ledger | Recorded
"""These go both ways, since either friend may have hosted earlier games."""
FromGuest = Hello | Have | Request | Chat | Rename | Nudge | Active | Goodbye | OfHands
FromHost = Hello | Roster | NewsItem | Chat | Nudge | Warned | Refused | Goodbye | OfHands


def read(data: bytes, kind: Any) -> Any:
    """Decode a message as one of these kinds. Raises `RefusedError`, and nothing else."""
    check(len(data) <= LIMIT, "a message is too long")
    try:
        return msgspec.json.decode(data, type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError):
        raise RefusedError("a message is malformed") from None


class RateLimit:
    """Allows a thing so many times in so many seconds, and no more."""

    def __init__(self, times: int, seconds: float) -> None:
        self._times, self._seconds = deque[float](maxlen=times), seconds

    def allows(self, now: float) -> bool:
        """Whether it may happen now. If so, it is counted."""
        if len(self._times) == self._times.maxlen and now < self._times[0] + self._seconds:
            return False
        self._times.append(now)
        return True
