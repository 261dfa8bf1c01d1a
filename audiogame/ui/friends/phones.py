"""The host's side of a table with phones: inviting them, and hiding the host's cards from them."""

from collections.abc import Iterator
from functools import partial

from audiogame.narration.message import SILENCE, Message, Sound, news, reply, say, sound
from audiogame.narration.words import _, commas
from audiogame.table.remote.phone_links import PhoneLinks
from audiogame.ui import copying
from audiogame.ui.controls import Control
from audiogame.ui.friends.door import Door, DoorError, OpenDoor
from audiogame.ui.listener import Listener
from audiogame.ui.menu import button
from audiogame.ui.screen import Back, Effect, refuse

EXPLAINED = "phones"


class PhoneHosting:
    """Makes the host's buttons for phones, and keeps the door open once a phone is wanted."""

    def __init__(self, listener: Listener, links: PhoneLinks, open_door: OpenDoor) -> None:
        self.links = links
        self.door: Door | None = None
        self._listener, self._room, self._open_door = listener, links.room, open_door
        self._announced: set[str] = set()
        self._has_tried = self._shows_cards = False

    @property
    def link(self) -> str:
        """The newest unused link, to show as a QR code. Empty if there is none."""
        tokens = [*self.links.unused.values()]
        return f"{self.door.url}/#{tokens[-1]}" if tokens and self.door else ""

    @property
    def hides_cards(self) -> bool:
        """Whether the host's cards are to be kept off their screen, where guests could see them."""
        return bool(self.links.switchboard.phones) and not self._shows_cards

    def tick(self) -> Iterator[Message]:
        """Serve the phones, and yield the news of each new link."""
        if not self._has_tried and (self._room.phones or self.links.switchboard.phones):
            yield from self._open()
        if self.door:
            self.door.tick(self._listener.now)
            yield from self._announce(self.door)

    def close(self) -> None:
        """Stop serving the phones. They keep their seats for a resume."""
        if self.door:
            self.door.close()
        self.door = None

    def invite(self) -> list[Effect]:
        """Keep a seat for a phone, and tell of its link."""
        self._has_tried = self.door is not None
        self._room.invite_phone()
        return [SILENCE, *self.tick()]

    def answers(self) -> Iterator[Control]:
        """Yield the buttons that answer someone who has typed the number."""
        if (caller := self.links.caller) and self.links.number:
            yield button("let_in", _("Let {name} in", name=caller.name), self._let_in)
            yield button("turn_away", _("Turn {name} away", name=caller.name), self._turn_away)

    def offers(self) -> Iterator[Control]:
        """Yield the buttons for the links and the number that are on offer."""
        yield from self.answers()
        if self.link:
            yield button("copy_link", _("Copy the link for a phone"), self._copy)
            yield button("number", _("Read out a short address and number"), self._read_out)
        if self.link or self._room.phones:
            yield button("withdraw_links", _("Withdraw the unused links"), self._withdraw)

    def seats(self) -> Iterator[Control]:
        """Yield the buttons that give each phone's seat a new link."""
        for link in self.links.switchboard.phones if self.door else ():
            if person := self._room.person_at(link):
                label = _("Give {name} a new link", name=person.name)
                yield button(f"relink {link}", label, partial(self._renew, link))

    def showing(self) -> Iterator[Control]:
        """Yield the button that shows or hides the host's cards, where there is a screen to see."""
        if self.links.switchboard.phones and not self._listener.front_end.prints:
            show, hide = _("Show my cards on this screen"), _("Hide my cards on this screen")
            yield button("show_cards", hide if self._shows_cards else show, self._show_or_hide)

    def _open(self) -> Iterator[Message]:
        self._has_tried, settings = True, self._listener.settings
        try:
            self.door = self._open_door(self.links)
        except DoorError as error:
            self._room.saved.deals_at = 0
            self.links.withdraw()
            yield news(sound(Sound.REFUSED), say(str(error)))
            return
        if self.door.has_moved:
            yield news(
                say(_("This computer's address has changed, so each phone needs a new link."))
            )
        if EXPLAINED not in settings.explained:
            settings.explained += (EXPLAINED,)
            words = _(
                "While this table is open, the game listens for phones at {address}. "
                "Windows may ask about its firewall: allow private networks. "
                "Guests in the room can hear your cards, so wear headphones.",
                address=self.door.listens_at,
            )
            yield news(say(words))

    def _announce(self, door: Door) -> Iterator[Message]:
        new = [token for token in self.links.unused.values() if token not in self._announced]
        self._announced.update(new)
        lines = [_("Link: {link}", link=f"{door.url}/#{token}") for token in new]
        if self._listener.front_end.prints:
            yield from (news(say(line)) for line in lines)
        elif lines:
            door.print(lines)
            yield news(say(_("A guest can now scan the QR code on this screen.")))
            if self._listener.desktop.copy(self.link):
                yield news(say(_("Its link is copied.")))

    def _copy(self) -> list[Effect]:
        return [reply(copying.copy(self._listener, self.link))]

    def _read_out(self) -> list[Effect]:
        assert self.door
        self.links.offer_number()
        address, number = self.door.url.removeprefix("http://"), self.links.number
        words = partial(
            _, "In the phone's browser, go to {address}. Then type the number {number}."
        )
        in_writing = words(address=address, number=number)
        if self._listener.front_end.prints:
            return [reply(say(in_writing))]
        spoken = address.replace(".", _(" dot ")).replace(":", _(" colon "))
        return [reply(say(words(address=spoken, number=commas(number)), in_writing))]

    def _let_in(self) -> list[Effect]:
        if not (self.door and self.links.caller) or (link := self.links.numbered) is None:
            return [refuse(say(_("Nobody is waiting to be let in.")))]
        self.door.let_in(link, self.links.caller)
        self.links.withdraw_number()
        return [SILENCE]

    def _turn_away(self) -> list[Effect]:
        self.links.withdraw_number()
        return [reply(say(_("Turned away. The number is withdrawn.")))]

    def _withdraw(self) -> list[Effect]:
        self.links.withdraw()
        return [reply(say(_("Withdrawn.")))]

    def _renew(self, link: int) -> list[Effect]:
        assert self.door
        self.door.shut_out(link)
        self.links.renew(link)
        return [reply(say(_("Their old browser no longer has the seat."))), *self.tick()]

    def _show_or_hide(self) -> list[Effect]:
        self._shows_cards = not self._shows_cards
        shown, hidden = _("Your cards are on the screen."), _("Your cards are hidden.")
        return [Back(say(shown if self._shows_cards else hidden))]
