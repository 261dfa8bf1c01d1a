"""The game's end of the network process. Nothing here loads the library, or waits."""

import atexit
import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue

import msgspec

from audiogame.children import start_child, start_thread
from audiogame.narration.causes import reason
from audiogame.table.remote.links import Failed, Fault, Met, Order, Report, Send

PULSE = 3.0
"""Seconds between signs of life. Every other limit is a multiple of it."""
AT_A_TIME = 20
"""The most reports taken in one tick, so that a flood never keeps a key waiting."""


class Connection:
    """The real `Network`: it starts the network process, and trades orders and reports with it."""

    def __init__(self, relay: str, wake: Callable[[], None]) -> None:
        """With no `relay` named, here or by the variable, it is the library's public one.

        `wake` is called on another thread, whenever there is a report.
        """
        self._wake = wake
        self._orders = SimpleQueue[Order | None]()
        self._reports = SimpleQueue[Report]()
        self._meetings: dict[int, int] = {}
        self._closed = False
        words = relay or os.environ.get("AUDIOGAME_RELAY", ""), str(PULSE)
        try:
            self._writer = start_thread("network", self._write, *words)
        except OSError as error:
            self._report(Failed(0, Fault.REFUSED, reason(error)))
        else:
            atexit.register(self._finish)

    def order(self, order: Order) -> None:
        """Queue an order for the network process. A `Send` is marked with its link's meeting."""
        if isinstance(order, Send):
            order = Send(order.link, order.data, self._meetings.get(order.link, 0))
        self._orders.put(order)

    def reports(self) -> Iterator[Report]:
        """Yield the reports that have come from the network process, a limited number at a time."""
        for _report in range(min(AT_A_TIME, self._reports.qsize())):
            if isinstance(report := self._reports.get(), Met):
                self._meetings[report.link] = report.meeting
            yield report

    def close(self) -> None:
        """Stop taking reports, and let the network process end once its orders are sent."""
        self._closed = True
        self._orders.put(None)

    def _finish(self) -> None:
        """The last orders reach the process, which outlives the game to send them."""
        self.close()
        self._writer.join(1)

    def _write(self, relay: str, pulse: str) -> None:
        try:
            child = start_child("audiogame.table.remote.network.child", relay, pulse)
        except OSError as error:
            self._report(Failed(0, Fault.REFUSED, reason(error)))
            return
        except ValueError:  # No command line can hold that address.
            self._report(Failed(0, Fault.BAD_RELAY, relay))
            return
        try:
            start_thread("network reports", self._read, child)
        except OSError as error:
            with child:
                child.kill()
            self._report(Failed(0, Fault.REFUSED, reason(error)))
            return
        assert child.stdin
        with suppress(OSError), child.stdin as pipe:
            for order in iter(self._orders.get, None):
                pipe.write(msgspec.json.encode(order) + b"\n")
                pipe.flush()

    def _read(self, child: "subprocess.Popen[bytes]") -> None:
        assert child.stdout
        decoder, last = msgspec.json.Decoder(Report), None
        with suppress(OSError, ValueError, msgspec.DecodeError), child.stdout as pipe:
            for line in pipe:
                self._report(last := decoder.decode(line))
        if not (isinstance(last, Failed) and last.fault is Fault.REFUSED):
            self._report(Failed(0, Fault.BROKEN))
        child.wait()

    def _report(self, report: Report) -> None:
        if not self._closed:
            self._reports.put(report)
            self._wake()
