"""What every part of the network process shares: the reactor, the relay and the time limits."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, field

from audiogame.table.remote.links import Report

# Every limit is in pulses.
ANSWER = 2
"""For an end that is there to answer."""
REACH = 3
"""To connect to the relay, and open a mailbox."""
HEARTBEAT = 5
"""After which an end with nothing to say sends a heartbeat."""
SILENCE = 9
"""After which a silent end is given up."""
LONGEST_PAUSE = 20
"""Between two tries."""


class Services(Struct, frozen=True):
    """The reactor, the relay's address, the seconds in a pulse, and the way to report."""

    reactor: Any
    relay: str
    pulse: float
    report: Callable[[Report], None]
    open_channels: set[object] = field(default_factory=set)

    def now(self) -> float:
        """The time, in pulses."""
        return float(self.reactor.seconds() / self.pulse)


class Timer:
    """One timeout. Setting it again replaces the earlier one."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._call: Any = None

    @property
    def is_set(self) -> bool:
        """Whether a call is still to come."""
        return bool(self._call and self._call.active())

    def set(self, pulses: float, then: Callable[..., object], *arguments: object) -> None:
        """Call `then` with these arguments after so many pulses, in place of any waiting call."""
        self.cancel()
        seconds = pulses * self._services.pulse
        self._call = self._services.reactor.callLater(seconds, then, *arguments)

    def cancel(self) -> None:
        """Drop the waiting call, if there is one."""
        if self.is_set:
            self._call.cancel()
