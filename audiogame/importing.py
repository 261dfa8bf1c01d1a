"""Importing much of the program at once, as quickly as may be."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Keep the garbage collector off during some imports, and away from what they made.

    Importing makes no garbage, and looking for some would delay the first word.
    """
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
