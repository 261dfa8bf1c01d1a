"""The log of unexpected errors."""

from contextlib import closing, suppress

from audiogame import __version__
from audiogame.storage.files import Home

LIMIT = 1_000_000


def log_error(home: Home, error: Exception) -> None:
    """A disk that will not take it is no reason for a second error."""
    import logging.handlers  # Slow to import, and seldom needed.

    logging.raiseExceptions = False
    with suppress(OSError):
        home.data.mkdir(parents=True, exist_ok=True)
        log = logging.handlers.RotatingFileHandler(
            home.errors, maxBytes=LIMIT, backupCount=1, encoding="utf-8", errors="replace"
        )
        with closing(log):
            log.setFormatter(logging.Formatter(f"%(asctime)s audiogame {__version__}"))
            log.handle(
                logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
            )
