"""The memory that the game and Expert's worker take together. It needs Linux.

python -m benchmarks.memory
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LIMIT_MB = 400

# The real window loop, with SDL's stand-in devices, and a thread that plays at the keyboard.
PLAYER = """
import sys, threading, time
import pygame
from audiogame.cli import main

def press(*keys):
    for key in keys:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, scancode=0, mod=0, unicode=""))
        time.sleep(0.45)

def play():
    time.sleep(3)
    while True:
        press(pygame.K_1, pygame.K_2, pygame.K_3, pygame.K_n, pygame.K_x, pygame.K_x)
        press(*[pygame.K_RETURN, pygame.K_h] * 6)

threading.Thread(target=play, daemon=True).start()
main([sys.argv[1], "--level", "expert", "--mode", "match", "--voice", "espeak"])
"""


def peak_mb(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def measure(game: str, folder: str, seconds: float) -> tuple[float, float]:
    """The sum of two peaks, with shared pages counted twice, errs on the high side."""
    stand_ins = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env = os.environ | stand_ins | {"AUDIOGAME_HOME": folder, "NUMBA_CACHE_DIR": folder}
    command = [sys.executable, "-c", PLAYER, game]
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        try:
            time.sleep(seconds)
            children = subprocess.check_output(["pgrep", "--parent", str(process.pid)])
            (worker,) = map(int, children.split())
            return peak_mb(process.pid), peak_mb(worker)
        finally:
            process.terminate()


def main() -> int:
    totals = []
    for game in ("hearts", "sheephead"):
        with tempfile.TemporaryDirectory() as folder:
            for start, seconds in (("first run, compiling", 75), ("later runs", 20)):
                own, worker = measure(game, folder, seconds)
                totals.append(own + worker)
                print(f"{game}, {start}: {own:.0f} + {worker:.0f} = {own + worker:.0f} MB")
    return max(totals) > LIMIT_MB


if __name__ == "__main__":
    sys.exit(main())
