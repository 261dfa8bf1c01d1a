"""What a game's search offers. It is loaded by name, because importing one imports numba."""

from collections.abc import Callable
from importlib import import_module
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

    def ask(self, view: Any, luck: Random) -> None: ...

    def answer(self) -> Values | None: ...

    def close(self) -> None: ...


def load_search(module_name: str) -> Search:
    """Takes seconds, or far longer the first time, when the kernels are compiled."""
    module = import_module(module_name)
    module.warm_up()
    search: Search = module.values
    return search


def best(values: Values) -> Choice:
    """Expert's move: the first of the highest value."""
    return max(values, key=values.__getitem__)
