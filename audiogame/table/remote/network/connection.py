"""The game's end of the network process. Nothing here loads the library, or waits."""

import atexit
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue

import msgspec

from audiogame.children import start_child, start_thread
from audiogame.narration.causes import reason
from audiogame.table.remote.links import (
    Code,
    Drop,
    Failed,
    Fault,
    Got,
    Invite,
    Join,
    Lost,
    Meet,
    Met,
    Order,
    RelayMessage,
    Report,
    Send,
)
from audiogame.table.remote.network.services import LONGEST_PAUSE, SILENCE

PULSE = 3.0
"""The network's unit of time, in seconds. Every limit is a multiple of it."""
AT_A_TIME = 20
"""The most reports taken in one tick, so that a flood never keeps a key waiting."""


class _Standing:
    """The links that the game wants, kept so that a new network process can bring them back."""

    def __init__(self) -> None:
        self.orders: dict[int, Invite | Join | Meet] = {}
        self.met: set[int] = set()

    def note(self, event: Order | Report) -> None:
        link = event.link
        match event, self.orders.get(link):
            case (Invite() | Join() | Meet()) as order, _:
                self.orders[link] = order
                self.met.discard(link)
            case Code(), Invite():
                self.orders[link] = Invite(link, lapsed=True)
            case Met(secret=secret), (Invite() | Join() | Meet()) as order:
                hosts = order.hosts if isinstance(order, Meet) else isinstance(order, Invite)
                self.orders[link] = Meet(link, secret, hosts)
                self.met.add(link)
            case Lost(), _:
                self.met.discard(link)
            case Drop() | Failed(is_final=True), _:
                self.orders.pop(link, None)
                self.met.discard(link)


def _end_if_hung(
    child: "subprocess.Popen[bytes]", is_alive: SimpleQueue[bool], pulse: float
) -> None:
    """Kill a process that has loaded, and then stopped writing.

    Pulses are counted one by one, so that a computer's sleep counts as only one.
    """
    running, missed = is_alive.get(), 0
    while running and missed < SILENCE:
        try:
            running, missed = is_alive.get(timeout=pulse), 0
        except Empty:
            missed += 1
    if running:
        child.kill()


class Connection:
    """The real `Network`: it runs the network process, and trades orders and reports with it.

    A process that dies or hangs is started again, with its links.
    """

    def __init__(self, relay: str, wake: Callable[[], None]) -> None:
        """With no `relay` named, here or by the variable, it is the public one.

        `wake` is called on another thread, whenever there is a report.
        """
        self._wake = wake
        self._events = SimpleQueue[Order | Report | None]()
        """For the writing thread: orders to pass on, reports to note, and None at the close."""
        self._closing = SimpleQueue[None]()
        self._standing = _Standing()
        self._reports = SimpleQueue[Report]()
        self._meetings: dict[int, int] = {}
        self._closed = self._has_relay_spoken = False
        self._pause = 0.0
        relay = relay or os.environ.get("AUDIOGAME_RELAY", "")
        try:
            self._writer = start_thread("network", self._keep_running, relay, PULSE)
        except OSError as error:
            self._report(Failed(0, Fault.REFUSED, reason(error)))
        else:
            atexit.register(self._finish)

    def order(self, order: Order) -> None:
        """Queue an order for the network process. A `Send` is marked with its link's meeting."""
        if isinstance(order, Send):
            order = Send(order.link, order.data, self._meetings.get(order.link, 0))
        self._events.put(order)

    def reports(self) -> Iterator[Report]:
        """Yield the reports that have come from the network process, a limited number at a time."""
        for _report in range(min(AT_A_TIME, self._reports.qsize())):
            if isinstance(report := self._reports.get(), Met):
                self._meetings[report.link] = report.meeting
            yield report

    def close(self) -> None:
        """Stop taking reports, and let the network process end once its orders are sent."""
        self._closed = True
        self._events.put(None)
        self._closing.put(None)

    def _finish(self) -> None:
        """The last orders reach the process, which outlives the game to send them."""
        self.close()
        self._writer.join(1)

    def _keep_running(self, relay: str, pulse: float) -> None:
        while (child := self._start(relay, pulse)) and (failure := self._write(child)):
            self._report(failure)
            while self._standing.met:
                self._report(Lost(self._standing.met.pop()))
            if failure.is_final:
                return
            with suppress(Empty):
                self._closing.get(timeout=self._pause * pulse)
                return
            self._pause = min(2 * self._pause + 1, LONGEST_PAUSE)

    def _start(self, relay: str, pulse: float) -> "subprocess.Popen[bytes] | None":
        try:
            child = start_child("audiogame.table.remote.network.child", relay, str(pulse))
        except OSError as error:
            self._report(Failed(0, Fault.REFUSED, reason(error)))
            return None
        except ValueError:  # No command line can hold that address.
            self._report(Failed(0, Fault.BAD_RELAY, relay))
            return None
        is_alive = SimpleQueue[bool]()
        try:
            start_thread("network watch", _end_if_hung, child, is_alive, pulse)
            start_thread("network reports", self._read, child, is_alive)
        except OSError as error:
            is_alive.put(False)
            with child:
                child.kill()
            self._report(Failed(0, Fault.REFUSED, reason(error)))
            return None
        return child

    def _write(self, child: "subprocess.Popen[bytes]") -> Failed | None:
        """Pass orders on until the game closes, or until the process dies, which is returned."""
        assert child.stdin
        pipe, failure = child.stdin, None

        def write(order: Order) -> None:
            with suppress(OSError):  # It has died, and `_read` is about to say so.
                pipe.write(msgspec.json.encode(order) + b"\n")
                pipe.flush()

        with suppress(OSError), pipe:
            for order in self._standing.orders.values():
                write(order)
            for event in iter(self._events.get, None):
                if isinstance(event, Failed) and event.fault in (Fault.BROKEN, Fault.REFUSED):
                    failure = event
                    break
                self._standing.note(event)
                if isinstance(event, Order):
                    write(event)
                elif isinstance(event, Met):
                    self._pause = 0
        return failure

    def _read(self, child: "subprocess.Popen[bytes]", is_alive: SimpleQueue[bool]) -> None:
        assert child.stdout
        decoder, failure = msgspec.json.Decoder(Report), Failed(0, Fault.BROKEN)
        with suppress(OSError, ValueError, msgspec.DecodeError), child.stdout as pipe:
            for line in pipe:
                is_alive.put(True)
                if not line.strip():
                    continue
                report = decoder.decode(line)
                if isinstance(report, Failed) and report.fault is Fault.REFUSED:
                    failure = report
                else:
                    self._take(report)
        is_alive.put(False)
        self._events.put(failure)
        child.wait()

    def _take(self, report: Report) -> None:
        if isinstance(report, RelayMessage):
            if self._has_relay_spoken:
                return
            self._has_relay_spoken = True
        elif not isinstance(report, Got):
            self._events.put(report)
        self._report(report)

    def _report(self, report: Report) -> None:
        if not self._closed:
            self._reports.put(report)
            self._wake()
