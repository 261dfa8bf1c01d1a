"""An `exec:` bot: another program, which reads a line of JSON and writes one back."""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from random import Random
from typing import Any, Self

import msgspec

from audiogame.children import start_thread
from audiogame.engine.cards import written
from audiogame.engine.prompts import Choice, Prompt
from audiogame.engine.view import View
from audiogame.games.records import HandRecord
from audiogame.narration.causes import reason
from audiogame.narration.words import _
from audiogame.tools.arena import ArenaError

EXIT_TIMEOUT = 2.0
"""Seconds for a bot to finish its own work, once its input has closed."""
LONGEST_ANSWER = 10_000
LONGEST_QUOTE = 60
_OWN_GROUP = None if sys.platform == "win32" else 0


def split_command(text: str) -> list[str]:
    """Split a command line into words, with quotes grouping them as in a shell.

    An empty or badly quoted command is a `ValueError`.
    """
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""  # There, a backslash separates folders.
    if command := list(words):
        return command
    raise ValueError("no command")


class OutsideBot:
    """A bot that is another program, which is asked for each move with a line of JSON.

    Making one starts the program. Use it as a context manager, which ends the program.
    """

    def __init__(
        self,
        command: list[str],
        question: Callable[[Any], HandRecord],
        timeout: float,
    ) -> None:
        """Start the program. `question` turns a seat's view into the JSON that it is sent."""
        self._name = repr(shlex.join(command))
        self._question, self._patience = question, timeout
        self._questions: SimpleQueue[bytes] = SimpleQueue()
        self._answers: SimpleQueue[bytes] = SimpleQueue()
        try:
            # In a group of its own, it is spared Ctrl+C and can be ended with its children.
            self._process = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=_OWN_GROUP
            )
        except OSError as error:
            raise self._not_started(error) from error
        try:
            # Either pipe may block for ever, and only a thread can wait for a pipe on every system.
            start_thread("outside bot", self._converse)
        except OSError as error:
            self.__exit__(OSError)
            raise self._not_started(error) from error

    def _not_started(self, error: OSError) -> ArenaError:
        return ArenaError(
            _("the bot {bot} could not be started: {cause}", bot=self._name, cause=reason(error))
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_details: object) -> None:
        try:
            if not failure:
                self._questions.put(b"")
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(EXIT_TIMEOUT)
        finally:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(self._process.pid, signal.SIGKILL)
            self._process.kill()
            self._process.wait()
            # Only now, or a bot that failed might add its own complaint about the closed pipes.
            self._questions.put(b"")

    def __call__(self, view: View, _rng: Random) -> Choice:
        """Ask the program for a move. Raises `ArenaError` unless a legal one comes in time."""
        assert view.prompt
        asked = self._question(view)
        self._questions.put(f"{json.dumps(asked)}\n".encode())
        try:
            line = self._answers.get(timeout=self._patience)
        except Empty:
            raise ArenaError(
                _(
                    "the bot {bot} gave no answer in {seconds:g} seconds; "
                    "each answer must end its line and be flushed",
                    bot=self._name,
                    seconds=self._patience,
                )
            ) from None
        if not line:
            raise ArenaError(self._why_it_left())
        return self._checked(line, view.prompt)

    def _converse(self) -> None:
        """On a thread: send each question, and queue each answer. An empty question ends it."""
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        with stdout:
            with suppress(OSError), stdin:
                while line := self._questions.get():
                    stdin.write(line)
                    stdin.flush()
                    self._answers.put(stdout.readline(LONGEST_ANSWER))
            # Its input is closed. A bot that never read it may still have said something.
            self._answers.put(stdout.readline(LONGEST_ANSWER))

    def _why_it_left(self) -> str:
        try:
            status = self._process.wait(EXIT_TIMEOUT)
        except subprocess.TimeoutExpired:
            return _("the bot {bot} closed its output without answering", bot=self._name)
        return _(
            "the bot {bot} exited without answering, with status {status}",
            bot=self._name,
            status=status,
        )

    def _checked(self, line: bytes, prompt: Prompt) -> Choice:
        legal = {written(entry): entry for entry in prompt.legal}
        with suppress(msgspec.DecodeError, UnicodeDecodeError):
            choice = tuple(map(str, msgspec.json.decode(line, type=list[str | int])))
            if len(choice) == len(set(choice) & set(legal)) == prompt.count:
                return tuple(legal[text] for text in choice)
        raise ArenaError(
            _(
                "the bot {bot} answered {answer!r}, but a legal answer to {ask} "
                "is a JSON list of {count} from: {legal}",
                bot=self._name,
                answer=line.decode(errors="replace").strip()[:LONGEST_QUOTE],
                ask=prompt.phase,
                count=prompt.count,
                legal=" ".join(legal),
            )
        )
