"""numba's cache on disk, damaged in every way, under a kernel that compiles in a moment."""

import errno
import os
import runpy
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from audiogame.ai.search import kernel_sources

numba = pytest.importorskip("numba")

SOURCE = """
from audiogame.ai.kernels import kernel

@kernel
def triple(n):
    return 3 * n
"""


def with_a_hole(data):
    """In a file of machine code, the pickle around the hole still loads."""
    start = max(data.find(b"\x7fELF"), 0) + 64
    return data[:start] + bytes(32) + data[start + 32 :]


DAMAGE = {
    "empty": lambda _data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeros": lambda data: bytes(len(data)),
    "garbage": lambda data: Random(1).randbytes(len(data)),
    "a hole": with_a_hole,
}


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def compiles(tmp_path, cache):
    """Loads the kernel as a new launch would, checks its answer, and says whether it compiled."""
    source = tmp_path / "game" / "search" / "tiny.py"
    source.parent.mkdir(parents=True)
    source.write_text(SOURCE)

    def launch():
        with numba.core.event.install_recorder("numba:compile") as compiled:
            assert runpy.run_path(str(source), run_name=__name__)["triple"](14) == 42
        return bool(compiled.buffer)

    return launch


def test_every_shared_file_that_a_kernel_reads_dates_the_cache(tmp_path):
    shared = [f"ai.kernels.{name}" for name in ("bitsets", "dice", "sampler", "tricks")]
    for name in "ai.kernels", *shared, "engine.cards":
        assert Path(import_module(f"audiogame.{name}").__file__) in kernel_sources(tmp_path)


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("ending", ["nbi", "nbc", "sha256"])
def test_a_damaged_file_costs_one_compile(compiles, cache, ending, damage):
    assert compiles()
    (path,) = cache.rglob(f"*.{ending}")
    path.write_bytes(DAMAGE[damage](path.read_bytes()))
    assert (compiles(), compiles()) == (True, False)


def test_a_damaged_file_that_cannot_be_removed_is_not_used(compiles, cache):
    compiles()
    (path,) = cache.rglob("*.nbi")
    path.unlink()
    path.mkdir()
    assert compiles()


def test_a_disk_that_fills_up_costs_only_the_cache(compiles, monkeypatch):
    def refuse(*_paths):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "replace", refuse)
        assert compiles()
    assert (compiles(), compiles()) == (True, False)


def test_with_no_folder_that_can_be_written_each_launch_compiles(
    compiles, cache, tmp_path, monkeypatch
):
    for in_the_way in cache, tmp_path / "game" / "search" / "__pycache__":
        in_the_way.touch()
    for name in "XDG_CACHE_HOME", "HOME":
        monkeypatch.setenv(name, str(cache))
    assert compiles()
