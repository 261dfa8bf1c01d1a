"""A search for a real worker to load. Its "view" is a function, which it calls with the rng."""

import os
import sys
import time
from pathlib import Path


def wait_for(path):
    while not path.exists():
        time.sleep(0.01)


def warm_up():
    print("noise on standard output", flush=True)
    print("noise on standard error", file=sys.stderr, flush=True)
    if gate := os.environ.get("WARM_UP_GATE"):
        wait_for(Path(gate))


def values(view, rng):
    return view(rng)


def first_draw(rng):
    return {("draw",): rng.random()}


def about_the_process(_rng):
    return {"pid": os.getpid(), "modules": list(sys.modules)}


def held_back(folder, _rng):
    """Says in a file that it has begun, and thinks until another file lets it go."""
    (folder / "begun").touch()
    wait_for(folder / "go")
    return {("late",): 1.0}


def failing(_rng):
    raise ValueError("no deal fits")
