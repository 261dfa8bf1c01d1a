"""Programs that stand in for `say` and `osascript`, by what their manual pages promise."""

import json
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

SAY = """
import argparse, json, pathlib, sys, wave
here = pathlib.Path(__file__).parent
parser = argparse.ArgumentParser()
for flag in ("-v", "-r", "-o", "--data-format"):
    parser.add_argument(flag)
flags, text = parser.parse_args(), sys.stdin.buffer.read().decode()
assert flags.data_format == "LEI16@22050" and flags.o.endswith(".wav")
assert not (here / "broken").exists()
(here / "last").write_text(json.dumps([flags.v, flags.r, text]))
with wave.open(flags.o, "wb") as sound:
    sound.setparams((1, 2, 22050, 0, "NONE", ""))
    sound.writeframes(b"\\0\\0\\0\\x40" * len(text))
"""


@contextmanager
def mac(choices=(175, "en", [])):
    """`choices` is what the game's script would print: see `PLAYERS_CHOICES`."""
    if sys.platform == "win32":
        pytest.skip("the stand-ins are POSIX scripts")
    with tempfile.TemporaryDirectory() as name, pytest.MonkeyPatch.context() as patch:
        folder = Path(name)
        for program, code in {"say": SAY, "osascript": f"print({json.dumps(choices)!r})"}.items():
            (folder / program).write_text(f"#!{Path(sys.executable).resolve()} -S\n{code}")
            (folder / program).chmod(0o755)
        patch.setenv("PATH", name, prepend=os.pathsep)
        yield SimpleNamespace(
            broken=folder / "broken", last=lambda: json.loads((folder / "last").read_text())
        )
