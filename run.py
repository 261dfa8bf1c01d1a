"""Sets audiogame up in `.venv`, then plays it or tests it. It needs nothing but Python.

python run.py [FLAGS]         play; the flags are those of `audiogame`
python run.py test [FLAGS]    run the quick tests; the flags are those of `pytest`
python run.py test -m slow    run the long checks: real speech, a real window, Orca, installing
python run.py build           on Windows, make the zip for players who have no Python
python run.py wine [STEP]     on Linux, test, build and check the Windows version
"""

import os
import shutil
import struct
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
NEVER_USED = (
    *("numba/**/tests", "numpy/**/tests", "twisted/**/test", "zope/**/tests", "wormhole/test"),
    *("pygame/docs/generated/*", "pygame/examples", "pygame/tests"),
)
"""The folders of the libraries' own tests and manuals. pygame's licence is a file, and stays."""


def step(command: "list[str | Path]", advice: str) -> None:
    """Quiet unless it fails, since a screen reader would read out every line."""
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-5:]
        sys.exit("\n".join([*last_lines, advice]))


def advice_on_installing() -> str:
    if struct.calcsize("P") < 8:
        return (
            "This Python is 32-bit, and some of the game's libraries are made only for 64-bit. "
            "Install a 64-bit Python, delete the .venv folder, then try again."
        )
    return (
        "The install failed. If the lines above speak of a connection, check the network. "
        "If they speak of building or of versions, try the release of Python before this one."
    )


def set_up(extras: str) -> None:
    stamp, wanted = VENV / f"installed{extras}", (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up. This takes about a minute, once.", file=sys.stderr, flush=True)
    step(
        [sys.executable, "-m", "venv", VENV],
        "Python could not make a virtual environment. On Debian or Ubuntu, install python3-venv.",
    )
    # Most of a library is never imported. Python compiles the rest when it is first used.
    install: list[str | Path] = [PYTHON, "-m", "pip", "install", "--no-compile"]
    step([*install, "--editable", f".{extras}"], advice_on_installing())
    for pattern in NEVER_USED:
        for folder in list(VENV.glob(f"**/site-packages/{pattern}")):
            shutil.rmtree(folder, ignore_errors=True)
    if not extras:
        prepare()
    stamp.write_bytes(wanted)


def prepare() -> None:
    """Compile the games' searches. If that fails, the game plays on, and says why when it must."""
    keeping_bytecode = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    command = [str(PYTHON), "-m", "audiogame", "prepare"]
    subprocess.run(command, cwd=ROOT, env=keeping_bytecode, capture_output=True)


def main(arguments: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this is where an older Python finds out
        sys.exit("audiogame needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        set_up("[test]")
        prepare()  # Or the tests' processes would each compile the same search.
        # One process more than two cores, since many tests wait. Of two like flags, the later wins.
        spread = "--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder"
        flags = [*spread, "-m", "not slow", *arguments[1:]]
        return subprocess.call([PYTHON, "-m", "pytest", *flags], cwd=ROOT)
    if arguments[:1] == ["build"]:
        set_up("[windows]")
        return subprocess.call([PYTHON, "-m", "dev.windows.build"], cwd=ROOT)
    if arguments[:1] == ["wine"]:
        set_up("[wine]")
        return subprocess.call([PYTHON, "-m", "dev.windows.wine", *arguments[1:]], cwd=ROOT)
    set_up("")
    game = [str(PYTHON), "-m", "audiogame", *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, game)  # So that whatever ends this process ends the game.
    return subprocess.call(game)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
