"""One wormhole's connection to the relay, watched so that its silence is noticed."""

from collections.abc import Callable
from math import inf
from typing import Any

from twisted.internet.defer import Deferred
from twisted.internet.endpoints import HostnameEndpoint
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from wormhole._interfaces import ITorManager
from zope.interface import implementer

from audiogame.table.remote.network.services import ANSWER, Services, Timer
from audiogame.table.remote.network.tls import Tls

PING, LAGGING, DEAD = 2, 3.5, 5
"""Pulses of quiet until the relay is pinged, the line is in doubt, and it is dialled afresh."""


@implementer(ITorManager)
class Line:
    """The endpoint by which the library connects to the relay, and connects again after a cut.

    It is given to the library in Tor's place, which is the one way to supply an endpoint.
    """

    def __init__(
        self, services: Services, dialling: Callable[[], None], distrusted: Callable[[str], None]
    ) -> None:
        self._services, self._dialling, self._distrusted = services, dialling, distrusted
        self._watch = Timer(services)
        self._connection: Any = None
        self._is_shut = False
        self._quiet = 0
        self._heard_at, self._back_at = services.now(), -inf

    @property
    def is_sound(self) -> bool:
        """Whether the relay is connected, and answers."""
        return bool(self._connection) and self._services.now() - self._heard_at < LAGGING

    @property
    def is_to_blame(self) -> bool:
        """Whether the line is down, or has only just come back."""
        return not self.is_sound or self._services.now() - self._back_at < ANSWER

    def shut(self) -> None:
        """Hang up for good."""
        self._is_shut = True
        if self._connection:
            self._connection.transport.abortConnection()

    def stream_via(self, host: str, port: int, tls: bool) -> "Line":
        """Take the relay's address from the library, and return the endpoint."""
        self._host, self._port, self._is_secure = host, port, tls
        return self

    def connect(self, factory: Any) -> Any:
        """Connect for the library. Once shut, it never answers, which ends the library's tries."""
        if not self._is_shut:
            self._dialling()
        if self._is_shut:
            return Deferred()
        endpoint = HostnameEndpoint(self._services.reactor, self._host, self._port)
        layers: Any = WrappingFactory(factory)
        layers.protocol = self._layered
        return endpoint.connect(layers).addCallback(self._connected)

    def _layered(self, layers: Any, websocket: Any) -> "_Watched":
        self._websocket = websocket
        if ":" in self._host:  # Autobahn leaves the brackets out of the Host header.
            websocket.factory.host = f"[{self._host}]"
        if self._is_secure:
            secured = Tls(WrappingFactory(layers), websocket, self._host, self._distrusted)
            return _Watched(layers, secured, self._heard, self._lost)
        return _Watched(layers, websocket, self._heard, self._lost)

    def _connected(self, connection: "_Watched") -> Any:
        self._connection, self._quiet = connection, 0
        self._watch.set(1, self._check)
        if self._is_shut:
            self.shut()
        return self._websocket

    def _heard(self) -> None:
        now = self._services.now()
        if now - self._heard_at >= LAGGING:
            self._back_at = now
        self._heard_at, self._quiet = now, 0

    def _lost(self) -> None:
        self._connection = None
        self._watch.cancel()

    def _check(self) -> None:
        """Count a pulse of quiet. Counting, unlike the clock, stops while this process does."""
        self._quiet += 1
        self._watch.set(1, self._check)
        if self._quiet == PING:
            self._websocket.sendPing()
        elif self._quiet == DEAD:
            self._connection.transport.abortConnection()


class _Watched(ProtocolWrapper):
    """A layer that tells when any byte arrives, and when the connection ends."""

    def __init__(
        self, factory: Any, inner: Any, heard: Callable[[], None], lost: Callable[[], None]
    ) -> None:
        super().__init__(factory, inner)
        self._heard, self._lost = heard, lost

    def dataReceived(self, data: bytes) -> None:  # noqa: N802
        self._heard()
        super().dataReceived(data)  # type: ignore[no-untyped-call]

    def connectionLost(self, reason: Any = None) -> None:  # noqa: N802
        self._lost()
        super().connectionLost(reason)  # type: ignore[no-untyped-call]
