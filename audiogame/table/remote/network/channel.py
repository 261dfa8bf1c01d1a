"""One wormhole: a mailbox at the relay, and the key that two ends agree through it."""

from collections.abc import Callable
from typing import Any, Protocol
from urllib.parse import urljoin, urlsplit

import wormhole
from wormhole.timing import DebugTiming, Event

from audiogame.table.remote.links import Fault, RelayMessage
from audiogame.table.remote.network.codes import WORDS
from audiogame.table.remote.network.line import Line
from audiogame.table.remote.network.services import REACH, Services, Timer

APPLICATION = "audiogame/table"
MOST_DIALS = 8
"""How often one channel may connect, so that a relay that keeps hanging up is left in peace."""
ENVELOPE = 170
"""About how many bytes the relay puts round each message."""
LONGEST_NOTICE = 300
"""The most characters that are passed on of what a relay's operator says."""

Greeting = dict[str, object]
"""What an end says of itself in the handshake, under the agreed key."""


class Owner(Protocol):
    """Whoever hears what happens on a channel."""

    def opened(self, channel: "Channel") -> None:
        """The mailbox is open, so its code works."""

    def somebody_came(self, channel: "Channel") -> None:
        """Another end has begun the handshake, now or some time ago."""

    def greeted(self, channel: "Channel", greeting: Greeting) -> None:
        """The other end has proved that it knows the code."""

    def got(self, channel: "Channel", data: bytes) -> None:
        """The other end has sent a message."""

    def ended(self, channel: "Channel", fault: Fault, given: str) -> None:
        """The channel has failed. `NO_TABLE` means that the relay has forgotten the mailbox."""


def _one_line(text: str) -> str:
    """A stranger's words as one short line, with nothing that a terminal would obey."""
    printable = "".join(letter if letter.isprintable() else " " for letter in text)
    return " ".join(printable.split())[:LONGEST_NOTICE].rstrip()


class _Eavesdropper(DebugTiming):  # type: ignore[misc]
    """A stand-in for the library's log of timings, which is shown all that the relay says.

    The library's own would keep every message for as long as the wormhole lasts.
    """

    def __init__(self, hear: Callable[[dict[str, Any]], None]) -> None:
        self._hear = hear

    def add(self, name: str, when: float | None = None, **details: Any) -> Any:
        if name == "ws_receive":
            self._hear(details["message"])
        return Event(name, when)


class Channel:
    """A wormhole, which rides out a short cut. Once it is closed, its owner hears no more."""

    def __init__(
        self, link: int, services: Services, owner: Owner, code: str, greeting: Greeting
    ) -> None:
        """With no `code`, the relay gives one."""
        self.owner: Owner | None = owner
        self.code = code
        self.weight = 0
        """About how many bytes the relay would send again after a cut."""
        self._link, self._services = link, services
        self._deadline = Timer(services)
        self._dials = 0
        self._is_open = self._is_welcome = self._is_greeted = False
        self._early: list[bytes] = []
        self.line = Line(services, self._dialling, self._distrusted)
        services.open_channels.add(self)
        self._wormhole = wormhole.create(
            APPLICATION,
            # A mailbox server answers only at that path, which is easily left out.
            services.relay if urlsplit(services.relay).path[1:] else urljoin(services.relay, "/v1"),
            services.reactor,
            versions=greeting,
            delegate=self,
            tor=self.line,
            timing=_Eavesdropper(self._relay_said),
        )
        if code:
            self._wormhole.set_code(code)
        else:
            self._wormhole.allocate_code(WORDS)

    def send(self, data: bytes) -> None:
        """Send one message to the other end, through the wormhole."""
        self._wormhole.send_message(data)

    def secret(self, purpose: str) -> str:
        """A secret that only this channel's two ends can work out."""
        return str(self._wormhole.derive_key(f"{APPLICATION}/{purpose}", 32).hex())

    def close(self) -> None:
        """Give the mailbox back to the relay if it can be reached, and hang up."""
        if self.owner:
            self.owner = None
            self._deadline.set(REACH, self._hang_up)
            self._services.reactor.callLater(0, self._wormhole.close)  # Not from its own callback.

    def _hang_up(self) -> None:
        self._deadline.cancel()
        self.line.shut()
        self._services.open_channels.discard(self)

    def _end(self, fault: Fault, given: str = "") -> None:
        owner = self.owner
        self.close()
        if fault in (Fault.NO_RELAY, Fault.CERTIFICATE, Fault.TURNED_AWAY):
            self._hang_up()
        if owner:
            owner.ended(self, fault, given or self._services.relay)

    def _dialling(self) -> None:
        self._dials += 1
        self._is_welcome = False
        if self._dials > MOST_DIALS:
            self._end(Fault.NO_RELAY)
        elif not self._deadline.is_set:
            self._deadline.set(REACH, self._found_no_mailbox)

    def _found_no_mailbox(self) -> None:
        """End the channel. A relay that still had the mailbox would have sent what it holds."""
        is_forgotten = self._is_open and self._is_welcome and self.line.is_sound
        self._end(Fault.NO_TABLE if is_forgotten else Fault.NO_RELAY)

    def _distrusted(self, why: str) -> None:
        self._end(Fault.CERTIFICATE, _one_line(why).rstrip("."))

    def _relay_said(self, message: dict[str, Any]) -> None:
        if not self.owner:
            return
        match message:
            case {"type": "error", "error": "crowded"}:
                self._end(Fault.CROWDED)
            case {"type": "error", "error": why} | {"type": "welcome", "welcome": {"error": why}}:
                self._end(Fault.TURNED_AWAY, _one_line(str(why)).rstrip("."))
            case {"type": "message", "body": str(body)}:
                self._deadline.cancel()
                self.weight += len(body) + ENVELOPE
                if not self._is_open:
                    self._is_open = True
                    self.owner.opened(self)

    def wormhole_got_welcome(self, welcome: dict[str, object]) -> None:
        """Note that the relay has answered, and report any message from its operator."""
        self._is_welcome = True
        if isinstance(motd := welcome.get("motd"), str) and (text := _one_line(motd)):
            self._services.report(RelayMessage(self._link, text))

    def wormhole_got_code(self, code: str) -> None:
        """Keep the code that this channel waits at."""
        self.code = code

    def wormhole_got_unverified_key(self, _key: bytes) -> None:
        """Tell the owner that somebody has come, who may yet have the wrong code."""
        if self.owner:
            self.owner.somebody_came(self)

    def wormhole_got_verifier(self, _verifier: bytes) -> None:
        """Do nothing, since the greeting comes with it."""

    def wormhole_got_versions(self, greeting: object) -> None:
        """Give the owner the other end's greeting, and then any messages that came before it."""
        self._is_greeted = True
        if self.owner:
            self.owner.greeted(self, greeting if isinstance(greeting, dict) else {})
        while self._early:
            self.wormhole_got_message(self._early.pop(0))

    def wormhole_got_message(self, data: bytes) -> None:
        """Give the owner a message, or hold it until the greeting has come."""
        if not self._is_greeted:  # The relay chooses the order.
            self._early.append(data)
        elif self.owner:
            self.owner.got(self, data)

    def wormhole_closed(self, _result: object) -> None:
        """Hang up. If nobody asked for this, an open mailbox held something that did not fit."""
        self._end(Fault.WRONG_CODE if self._is_open else Fault.NO_RELAY)
        self._hang_up()
