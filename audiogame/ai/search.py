"""Search, as a service that Expert, hints and reviews all ask. Nothing here waits for it.

A game's search is a module with `VIEW`, `evaluate` and `warm_up`. It is loaded by name, because
importing one imports numba.
"""

import os
import sys
from contextlib import suppress
from enum import StrEnum, auto
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, Generic, Protocol

from msgspec import Struct
from msgspec.structs import replace

from audiogame.engine.prompts import Choice
from audiogame.engine.standing import Standing
from audiogame.engine.view import View
from audiogame.engine.wire import E
from audiogame.narration.causes import reason
from audiogame.narration.words import Phrase, _

_LIBRARIES = ("numba", "llvmlite", "numpy")


class Level(StrEnum):
    """The levels of play, weakest first. Expert is the one that plays by the search."""

    CASUAL = auto()
    STEADY = auto()
    SHARP = auto()
    EXPERT = auto()

    def word(self) -> str:
        words = _("Casual"), _("Steady"), _("Sharp"), _("Expert")
        return words[list(Level).index(self)]


class Question(Struct, Generic[E], frozen=True, tag=True):
    """All that a search is given."""

    seat: int
    events: tuple[E, ...]
    seed: int | str
    standing: Standing | None
    """With it, the search plays to win the match. Without, it judges the hand alone."""


class Outlook(Struct, frozen=True, tag=True):
    """What comes of a move, on average. A seat that has no partner is a side by itself."""

    deals: int
    """How many it was tried on. They are the same for every move."""
    trick: float
    """The chance that this side takes the trick under way."""
    now: float
    """The points that this side takes in it,"""
    given: float
    """those that the others take in it,"""
    later: float
    """and those that this side takes after it."""
    chances: dict[str, float]
    """Of the outcomes that the game has names for."""

    @property
    def margin(self) -> float:
        """Two chances that are closer than this may differ by the luck of the sample."""
        return float(2 / self.deals**0.5)


class Evaluation(Struct, frozen=True, tag=True):
    value: float
    """What the move can be expected to bring. Higher is better."""
    plan: str = ""
    """What the search means to do after it, where the game has a name for that."""
    outlook: Outlook | None = None
    """Only for the coach."""


Evaluations = dict[Choice, Evaluation]
"""One for every legal move."""


class Search(Protocol):
    """A game's `evaluate`. The effort is a share of its usual budget."""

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
    """Why a search gives no answer, as far as that is known."""

    trouble: Trouble = Trouble.ENDED
    reason: str = ""
    """In the words of the system or the library."""

    @classmethod
    def of_loading(cls, error: Exception) -> "Loss":
        """From what `load_search` has raised."""
        if isinstance(error, ImportError) and (error.name or "numba").split(".")[0] in _LIBRARIES:
            return cls(Trouble.NO_NUMBA, reason(error))
        return cls(Trouble.RAISED, reason(error))

    def words(self) -> str:
        return {
            Trouble.REFUSED: Phrase("The system refused to start its process: {reason}."),
            Trouble.NO_NUMBA: Phrase("It needs numba, which does not load: {reason}."),
            Trouble.RAISED: Phrase("Its search stopped at an error: {reason}."),
            Trouble.ENDED: Phrase("Its process ended, and gave no reason."),
        }[self.trouble](reason=self.reason)


class WorkerLostError(Exception):
    """No answer will come to the latest question."""

    def __init__(self, loss: Loss | None = None) -> None:
        self.loss = loss or Loss()
        super().__init__(self.loss)


class Worker(Protocol):
    """A search that runs elsewhere. `SearchWorker` is one."""

    @property
    def ready(self) -> bool: ...

    def start(self) -> None:
        """Begin to warm up, or replace a process that has died."""

    def replace(self) -> None:
        """It has hung or failed."""

    def ask(self, view: Any, seed: int | str, standing: Standing | None) -> None: ...

    def answer(self) -> Evaluations | None:
        """None while it thinks. Raises `WorkerLostError` if no answer will come."""

    def close(self) -> None: ...


class SearchService:
    """Puts each question to a worker only once. One serves a whole table."""

    def __init__(self, worker: Worker) -> None:
        self.worker = worker
        self.loss: Loss | None = None
        """Why the latest question got no answer, if the worker has said."""
        self._asked: View | None = None

    def is_on(self, view: View) -> bool:
        return view is self._asked

    def evaluate(
        self, view: View, seed: int | str | None = None, standing: Standing | None = None
    ) -> Evaluations | None:
        """Call it again until it is done. Without a seed, a hint and a later review agree."""
        if not self.is_on(view):
            self._asked, self.loss = view, None
            self.worker.start()
            self.worker.ask(view, seed_of(view) if seed is None else seed, standing)
        try:
            return self.worker.answer()
        except WorkerLostError as error:
            self.loss = error.loss
            raise

    def restart(self) -> None:
        self._asked = None
        self.worker.replace()

    def close(self) -> None:
        self._asked = None
        self.worker.close()


def seed_of(view: View) -> str:
    return " ".join((*view.hand, "after", *view.board.cards))


def best(evaluations: Evaluations) -> Choice:
    """Expert's move: the first of the highest value."""
    return max(evaluations, key=lambda choice: evaluations[choice].value)


def deals_to_foresee(moves: int, effort: float) -> int:
    return max(8, int(effort * min(600, max(64, 12_000 // moves))))


def for_the_coach(module_name: str, view: View, rng: Random, effort: float = 1.0) -> Evaluations:
    """The same values as Expert's, then each move's outlook, if the search has `foresee`."""
    module = import_module(module_name)
    found: Evaluations = module.evaluate(view, rng, effort)
    outlooks = module.foresee(view, rng, found, effort) if hasattr(module, "foresee") else {}
    return {move: replace(each, outlook=outlooks.get(move)) for move, each in found.items()}


def load_search(module_name: str) -> Search:
    """Takes seconds, or far longer the first time, when the kernels are compiled."""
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
    """Or there is no numba to compile it with."""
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
    """A file beside numba's cache, named after all that would make that cache stale."""
    search, numba = find_spec(module_name), find_spec("numba")
    if not (search and search.origin and numba and numba.origin):
        return None
    folder = Path(search.origin).parent
    sources = (Path(numba.origin), *kernel_sources(folder.parent))
    changed = [path.stat().st_mtime_ns for path in sources if path.exists()]
    digest = sha256(repr((module_name, sys.version, changed)).encode()).hexdigest()[:16]
    return Path(os.environ.get("NUMBA_CACHE_DIR") or folder / "__pycache__", f"compiled-{digest}")
