"""Lists the slowest things that a player can do, worst first. See docs/developing/speed.md.

python -m dev.benchmarks.everything [window] [text] [browser] [commands] [--rounds N] [--top N]
"""

import argparse
import os
import secrets
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from audiogame.cli import GAMES
from dev.benchmarks import speed_bare
from dev.benchmarks.everything import commands, homes, tour
from dev.benchmarks.everything.seats import InTextMode, InTheBrowser, InTheWindow, Seat
from dev.benchmarks.speed_probes import Bench, on_the_rig

SEATS: dict[str, Callable[..., Seat]] = {
    "window": InTheWindow,
    "text": InTextMode,
    "browser": InTheBrowser,
}
COMMANDS = "commands"
KEY_LIMIT = 2
"""How many times a bare beep's delay an answer may take."""
GROWTH_LIMIT = homes.SIZES["tenfold"].hands / homes.SIZES["heavy"].hands

Samples = dict[tuple[str, str, str], list[float]]
"""Milliseconds, by the interface, what was done, and the size of the data."""


def one_round(bench: Bench, interface: str, home: Path, seed: str) -> tour.Timings:
    """Do everything once in one interface, on a copy of a data folder."""
    copy = homes.copy_of(home)
    if interface == COMMANDS:
        yield from commands.each_command(bench.rig.env, copy)
        return
    for game in GAMES:
        for mode in ("match", "teaching"):
            with ExitStack() as stack:
                words = game.name, "--mode", mode, "--seed", seed
                seat = SEATS[interface](stack, bench, copy, *words)
                yield from tour.table(seat, f"{game.name} {mode}")
    with ExitStack() as stack:
        yield from tour.menus(SEATS[interface](stack, bench, copy))


def sizes_for(interface: str) -> list[str]:
    """The middle size only shows growth, which is the same behind every interface."""
    return [size for size in homes.SIZES if size != "heavy" or interface in ("text", COMMANDS)]


def report(samples: Samples, beep: float, start: float, top: int) -> bool:
    """Print the worst of each kind. Returns whether every limit holds."""
    times = {key: median(each) for key, each in samples.items() if each}
    searches = {key: ms for key, ms in times.items() if "search for" in key[1]}
    lines = {key: ms for key, ms in times.items() if key[0] == COMMANDS}
    keys = {key: ms for key, ms in times.items() if key not in searches | lines}
    growth = {
        (where, what, size): ms / times[where, what, "heavy"]
        for (where, what, size), ms in times.items()
        if size == "tenfold" and (where, what, "heavy") in times
    }
    over = sum(ms > KEY_LIMIT * beep for ms in keys.values())
    for where in dict.fromkeys(where for where, _what, _size in keys):
        own = [ms / beep for key, ms in keys.items() if key[0] == where]
        print(f"{where}: {len(own)} answers, median {median(own):.2f}, worst {max(own):.2f}.")
    _worst(f"Answers, over a beep's {beep:.1f} ms. {over} are over {KEY_LIMIT}.", keys, beep, top)
    _worst("Searches, over the same beep.", searches, beep, top // 4)
    _worst(f"Commands, over Python's start of {start:.1f} ms.", lines, start, len(lines))
    _worst(f"Growth with {GROWTH_LIMIT:g} times the data.", growth, 1, top // 4)
    return not over and max(growth.values(), default=0) <= GROWTH_LIMIT


def _worst(title: str, figures: dict[tuple[str, str, str], float], unit: float, top: int) -> None:
    print(title)
    for (where, what, size), figure in sorted(figures.items(), key=lambda each: -each[1])[:top]:
        print(f"  {figure / unit:.2f}: {where}, {size} data: {what}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("interfaces", nargs="*", default=[*SEATS, COMMANDS])
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--top", type=int, default=20)
    flags, seed = parser.parse_args(), secrets.token_hex(4)
    samples: Samples = defaultdict(list)
    beeps, starts = [], []
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    subprocess.run([sys.executable, "-m", "audiogame", "prepare"], check=True)
    with tempfile.TemporaryDirectory() as name, on_the_rig() as bench:
        for size, amounts in homes.SIZES.items():
            homes.fill(Path(name, size), amounts, seed)
        for n, interface in _turns(flags.rounds, flags.interfaces):
            beeps += bench.moving("-c", speed_bare.BEEP)
            starts += [commands.timed(bench.rig.env, ["-c", "print()"]) for _ in range(10)]
            for size in sizes_for(interface):
                for what, ms in one_round(bench, interface, Path(name, size), f"{seed} {n}"):
                    samples[interface, what, size] += [ms] if ms else []
    print(f"The cards came from the seed {seed}.")
    return 0 if report(samples, median(beeps), median(starts), flags.top) else 1


def _turns(rounds: int, interfaces: list[str]) -> Iterator[tuple[int, str]]:
    return ((n, interface) for n in range(rounds) for interface in interfaces)


if __name__ == "__main__":
    sys.exit(main())
