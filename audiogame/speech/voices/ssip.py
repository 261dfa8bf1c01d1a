"""Just enough of SSIP, the line protocol of speech-dispatcher, whose own client is not on PyPI."""

import select
import socket
import sys
from collections import deque
from pathlib import Path


class CommandRefusedError(OSError):
    """The server has answered a command with an error."""


class SsipConnection:
    """Every failure, a refusal and a timeout included, is an `OSError`."""

    def __init__(self, path: Path, timeout: float) -> None:
        if sys.platform == "win32":
            raise OSError("Windows has no Unix sockets")
        self._socket: socket.socket = socket.socket(socket.AF_UNIX)
        try:
            self.set_timeout(timeout)
            self._socket.connect(str(path))
        except OSError:
            self._socket.close()
            raise
        self._unread = b""
        self._replies: deque[str] = deque()
        self._sent = self._begun = self._ended = 0
        """The numbers of the latest messages to get that far. The server counts upward."""
        self._event: list[str] = []

    @property
    def is_waiting(self) -> bool:
        """A message has yet to end, or to be cancelled."""
        return self._sent > self._ended

    @property
    def is_sounding(self) -> bool:
        return self._begun > self._ended

    @property
    def has_sounded(self) -> bool:
        """The latest message began, and was not just cancelled."""
        return self._begun == self._sent

    def set_timeout(self, seconds: float) -> None:
        self._socket.settimeout(seconds)

    def is_open(self) -> bool:
        """Takes in the events that have come, without waiting."""
        try:
            while select.select([self._socket], [], [], 0)[0]:
                self._receive()
        except OSError:
            return False
        return True

    def ask(self, *commands: str) -> list[str]:
        """Send commands in one go, and return the data lines of their answers."""
        self._socket.sendall("".join(f"{command}\r\n" for command in commands).encode())
        data, refusal = [], ""
        for _command in commands:
            while (line := self._read_line())[3:4] == "-":
                data.append(line[4:])
            refusal = refusal or ("" if line.startswith("2") else line)
        if refusal:
            raise CommandRefusedError(refusal)
        return data

    def speak(self, text: str, *settings: str) -> None:
        # A lone dot ends the text, and whatever follows would be run as commands.
        lines = [f".{line}" if line.startswith(".") else line for line in text.splitlines()]
        self._sent = int(self.ask(*settings, "SPEAK", "\r\n".join([*lines, "."]))[0])

    def mark_all_ended(self) -> None:
        """After a cancel, without waiting for the events that tell of it."""
        self._ended = self._sent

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
        for line in (each.decode(errors="replace").rstrip() for each in lines):
            if not line.startswith("7"):
                self._replies.append(line)
            elif line[3:4] == "-":
                self._event.append(line[4:])
            else:
                self._note(line[:3], int(self._event[0]))
                self._event = []

    def _note(self, code: str, message: int) -> None:
        """Events come at any time. Some are those of a client that has just died, such as Orca."""
        if code == "701":
            self._begun = max(self._begun, message)
        elif code in ("702", "703"):
            self._ended = max(self._ended, message)
