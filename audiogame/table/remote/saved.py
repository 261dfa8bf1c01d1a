"""What a table of friends adds to a saved game. It is a stored format."""

from msgspec import Struct, field

from audiogame.engine.tricks import Seat
from audiogame.table.remote.protocol import Chat, Mark, Offer, Request, Roster

CHAT_KEPT = 200
"""How many lines of chat a table keeps, for its history and for anyone who is away."""


class Person(Struct):
    """Someone at the host's table, as the host knows them."""

    name: str
    seat: Seat
    number: int
    """Counts from 1 in order of arrival, and is never used again at this table."""
    friend: str = ""
    """Their id among the host's friends. The host has none."""
    given: str = ""
    """The name that they gave, before it was made distinct."""
    held: bool = False
    """A bot plays until they are back."""
    is_late: bool = False
    """They take the seat at the next deal."""
    chat_after: str = ""
    """The id of the last line of chat from before they came."""
    secret: str = ""
    """Only a table from version 2 of the file has it, until it is moved to the list of friends."""


class PhoneAddress(Struct):
    """Where a table listens for phones."""

    host: str
    port: int
    public_url: str = ""
    """That of a proxy in front of it, if there is one."""
    is_named: bool = False
    """The host named the address, so it need not be a private one."""


class SavedRoom(Struct):
    """The host's end of a table of friends: what is played, and by whom."""

    id: str
    offer: Offer
    people: list[Person]
    bot_names: tuple[str, ...]
    signing_key: str
    epoch: str
    old_epochs: list[str] = []
    setback: str = ""
    """Set anew whenever this game has gone back in time. It then salts the deals."""
    bots: dict[Seat, str] = {}
    """The name of the bot in each of their seats, fixed from a game's first deal."""
    arrivals: int = 1
    invited: list[str] = []
    """The ids of the remembered friends who are waited for."""
    phones: list[str] = []
    """The token of each link for a phone that has yet to sit down."""
    address: PhoneAddress | None = None
    deals_at: int = 0
    """It deals by itself once this many friends have sat down."""
    hints: bool = False
    chat: list[Chat] = []


class SavedSeat(Struct):
    """One seat's end of a table of friends: whose table it is, and what has come from there."""

    relay: str
    friend: str = ""
    """The host's id among this player's friends."""
    name: str = ""
    """The name that this player last gave here. It serves a resume that has none."""
    roster: Roster | None = None
    mark: Mark = field(default_factory=Mark)
    news: list[str] = []
    """From the deal that the listener has reached."""
    asked: Request | None = None
    """What has been asked of the host, who has yet to answer."""
    chat: list[Chat] = []
    """The history of chat. The player's own lines have no name."""
    unsent: list[Chat] = []
    """The player's lines that the host has yet to send back."""
    room: SavedRoom | None = None
    """Only the host's own seat has one."""
    secret: str = ""
    """Only a table from version 2 of the file has it, until it is moved to the list of friends."""
