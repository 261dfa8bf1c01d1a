"""The ways to find the other end of a link: by a new code, a typed code, or a shared secret."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from audiogame.table.remote.links import Code, Failed, Fault
from audiogame.table.remote.network.channel import Channel, Greeting
from audiogame.table.remote.network.codes import meeting_code
from audiogame.table.remote.network.meeting import SIGN_OF_LIFE
from audiogame.table.remote.network.services import (
    ANSWER,
    LONGEST_PAUSE,
    REACH,
    SILENCE,
    Services,
    Timer,
)

MANY_CODES = 30
"""How many spoiled codes in a row show that the relay is at fault."""


class Quest(NamedTuple):
    """Who is looking, and what to call with the channel and its first message once it is live."""

    link: int
    services: Services
    hosts: bool
    found: Callable[[Channel, bytes], None]


class Finder(ABC):
    """A search for the other end, through one channel after another.

    An end is found only once it has answered our greeting, since its own may be long stale.
    """

    def __init__(self, quest: Quest) -> None:
        self._quest, self._services = quest, quest.services
        self._timer = Timer(quest.services)
        self._channel: Channel | None = None
        self._nth = 0
        self._pause = 1.0
        self._begin()

    def stop(self) -> None:
        """Cancel the next step, and close the channel that is being tried."""
        self._timer.cancel()
        if self._channel:
            self._channel.close()
            self._channel = None

    @abstractmethod
    def opened(self, channel: Channel) -> None:
        """Begin to wait for the other end, now that the channel is open at the relay."""

    def somebody_came(self, channel: Channel) -> None:
        """Wait long for the handshake, since giving up would use the code up."""
        self._timer.set(SILENCE - ANSWER, self._timed_out, channel, Fault.NO_ANSWER)

    def greeted(self, channel: Channel, greeting: Greeting) -> None:
        """Answer the greeting, unless both ends are hosts or both are guests."""
        if greeting.get("hosts") is self._quest.hosts:
            self._met_its_like()
        else:
            channel.send(SIGN_OF_LIFE)

    def got(self, channel: Channel, data: bytes) -> None:
        """End the search, and hand over the channel with its first message."""
        self._channel = None
        self.stop()
        self._quest.found(channel, data)

    def ended(self, channel: Channel, fault: Fault, given: str) -> None:
        """Deal with a failed channel: give up if turned away, or else retry, or change code."""
        self.stop()
        if fault is Fault.TURNED_AWAY:
            self._fail(fault, given)
        elif fault in (Fault.NO_RELAY, Fault.CERTIFICATE):
            self._fail(fault, given)
            self._back_off()
        else:
            self._spoiled(fault)

    @abstractmethod
    def _code(self) -> str:
        """The code to try now, or nothing for a new one."""

    def _greeting(self) -> Greeting:
        return {"hosts": self._quest.hosts}

    def _begin(self, nth: int = 0) -> None:
        self.stop()
        self._nth, self._began_at = nth, self._services.now()
        link = self._quest.link
        self._channel = Channel(link, self._services, self, self._code(), self._greeting())

    def _back_off(self) -> None:
        """Try again after twice the last pause, unless the relay had worked for a good while."""
        if self._services.now() - self._began_at > LONGEST_PAUSE:
            self._pause = 1
        self._timer.set(self._pause * random.uniform(0.8, 1), self._begin)
        self._pause = min(2 * self._pause, LONGEST_PAUSE)

    def _timed_out(self, channel: Channel, fault: Fault) -> None:
        fault = fault if channel.line.is_sound else Fault.NO_RELAY
        self.ended(channel, fault, self._services.relay)

    def _met_its_like(self) -> None:
        self.stop()
        self._spoiled(Fault.SPENT_CODE)

    def _spoiled(self, fault: Fault) -> None:
        """Go on to the next code, ever more slowly."""
        if self._nth >= MANY_CODES:
            self._fail(Fault.CROWDED)
        self._timer.set(min(LONGEST_PAUSE, (self._nth / 40) ** 2), self._begin, self._nth + 1)

    def _fail(self, fault: Fault, given: str = "") -> None:
        self._services.report(Failed(self._quest.link, fault, given or self._services.relay))


class Inviter(Finder):
    """A host's wait at a new code, which is replaced whenever it stops working."""

    def __init__(self, quest: Quest, lapsed: bool) -> None:
        self._has_offered, self._is_spent = lapsed, False
        super().__init__(quest)

    def opened(self, channel: Channel) -> None:
        """Report the new code, and whether the one before it was spent or had lapsed."""
        lapsed = self._has_offered and not self._is_spent
        self._services.report(Code(self._quest.link, channel.code, self._is_spent, lapsed))
        self._has_offered, self._is_spent = True, False

    def _code(self) -> str:
        return ""

    def _spoiled(self, fault: Fault) -> None:
        self._is_spent = self._has_offered and fault is Fault.WRONG_CODE
        super()._spoiled(fault)


class Joiner(Finder):
    """A guest's try at a typed code."""

    def __init__(self, quest: Quest, code: str) -> None:
        self._typed = code
        super().__init__(quest)

    def opened(self, channel: Channel) -> None:
        """Wait a short while for the host, and then report that there is no such table."""
        self._timer.set(ANSWER, self._timed_out, channel, Fault.NO_TABLE)

    def _code(self) -> str:
        return self._typed

    def _spoiled(self, fault: Fault) -> None:
        self._fail(Fault.NO_TABLE if fault is Fault.CROWDED else fault)


class Seeker(Finder):
    """A wait at the first free code of the series that a secret gives.

    An end that died at a code spoils it for a while: whoever comes later finds it silent or
    crowded, and moves on. Whoever waits alone starts over now and then, in case the other is
    waiting at another code.
    """

    def __init__(self, quest: Quest, secret: str) -> None:
        self._secret = secret
        self._patience: float = REACH
        self._has_knocked = False
        super().__init__(quest)

    def opened(self, channel: Channel) -> None:
        """Wait for the other end, and start over after a time that is partly drawn by lot."""
        self._timer.set(self._patience * random.uniform(1, 1.5), self._start_over, channel)

    def somebody_came(self, channel: Channel) -> None:
        """Wait only briefly for the handshake, since the comer may be an end that has died."""
        self._patience = REACH
        self._timer.set(ANSWER, self._timed_out, channel, Fault.NO_ANSWER)

    def greeted(self, channel: Channel, greeting: Greeting) -> None:
        """Answer the greeting. A guest whose place is taken tries once more, then stands aside."""
        if self._quest.hosts or not greeting.get("taken"):
            super().greeted(channel, greeting)
        elif self._has_knocked:
            self._stand_aside(Fault.TWO_GUESTS)
        else:  # The host now asks whether the guest that it has is still there.
            self._has_knocked = True
            self.stop()
            self._timer.set(ANSWER + 0.5, self._begin)

    def _code(self) -> str:
        return meeting_code(self._secret, self._nth)

    def _start_over(self, channel: Channel) -> None:
        if not channel.line.is_sound:
            self._timed_out(channel, Fault.NO_RELAY)
            return
        self._patience, self._pause = min(2 * self._patience, LONGEST_PAUSE), 1
        self._has_knocked = False
        self._begin()

    def _met_its_like(self) -> None:
        self._stand_aside(Fault.TWO_HOSTS if self._quest.hosts else Fault.TWO_GUESTS)

    def _stand_aside(self, fault: Fault) -> None:
        """Report the fault, and leave the code free for a while, so that the true pair can meet."""
        self.stop()
        self._fail(fault)
        self._timer.set(random.uniform(REACH, SILENCE), self._begin)


class Doorkeeper(Seeker):
    """A host's wait at the secret while its guest is there, to tell a second comer so.

    That may be another copy of the guest, or the same one after a crash, so `knocked` is called.
    """

    def __init__(self, quest: Quest, secret: str, knocked: Callable[[], None]) -> None:
        self._knocked = knocked
        super().__init__(quest, secret)

    def opened(self, channel: Channel) -> None:
        """Start over only seldom, since the meeting's own timeout does not depend on this."""
        self._timer.set(20 * LONGEST_PAUSE, self._begin)

    def greeted(self, channel: Channel, greeting: Greeting) -> None:
        """Turn the comer away, call `knocked`, and soon wait at the secret again."""
        self.stop()
        self._timer.set(1, self._begin)
        self._knocked()

    def _greeting(self) -> Greeting:
        return super()._greeting() | {"taken": True}

    def _fail(self, fault: Fault, given: str = "") -> None:
        """Report nothing, since the meeting goes on."""
