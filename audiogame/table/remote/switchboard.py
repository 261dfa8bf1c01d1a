"""A host's network: links to phones, whose clients run in this process, and the rest by a relay."""

from collections import deque
from collections.abc import Callable, Iterator

from audiogame.table.remote.friends import PHONE
from audiogame.table.remote.links import (
    Drop,
    Got,
    Join,
    Lost,
    Meet,
    Met,
    Network,
    Order,
    Report,
    Send,
)


class Switchboard:
    """The `Network` of a room. It reaches the relay only once a code or a friend needs that."""

    def __init__(self, to_relay: Callable[[], Network], wake: Callable[[], None]) -> None:
        self.phones: dict[int, str] = {}
        """By link, the id of each phone that has a seat, or has opened the link to one."""
        self._to_relay, self._wake = to_relay, wake
        self._relay: Network | None = None
        self._lines: dict[int, PhoneLine] = {}
        self._reports = deque[Report]()

    def order(self, order: Order) -> None:
        """Carry out an order for a phone's link, or pass any other on to the relay."""
        match order:
            case Meet(link, secret) if secret.startswith(PHONE):
                self.phones[link] = secret.removeprefix(PHONE)
            case Send(link, data) if link in self.phones:
                if line := self._lines.get(link):
                    line.waiting.append(Got(0, data))
                    self._wake()
            case Drop(link) if link in self.phones or not self._relay:
                self.phones.pop(link, None)
                self._lines.pop(link, None)
            case _:
                self._relay = self._relay or self._to_relay()
                self._relay.order(order)

    def reports(self) -> Iterator[Report]:
        """Yield what has come from the phones, and then from the relay."""
        while self._reports:
            yield self._reports.popleft()
        yield from self._relay.reports() if self._relay else ()

    def close(self) -> None:
        """Let go of the relay, if it was ever needed."""
        if self._relay:
            self._relay.close()

    def link_of(self, phone: str) -> int | None:
        """The link that a phone has at this table, if it has one."""
        return next((link for link, each in self.phones.items() if each == phone), None)

    def plug_in(self, link: int, line: "PhoneLine") -> None:
        """Let a phone's client meet the room."""
        if phone := self.phones.get(link):
            self._lines[link] = line
            line.waiting.append(Met(0, PHONE + phone))
            self.report(line, Met(link, PHONE + phone))

    def report(self, line: "PhoneLine", report: Report) -> None:
        """Pass on a report from a phone's client, unless its line has been dropped or replaced."""
        if self._lines.get(report.link) is line:
            self._reports.append(report)
            self._wake()


class PhoneLine:
    """The `Network` of a phone's client. Whatever it is told to join, it reaches only its seat."""

    def __init__(self, switchboard: Switchboard, link: int) -> None:
        self.waiting = deque[Report]()
        self._switchboard, self._link = switchboard, link

    def order(self, order: Order) -> None:
        """Meet the room, or send it a message."""
        if isinstance(order, Join | Meet):
            self._switchboard.plug_in(self._link, self)
        elif isinstance(order, Send):
            self._switchboard.report(self, Got(self._link, order.data))

    def reports(self) -> Iterator[Report]:
        """Yield what the room has sent."""
        while self.waiting:
            yield self.waiting.popleft()

    def close(self) -> None:
        """Tell the room that the phone is away."""
        self._switchboard.report(self, Lost(self._link))
