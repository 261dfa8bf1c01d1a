"""Playing a match to its end, with a progress bar and a file of its hands."""

import atexit
import json
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import Any

from tqdm import tqdm

from audiogame.engine.deals import DealKey
from audiogame.engine.rules import Bot
from audiogame.games.records import HandRecord
from audiogame.narration.words import _
from audiogame.storage.files import replacing
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.match import Duplicate, Match
from audiogame.tools.arena.report import Tally

_bots, _seated = ExitStack(), list[Bot[Any]]()
"""In a job's process: its two bots, which last as long as it does."""


def _play(match: Match, jobs: int) -> Generator[Duplicate, None, None]:
    """Every deal, in the match's order however many jobs there are. Close it to stop early."""
    if (jobs := min(jobs, match.deals)) == 1:
        with match.bot() as bot, match.against() as against:
            yield from (match.play(key, bot, against) for key in match.deal_keys())
        return
    # Spawning is all that Windows has, so it is used everywhere.
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_job) as pool:
        asked = (pool.submit(_play_in_job, match, key) for key in match.deal_keys())
        ahead = deque(islice(asked, 4 * jobs))  # Not all: a match may have a million deals.
        try:
            while ahead:
                yield ahead.popleft().result()
                ahead.extend(islice(asked, 1))
        except BaseException as error:
            for job in multiprocessing.active_children():
                job.terminate()
            if isinstance(error, BrokenProcessPool):
                raise ArenaError(_("a job ended before it had played its deals")) from None
            raise


def _start_job() -> None:
    """Ctrl+C is the parent's to handle. However the parent ends, a job ends, and ends its bots."""

    def stop(*_details: object) -> None:
        _bots.__exit__(SystemExit, SystemExit(), None)
        os._exit(1)

    def follow(parent: Any) -> None:
        parent.join()
        stop()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, stop)
    atexit.register(_bots.close)
    Thread(target=follow, args=(multiprocessing.parent_process(),), daemon=True).start()


def _play_in_job(match: Match, key: DealKey) -> Duplicate:
    if not _seated:
        _seated.extend([_bots.enter_context(match.bot()), _bots.enter_context(match.against())])
    return match.play(key, *_seated)


def run_match(match: Match, jobs: int = 1, record: Path | None = None) -> Tally:
    tally = Tally()
    with (
        _recorder(record) as write,
        closing(_play(match, jobs)) as duplicates,
        # `disable=None` hides it off a terminal. A screen reader speaks each change: keep them few.
        tqdm(total=match.deals, unit=_("deal"), disable=None, leave=False, mininterval=2) as bar,
    ):
        for duplicate in duplicates:
            tally.add(duplicate)
            for outcome in duplicate:
                write(outcome.record)
            bar.update()
    return tally


@contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[HandRecord], None]]:
    if path is None:
        yield lambda _record: None
        return

    def save(record: HandRecord) -> None:
        with _writing(path):
            file.write(f"{json.dumps(record)}\n")

    def close() -> None:
        with _writing(path):
            file.close()

    with ExitStack() as stack:
        with _writing(path):
            # A match that fails leaves the old file as it was. A pipe or a device has no draft.
            is_file = path.is_file() or not path.exists()
            draft = stack.enter_context(replacing(path)) if is_file else path
            file = draft.open("w", encoding="utf-8", newline="\n")
            stack.callback(close)
        yield save
        with _writing(path):
            stack.close()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ArenaError(
            _("{path} cannot be written: {cause}", path=path, cause=error.strerror)
        ) from error
