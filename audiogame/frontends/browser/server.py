"""Serves the page and its WebSocket on a thread of its own, and keeps bad clients off the game's.

It knows nothing of any game. It hands on only messages that are well formed and within the limits.
"""

import asyncio
import logging
import socket
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

import msgspec
from cachetools import LRUCache
from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, broadcast, serve

from audiogame.children import start_thread
from audiogame.frontends.browser.files import File
from audiogame.frontends.browser.inputs import DECODER, FromPage, Hello

SOCKET_PATH = "/socket"
MESSAGE_LIMIT = 4096
"""The most bytes in a message from a page."""
MESSAGE_RATE = (50, 150)
"""How many messages a page may send in a second, and at once. A held key sends 30 a second."""
CONNECTION_RATE = (20, 600)
"""The same for the connections from one address. A first load takes one for each file."""
PATIENCE = 10.0
"""How many seconds a connection has to ask for something, and then to say hello."""
STRANGERS = 100
"""How many connections may be open before their hello. One more ends the oldest."""
BACKLOG_LIMIT = 2**20
"""The most bytes that may wait for a page that has stopped reading."""
HEARTBEAT = 5.0
"""The seconds between empty messages, by which a page knows that its connection is alive."""
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self' {socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)

_UNHEARD = logging.Logger("browser", logging.CRITICAL)
"""The library would print each bad request over the player's terminal."""


class Closing(IntEnum):
    """Why a connection is closed, as its WebSocket close code. The page has words for each."""

    MALFORMED = 1007
    TOO_FAST = 1008
    TOO_BIG = 1009
    REFUSED = 4001
    ELSEWHERE = 4002
    ENDED = 4003
    UNSEATED = 4004
    AGAIN = 4005
    """The page is to connect again, since it may now be owed something else."""


@dataclass
class Allowance:
    """Permits so many events a second, and a burst of more."""

    per_second: int
    burst: int
    _used: float = 0.0
    _at: float = field(default_factory=time.monotonic)

    def permits(self) -> bool:
        """Count one more event, and return whether it is within the allowance."""
        before, self._at = self._at, time.monotonic()
        self._used = max(0.0, self._used - (self._at - before) * self.per_second)
        if is_within := self._used + 1 <= self.burst:
            self._used += 1
        return is_within


class Page:
    """The connection to one browser tab. The game's thread may use it, and never waits for it."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, update: msgspec.Struct) -> None:
        self._connection.loop.call_soon_threadsafe(
            self._write, msgspec.json.encode(update, enc_hook=str).decode()
        )

    def close(self, why: Closing) -> None:
        self._connection.loop.call_soon_threadsafe(self._close, why)

    def _write(self, text: str) -> None:
        if self._connection.transport.get_write_buffer_size() > BACKLOG_LIMIT:
            self._connection.transport.abort()
        else:
            broadcast([self._connection], text)

    def _close(self, why: Closing) -> None:
        reason = why.name.lower().replace("_", " ")
        self._closing = self._closing or asyncio.create_task(self._connection.close(why, reason))


class _Connection(ServerConnection):
    """A connection that is vetted as it arrives, before any of its bytes are read."""

    def __init__(self, vet: Callable[[ServerConnection], None], *given: Any, **more: Any) -> None:
        super().__init__(*given, **more)
        self._vet = vet

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._vet(self)


class Server:
    """Listens at one address until it is closed. It raises `OSError` if it cannot.

    `wake` is called, on the server's thread, whenever `events` has something new. A request must
    name the address, or an origin that has been accepted.
    """

    def __init__(
        self,
        address: tuple[str, int],
        files: Mapping[str, File],
        wake: Callable[[], None],
    ) -> None:
        is_six = ":" in address[0]
        listener = socket.create_server(
            address, family=socket.AF_INET6 if is_six else socket.AF_INET
        )
        self.port: int = listener.getsockname()[1]
        host = f"[{address[0]}]" if is_six else address[0]
        self.url = f"http://{host}:{self.port}".removesuffix(":80")
        self._origins: frozenset[str] = frozenset()
        self._hosts: frozenset[str | None] = frozenset()
        self.accept(self.url)
        self._files, self._wake = files, wake
        self._events: deque[tuple[Page, FromPage | None]] = deque()
        self._strangers: dict[ServerConnection, None] = {}
        self._allowances: LRUCache[str, Allowance] = LRUCache(1024)
        started: Future[Callable[[], object]] = Future()
        self._thread = start_thread("pages", lambda: asyncio.run(self._serve(listener, started)))
        self._stop = started.result()

    def accept(self, origin: str) -> None:
        """Serve pages that were reached at another origin too, such as that of a proxy."""
        self._origins |= {origin}
        self._hosts |= {urlsplit(origin).netloc, urlsplit(origin).hostname}

    def events(self) -> Iterator[tuple[Page, FromPage | None]]:
        """Take each waiting message, with its page. Its first is a `Hello`, and None ends it."""
        for _each in range(len(self._events)):
            yield self._events.popleft()

    def close(self) -> None:
        """Tell every page that the game has ended, and stop listening."""
        self._stop()
        self._thread.join()

    async def _serve(
        self, listener: socket.socket, started: "Future[Callable[[], object]]"
    ) -> None:
        stop = asyncio.Event()
        started.set_result(partial(asyncio.get_running_loop().call_soon_threadsafe, stop.set))
        server = await serve(
            self._converse,
            sock=listener,
            process_request=self._respond,
            create_connection=partial(_Connection, self._vet),  # type: ignore[arg-type]
            open_timeout=PATIENCE,
            close_timeout=1,
            ping_interval=HEARTBEAT,
            ping_timeout=PATIENCE,
            max_size=MESSAGE_LIMIT,
            compression=None,
            server_header=None,
            logger=_UNHEARD,
        )
        while not stop.is_set():
            broadcast(server.connections - self._strangers.keys(), "{}")
            with suppress(TimeoutError):
                await asyncio.wait_for(stop.wait(), HEARTBEAT)
        await asyncio.gather(*(each.close(Closing.ENDED, "ended") for each in server.connections))
        for stranger in self._strangers:
            stranger.transport.abort()
        server.close()
        await server.wait_closed()

    def _vet(self, connection: ServerConnection) -> None:
        address = (connection.remote_address or ("",))[0]
        if not self._allowances.setdefault(address, Allowance(*CONNECTION_RATE)).permits():
            connection.transport.abort()
            return
        self._strangers[connection] = None
        connection.connection_lost_waiter.add_done_callback(
            lambda _done: self._strangers.pop(connection, None)
        )
        if len(self._strangers) > STRANGERS:
            del self._strangers[oldest := next(iter(self._strangers))]
            oldest.transport.abort()

    def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """The answer to a request, or None to let it become the page's WebSocket."""
        host, origin = (",".join(request.headers.get_all(name)) for name in ("Host", "Origin"))
        path = request.path.partition("?")[0]
        if host not in self._hosts:
            return connection.respond(HTTPStatus.MISDIRECTED_REQUEST, "Unknown host.\n")
        if origin not in self._origins and (origin or path == SOCKET_PATH):
            return connection.respond(HTTPStatus.FORBIDDEN, "Unknown origin.\n")
        if path == SOCKET_PATH:
            return None
        if (file := self._files.get(path)) is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "No such file.\n")
        file = file.for_reader(",".join(request.headers.get_all("Accept-Language")))
        packs = "gzip" in ",".join(request.headers.get_all("Accept-Encoding")) and file.is_text
        body = file.packed if packs else file.body
        # Older Safaris do not count a WebSocket as 'self'.
        sockets = " ".join(sorted(each.replace("http", "ws", 1) for each in self._origins))
        headers = {
            "Content-Type": file.type,
            "Content-Length": str(len(body)),
            **({"Content-Encoding": "gzip"} if packs else {}),
            "Connection": "close",
            "Cache-Control": "no-cache" if file.is_text else "max-age=86400",
            "Content-Security-Policy": POLICY.format(socket=sockets),
            "Cross-Origin-Resource-Policy": "same-origin",
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), body)

    async def _converse(self, connection: ServerConnection) -> None:
        page, allowance = Page(connection), Allowance(*MESSAGE_RATE)
        try:
            hello = DECODER.decode(await asyncio.wait_for(connection.recv(), PATIENCE))
            if not isinstance(hello, Hello):
                return await connection.close(Closing.REFUSED, "say hello first")
            self._strangers.pop(connection, None)
            self._post(page, hello)
            async for text in connection:
                if not allowance.permits():
                    return await connection.close(Closing.TOO_FAST, "too many messages")
                if isinstance(message := DECODER.decode(text), Hello):
                    return await connection.close(Closing.MALFORMED, "a second hello")
                self._post(page, message)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            await connection.close(Closing.MALFORMED, "not a known message")
        except (TimeoutError, ConnectionClosed):
            pass
        finally:
            self._post(page, None)

    def _post(self, page: Page, message: FromPage | None) -> None:
        self._events.append((page, message))
        self._wake()
