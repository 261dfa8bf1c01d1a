"""Real faults, for the tests of storage."""

import sqlite3
import sys
import threading
from contextlib import closing, contextmanager

import pytest

from audiogame.storage.salvage import PAGE

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def zero_page(path, index):
    with path.open("r+b") as file:
        file.seek(index * PAGE)
        file.write(bytes(PAGE))


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full_disk():
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
        # A retry that is under way must meet the full disk too.
        for thread in threading.enumerate():
            if thread.name == "saving":
                thread.join()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
