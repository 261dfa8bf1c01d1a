"""Serves a table's phones. Each has its own app in this process, and is a guest like any."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from msgspec.structs import replace

from audiogame.frontends import pulse
from audiogame.frontends.browser import addresses
from audiogame.frontends.browser.files import page_files
from audiogame.frontends.browser.inputs import Hello
from audiogame.frontends.browser.knocking import Knock
from audiogame.frontends.browser.reception import Reception
from audiogame.frontends.browser.server import Closing, Server
from audiogame.frontends.browser.session import Session
from audiogame.narration.causes import reason
from audiogame.narration.words import Catalogue, _
from audiogame.speech.voices.printer import write_line
from audiogame.storage.files import Home
from audiogame.storage.languages import AUTO
from audiogame.storage.phone_homes import PhoneHomes
from audiogame.table.remote.phone_links import Caller, PhoneLinks
from audiogame.table.remote.saved import PhoneAddress
from audiogame.table.remote.switchboard import PhoneLine
from audiogame.ui.app import App
from audiogame.ui.friends.door import DoorError
from audiogame.ui.friends.doorstep import Doorstep
from audiogame.ui.screen import Effect

AWAY = 15.0
"""How many seconds a phone may have no page before the table hears that it is away."""
KNOCKS = 20
"""How many browsers may be asked for one number."""


class NoDesktop:
    """A phone's `Desktop`. The host's clipboard and browser are not a guest's to use."""

    @property
    def copy_trouble(self) -> str:
        """Why nothing is copied."""
        return _("To copy here, select the words and use your browser's own Copy.")

    def copy(self, text: str) -> bool:
        """Copy nothing."""
        return False

    def paste(self) -> str:
        """Paste nothing."""
        return ""

    def browse(self, url: str) -> Callable[[], bool]:
        """Open nothing."""
        return lambda: True


@dataclass
class _Guest:
    session: Session
    gone_at: float = inf


class Phones:
    """The `Door` of one table. It raises `DoorError` if it cannot listen.

    `make_app` builds a visitor's app in a phone's home. An app runs only while its page is there
    or has just gone. After that it is resumed, as it is after the host's own restart.
    """

    def __init__(
        self,
        host: App,
        make_app: Callable[[Home], App],
        listen: tuple[str, int] | None,
        public_url: str,
        links: PhoneLinks,
    ) -> None:
        self._host, self._make_app, self._links = host, make_app, links
        self._homes = PhoneHomes(host.archive.home)
        self._guests: dict[int, _Guest] = {}
        self._knocks: dict[str, Knock] = {}
        self._names: dict[int, str] = {}
        """By link, the name that a caller has already given."""
        room, before = links.room, links.room.saved.address
        address = addresses.wanted(listen, public_url, before)
        self._server = self._listen(address, is_port_named=bool(listen and listen[1]))
        room.listen_at(address := replace(address, port=self._server.port))
        self.url, self.listens_at = addresses.url_of(address), self._server.url.partition("//")[2]
        self._server.accept(self.url)
        self.has_moved = bool(before and links.switchboard.phones) and self.url != addresses.url_of(
            before or address
        )
        self._reception = Reception(self._server, self._admit)

    def tick(self, now: float) -> None:
        """Answer the phones, and let their apps take their news."""
        for guest in self._guests.values():
            guest.session.app.listener.now = now
        self._reception.attend()
        for link, guest in list(self._guests.items()):
            session = guest.session
            session.tell(pulse.tick(session.app, now))
            guest.gone_at = inf if session.page else min(guest.gone_at, now)
            if link not in self._links.switchboard.phones:
                self._end(link, Closing.UNSEATED)
            elif now >= guest.gone_at + AWAY or not session.app.running:
                self._end(link, Closing.AGAIN)
        if self._knocks and not self._links.number:
            for knock in self._knocks.values():
                if knock.page:
                    knock.page.close(Closing.AGAIN)  # It is let in then, or else refused.
            self._knocks.clear()

    def print(self, lines: list[str]) -> None:
        """Write lines to the terminal that started the game, if one did."""
        for line in lines:
            write_line(sys.stdout, line)

    def let_in(self, link: int, caller: Caller) -> None:
        """Give a link to someone who has typed its number."""
        self._names[link] = caller.name
        self._give(link, caller.key)

    def shut_out(self, link: int) -> None:
        """Take a seat from the browser that has it."""
        self._homes.take_back(self._links.switchboard.phones[link])
        if link in self._guests:
            self._end(link, Closing.UNSEATED)

    def close(self) -> None:
        """Give the phones their last news, save their seats, and stop listening."""
        for link, guest in list(self._guests.items()):
            guest.session.tell(pulse.tick(guest.session.app, self._host.listener.now))
            has_seat = link in self._links.switchboard.phones
            self._end(link, Closing.ENDED if has_seat else Closing.UNSEATED)
        self._server.close()

    def _listen(self, address: PhoneAddress, is_port_named: bool) -> Server:
        listener = self._host.listener
        files, ports = page_files(listener.games, self._language_for), [address.port]
        if not (is_port_named or address.public_url):
            ports.append(0)
        for port in ports:
            try:
                return Server((address.host, port), files, lambda: listener.devices.wake())
            except (OSError, UnicodeError) as error:
                cause = reason(error)
        words = _(
            "The game cannot listen for phones at {host}, port {port}: {cause}.",
            host=address.host,
            port=address.port,
            cause=cause,
        )
        raise DoorError(words)

    def _admit(self, hello: Hello) -> Session | Knock | None:
        if not hello.key:
            return None
        links = self._links
        link = links.switchboard.link_of(self._homes.phone_with(hello.key))
        if link is None and (link := links.find(hello.secret)) is not None:
            self._give(link, hello.key)
        if link is not None:
            if link not in self._guests:
                self._guests[link] = _Guest(self._session(link))
            return self._guests[link].session
        if links.number and (hello.key in self._knocks or len(self._knocks) < KNOCKS):
            return self._knocks.setdefault(
                hello.key, Knock(links, hello.key, self._language_for(hello.languages))
            )
        return None

    def _language_for(self, wanted: Sequence[str]) -> Catalogue:
        return self._host.listener.languages.catalogue(AUTO, wanted)

    def _give(self, link: int, key: str) -> None:
        self._links.use(link, self._homes.give(self._links.switchboard.phones.get(link, ""), key))

    def _session(self, link: int) -> Session:
        switchboard, is_new = self._links.switchboard, link in self._links.room.phones
        app = self._make_app(self._homes.home(switchboard.phones[link]))
        app.starter.connect = lambda _relay, _wake: PhoneLine(switchboard, link)
        app.starter.worker_for = self._host.starter.worker_for
        app.listener.now = self._host.listener.now
        app.archive.store.database.patience = 0  # The host's own save is the one that counts.

        def sit_down() -> list[Effect]:
            doorstep, name = app.screen, self._names.pop(link, "")
            assert isinstance(doorstep, Doorstep)
            for earlier in app.archive.unfinished.all() if is_new else ():
                app.archive.store.discard(earlier.saved.id)
            if name:
                doorstep.editor.replace(name)
            return doorstep.submit() if doorstep.editor.text else []

        return Session(app, sit_down)

    def _end(self, link: int, why: Closing) -> None:
        session = self._guests.pop(link).session
        if page := session.page:
            session.detach()
            page.close(why)
        session.app.close()
