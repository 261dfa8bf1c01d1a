"""A small client for SSIP, the line protocol of Speech Dispatcher, whose own is not on PyPI."""

import select
import socket
import sys
from collections import deque
from pathlib import Path


class CommandRefusedError(OSError):
    """Speech Dispatcher has answered a command with an error."""


class SsipConnection:
    """A connection to Speech Dispatcher, which sends commands and follows each message's progress.

    Every failure, a refusal and a timeout included, is an `OSError`.
    """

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
        """Whether any message that was sent has yet to end, or to be cancelled."""
        return self._sent > self._ended

    @property
    def is_sounding(self) -> bool:
        """Whether a message has begun to be spoken, and has not ended."""
        return self._begun > self._ended

    @property
    def has_sounded(self) -> bool:
        """Whether the latest message began to be spoken, and was not just cancelled."""
        return self._begun == self._sent

    def set_timeout(self, seconds: float) -> None:
        """Set how long to wait for each of the server's answers."""
        self._socket.settimeout(seconds)

    def is_open(self) -> bool:
        """Whether the server is still connected. It reads any events, without waiting."""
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
        """Send text to be spoken, after any `settings`, which are SSIP commands."""
        # A lone dot ends the text, and whatever follows would be run as commands.
        lines = [f".{line}" if line.startswith(".") else line for line in text.splitlines()]
        self._sent = int(self.ask(*settings, "SPEAK", "\r\n".join([*lines, "."]))[0])

    def mark_all_ended(self) -> None:
        """Count every message as ended after a cancel, without waiting for the server's events."""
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
        """Record an event that says that a message has begun, ended or been cancelled.

        Events come at any time. Some are those of a client that has just died, such as Orca.
        """
        if code == "701":
            self._begun = max(self._begun, message)
        elif code in ("702", "703"):
            self._ended = max(self._ended, message)
