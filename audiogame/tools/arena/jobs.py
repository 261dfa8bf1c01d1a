"""Playing a match's deals in several processes, which are called jobs.

They are plain processes with a pipe each. Python 3.11's pool hangs if the system refuses one of its
threads, and hides the cause when a job cannot start.
"""

import multiprocessing
import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from typing import Any

from audiogame.children import start_thread
from audiogame.narration.causes import reason
from audiogame.narration.words import _
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.match import DealResult, Match


def play_in_jobs(match: Match, jobs: int) -> Iterator[DealResult]:
    """Play a match in this many processes, and yield each deal's result in the match's order.

    The processes take the deals in turn.
    """
    with ExitStack() as stack:
        with _starting():
            pipes = [stack.enter_context(_job(match, first, jobs)) for first in range(jobs)]
        for pipe in islice(cycle(pipes), match.deals):
            try:
                result = pipe.recv()
            except (EOFError, OSError):
                raise ArenaError(_("a job ended before it had played its deals")) from None
            if isinstance(result, Exception):
                raise result
            yield result


@contextmanager
def _starting() -> Iterator[None]:
    """Turn the system's refusal of a process or a thread into an `ArenaError`."""
    try:
        yield
    except OSError as error:
        raise ArenaError(
            _("the system refused to start a job: {reason}; try fewer --jobs", reason=reason(error))
        ) from error


@contextmanager
def _job(match: Match, first: int, step: int) -> Iterator[Any]:
    """Start a job, and yield the pipe that its results come from."""
    context = multiprocessing.get_context("spawn")  # It is all that Windows has.
    results, sender = context.Pipe(duplex=False)
    with results:
        with sender:
            job = context.Process(target=_work, args=(match, first, step, sender))
            job.start()
        try:
            yield results
        except BaseException:
            job.terminate()
            raise
        finally:
            job.join()


def _work(match: Match, first: int, step: int, sender: Any) -> None:
    """In a job's process: send each deal's result, or else the error that stopped it."""
    try:
        with ExitStack() as bots:
            with _starting():
                _end_with_the_parent(bots)
            bot, against = bots.enter_context(match.bot()), bots.enter_context(match.against())
            for key in islice(match.deal_keys(), first, None, step):
                sender.send(match.play(key, bot, against))
    except Exception as error:
        with suppress(OSError):  # The parent has gone.
            sender.send(error)


def _end_with_the_parent(bots: ExitStack) -> None:
    """Make this job and its bots end whenever its parent does. Ctrl+C is the parent's."""

    def stop(*_details: object) -> None:
        bots.__exit__(SystemExit, SystemExit(), None)
        os._exit(1)

    def follow(parent: Any) -> None:
        parent.join()
        stop()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    start_thread("parent", follow, multiprocessing.parent_process())
