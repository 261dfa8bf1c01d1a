"""Two ends that have met: their heartbeats, and their moves from a full mailbox to a fresh one."""

from collections.abc import Callable

from audiogame.table.remote.links import LIMIT, Failed, Fault, Got
from audiogame.table.remote.network.channel import Channel, Greeting
from audiogame.table.remote.network.codes import meeting_code
from audiogame.table.remote.network.services import ANSWER, HEARTBEAT, SILENCE, Services, Timer

# The link's own messages. The table's are JSON objects, so none is taken for one of these.
SIGN_OF_LIFE, PARTING, ARE_YOU_THERE = b"", b".", b"?"
RENEW, MOVED, SETTLED = b"+", b">", b"="
FULL = 64_000
"""The weight at which a mailbox is renewed, which bounds what a reconnection downloads."""


class Meeting:
    """An ordered stream of messages each way, over one channel after another.

    The host says `RENEW`, and both open a fresh channel. Each says `MOVED` as its last word on the
    old one, and holds back what comes on the fresh one until it has heard the same. Then it says
    `SETTLED`, which tells the other that the old one can be closed.
    """

    def __init__(
        self,
        link: int,
        services: Services,
        channel: Channel,
        hosts: bool,
        lost: Callable[[Failed | None], None],
    ) -> None:
        """`lost` is called at the end, with the cause unless that lies with the other end."""
        self._link, self._services, self._hosts, self._lost = link, services, hosts, lost
        channel.owner = self
        self._channels = [channel]
        """The one in use, and during a renewal the fresh one after it."""
        self._sending = self._hearing = channel
        self._held: list[bytes] = []
        self._heartbeat, self._silence = Timer(services), Timer(services)
        self._renewal, self._probe = Timer(services), Timer(services)
        self._heartbeat.set(HEARTBEAT, self.send, SIGN_OF_LIFE)

    def send(self, data: bytes) -> None:
        """Send a message, and renew the mailbox if it is full."""
        self._say(data)
        self._renew_if_full()

    def probe(self) -> None:
        """Ask whether the other end is still there, and give it up unless it answers soon."""
        if not self._probe.is_set:
            self._say(ARE_YOU_THERE)
            self._probe.set(ANSWER, self._lose)

    def stop(self) -> None:
        """Say goodbye, and close."""
        self._say(PARTING)
        for timer in (self._heartbeat, self._silence, self._renewal, self._probe):
            timer.cancel()
        for channel in self._channels:
            channel.close()

    def opened(self, channel: Channel) -> None:
        """Do nothing, since a renewal has one timeout for all its steps."""

    def somebody_came(self, channel: Channel) -> None:
        """Do nothing, since a renewal has one timeout for all its steps."""

    def greeted(self, channel: Channel, greeting: Greeting) -> None:
        """Send through the fresh channel from now on, after saying `MOVED` on the old one."""
        self._say(MOVED)
        self._sending = channel
        self._settle()

    def got(self, channel: Channel, data: bytes) -> None:
        """Act on the link's own messages, and report the table's. Hold any that come too early."""
        if channel is not self._hearing:
            self._held.append(data)
            return
        self._silence.set(SILENCE, self._lose)
        self._probe.cancel()
        is_renewing = len(self._channels) > 1
        if data == PARTING:
            self._lose()
        elif data == ARE_YOU_THERE:
            self._say(SIGN_OF_LIFE)
        elif data == RENEW and not is_renewing:
            self._renew()
        elif data == MOVED and is_renewing and channel is self._channels[0]:
            self._hear_the_fresh_one()
        elif data == SETTLED and is_renewing and channel is self._channels[1]:
            self._channels.pop(0).close()
            self._renewal.cancel()
        else:
            self._pass_on(data)

    def ended(self, channel: Channel, fault: Fault, given: str) -> None:
        """End the meeting, with the cause if that lies with the relay."""
        if fault in (Fault.TURNED_AWAY, Fault.CERTIFICATE, Fault.NO_RELAY):
            self._lost(Failed(self._link, fault, given))
        else:
            self._lose()

    def _pass_on(self, data: bytes) -> None:
        if data != SIGN_OF_LIFE:
            self._services.report(Got(self._link, data[: LIMIT + 1]))
        self._renew_if_full()

    def _say(self, data: bytes) -> None:
        self._sending.send(data)
        self._heartbeat.set(HEARTBEAT, self.send, SIGN_OF_LIFE)

    def _renew_if_full(self) -> None:
        if self._hosts and len(self._channels) == 1 and self._hearing.weight > FULL:
            self._say(RENEW)
            self._renew()

    def _renew(self) -> None:
        code = meeting_code(self._hearing.secret("renewal"), 0)
        self._channels.append(Channel(self._link, self._services, self, code, {}))
        self._renewal.set(SILENCE, self._lose)

    def _hear_the_fresh_one(self) -> None:
        fresh = self._hearing = self._channels[1]
        self._settle()
        held, self._held = self._held, []
        for data in held:
            if fresh.owner:
                self.got(fresh, data)

    def _settle(self) -> None:
        if self._sending is self._hearing:
            self._say(SETTLED)

    def _lose(self) -> None:
        if any(channel.line.is_to_blame for channel in self._channels):
            self._lost(Failed(self._link, Fault.NO_RELAY, self._services.relay))
        else:
            self._lost(None)
