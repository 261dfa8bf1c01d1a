"""Just enough of SSIP, the line protocol of speech-dispatcher, whose own client is not on PyPI."""

import select
import socket
import sys
from collections import deque
from pathlib import Path


class Connection:
    """Every failure, a refusal and a timeout included, is an `OSError`."""

    def __init__(self, path: Path, patience: float) -> None:
        if sys.platform == "win32":
            raise OSError("Windows has no Unix sockets")
        self._socket: socket.socket = socket.socket(socket.AF_UNIX)
        try:
            self.set_patience(patience)
            self._socket.connect(str(path))
        except OSError:
            self._socket.close()
            raise
        self._unread = b""
        self._replies: deque[str] = deque()
        self.has_begun = False
        """Set when the server reports that a message has started to sound."""

    def set_patience(self, seconds: float) -> None:
        self._socket.settimeout(seconds)

    def is_open(self) -> bool:
        """Takes in the events that have come, without waiting."""
        try:
            while select.select([self._socket], [], [], 0)[0]:
                self._receive()
        except OSError:
            return False
        return True

    def ask(self, command: str) -> list[str]:
        """Send a command, and return the data lines of its answer."""
        self._socket.sendall(f"{command}\r\n".encode())
        data = []
        while (line := self._read_line())[3:4] == "-":
            data.append(line[4:])
        if not line.startswith("2"):
            raise ConnectionError(line)
        return data

    def speak(self, text: str) -> None:
        # A lone dot ends the text, and whatever follows would be run as commands.
        lines = [f".{line}" if line.startswith(".") else line for line in text.splitlines()]
        self.ask("SPEAK")
        self.ask("\r\n".join([*lines, "."]))

    def close(self) -> None:
        self._socket.close()

    def _read_line(self) -> str:
        while not self._replies:
            self._receive()
        return self._replies.popleft()

    def _receive(self) -> None:
        if not (data := self._socket.recv(4096)):
            raise ConnectionError("the server hung up")
        *lines, self._unread = (self._unread + data).split(b"\n")
        for line in lines:
            # Codes from 700 are events. They come at any time, and some are those of a client
            # that has just died, such as Orca.
            self.has_begun |= line.startswith(b"701 ")
            if not line.startswith(b"7"):
                self._replies.append(line.decode(errors="replace").rstrip())
