"""A relay of one's own: magic-wormhole's mailbox server."""

import socket
from collections.abc import Callable
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from autobahn.twisted.resource import WebSocketResource
from twisted.application.internet import StreamServerEndpointService
from twisted.internet import reactor as installed
from twisted.internet.error import CannotListenError
from wormhole_mailbox_server.database import DBError
from wormhole_mailbox_server.server import Server
from wormhole_mailbox_server.server_tap import Options, makeService
from wormhole_mailbox_server.server_websocket import WebSocketServer, WebSocketServerFactory

reactor: Any = installed


class _BehindAnyProxy(WebSocketServer):  # type: ignore[misc]
    """A client's connection, which ignores the address that a proxy gives for it.

    The library fails on `X-Real-IP` with no `X-Real-Port`, and the game needs neither.
    """

    def onConnect(self, request: Any) -> None:  # noqa: N802
        request.headers.pop("x-real-ip", None)
        super().onConnect(request)


def serve(address: str, port: int, mailboxes: Path, listening: Callable[[str], object]) -> None:
    """Run a relay server at this address and port, until it is interrupted.

    `listening` gets its URL. Raises `OSError` if it cannot start.
    """
    options = Options()
    options.parseOptions(["--channel-db", str(mailboxes), "--disallow-list", "--blur-usage=3600"])
    try:
        service = makeService(options)
    except DBError as error:
        raise OSError(None, str(error)) from error
    # The library's own way to listen would hide a failure, and which port it was given.
    (door,) = (each for each in service if isinstance(each, StreamServerEndpointService))
    service.removeService(door)
    (server,) = (each for each in service if isinstance(each, Server))
    sockets = WebSocketServerFactory(None, server)
    sockets.protocol = _BehindAnyProxy
    door.factory.resource.putChild(b"v1", WebSocketResource(sockets))
    number = ip_address(socket.getaddrinfo(address, port, type=socket.SOCK_STREAM)[0][4][0])
    try:
        port = reactor.listenTCP(port, door.factory, interface=str(number)).getHost().port
    except CannotListenError as error:
        raise error.socketError from error
    name = socket.gethostname() if number.is_unspecified else address
    service.startService()
    reactor.callWhenRunning(listening, f"ws://{f'[{name}]' if ':' in name else name}:{port}/v1")
    reactor.run()
