"""The commands that are no game, each timed until its first line, and some until their end."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tests.rig import end

FIRST_LINE = (
    "--version",
    "--help",
    "--text",
    "hearts --text",
    "resume --text",
    "--browser",
    "export",
    "export --json",
    "replay {hands}",
    "prepare",
    "doctor --voice print",
    "relay --listen 127.0.0.1:0",
    "arena hearts --bot sharp --against steady --deals 1",
)
TO_THE_END = ("--text", "export --json", "reset --yes")


def timed(env: dict[str, str], words: list[str], to_the_end: bool = False) -> float:
    """Run Python with these arguments. Returns the milliseconds until it prints, or ends."""
    start, nothing = time.perf_counter(), subprocess.DEVNULL
    keyboard = nothing if to_the_end else subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, *words], env=env, stdin=keyboard, stdout=subprocess.PIPE, stderr=nothing
    ) as process:
        assert process.stdout
        while os.read(process.stdout.fileno(), 1 << 20) and to_the_end:
            pass
        delay = time.perf_counter() - start
        end(process)
    return 1000 * delay


def each_command(env: dict[str, str], home: Path) -> Iterator[tuple[str, float]]:
    """Time each command on this data folder, which the last of them erases."""
    env, hands = env | {"AUDIOGAME_HOME": str(home), "BROWSER": "true"}, home.with_name("hands")
    with hands.open("w") as file:
        subprocess.run(
            [sys.executable, "-m", "audiogame", "export", "--json"], env=env, stdout=file
        )
    for line in FIRST_LINE:
        words = [word.format(hands=hands) for word in line.split()]
        yield line, timed(env, ["-m", "audiogame", *words])
    for line in TO_THE_END:
        yield f"{line}, to its end", timed(env, ["-m", "audiogame", *line.split()], True)
