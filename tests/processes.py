"""Watching the processes that a test has caused to be started."""

import ctypes
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it watches processes in /proc")
with_a_pool = pytest.mark.skipif(
    sys.platform == "win32" and hasattr(ctypes.CDLL("ntdll"), "wine_get_version"),
    reason="the arena's jobs are untried under Wine",
)


def until(done):
    while not (result := done()):
        time.sleep(0.01)
    return result


def has_ended(pid):
    """A zombie has ended too: in a container, nothing may come to reap an orphan."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def children(pid, module):
    """Those that run this module of the game's."""
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    found = [int(child) for path in lists for child in path.read_text().split()]
    return [child for child in found if module in Path(f"/proc/{child}/cmdline").read_text()]
