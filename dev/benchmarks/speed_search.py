"""Expert's real search at Sheephead, over and over, so that every key finds it thinking."""

from importlib import import_module
from random import Random
from typing import Any, NoReturn

from audiogame.games.sheephead.game import SHEEPHEAD

_search = import_module(SHEEPHEAD.search)
VIEW, warm_up = _search.VIEW, _search.warm_up


def evaluate(view: Any, rng: Random, **given: Any) -> NoReturn:
    """Run the real search for ever, and never answer."""
    while True:
        _search.evaluate(view, rng, **given)
