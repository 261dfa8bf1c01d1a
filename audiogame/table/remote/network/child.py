"""The network process. Orders come in and reports go out, as lines of JSON."""

import sys
from contextlib import suppress
from typing import Any, BinaryIO

import msgspec
from autobahn.websocket.util import parse_url
from twisted.internet import reactor as installed
from twisted.internet.task import LoopingCall

from audiogame.children import start_thread, take_the_pipes
from audiogame.narration.causes import reason
from audiogame.storage.settings import is_relay
from audiogame.table.remote.links import (
    Drop,
    Failed,
    Fault,
    Invite,
    Join,
    Meet,
    Order,
    Report,
    Send,
)
from audiogame.table.remote.network.codes import read_code
from audiogame.table.remote.network.link import Link
from audiogame.table.remote.network.services import Services

PUBLIC_RELAY = "wss://relay.magic-wormhole.io/v1"
"""magic-wormhole's own. The library still names its old address, which has no TLS."""
TO_PART = 2.0
"""Seconds for the last messages to reach the relay, once the game has gone."""
reactor: Any = installed


class Switchboard:
    """The network process's dispatcher: it carries out orders on links, and writes reports."""

    def __init__(self, relay: str, pulse: float, reports: BinaryIO) -> None:
        self._services = Services(reactor, relay, pulse, self.report)
        self._reports = reports
        self._links: dict[int, Link] = {}

    def listen(self, orders: BinaryIO) -> None:
        """Read the game's orders until their pipe closes, then shut down. Runs on a thread."""
        decoder = msgspec.json.Decoder(Order)
        with suppress(OSError, ValueError, msgspec.DecodeError):
            for line in orders:
                reactor.callFromThread(self._obey, decoder.decode(line))
        reactor.callFromThread(self._part)

    def _obey(self, order: Order) -> None:
        if isinstance(order, Send):
            if link := self._links.get(order.link):
                link.send(order.data, order.meeting)
            return
        if link := self._links.pop(order.link, None):
            link.stop()
        if not isinstance(order, Drop):
            self._open(order)

    def _open(self, order: Invite | Join | Meet) -> None:
        if not _can_be_dialled(self._services.relay):
            self.report(Failed(order.link, Fault.BAD_RELAY, self._services.relay))
            return
        if isinstance(order, Join):
            if isinstance(code := read_code(order.link, order.typed), Failed):
                self.report(code)
                return
            order = Join(order.link, code)
        self._links[order.link] = Link(order, self._services)

    def report(self, report: Report) -> None:
        """Write a report to the game, as a line of JSON."""
        self._write(msgspec.json.encode(report))

    def show_life(self) -> None:
        """Write an empty line every pulse, so that the game can tell if this process hangs."""
        LoopingCall(self._write, b"").start(self._services.pulse)

    def _write(self, line: bytes) -> None:
        with suppress(OSError):  # The game has gone, and `listen` is about to say so.
            self._reports.write(line + b"\n")
            self._reports.flush()

    def _part(self) -> None:
        for link in self._links.values():
            link.stop()
        last = reactor.seconds() + TO_PART

        def stop_when_closed() -> None:
            if not self._services.open_channels or reactor.seconds() > last:
                reactor.stop()

        LoopingCall(stop_when_closed).start(0.05)


def _can_be_dialled(relay: str) -> bool:
    try:
        parse_url(relay)
    except (ValueError, IndexError):  # Such as for brackets that hold no IPv6 address.
        return False
    return is_relay(relay)


def main(relay: str, pulse: str) -> None:
    """Run the network process until its pipe closes. `pulse` is in seconds."""
    orders, reports = take_the_pipes()
    switchboard = Switchboard(relay or PUBLIC_RELAY, float(pulse), reports)
    try:
        start_thread("orders", switchboard.listen, orders)
    except OSError as error:
        switchboard.report(Failed(0, Fault.REFUSED, reason(error)))
    else:
        switchboard.show_life()
        reactor.run(installSignalHandlers=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
