"""Expert's search, in a process of its own, so that keys and speech never wait for it."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from queue import SimpleQueue

from audiogame.ai.search import (
    Evaluation,
    Evaluations,
    Loss,
    Question,
    Trouble,
    WorkerLostError,
    is_compiled,
)
from audiogame.children import start_child, start_thread
from audiogame.engine import wire
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.narration.causes import reason

MOST_RESTARTS = 3
"""A search that cannot even load must not be loaded again at every move."""


class SearchWorker:
    """Nothing here waits for the search."""

    def __init__(self, module_name: str) -> None:
        self._module_name = module_name
        self._child: _Child | None = None
        self._question: _Question | None = None
        self._losses = 0
        self._loss = Loss()
        """Why there is no child."""

    @property
    def ready(self) -> bool:
        """It is running, and has warmed up."""
        return self._child is not None and self._child.warm and self._child.alive

    @property
    def warming_up(self) -> bool:
        return self._child is not None and not self._child.warm and self._child.alive

    def start(self) -> None:
        """Does nothing while a child is running, or once too many have been lost."""
        if self._child and not self._child.alive:
            self.replace()
        elif not self._child and self._losses <= MOST_RESTARTS:
            try:
                self._child = _Child(self._module_name)
            except OSError as error:  # It costs little to ask again, so this is not counted.
                self._loss = Loss(Trouble.REFUSED, reason(error))

    def replace(self) -> None:
        if self._child:
            self._losses += 1
            self._loss = Loss() if self._child.alive else self._child.loss()
        self.close()
        self.start()

    def ask(self, view: View, seed: int | str, standing: Standing | None = None) -> None:
        """Replaces any earlier question. One that is asked early waits for the warm-up."""
        if self._question:
            self._question.withdrawn = True
        self._question = _Question(Question(view.seat, view.events, seed, standing))
        if self._child:
            self._child.questions.put(self._question)

    def answer(self) -> Evaluations | None:
        """The values for the latest question, or None while there are none yet."""
        reply = self._question.reply if self._question else None
        if isinstance(reply, Loss):
            raise WorkerLostError(reply)
        if reply is None and not (self._child and self._child.alive):
            raise WorkerLostError(self._child.loss() if self._child else self._loss)
        return reply

    def close(self) -> None:
        if self._child:
            self._child.end()
        self._child = self._question = None


class Workers:
    """Makes each table's worker. Meanwhile it compiles any search that has never been."""

    def __init__(self, module_names: Iterable[str]) -> None:
        self._to_check = list(module_names)
        self._compiling: SearchWorker | None = None
        """For the first of those."""
        self._in_use: list[SearchWorker] = []

    def worker_for(self, module_name: str) -> SearchWorker:
        """A compile under way is handed over. One of another search gives way, if need be."""
        worker = SearchWorker(module_name)
        if self._compiling and self._to_check[0] == module_name:
            worker, self._compiling = self._compiling, None
        self._in_use = [*self._in_use[-1:], worker]  # A table's, and a review's.
        return worker

    def tend(self) -> None:
        """Call this now and then. It never waits."""
        if any(worker.warming_up for worker in self._in_use):
            self.close()
        elif self._compiling and not self._compiling.warming_up:
            self.close()
            del self._to_check[0]
        elif self._to_check and not self._compiling:
            if is_compiled(self._to_check[0]):
                del self._to_check[0]
            else:
                self._compiling = SearchWorker(self._to_check[0])
                self._compiling.start()

    def close(self) -> None:
        if self._compiling:
            self._compiling.close()
        self._compiling = None


class _Question:
    def __init__(self, question: Question[Event]) -> None:
        self.line = wire.encode(question) + b"\n"
        self.withdrawn = False
        self.reply: Evaluations | Loss | None = None


class _Child:
    """The process, and a thread that does all the waiting on its pipes."""

    def __init__(self, module_name: str) -> None:
        self.warm = False
        self.questions: SimpleQueue[_Question | None] = SimpleQueue()
        self._loss = Loss()
        self._greeted = threading.Event()
        self._process = start_child("audiogame.ai.worker_child", module_name, meek=True)
        try:
            start_thread("search worker", self._converse)
        except OSError:
            with self._process:
                self._process.kill()
            raise

    def loss(self) -> Loss:
        """Why it has ended. Its pipe is closed by then, so its last line is read at once."""
        self._greeted.wait(1)
        return self._loss

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def end(self) -> None:
        self.questions.put(None)
        self._process.kill()
        self._process.wait()

    def _converse(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        # Whatever goes wrong closes the child's input, which ends it, and so shows as a loss.
        with suppress(Exception), stdin, stdout:
            self._hear_greeting(stdout.readline())
            while question := self.questions.get():
                if not question.withdrawn:
                    stdin.write(question.line)
                    stdin.flush()
                    reply = wire.decode(stdout.readline(), list[tuple[Choice, Evaluation]] | Loss)
                    question.reply = reply if isinstance(reply, Loss) else dict(reply)

    def _hear_greeting(self, line: bytes) -> None:
        try:
            greeting = wire.decode(line, str | Loss)
            if isinstance(greeting, Loss):
                self._loss = greeting
            else:
                self.warm = True
        finally:
            self._greeted.set()
