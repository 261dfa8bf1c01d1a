"""The interface to a game's search, which Expert, hints and reviews all ask for moves' values.

A game's search is a module with `VIEW`, `evaluate` and `warm_up`. It is loaded by name, because
importing one imports numba, which is slow.
"""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine import wire
from audiogame.engine.events import Event
from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.engine.wire import E
from audiogame.narration.causes import reason
from audiogame.narration.words import Phrase, _

_LIBRARIES = ("numba", "llvmlite", "numpy")
REMEMBERED = 64
"""How many of the coach's searches a table keeps, which is enough for a few hands."""


class Level(StrEnum):
    """The levels of play, weakest first. Expert is the one that plays by the search."""

    CASUAL = auto()
    STEADY = auto()
    SHARP = auto()
    EXPERT = auto()

    def word(self) -> str:
        """The level's name as the player hears it, translated."""
        words = _("Casual"), _("Steady"), _("Sharp"), _("Expert")
        return words[list(Level).index(self)]


class SearchRequest(Struct, Generic[E], frozen=True, tag=True):
    """The message that asks a search process to evaluate one seat's legal moves.

    It has only the events that this seat may know, so the search cannot see a hidden card.
    """

    seat: int
    events: tuple[E, ...]
    seed: int | str
    standing: Standing | None
    """With it, the search plays to win the match. Without, it judges the hand alone."""


class Outlook(Struct, frozen=True, tag=True):
    """The search's forecast of what follows a move, as averages that the coach can quote.

    It speaks of the seat's side. A seat that has no partner is a side by itself.
    """

    deals: int
    """How many sampled deals it averages. They are the same deals for every move."""
    trick: float
    """The chance that this side takes the trick under way."""
    now: float
    """The points that this side takes in the trick under way."""
    given: float
    """The points that the others take in the trick under way."""
    later: float
    """The points that this side takes in later tricks."""
    chances: dict[str, float]
    """The chance of each outcome that the game has a name for, such as a moon."""

    @property
    def margin(self) -> float:
        """The sampling error of the chances. Two that are closer than this may differ by luck."""
        return float(2 / self.deals**0.5)


class Evaluation(Struct, frozen=True, tag=True):
    """The search's judgement of one legal move: its expected value, and what it leads to."""

    value: float
    """What the move can be expected to bring. Higher is better."""
    plan: str = ""
    """What the search means to do after it, where the game has a name for that."""
    outlook: Outlook | None = None
    """The forecast, which is made only when the coach asks."""
    leaning: float = 0.0
    """How much value Expert will give up to make this move. The coach gives up none."""


Evaluations = dict[Choice, Evaluation]
"""The search's judgement of every legal move."""


class Search(Protocol):
    """A game's `evaluate` function, which gives every legal move of a view a value.

    The effort is a share of its usual budget. Given the standing, it plays to win the match.
    """

    def __call__(
        self, view: Any, rng: Random, effort: float = 1.0, standing: Standing | None = None
    ) -> Evaluations: ...


class Trouble(StrEnum):
    """The kinds of reason for which a search gives no answer."""

    REFUSED = auto()
    """The system would not start its process, or a thread for it."""
    NO_NUMBA = auto()
    """numba, or a library that it needs, does not load."""
    RAISED = auto()
    ENDED = auto()
    """Its process has gone, and did not say why."""


class Loss(Struct, frozen=True, tag=True):
    """Why a search failed to answer: the kind of trouble, and any words from the system."""

    trouble: Trouble = Trouble.ENDED
    reason: str = ""
    """In the words of the system or the library."""

    @classmethod
    def of_loading(cls, error: Exception) -> "Loss":
        """Explain an error that `load_search` raised: numba is missing, or the search failed."""
        if isinstance(error, ImportError) and (error.name or "numba").split(".")[0] in _LIBRARIES:
            return cls(Trouble.NO_NUMBA, reason(error))
        return cls(Trouble.RAISED, reason(error))

    def words(self) -> str:
        """A sentence that tells the player why the search gave no answer."""
        return {
            Trouble.REFUSED: Phrase("The system refused to start its process: {reason}."),
            Trouble.NO_NUMBA: Phrase("It needs numba, which does not load: {reason}."),
            Trouble.RAISED: Phrase("Its search stopped at an error: {reason}."),
            Trouble.ENDED: Phrase("Its process ended, and gave no reason."),
        }[self.trouble](reason=self.reason)


class WorkerLostError(Exception):
    """Raised when a search worker will never answer its latest question. `loss` says why."""

    def __init__(self, loss: Loss | None = None) -> None:
        self.loss = loss or Loss()
        super().__init__(self.loss)


class Worker(Protocol):
    """A search that runs in the background: ask it a question, and poll for the answer.

    `SearchWorker` is the real one. No method waits for the search.
    """

    @property
    def ready(self) -> bool:
        """Whether it is running and has warmed up, so that it can start on a question at once."""

    def start(self) -> None:
        """Begin to warm up, or replace a process that has died."""

    def replace(self) -> None:
        """End a search that has hung or failed, and start a new one."""

    def ask(self, view: Any, seed: int | str, standing: Standing | None) -> None:
        """Start evaluating the view's legal moves, in place of any earlier question."""

    def answer(self) -> Evaluations | None:
        """The values for the latest question, or None while it is still thinking.

        Raises `WorkerLostError` if no answer will come.
        """

    def close(self) -> None:
        """Stop the search, and end its process."""


class SearchService:
    """A table's access to the search: poll it with a view until the moves' values are ready.

    It puts each question to its worker only once, however often it is polled. It remembers its
    latest answers for the coach, so that a hint, a review and the Record share one search.
    """

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.loss: Loss | None = None
        """Why the latest question got no answer, if the worker has said."""
        self._asked: View | None = None
        self._asked_by_the_coach: bytes | None = None
        self._found = LRUCache[bytes, Evaluations](REMEMBERED)

    def has_judged(self, seat: int, events: Sequence[Event]) -> bool:
        """Whether it has the coach's values for the view that a seat's events lead to."""
        return _name_of(seat, events) in self._found

    def is_on(self, view: View) -> bool:
        """Whether this very view is the one that the worker was last asked about."""
        return view is self._asked

    def evaluate(
        self, view: View, seed: int | str | None = None, standing: Standing | None = None
    ) -> Evaluations | None:
        """The values of the view's legal moves, or None while the search is still thinking.

        The first call asks the worker, so call again with the same view until it is done. Without a
        seed, one is made from the view, so that a hint and a later review agree. Raises
        `WorkerLostError` if no answer will come.
        """
        name = _name_of(view.seat, view.events) if seed is None and standing is None else None
        if name and name in self._found:
            return self._found[name]
        if not (self.is_on(view) or (name and name == self._asked_by_the_coach)):
            self._asked, self._asked_by_the_coach, self.loss = view, name, None
            self.worker.start()
            self.worker.ask(view, seed_of(view) if seed is None else seed, standing)
        try:
            found = self.worker.answer()
        except WorkerLostError as error:
            self.loss = error.loss
            raise
        if name and found:
            self._found[name] = found
        return found

    def restart(self) -> None:
        """Forget the question, and replace the worker's process with a new one."""
        self._asked = self._asked_by_the_coach = None
        self.worker.replace()

    def close(self) -> None:
        """Forget the question, and end the worker's process."""
        self._asked = self._asked_by_the_coach = None
        self.worker.close()


def _name_of(seat: int, events: Sequence[Event]) -> bytes:
    return wire.encode((seat, events))


def seed_of(view: View) -> str:
    """A random seed made from a view's cards, so that one position is always searched alike."""
    return " ".join((*view.hand, "after", *view.board.cards))


def best(evaluations: Evaluations) -> Choice:
    """The move that Expert plays: the highest in value and leaning. The first wins a tie."""
    return max(evaluations, key=lambda move: evaluations[move].value + evaluations[move].leaning)


def deals_for_outlooks(moves: int, effort: float) -> int:
    """How many deals to sample for the coach's forecasts. The more moves, the fewer deals."""
    return max(8, int(effort * min(600, max(64, 12_000 // moves))))


def for_the_coach(module_name: str, view: View, rng: Random, effort: float = 1.0) -> Evaluations:
    """Run a game's search on a view, and add each move's outlook for the coach to quote.

    The values are Expert's, without its leanings. A search with no `foresee` gives no outlooks.
    """
    module = import_module(module_name)
    found: Evaluations = module.evaluate(view, rng, effort)
    outlooks = module.foresee(view, rng, found, effort) if hasattr(module, "foresee") else {}
    return {
        move: replace(each, outlook=outlooks.get(move), leaning=0.0) for move, each in found.items()
    }


def load_search(module_name: str) -> Search:
    """Import a game's search by name, warm it up, and return its `evaluate` function.

    That takes seconds, or far longer the first time, when the kernels are compiled.
    """
    # The search needs no linear algebra, for which numpy would start a thread per core.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    module = import_module(module_name)
    module.warm_up()
    with suppress(OSError):
        if stamp := _stamp(module_name):
            stamp.touch()
    evaluate: Search = module.evaluate
    return evaluate


def is_compiled(module_name: str) -> bool:
    """Whether a game's search has been compiled since its source last changed.

    It is also true if numba is not installed, since there is then nothing to compile.
    """
    stamp = _stamp(module_name)
    return stamp is None or os.access(stamp, os.F_OK)  # In a closed folder, `exists` would raise.


def kernel_sources(game: Path) -> list[Path]:
    """The source files whose change makes a game's compiled search stale.

    They are the shared kernels, the engine's cards, and all of the game's folder but its coach.
    """
    here = Path(__file__).parent
    shared = [*sorted((here / "kernels").glob("*.py")), here.parent / "engine" / "cards.py"]
    return shared + sorted(p for p in game.rglob("*.py") if game / "coach" not in p.parents)


def _stamp(module_name: str) -> Path | None:
    """The path of the empty file that marks a search as compiled, or None without numba.

    It lies beside numba's cache, and is named after all that would make that cache stale.
    """
    search, numba = find_spec(module_name), find_spec("numba")
    if not (search and search.origin and numba and numba.origin):
        return None
    folder = Path(search.origin).parent
    sources = (Path(numba.origin), *kernel_sources(folder.parent))
    changed = [path.stat().st_mtime_ns for path in sources if path.exists()]
    digest = sha256(repr((module_name, sys.version, changed)).encode()).hexdigest()[:16]
    return Path(os.environ.get("NUMBA_CACHE_DIR") or folder / "__pycache__", f"compiled-{digest}")
