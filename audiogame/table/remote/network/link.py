"""One link, which finds its other end, meets it, and finds it again whenever it is lost."""

import random

from audiogame.table.remote.links import Failed, Invite, Join, Lost, Meet, Met
from audiogame.table.remote.network.channel import Channel
from audiogame.table.remote.network.finders import (
    Doorkeeper,
    Finder,
    Inviter,
    Joiner,
    Quest,
    Seeker,
)
from audiogame.table.remote.network.meeting import Meeting
from audiogame.table.remote.network.services import Services


class Link:
    """A connection to one other player through the relay. A `Join` must hold an exact code."""

    def __init__(self, order: Invite | Join | Meet, services: Services) -> None:
        self._number, self._services = order.link, services
        self._meeting: Meeting | None = None
        self._meeting_number = 0
        self._secret = order.secret if isinstance(order, Meet) else ""
        hosts = order.hosts if isinstance(order, Meet) else isinstance(order, Invite)
        self._quest = Quest(order.link, services, hosts, self._found)
        self._finder: Finder
        match order:
            case Invite(lapsed=lapsed):
                self._finder = Inviter(self._quest, lapsed)
            case Join(typed=code):
                self._finder = Joiner(self._quest, code)
            case Meet(secret=secret):
                self._finder = Seeker(self._quest, secret)

    def send(self, data: bytes, meeting: int) -> None:
        """Send data to the other end, unless the meeting that it was meant for is over."""
        if self._meeting and meeting == self._meeting_number:
            self._meeting.send(data)

    def stop(self) -> None:
        """Stop looking, and say goodbye to the other end."""
        self._finder.stop()
        if self._meeting:
            self._meeting.stop()
            self._meeting = None

    def _found(self, channel: Channel, first: bytes) -> None:
        self._secret = self._secret or channel.secret("meeting")
        # Not a count, which would start again in a restarted process.
        self._meeting_number = random.getrandbits(48)
        self._services.report(Met(self._number, self._secret, self._meeting_number))
        hosts = self._quest.hosts
        self._meeting = Meeting(self._number, self._services, channel, hosts, self._lost)
        if hosts:
            self._finder = Doorkeeper(self._quest, self._secret, self._meeting.probe)
        self._meeting.got(channel, first)

    def _lost(self, cause: Failed | None) -> None:
        self.stop()
        if cause:  # It comes first, so that no friend is blamed.
            self._services.report(cause)
        self._services.report(Lost(self._number))
        if not (cause and cause.is_final):
            self._finder = Seeker(self._quest, self._secret)
