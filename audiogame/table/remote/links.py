"""What a table asks of the network, and what it hears back. A link joins the host to one friend."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from audiogame.narration.words import _, either

LIMIT = 64_000
"""Bytes in one message."""


class _OfLink(Struct, frozen=True, tag=True):
    link: int


class Invite(_OfLink, frozen=True):
    """Get a code, and wait for whoever types it."""


class Join(_OfLink, frozen=True):
    typed: str


class Meet(_OfLink, frozen=True):
    """Find the other end again, for as long as it takes."""

    secret: str


class Send(_OfLink, frozen=True):
    data: bytes
    meeting: int = 0
    """Filled in on the way, so that nothing meant for one meeting reaches the next."""


class Drop(_OfLink, frozen=True):
    pass


class Code(_OfLink, frozen=True):
    code: str
    spent: bool = False
    """It takes the place of one that somebody got wrong."""


class Met(_OfLink, frozen=True):
    """From here until it is `Lost`, messages arrive in order, and once."""

    secret: str
    meeting: int = 0


class Got(_OfLink, frozen=True):
    data: bytes


class Lost(_OfLink, frozen=True):
    """The link goes on to `Meet`, unless it is dropped."""


class Fault(StrEnum):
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


class Failed(_OfLink, frozen=True):
    fault: Fault
    given: str = ""
    """The relay or the word that is at fault, or the reason that was given for a refusal."""
    nearest: tuple[str, ...] = ()

    def words(self, dealt: bool = False) -> str:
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
            case Fault.BAD_CODE:
                return _("A code is a number, in digits, and three words.")
            case Fault.BAD_ORDER:
                return _("No code has {word} there. Check the order of the words.", word=self.given)
            case Fault.BAD_WORD:
                words = either(self.nearest)
                return _("No code has {word} there. Is it {words}?", word=self.given, words=words)
            case Fault.WRONG_CODE:
                return _("That code is wrong, and is now used up. Ask the host for the new one.")
            case Fault.NO_TABLE:
                return _("No table is waiting at that code. Check its number, and the relay.")
        return self._about_the_connection()

    def _about_the_connection(self) -> str:
        if self.fault is Fault.TURNED_AWAY:
            return _("The relay turns the game away: {reason}. Use another.", reason=self.given)
        if self.fault is Fault.REFUSED:
            return _(
                "The system refused to start the process that uses the network: {reason}.",
                reason=self.given,
            )
        return _(
            "The part of the game that uses the network has stopped. "
            "The command audiogame doctor --relay tests it."
        )


Order = Invite | Join | Meet | Send | Drop
Report = Code | Met | Got | Lost | Failed


class Network(Protocol):
    """None of these waits."""

    def order(self, order: Order) -> None: ...

    def reports(self) -> Iterator[Report]: ...

    def close(self) -> None:
        """What has been ordered is still sent, if it can be."""


Connect = Callable[[str, Callable[[], None]], Network]
"""The one way to the network. It takes a relay's address, and what to call at each report."""
