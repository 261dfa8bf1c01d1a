"""The first launch: how soon a searched hint comes, and how much memory it takes. It needs Linux.

python -m dev.benchmarks.first_launch [COMMIT ...]

Each commit, or else the latest, is cloned and installed afresh in each way that the README gives.
Naming two compares them side by side. It needs pipx.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dev.benchmarks.speed_probes import Bench, await_window, family, on_the_rig
from tests.rig import end

ROOT = Path(__file__).parents[2]
LIMIT_MB = 400
LESSON = ("hearts", "--mode", "teaching", "--voice", "print", "--seed", "first")
AT_THE_TABLE = 8
"""Seconds for which memory is watched after the hint, while other games might be compiled."""
WATCHER = """
import pathlib, sys, threading, time
def watch():
    while not hasattr(module := sys.modules.get("audiogame.ai.worker"), "Workers"):
        time.sleep(0.02)
    answer = module.SearchWorker.answer
    def noting(worker):
        if found := answer(worker):
            pathlib.Path({mark!r}).touch()
        return found
    module.SearchWorker.answer = noting
if "teaching" in sys.orig_argv:
    threading.Thread(target=watch, daemon=True).start()
"""
"""It makes a file once the game has the search's answer. Asking for a hint would fix the hint."""


def megabytes(pid: int) -> float:
    """The memory of a process and its children now. Shared pages count again in each."""
    total = 0
    for each in family(pid):
        with suppress(OSError, IndexError):
            total += int(Path(f"/proc/{each}/status").read_text().split("VmRSS:")[1].split()[0])
    return total / 1024


def installs(folder: Path, commit: str) -> Iterator[tuple[str, list[list[str]], list[str], Path]]:
    """Each way to install: its name, its commands, the game's command, and what it fills."""
    clone = folder / "clone"
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "-C", clone, "checkout", "--quiet", commit], check=True)
    run = [sys.executable, str(clone / "run.py")]
    yield "run.py", [[*run, "--version"]], run, clone / ".venv"
    subprocess.run(["git", "-C", clone, "clean", "--quiet", "-xdf"], check=True)
    readme, venv = (clone / "README.md").read_text("utf-8"), folder / "pipx" / "venvs" / "audiogame"
    game = [
        str(venv / "bin" / "python"),
        "-m",
        "audiogame",
    ]  # pipx's own script would not be watched.
    found = re.search(r"pipx (install .*?)\.[`\n]", readme)
    assert found
    pipx = [sys.executable, "-m", "pipx", *found[1].split(), "--force", str(clone)]
    yield "pipx", [pipx], game, venv
    if "audiogame prepare" in readme:
        shutil.rmtree(venv)
        yield "pipx and prepare", [pipx, [*game, "prepare"]], game, venv


def first_hint(bench: Bench, game: list[str], env: dict[str, str]) -> tuple[float, float]:
    """Launch Teaching. Returns the seconds until its search has answered, and the peak memory."""
    mark = Path(env["AUDIOGAME_HOME"] + " answered")
    mark.with_name("sitecustomize.py").write_text(WATCHER.format(mark=str(mark)))
    env = env | {"PYTHONPATH": str(mark.parent)}
    start, peak, answered = time.monotonic(), 0.0, 0.0
    process = subprocess.Popen([*game, *LESSON], env=env, stdout=subprocess.DEVNULL, cwd="/")
    try:
        await_window(bench.rig)
        while not answered or time.monotonic() < answered + AT_THE_TABLE:
            assert time.monotonic() < start + 120, "no hint has come"
            time.sleep(0.02)
            peak = max(peak, megabytes(process.pid))
            answered = answered or (time.monotonic() if mark.exists() else 0)
    finally:
        end(process)
    return answered - start, peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commits", nargs="*", default=["HEAD"])
    peak = 0.0
    with on_the_rig() as bench:
        for commit in parser.parse_args().commits:
            with tempfile.TemporaryDirectory() as name:
                env = {k: v for k, v in bench.rig.env.items() if not k.startswith("PYTHON")}
                env |= {"PIPX_HOME": f"{name}/pipx", "PIPX_BIN_DIR": f"{name}/bin"}
                env |= {"PIPX_MAN_DIR": f"{name}/man"}
                for way, commands, game, filled in installs(Path(name), commit):
                    env["AUDIOGAME_HOME"], start = f"{name}/home of {way}", time.monotonic()
                    for command in commands:
                        subprocess.run(command, env=env, cwd="/", check=True, capture_output=True)
                    install = time.monotonic() - start
                    hint, peak = first_hint(bench, game, env)
                    size = subprocess.check_output(["du", "-sm", filled]).split()[0].decode()
                    print(
                        f"{commit}, {way}: install {install:.1f} s, launch to hint {hint:.2f} s, "
                        f"together {install + hint:.1f} s. Peak {peak:.0f} MB. {size} MB on disk.",
                        flush=True,
                    )
    return peak > LIMIT_MB


if __name__ == "__main__":
    sys.exit(main())
