"""A search for a real worker to load. The terms of its view name what it is to do."""

import os
import sys
import time
from pathlib import Path

from audiogame.ai.search import Evaluation
from audiogame.engine.events import EVERYONE, Opened
from audiogame.engine.view import View
from audiogame.games.hearts.model import Direction, HeartsTerms


class Order(HeartsTerms, frozen=True, kw_only=True):
    task: str
    arguments: tuple[str, ...]


class OrderView(View, frozen=True, kw_only=True):
    terms: Order


VIEW = OrderView


def asking_for(task, *arguments):
    """A view for which the search calls this function of its own."""
    order = Order(direction=Direction.NONE, task=task.__name__, arguments=(*map(str, arguments),))
    return VIEW.of(0, [Opened(EVERYONE, order)])


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def warm_up():
    print("noise on standard output", flush=True)
    print("noise on standard error", file=sys.stderr, flush=True)
    if gate := os.environ.get("WARM_UP_GATE"):
        wait_for(Path(gate))


def evaluate(view, rng, standing):
    return globals()[view.terms.task](*view.terms.arguments, rng)


def first_draw(rng):
    return {("draw",): Evaluation(rng.random(), "a plan")}


def about_the_process(_rng):
    return {(str(os.getpid()), *sys.modules): Evaluation(0.0)}


def held_back(folder, _rng):
    """Says in a file that it has begun, and thinks until another file lets it go."""
    Path(folder, "begun").touch()
    wait_for(Path(folder, "go"))
    return {("late",): Evaluation(1.0)}


def failing(_rng):
    raise ValueError("no deal fits")
