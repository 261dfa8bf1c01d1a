"""The benchmarks are run seldom, so a change could break one unseen."""

import subprocess
import sys
from pkgutil import iter_modules

import pytest

from tests.processes import ROOT

PROGRAMS = {"speed_bare", "speed_search", "soak_game"}
"""Other benchmarks start these."""


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks need Linux")
def test_every_benchmark_can_be_imported():
    names = {each.name for each in iter_modules([ROOT / "dev/benchmarks"])} - PROGRAMS
    code = "; ".join(f"import dev.benchmarks.{name}" for name in sorted(names))
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
