"""The log of unexpected errors."""

import traceback
from contextlib import suppress
from datetime import datetime

from audiogame import __version__
from audiogame.storage.files import Home

LIMIT = 1_000_000


def log_error(home: Home, error: Exception) -> None:
    """A disk that will not take it is no reason for a second error."""
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} audiogame {__version__}\n"
    entry += "".join(traceback.format_exception(error))
    with suppress(OSError):
        home.data.mkdir(parents=True, exist_ok=True)
        full = home.errors.exists() and home.errors.stat().st_size > LIMIT
        with home.errors.open("w" if full else "a", encoding="utf-8", errors="replace") as log:
            log.write(entry)
