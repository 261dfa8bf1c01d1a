"""What a host's screens need of whatever serves their guests' phones. A front end supplies it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from audiogame.narration.words import _

if TYPE_CHECKING:
    from audiogame.table.remote.phone_links import Caller, PhoneLinks


class DoorError(Exception):
    """Phones cannot be served. The message says why, for the host."""


class Door(Protocol):
    """Listens for the phones of one table, and runs a client for each that has a seat."""

    url: str
    """Where a phone finds the page."""
    listens_at: str
    has_moved: bool
    """Whether a resumed table could not have its old address."""

    def tick(self, now: float) -> None:
        """Answer the phones, and let their clients take their news."""

    def print(self, lines: list[str]) -> None:
        """Write lines to the terminal that started the game, if one did."""

    def let_in(self, link: int, caller: "Caller") -> None:
        """Give a link to someone who has typed its number."""

    def shut_out(self, link: int) -> None:
        """Take a seat from the browser that has it."""

    def close(self) -> None:
        """Stop listening."""


OpenDoor = Callable[["PhoneLinks"], Door]
"""Starts to listen for a table's phones, or raises `DoorError`."""


def no_door(_links: "PhoneLinks") -> Door:
    """The `OpenDoor` of an app that serves no phones, such as a phone's own."""
    raise DoorError(_("Phones cannot be invited from here."))
