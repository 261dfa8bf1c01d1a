"""What a table asks of the network, and what it hears back. A link joins the host to one friend."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from audiogame.narration.words import _, either

LIMIT = 64_000
"""The most bytes in one message."""


class _OfLink(Struct, frozen=True, tag=True):
    link: int


class Invite(_OfLink, frozen=True):
    """An order to get a code from the relay, and wait for whoever types it."""

    lapsed: bool = False
    """Filled in on the way, when the link's earlier code died with the network process."""


class Join(_OfLink, frozen=True):
    """An order to connect to a host by the code that the player typed."""

    typed: str


class Meet(_OfLink, frozen=True):
    """An order to find the other end again by a shared secret, for as long as it takes."""

    secret: str
    hosts: bool = False
    """This end is the host. Only a host and a guest can meet."""


class Send(_OfLink, frozen=True):
    """An order to send one message to the other end of a link."""

    data: bytes
    meeting: int = 0
    """Filled in on the way, so that nothing meant for one meeting reaches the next."""


class Drop(_OfLink, frozen=True):
    """An order to close a link for good."""


class Code(_OfLink, frozen=True):
    """A report of the invitation code that the relay has given, for a friend to type."""

    code: str
    spent: bool = False
    """It takes the place of one that somebody got wrong."""
    lapsed: bool = False
    """It takes the place of one that the relay may no longer have."""


class RelayMessage(_OfLink, frozen=True):
    """A report of the message of the day from whoever runs the relay, as one line of text."""

    text: str


class Met(_OfLink, frozen=True):
    """A report that the two ends of a link have connected, with the secret to meet again by.

    From here until it is `Lost`, messages arrive in order, and once.
    """

    secret: str
    meeting: int = 0


class Got(_OfLink, frozen=True):
    """A report of one message that has come from the other end of a link."""

    data: bytes


class Lost(_OfLink, frozen=True):
    """A report that a link's connection is lost. It tries to meet again, unless it is dropped."""


class Fault(StrEnum):
    """The ways in which a link can fail, from a mistyped code to a relay that is out of reach."""

    NO_RELAY = auto()
    BAD_RELAY = auto()
    BAD_CODE = auto()
    BAD_WORD = auto()
    BAD_ORDER = auto()
    WRONG_CODE = auto()
    NO_TABLE = auto()
    TURNED_AWAY = auto()
    REFUSED = auto()
    BROKEN = auto()
    CERTIFICATE = auto()
    CROWDED = auto()
    NO_ANSWER = auto()
    SPENT_CODE = auto()
    TWO_GUESTS = auto()
    TWO_HOSTS = auto()


_TRIED_AGAIN = (
    Fault.NO_RELAY,
    Fault.BROKEN,
    Fault.CERTIFICATE,
    Fault.CROWDED,
    Fault.TWO_GUESTS,
    Fault.TWO_HOSTS,
)


class Failed(_OfLink, frozen=True):
    """A report that a link has failed, with the cause."""

    fault: Fault
    given: str = ""
    """The relay or the word that is at fault, or the reason for a refusal or for distrust."""
    nearest: tuple[str, ...] = ()

    @property
    def is_final(self) -> bool:
        """Whether the link has stopped trying, so that only the player can get any further."""
        return self.fault not in _TRIED_AGAIN

    def words(self, dealt: bool = False) -> str:
        """The failure as it is told to the player. `dealt` says that a game is under way."""
        match self.fault:
            case Fault.NO_RELAY if dealt:
                return _(
                    "The relay at {relay} is out of reach. Check your connection. The game keeps "
                    "trying, and needs no new code. The game menu can move to another relay.",
                    relay=self.given,
                )
            case Fault.NO_RELAY:
                return _(
                    "The relay at {relay} is out of reach. Check your connection. To use another, "
                    "choose Relay under Play with friends, or start the game with --relay.",
                    relay=self.given,
                )
            case Fault.BAD_RELAY:
                return _(
                    "{relay} is not a relay's address, which starts with ws:// or wss://.",
                    relay=self.given,
                )
        return self._about_the_code() or self._about_the_connection()

    def _about_the_code(self) -> str:
        match self.fault:
            case Fault.BAD_CODE:
                return _("A code is a number and three words.")
            case Fault.BAD_ORDER:
                return _("No code has {word} there. Check the order of the words.", word=self.given)
            case Fault.BAD_WORD:
                words = either(self.nearest)
                return _("No code has {word} there. Is it {words}?", word=self.given, words=words)
            case Fault.WRONG_CODE:
                return _("That code is wrong, and is now used up. Ask the host for the new one.")
            case Fault.NO_TABLE:
                return _("No table is waiting at that code. Check its number, and the relay.")
            case Fault.NO_ANSWER:
                return _("The table at that code does not answer. Ask the host for a new code.")
            case Fault.SPENT_CODE:
                return _(
                    "Another guest has typed that code too, and no table is waiting at it. "
                    "Each guest needs a new code of their own from the host."
                )
        return ""

    def _about_the_connection(self) -> str:
        match self.fault:
            case Fault.TURNED_AWAY:
                return _("The relay turns the game away: {reason}. Use another.", reason=self.given)
            case Fault.CERTIFICATE:
                return _(
                    "The relay's certificate is not trusted: {reason}. Check this computer's date, "
                    "and whether your network wants you to sign in. Or use another relay.",
                    reason=self.given,
                )
            case Fault.CROWDED:
                return _(
                    "The relay at {relay} has no free place to meet. The game keeps trying.",
                    relay=self.given,
                )
            case Fault.TWO_GUESTS:
                return _(
                    "Another copy of the game is joining in your place, or your friend has chosen "
                    "to join too. Close the other copy, or have one of you open a table."
                )
            case Fault.TWO_HOSTS:
                return _(
                    "You and your friend have both opened a table, or yours is open in another "
                    "copy of the game. Close one table, and join the other."
                )
            case Fault.REFUSED:
                return _(
                    "The system refused to start the process that uses the network: {reason}.",
                    reason=self.given,
                )
        return _(
            "The part of the game that uses the network has stopped, and is being started again. "
            "If this goes on, the command audiogame doctor --relay tests it."
        )


Order = Invite | Join | Meet | Send | Drop
Report = Code | RelayMessage | Met | Got | Lost | Failed


class Network(Protocol):
    """What a table needs of the network: it takes orders and gives reports, and never waits."""

    def order(self, order: Order) -> None:
        """Queue an order for a link, such as to invite, join or send."""

    def reports(self) -> Iterator[Report]:
        """Yield reports that have come from the links, without waiting for more."""

    def close(self) -> None:
        """Shut the network down. What has been ordered is still sent, if it can be."""


Connect = Callable[[str, Callable[[], None]], Network]
"""The one way to the network. It takes a relay's address, and what to call at each report."""
