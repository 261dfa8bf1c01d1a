"""Sharing a match among processes. Of N jobs, each plays every Nth deal."""

import multiprocessing
import signal
import sys
from collections.abc import Generator
from contextlib import closing, suppress
from itertools import cycle, islice
from typing import Any

from audiogame.narration.words import _
from audiogame.tools.arena.errors import ArenaError
from audiogame.tools.arena.match import Duplicate, Match


def play(match: Match, jobs: int) -> Generator[Duplicate, None, None]:
    """Every deal, in the match's order however many jobs there are. Close it to stop early."""
    jobs = min(jobs, match.deals)
    if jobs == 1:
        yield from match.play(match.keys())
        return
    started: list[Job] = []
    try:
        for place in range(jobs):
            started.append(Job(match, place, jobs))
        for job in islice(cycle(started), match.deals):
            yield job.next_deal()
        for job in started:
            job.process.join()
    finally:
        for job in started:
            job.stop()


class Job:
    def __init__(self, match: Match, place: int, jobs: int) -> None:
        # Spawning is all that Windows has, so it is used everywhere.
        context = multiprocessing.get_context("spawn")
        self._results, sender = context.Pipe(duplex=False)
        self.process = context.Process(target=_work, args=(match, place, jobs, sender))
        with sender:
            self.process.start()

    def next_deal(self) -> Duplicate:
        try:
            result: Duplicate | ArenaError = self._results.recv()
        except (EOFError, OSError):
            raise ArenaError(_("a job ended before it had played its deals")) from None
        if isinstance(result, ArenaError):
            raise result
        return result

    def stop(self) -> None:
        self.process.terminate()
        self.process.join()
        self._results.close()


def _work(match: Match, place: int, jobs: int, results: Any) -> None:
    # Ctrl+C is the parent's to handle. It then stops each job, which must end its bots in turn.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_details: sys.exit())
    with suppress(BrokenPipeError):  # The parent has died.
        try:
            with closing(match.play(islice(match.keys(), place, None, jobs))) as duplicates:
                for duplicate in duplicates:
                    results.send(duplicate)
        except ArenaError as error:
            results.send(error)
        except Exception as error:
            results.send(ArenaError(_("an unexpected error in a job: {error!r}", error=error)))
