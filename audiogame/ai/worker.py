"""Expert's search, in a process of its own, so that keys and speech never wait for it."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import dropwhile
from queue import SimpleQueue

from audiogame.ai.search import (
    Evaluation,
    Evaluations,
    Loss,
    SearchRequest,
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
"""How often a lost process is replaced. One that cannot even load must not be retried for ever."""


class SearchWorker:
    """Runs one game's search in a child process: ask it a question, and poll for the answer.

    No method waits for the search, but `await_warm_up`.
    """

    def __init__(self, module_name: str) -> None:
        self.before_starting: Callable[[], None] = lambda: None
        self._module_name = module_name
        self._child: _SearchProcess | None = None
        self._question: _PendingRequest | None = None
        self._losses = 0
        self._loss = Loss()
        """Why there is no child."""

    @property
    def ready(self) -> bool:
        """Whether the process is running, and has warmed up."""
        return self._child is not None and self._child.warm and self._child.alive

    @property
    def warming_up(self) -> bool:
        """Whether the process is running, but is still loading or compiling its search."""
        return self._child is not None and not self._child.warm and self._child.alive

    def start(self) -> None:
        """Start the search's process, or replace one that has died.

        It does nothing while one is running, or once too many have been lost.
        """
        if self._child and not self._child.alive:
            self.replace()
        elif not self._child and self._losses <= MOST_RESTARTS:
            self.before_starting()
            try:
                self._child = _SearchProcess(self._module_name)
            except OSError as error:  # It costs little to ask again, so this is not counted.
                self._loss = Loss(Trouble.REFUSED, reason(error))

    def await_warm_up(self) -> Loss | None:
        """Wait until the search has warmed up, or else return why it has not. No game calls it."""
        if self._child is None:
            return self._loss
        self._child.greeted.wait()
        return None if self._child.warm else self._child.loss()

    def replace(self) -> None:
        """End a process that has hung or failed, count it as lost, and start another."""
        if self._child:
            self._losses += 1
            self._loss = Loss() if self._child.alive else self._child.loss()
        self.close()
        self.start()

    def ask(self, view: View, seed: int | str, standing: Standing | None = None) -> None:
        """Start evaluating the view's legal moves, in place of any earlier question.

        A question that is asked early waits for the warm-up.
        """
        if self._question:
            self._question.withdrawn = True
        self._question = _PendingRequest(SearchRequest(view.seat, view.events, seed, standing))
        if self._child:
            self._child.questions.put(self._question)

    def answer(self) -> Evaluations | None:
        """The values for the latest question, or None while there are none yet.

        Raises `WorkerLostError` if no answer will come.
        """
        reply = self._question.reply if self._question else None
        if isinstance(reply, Loss):
            raise WorkerLostError(reply)
        if reply is None and not (self._child and self._child.alive):
            raise WorkerLostError(self._child.loss() if self._child else self._loss)
        return reply

    def close(self) -> None:
        """End the process, and forget the question."""
        if self._child:
            self._child.end()
        self._child = self._question = None


class Workers:
    """Makes each table's search worker, and meanwhile compiles the games' searches ahead of use.

    It compiles only while no other search is running, so that the two never add up in memory, nor
    take both cores from the player's keys.
    """

    def __init__(self, module_names: Iterable[str]) -> None:
        self._to_check = list(module_names)
        self._compiling: SearchWorker | None = None
        """For the first of those."""
        self._in_use: list[SearchWorker] = []

    def worker_for(self, module_name: str) -> SearchWorker:
        """A worker for a game's search: the one that is compiling it now, or else a new one.

        The compiling of any other search gives way, and this one goes first.
        """
        worker = SearchWorker(module_name)
        if self._compiling and self._to_check[0] == module_name:
            worker, self._compiling = self._compiling, None
        self.close()
        self._to_check.sort(key=lambda name: name != module_name)
        self._in_use = [*self._in_use[-2:], worker]  # A table's bots', its player's, a review's.
        worker.before_starting = self.close
        return worker

    def tend(self) -> None:
        """Move the background compiling on by one step. Call it now and then. It never waits."""
        if self._compiling and not self._compiling.warming_up:
            self.close()
            del self._to_check[0]
        if self._compiling or any(each.ready or each.warming_up for each in self._in_use):
            return
        self._to_check = list(dropwhile(is_compiled, self._to_check))
        if self._to_check:
            self._compiling = SearchWorker(self._to_check[0])
            self._compiling.start()

    def close(self) -> None:
        """Stop any compiling in the background. The workers that were handed out go on."""
        if self._compiling:
            self._compiling.close()
        self._compiling = None


def compile_ahead(module_names: Iterable[str]) -> Iterator[tuple[str, Loss | None]]:
    """Compile the searches that need it, two at a time. Yields each name, with any failure."""

    def compiled(module_name: str) -> tuple[str, Loss | None]:
        if is_compiled(module_name):
            return module_name, None
        with closing(SearchWorker(module_name)) as worker:
            worker.start()
            return module_name, worker.await_warm_up()

    from concurrent.futures import ThreadPoolExecutor  # No launch of the game needs it.

    with ThreadPoolExecutor(2) as pool:
        yield from pool.map(compiled, module_names)


class _PendingRequest:
    """A request on its way to the process, and the place where its reply will be put."""

    def __init__(self, question: SearchRequest[Event]) -> None:
        self.line = wire.encode(question) + b"\n"
        self.withdrawn = False
        self.reply: Evaluations | Loss | None = None


class _SearchProcess:
    """The child process, and a thread that does all the waiting on its pipes."""

    def __init__(self, module_name: str) -> None:
        self.warm = False
        self.questions: SimpleQueue[_PendingRequest | None] = SimpleQueue()
        self._loss = Loss()
        self.greeted = threading.Event()
        self._process = start_child("audiogame.ai.worker_child", module_name, low_priority=True)
        try:
            start_thread("search worker", self._exchange_lines)
        except OSError:
            with self._process:
                self._process.kill()
            raise

    def loss(self) -> Loss:
        """Why the process has ended. Its pipe is closed by then, so this hardly waits."""
        self.greeted.wait(1)
        return self._loss

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def end(self) -> None:
        """Kill the process. Its thread waits for it to go, which a key must not."""
        self._process.kill()
        self.questions.put(None)

    def _exchange_lines(self) -> None:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin
        assert stdout
        # Whatever goes wrong closes the child's input, which ends it, and so shows as a loss.
        with suppress(Exception), stdin, stdout:
            self._read_first_line(stdout.readline())
            while question := self.questions.get():
                if not question.withdrawn:
                    stdin.write(question.line)
                    stdin.flush()
                    reply = wire.decode(stdout.readline(), list[tuple[Choice, Evaluation]] | Loss)
                    question.reply = reply if isinstance(reply, Loss) else dict(reply)
        self._process.wait()

    def _read_first_line(self, line: bytes) -> None:
        try:
            greeting = wire.decode(line, str | Loss)
            if isinstance(greeting, Loss):
                self._loss = greeting
            else:
                self.warm = True
        finally:
            self.greeted.set()
