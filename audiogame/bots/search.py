"""What a game's search offers. It is loaded by name, because importing one imports numba."""

from collections.abc import Callable
from importlib import import_module
from random import Random
from typing import Any

from audiogame.engine.prompts import Choice

Values = dict[Choice, float]
"""A value for every legal move. Higher is better."""

Search = Callable[[Any, Random], Values]
"""From one seat's view, and luck."""


def load_search(module_name: str) -> Search:
    """Takes seconds, or far longer the first time, when the kernels are compiled."""
    module = import_module(module_name)
    module.warm_up()
    search: Search = module.values
    return search


def best(values: Values) -> Choice:
    """Expert's move: the first of the highest value."""
    return max(values, key=values.__getitem__)
