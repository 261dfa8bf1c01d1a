"""A real relay on loopback, and a tap that records, delays, cuts or stalls the way to it."""

import os
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from audiogame.table.remote.network.connection import Connection
from tests.rig import wait_for

THIS_CHECKOUT = (sys.executable, "-m", "audiogame")


class Relay:
    def __init__(self, home, program=THIS_CHECKOUT):
        self._env = os.environ | {"AUDIOGAME_HOME": str(home)}
        self._program, self.port = program, 0
        self.start()

    def start(self):
        """After a `stop`, on the same port."""
        command = [*self._program, "relay", "--listen", f"127.0.0.1:{self.port}"]
        self._process = subprocess.Popen(command, env=self._env, stdout=subprocess.PIPE, text=True)
        self.line = self._process.stdout.readline()
        self.url = self.line.removeprefix("Relay: ").strip()
        assert self.url.startswith("ws://127.0.0.1:"), self.line
        self.port = int(self.url.rpartition(":")[2].removesuffix("/v1"))

    def stop(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    close = stop


def welcoming(**welcome):
    """The program for a `Relay` whose operator has set a message of the day, or a refusal."""
    program = (
        "import sys; from wormhole_mailbox_server.server import Server; from audiogame import cli\n"
        f"Server.get_welcome = lambda self: {welcome!a}\n"
        "cli.main(sys.argv[1:])"
    )
    return sys.executable, "-c", program


class Listening(Connection):
    def __init__(self, relay):
        super().__init__(relay, lambda: None)
        self.heard = []

    def of(self, kind, link=None):
        self.heard += self.reports()
        return [r for r in self.heard if isinstance(r, kind) and link in (None, r.link)]

    def expect(self, kind, link):
        report = wait_for(lambda: self.of(kind, link), f"{kind.__name__} on link {link}", 60)[0]
        self.heard.remove(report)
        return report


class Tap:
    def __init__(self, relay, delay=0.0):
        self.relay, self._delay, self._pairs = relay, delay, []
        self._door = socket.create_server(("127.0.0.1", 0))
        self.url = f"ws://127.0.0.1:{self._door.getsockname()[1]}/v1"
        self.streams = []
        self.flowing = threading.Event()
        self.flowing.set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        pairs, self._pairs = self._pairs, []
        for pair in pairs:
            _hang_up(*pair)

    def close(self):
        _hang_up(self._door)
        self.cut()
        self.flowing.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _address = self._door.accept()
                try:
                    far = socket.create_connection(("127.0.0.1", self.relay.port))
                except OSError:
                    near.close()
                    continue
                for each in (near, far):  # Before a cut can close them.
                    each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                self._pairs.append((near, far))
                for pair in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=pair, daemon=True).start()

    def _carry(self, source, sink):
        self.streams.append(stream := bytearray())

        def deliver(data, due):
            time.sleep(max(0, due - time.monotonic()))
            self.flowing.wait()
            stream.extend(data)
            sink.sendall(data)

        with suppress(OSError, RuntimeError), ThreadPoolExecutor(1) as line:
            while data := source.recv(1 << 16):
                line.submit(deliver, data, time.monotonic() + self._delay)
        self.flowing.wait()
        _hang_up(source, sink)


def _hang_up(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()


def frames(stream):
    """The payloads of a WebSocket stream, with the client's mask taken off."""
    data = bytes(stream).partition(b"\r\n\r\n")[2]
    while len(data) > 1:
        size, masked, at = data[1] & 127, data[1] >> 7, 2
        if width := {126: 2, 127: 8}.get(size):
            size, at = int.from_bytes(data[2 : 2 + width]), 2 + width
        mask, at = data[at : at + 4] if masked else bytes(4), at + 4 * masked
        yield bytes(byte ^ mask[n % 4] for n, byte in enumerate(data[at : at + size]))
        data = data[at + size :]
