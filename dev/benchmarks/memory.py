"""The peak memory of the game and its other processes, against Expert. It needs Linux.

python -m dev.benchmarks.memory
"""

import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from typing import Any

from dev.benchmarks.speed_probes import Finger, await_window, family, launched
from tests.rig import Rig

LIMIT_MB = 400
KEYS = ("1", "2", "3", "n", "x", "x", *["Return", "h"] * 6)


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def measure(rig: Any, game: str, seconds: float) -> list[float]:
    """The sum of these peaks, with shared pages counted again in each, errs on the high side."""
    words = ("-m", "audiogame", game, "--level", "expert", "--mode", "match", "--voice", "espeak")
    with launched(rig, *words) as (process, started), closing(Finger(rig.env["DISPLAY"])) as finger:
        await_window(rig)
        keys = cycle(KEYS)
        while time.monotonic() < started + seconds:
            time.sleep(0.4)
            finger.press(next(keys))
        return [peak_mb(pid) for pid in family(process.pid)]


def main() -> int:
    rig, totals = Rig(), []
    try:
        rig.start()
        for game in ("hearts", "sheephead", "spades"):
            with tempfile.TemporaryDirectory() as rig.env["NUMBA_CACHE_DIR"]:
                for start, seconds in (("first run, compiling", 20), ("later runs", 10)):
                    peaks = measure(rig, game, seconds)
                    totals.append(sum(peaks))
                    parts = " + ".join(f"{peak:.0f}" for peak in peaks)
                    print(f"{game}, {start}: {parts} = {sum(peaks):.0f} MB")
    finally:
        rig.stop()
    return max(totals) > LIMIT_MB


if __name__ == "__main__":
    sys.exit(main())
