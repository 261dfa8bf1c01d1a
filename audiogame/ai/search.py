"""What a game's search offers. It is loaded by name, because importing one imports numba."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import Any, Protocol

from audiogame.engine.prompts import Choice

Values = dict[Choice, float]
"""A value for every legal move. Higher is better."""

Search = Callable[[Any, Random], Values]
"""From one seat's view, and luck."""


class WorkerLostError(Exception):
    """No answer will come to the latest question."""


class Searcher(Protocol):
    """A search that runs elsewhere, as the table sees it. `SearchWorker` is one."""

    @property
    def ready(self) -> bool: ...

    def start(self) -> None: ...

    def replace(self) -> None: ...

    def ask(self, view: Any, rng: Random) -> None: ...

    def answer(self) -> Values | None: ...

    def close(self) -> None: ...


def load_search(module_name: str) -> Search:
    """Takes seconds, or far longer the first time, when the kernels are compiled."""
    module = import_module(module_name)
    module.warm_up()
    with suppress(OSError):
        if stamp := _stamp(module_name):
            stamp.touch()
    search: Search = module.values
    return search


def is_compiled(module_name: str) -> bool:
    """Or there is no numba to compile it with."""
    stamp = _stamp(module_name)
    return stamp is None or stamp.exists()


def _stamp(module_name: str) -> Path | None:
    """A file beside numba's cache, named after all that would make that cache stale."""
    search, numba = find_spec(module_name), find_spec("numba")
    if not (search and search.origin and numba and numba.origin):
        return None
    folder, kernels = Path(search.origin).parent, Path(__file__).with_name("kernels.py")
    sources = (Path(numba.origin), kernels, *sorted(folder.parent.rglob("*.py")))
    changed = [path.stat().st_mtime_ns for path in sources if path.exists()]
    digest = sha256(repr((module_name, sys.version, changed)).encode()).hexdigest()[:16]
    return Path(os.environ.get("NUMBA_CACHE_DIR") or folder / "__pycache__", f"compiled-{digest}")


def best(values: Values) -> Choice:
    """Expert's move: the first of the highest value."""
    return max(values, key=values.__getitem__)
