"""What a table of friends adds to a saved game. It is a stored format."""

from msgspec import Struct, field

from audiogame.engine.tricks import Seat
from audiogame.table.remote.protocol import (
    LINES_A_SECOND,
    Chat,
    DealRequest,
    MoveRequest,
    Offer,
    Roster,
)


class SentChat(Struct):
    """The chat that one end has sent to the other, so that a cut loses none of it."""

    count: int = 0
    latest: list[Chat] = []
    """The latest lines, no more than the other end takes at once."""

    def add(self, chat: Chat) -> None:
        """Count a line as sent, and keep it in case it must be sent again."""
        self.count, self.latest = self.count + 1, [*self.latest, chat][-LINES_A_SECOND:]

    def reseat(self, moves: dict[int, int]) -> None:
        """Update the speakers' seats in the kept lines, by a map of old seats to new."""
        self.latest = [Chat(chat.text, moves.get(chat.seat, chat.seat)) for chat in self.latest]

    def forget(self, seat: int) -> None:
        """Drop the kept lines of a seat that will be somebody else's.

        Earlier lines go too, since a count allows no gap.
        """
        while any(chat.seat == seat for chat in self.latest):
            del self.latest[0]

    def after(self, arrived: int | None) -> list[Chat]:
        """The lines to send again, given how many `arrived`. Both ends then count alike."""
        if arrived is None:
            return []
        lacking = self.latest[max(0, len(self.latest) - (self.count - arrived)) :]
        self.count = arrived + len(lacking)
        return lacking


class Person(Struct):
    """Someone with a seat at the host's table, as the host knows them."""

    name: str
    seat: Seat
    secret: str = ""
    """What the two ends meet again by."""
    held: bool = False
    """A bot plays until they are back."""
    gone: bool = False
    chat_to: SentChat = field(default_factory=SentChat)
    chat_from: int = 0


class SavedRoom(Struct):
    """The stored form of the host's end of a table of friends: what is played, and by whom."""

    offer: Offer
    people: list[Person]
    bot_names: tuple[str, ...]
    deals_at: int = 0
    """It deals by itself once this many friends have sat down."""
    hints: bool = False
    hands: int = 0
    """How many hands have been scored."""


class SavedSeat(Struct):
    """The stored form of a seat among friends: how to meet the host, and what has come from it."""

    relay: str
    secret: str = ""
    roster: Roster | None = None
    deal: int = 0
    count: int = 0
    """How many items of news have come in that deal."""
    hands: int = 0
    """How many records of scored hands have come."""
    news: list[str] = []
    """The items of news as JSON, from the deal that the listener has reached onward."""
    asked: MoveRequest | DealRequest | None = None
    """What has been asked of the host, who has yet to answer."""
    room: SavedRoom | None = None
    """Only the host's own seat has one."""
    chat_to: SentChat = field(default_factory=SentChat)
    chat_from: int = 0
