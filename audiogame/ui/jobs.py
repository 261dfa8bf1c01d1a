"""Long jobs, such as an export, which run in short steps between keys."""

from collections import deque
from collections.abc import Generator

from audiogame.narration.message import Line

Job = Generator[None, None, Line]
"""A long task, as a generator that yields after each step and returns what to tell the player."""

AT_ONCE = 4
"""How many steps are run at once. A job as short as this is answered like any key."""


class Jobs:
    """The queue of jobs that are under way. It is true while it has any."""

    def __init__(self) -> None:
        self._queue: deque[Job] = deque()

    def __bool__(self) -> bool:
        return bool(self._queue)

    def start(self, job: Job) -> Line:
        """Run a job's first steps, and queue the rest. Returns its last words, if it is done."""
        for _step in range(AT_ONCE):
            if done := _step_of(job):
                return done
        self._queue.append(job)
        return Line()

    def work(self) -> Line:
        """Run one step of the oldest job. Returns its last words, if that ends it."""
        job = self._queue.popleft()
        if not (done := _step_of(job)):
            self._queue.appendleft(job)
        return done

    def close(self) -> None:
        """Give up every job."""
        while self._queue:
            self._queue.pop().close()


def _step_of(job: Job) -> Line:
    try:
        next(job)
    except StopIteration as end:
        words: Line = end.value
        return words
    return Line()
