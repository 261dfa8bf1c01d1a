"""What an install asks for on each kind of computer, and what it says when it fails."""

import tomllib

import pytest
from packaging.requirements import Requirement

import run
from audiogame.tools.doctor.checks import numba_has_a_wheel
from tests.processes import ROOT


@pytest.mark.parametrize(
    ("system", "machine", "python", "version"),
    [
        ("linux", "x86_64", (3, 11), "0.68"),
        ("darwin", "arm64", (3, 14), "0.68"),
        ("darwin", "x86_64", (3, 13), "0.62.1"),
        ("darwin", "x86_64", (3, 14), None),
        ("win32", "ARM64", (3, 12), "0.68"),
        ("win32", "ARM64", (3, 11), None),
        ("linux", "armv7l", (3, 11), None),
    ],
)
def test_numba_is_asked_for_wherever_it_has_a_wheel(system, machine, python, version):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    computer = {"sys_platform": system, "platform_machine": machine}
    computer["python_version"] = "{}.{}".format(*python)
    asked = [
        r for r in map(Requirement, listed) if r.name == "numba" and r.marker.evaluate(computer)
    ]
    assert [version in each.specifier for each in asked] == [True] * bool(version)
    assert numba_has_a_wheel(system, machine, python) == bool(version)


def test_a_failed_install_on_32_bit_python_names_that_and_not_the_network(monkeypatch):
    monkeypatch.setattr(run.struct, "calcsize", lambda _pointer: 4)
    advice = run.advice_on_installing()
    assert ("32-bit" in advice, "network" in advice) == (True, False)
