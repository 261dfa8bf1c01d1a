"""Long jobs, such as an export, which run in short steps between keys and tell their progress."""

from collections import deque
from collections.abc import Generator

from audiogame.narration.message import Line, say
from audiogame.narration.words import ngettext

Job = Generator[float, None, Line]
"""A long task, as a generator. It yields the share that is done, and returns its last words."""

AT_ONCE = 4
"""How many steps a job may have, to be run at once and answered like any key."""
FIRST_WORD, LONGEST_SILENCE = 3.0, 60.0
"""Seconds until progress is first told, and the most that pass between two tellings."""


class Progress:
    """Decides when to tell how far some long work has got: soon, and then less and less often."""

    def __init__(self, now: float) -> None:
        self._gap, self._due = FIRST_WORD, now + FIRST_WORD

    def percent_to_tell(self, share: float, now: float) -> int | None:
        """The share as a percentage if it is time to tell it, or else None."""
        if now < self._due:
            return None
        self._gap = min(2 * self._gap, LONGEST_SILENCE)
        self._due = now + self._gap
        return min(99, int(100 * share))


class Jobs:
    """The queue of exports that are under way. It is true while it has any."""

    def __init__(self) -> None:
        self._queue: deque[Job] = deque()
        self._progress: Progress | None = None

    def __bool__(self) -> bool:
        return bool(self._queue)

    def start(self, job: Job) -> Line:
        """Run a short job, or queue a long one after a step. Returns its last words, if done."""
        for step in range(1, AT_ONCE + 1):
            if isinstance(done := _step_of(job), Line):
                return done
            if done < step / AT_ONCE:
                break
        self._queue.append(job)
        self._progress = None
        return Line()

    def work(self, now: float) -> Line:
        """Run one step of the oldest job. Returns its last words, or any word of its progress."""
        job = self._queue.popleft()
        if isinstance(share := _step_of(job), Line):
            return share
        self._queue.appendleft(job)
        self._progress = self._progress or Progress(now)
        if (percent := self._progress.percent_to_tell(share, now)) is None:
            return Line()
        return say(ngettext("Exported {count} percent.", "Exported {count} percent.", percent))

    def close(self) -> None:
        """Give up every job."""
        while self._queue:
            self._queue.pop().close()


def _step_of(job: Job) -> float | Line:
    """Run a job's next step. Returns the share that is done, or its last words if that ends it."""
    try:
        return next(job)
    except StopIteration as end:
        words: Line = end.value
        return words
