"""The network process. Orders come in and reports go out, as lines of JSON."""

import sys
from contextlib import suppress
from typing import Any, BinaryIO

import msgspec
from twisted.internet import reactor as installed
from twisted.internet.task import LoopingCall
from wormhole.cli.public_relay import RENDEZVOUS_RELAY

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
from audiogame.table.remote.network.link import Link, LinkServices

TO_PART = 2.0
"""Seconds for the last messages to reach the relay, once the game has gone."""
reactor: Any = installed


class Switchboard:
    """The network process's dispatcher: it carries out orders on links, and writes reports."""

    def __init__(self, relay: str, pulse: float, reports: BinaryIO) -> None:
        self._services = LinkServices(reactor, relay, pulse, self.report, set())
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
        number, services, links = order.link, self._services, self._links
        match order:
            case Send(data=data, meeting=meeting) if number in links:
                links[number].send(data, meeting)
            case Drop() if number in links:
                links.pop(number).stop()
            case Invite() | Join() | Meet() if not is_relay(services.relay):
                self.report(Failed(number, Fault.BAD_RELAY, services.relay))
            case Invite():
                links[number] = Link(number, services)
            case Meet(secret=secret):
                links[number] = Link(number, services, secret=secret)
            case Join(typed=typed):
                if isinstance(code := read_code(number, typed), Failed):
                    self.report(code)
                else:
                    links[number] = Link(number, services, typed=code)

    def report(self, report: Report) -> None:
        """Write a report to the game, as a line of JSON."""
        with suppress(OSError):  # The game has gone, and `listen` is about to say so.
            self._reports.write(msgspec.json.encode(report) + b"\n")
            self._reports.flush()

    def _part(self) -> None:
        for link in self._links.values():
            link.stop()
        last = reactor.seconds() + TO_PART

        def stop_when_closed() -> None:
            if not self._services.open_wormholes or reactor.seconds() > last:
                reactor.stop()

        LoopingCall(stop_when_closed).start(0.05)


def main(relay: str, pulse: str) -> None:
    """Run the network process until its pipe closes. `pulse` is the heartbeat in seconds."""
    orders, reports = take_the_pipes()
    switchboard = Switchboard(relay or RENDEZVOUS_RELAY, float(pulse), reports)
    try:
        start_thread("orders", switchboard.listen, orders)
    except OSError as error:
        switchboard.report(Failed(0, Fault.REFUSED, reason(error)))
    else:
        reactor.run(installSignalHandlers=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
