"""Expert's search, in a process of its own, so that keys and speech never wait for it."""

from collections.abc import Iterable
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

from audiogame.ai.search import Evaluation, Evaluations, Question, WorkerLostError, is_compiled
from audiogame.children import start_child
from audiogame.engine import wire
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View

MOST_RESTARTS = 3
"""A search that cannot even load must not be loaded again at every move."""


class SearchWorker:
    """Nothing here waits for the search."""

    def __init__(self, module_name: str) -> None:
        self._module_name = module_name
        self._child: _Child | None = None
        self._question: _Question | None = None
        self._losses = 0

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
            except OSError:
                self._losses += 1

    def replace(self) -> None:
        self._losses += 1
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
        if isinstance(reply, str):
            raise WorkerLostError(f"the search raised {reply}")
        if reply is None and not (self._child and self._child.alive):
            raise WorkerLostError("the search is not running")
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
        self.reply: Evaluations | str | None = None
        """A string is what the search raised."""


class _Child:
    """The process, and a thread that does all the waiting on its pipes."""

    def __init__(self, module_name: str) -> None:
        self.warm = False
        self.questions: SimpleQueue[_Question | None] = SimpleQueue()
        # The search needs no linear algebra, for which numpy would start a thread per core.
        self._process = start_child(
            "audiogame.ai.worker_child", module_name, meek=True, OPENBLAS_NUM_THREADS="1"
        )
        Thread(target=self._converse, name="search worker", daemon=True).start()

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
            self.warm = bool(stdout.readline())
            while question := self.questions.get():
                if not question.withdrawn:
                    stdin.write(question.line)
                    stdin.flush()
                    reply = wire.decode(stdout.readline(), list[tuple[Choice, Evaluation]] | str)
                    question.reply = reply if isinstance(reply, str) else dict(reply)
