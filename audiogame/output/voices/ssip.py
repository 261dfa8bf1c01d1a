"""Just enough of SSIP, the line protocol of speech-dispatcher, whose own client is not on PyPI."""

import select
import socket
import sys
from pathlib import Path
from typing import BinaryIO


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
        self._replies: BinaryIO = self._socket.makefile("rb")

    def set_patience(self, seconds: float) -> None:
        self._socket.settimeout(seconds)

    def is_open(self) -> bool:
        readable, _, _ = select.select([self._socket], [], [], 0)
        try:
            return not readable or bool(self._socket.recv(1, socket.MSG_PEEK))
        except OSError:
            return False

    def ask(self, command: str) -> list[str]:
        """Send a command, and return the data lines of its answer."""
        self._socket.sendall(f"{command}\r\n".encode())
        data = []
        while (line := self._read_line())[3:4] == "-":
            data.append(line[4:])
        if not line.startswith("2"):
            raise ConnectionError(line or "the server hung up")
        return data

    def speak(self, text: str) -> None:
        # A lone dot ends the text, and whatever follows would be run as commands.
        lines = [f".{line}" if line.startswith(".") else line for line in text.splitlines()]
        self.ask("SPEAK")
        self.ask("\r\n".join([*lines, "."]))

    def close(self) -> None:
        self._replies.close()
        self._socket.close()

    def _read_line(self) -> str:
        # Codes from 700 are events. The game asks for none, but the server sends it those of a
        # client that has just died, such as Orca.
        while (line := self._replies.readline()).startswith(b"7"):
            pass
        return line.decode(errors="replace").rstrip()
