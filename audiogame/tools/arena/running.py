"""Playing a match to its end, with a progress bar and a file of its hands."""

import json
import shutil
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from tqdm import tqdm

from audiogame.games.records import HandRecord
from audiogame.narration.words import _
from audiogame.storage.files import beside, replacing
from audiogame.tools.arena import ArenaError
from audiogame.tools.arena.jobs import play_in_jobs
from audiogame.tools.arena.match import DealResult, Match
from audiogame.tools.arena.report import Tally

tqdm.monitor_interval = 0  # It would start a thread, and complain if the system refused.


def _play(match: Match, jobs: int) -> Generator[DealResult, None, None]:
    """Yield each deal's result, in the match's order. Close the generator to stop early."""
    if (jobs := min(jobs, match.deals)) == 1:
        with match.bot() as bot, match.against() as against:
            yield from (match.play(key, bot, against) for key in match.deal_keys())
    else:
        yield from play_in_jobs(match, jobs)


def run_match(
    match: Match, jobs: int = 1, record: Path | None = None, tally: Tally | None = None
) -> Tally:
    """Play a whole match in `jobs` processes, with a progress bar, and return its totals.

    If `record` is a path, every hand is written there as JSON Lines. A match that fails or is
    stopped keeps its finished deals, on disk and in any `tally` that is given.
    """
    tally = tally or Tally()
    with (
        _recorder(record, tally) as write,
        closing(_play(match, jobs)) as deals,
        # `disable=None` hides it off a terminal. A screen reader speaks each change: keep them few.
        tqdm(total=match.deals, unit=_("deal"), disable=None, leave=False, mininterval=2) as bar,
    ):
        for deal in deals:
            for result in deal:
                for hand in result.records:
                    write(hand)
            tally.add(deal)
            bar.update()
    return tally


@contextmanager
def _recorder(path: Path | None, tally: Tally) -> Iterator[Callable[[HandRecord], None]]:
    """Yield a function that writes a hand to the file, or does nothing if there is no path."""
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
            draft = stack.enter_context(replacing(path, 0o666)) if is_file else path
            file = draft.open("w", encoding="utf-8", newline="\n")
            stack.callback(close)
        try:
            yield save
        except (ArenaError, KeyboardInterrupt):
            if is_file and tally.deals:
                with suppress(OSError):  # The first fault is the one to report.
                    file.close()
                    kept = beside(path, ".partial") if path.exists() else path
                    tally.kept_in = Path(shutil.move(draft, kept))
            raise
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
