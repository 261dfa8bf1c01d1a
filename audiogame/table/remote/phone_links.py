"""The ways in for a phone: links that each work once, and a short number that is read out."""

import secrets
from typing import NamedTuple

from audiogame.narration.message import Sound, join, say, sound
from audiogame.narration.words import _
from audiogame.table.remote.room import Room
from audiogame.table.remote.services import Notice
from audiogame.table.remote.switchboard import Switchboard

DIGITS = 4
WRONG_NUMBERS = 3
"""How many wrong numbers, from anyone, withdraw the number."""


class Caller(NamedTuple):
    """Someone who has typed the right number, and waits for the host's leave."""

    name: str
    key: str
    """Their browser's own key."""


class PhoneLinks:
    """The unused links of a table, each a random token for one of the room's links."""

    def __init__(self, room: Room, switchboard: Switchboard) -> None:
        self.room, self.switchboard = room, switchboard
        self.caller: Caller | None = None
        self._for_seats: dict[int, str] = {}
        self._number = self._token_of_number = ""
        self._wrong = 0

    @property
    def unused(self) -> dict[int, str]:
        """Each token that nobody has opened, by link. The newest comes last."""
        taken = self.switchboard.phones
        new = {link: token for link, token in self.room.phones.items() if link not in taken}
        return new | {link: token for link, token in self._for_seats.items() if link in taken}

    @property
    def numbered(self) -> int | None:
        """The link that the number stands for, while there is a number."""
        return self.find(self._token_of_number)

    @property
    def number(self) -> str:
        """The number that is on offer. Empty if there is none."""
        return "" if self.numbered is None else self._number

    def find(self, token: str) -> int | None:
        """The link that a token opens, if it is unused."""
        same = secrets.compare_digest
        return next(
            (n for n, each in self.unused.items() if same(each.encode(), token.encode())), None
        )

    def renew(self, link: int) -> None:
        """Make a new token for a phone's seat, so that another browser can take it."""
        self._for_seats[link] = secrets.token_hex(16)

    def use(self, link: int, phone: str) -> None:
        """Give a link to a phone. Its token opens nothing after this, even after a resume."""
        if self._for_seats.pop(link, None) and (person := self.room.person_at(link)):
            self._tell(_("A browser has opened the new link for {name}.", name=person.name))
        if link in self.room.phones:
            self.room.invite_phone(link)
            self._tell(_("A phone has opened its link."))
        self.switchboard.phones[link] = phone

    def withdraw(self) -> None:
        """Take back every link whose guest has not sat down."""
        self._for_seats.clear()
        for link in list(self.room.phones):
            self.room.withdraw(link)

    def offer_number(self) -> None:
        """Let a short number stand for the newest link, unless one is on offer."""
        if not self.number:
            self._number = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
            self._token_of_number, self._wrong, self.caller = [*self.unused.values()][-1], 0, None

    def withdraw_number(self) -> None:
        """End the number, and turn away whoever has typed it. Its link still works."""
        self._token_of_number, self.caller = "", None

    def try_number(self, typed: str, caller: Caller) -> bool:
        """Take a number that someone has typed. If it is right, the host is asked about them."""
        if not self.number or self.caller:
            return False
        if "".join(filter(str.isdigit, typed)) == self._number:
            self.caller = caller
            words = _(
                "{name} has typed the number. To let them in, choose Let {name} in.",
                name=caller.name,
            )
            self.room.notices.append(Notice(join(sound(Sound.YOUR_TURN), say(words))))
            return True
        self._wrong += 1
        if self._wrong >= WRONG_NUMBERS:
            self.withdraw_number()
            self._tell(_("Wrong numbers were typed, so the number is withdrawn."))
        return False

    def _tell(self, words: str) -> None:
        self.room.notices.append(Notice(say(words)))
