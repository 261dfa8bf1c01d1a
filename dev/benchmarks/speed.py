"""The game against bare pygame programs, on the rig. It needs Linux. See docs/developing/speed.md.

python -m dev.benchmarks.speed [keys] [speech] [launch] [idle] [--rounds N]
"""

import argparse
import random
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

import numpy as np

from audiogame.games.sheephead.game import SHEEPHEAD
from audiogame.speech.voices.voice import for_synthesiser
from dev.benchmarks import speed_bare as bare
from dev.benchmarks.speed_probes import (
    IN_THE_HAND,
    PRESSES,
    Bench,
    await_window,
    cpu_seconds,
    family,
    is_computing,
    launched,
    on_the_rig,
)
from tests.players import Player
from tests.processes import children
from tests.rig import wait_for

LAUNCHES, IDLE_SECONDS = 4, 5
"""In each round."""
GAME = ("-m", "audiogame")
ENDLESS_EXPERT = """
import sys, msgspec
from audiogame import cli
cli.GAMES = (msgspec.structs.replace(cli.SHEEPHEAD, search="dev.benchmarks.speed_search"),)
cli.main("sheephead --level expert --pace manual".split() + sys.argv[1:])
"""
IN_A_MENU = ["Home", *("Up" if n // 6 % 2 else "Down" for n in range(PRESSES))]
READING_THE_HAND = ["h"] * (1 + PRESSES)

Trial = Callable[[], list[float]]


class Trials(Bench):
    """What is timed here, beyond a key."""

    def moving_while_expert_thinks(self, *flags: str) -> list[float]:
        with launched(self.rig, "-c", ENDLESS_EXPERT, *flags) as (game, _started):
            self.settle()
            (worker,) = children(game.pid, "worker")
            self.await_rest(worker)
            for key in "xx":  # Passing puts the next player's question to the worker.
                self.finger.press(key)
            wait_for(lambda: is_computing(worker), "Expert to start thinking")
            times = self.each_timed(IN_THE_HAND)
            wait_for(lambda: is_computing(worker), "proof that Expert was still thinking", 1)
            return times

    def playing(self) -> list[float]:
        def plays() -> Iterator[float]:
            while True:
                time.sleep(0.6)  # Past the guards against accidents and held keys.
                latest = " ".join(self.rig.said()[-2:]).rpartition("You p")[2]
                if latest.endswith("deals the next hand."):
                    self.finger.press("n")
                elif "Pass three" in latest:
                    for key in "123n":
                        self.finger.press(key)
                else:
                    yield self.timed("Return")

        with launched(self.rig, *GAME, "hearts"):
            self.settle()
            return list(islice(plays(), PRESSES))

    def launching(self, *program: str) -> list[float]:
        self.ear.await_silence(0.4)
        with launched(self.rig, *program) as (_process, started):
            heard = self.ear.first_sound()
            await_window(self.rig)
            self.hush()
            return [1000 * (heard - started)]

    def idling(self, *program: str) -> list[float]:
        with launched(self.rig, *program) as (process, _started):
            self.settle()
            self.hush()
            pids = family(process.pid)
            for worker in children(process.pid, "worker"):
                self.await_rest(worker)
            time.sleep(IDLE_SECONDS)
            before = cpu_seconds(*pids)
            time.sleep(IDLE_SECONDS)
            return [100 * (cpu_seconds(*pids) - before) / IDLE_SECONDS]

    def await_rest(self, pid: int) -> None:
        def resting() -> bool:
            before = cpu_seconds(pid)
            time.sleep(0.5)
            return cpu_seconds(pid) == before

        with suppress(FileNotFoundError):  # One that only compiles ends when it is done.
            wait_for(resting, "Expert to warm up", 300)


def compare(
    title: str,
    trials: dict[str, Trial],
    rounds: int,
    limit: float,
    centiles: tuple[int, ...],
) -> bool:
    """The first trial is the baseline. Each round runs them all, in a new order."""
    samples: dict[str, list[float]] = defaultdict(list)
    for _round in range(rounds):
        for name in random.sample(list(trials), len(trials)):
            samples[name] += trials[name]()
    baseline, holds = samples[next(iter(trials))], True
    print(f"{title}, {len(baseline)} samples each. The limit is {limit:g} times the first.")
    for name in trials:
        figures = np.percentile(samples[name], centiles)
        ratios = figures / np.percentile(baseline, centiles)
        parts = [
            f"{'median' if centile == 50 else f'p{centile}'} {figure:.4g} ({ratio:.2f} times)"
            for centile, figure, ratio in zip(centiles, figures, ratios, strict=True)
        ]
        if max(ratios) > limit:
            parts.append("MISSED")
            holds = False
        print(f"  {name}: {', '.join(parts)}")
    sys.stdout.flush()
    return holds


def keys(bench: Trials, rounds: int) -> bool:
    espeak = ("--voice", "espeak")
    trials: dict[str, Trial] = {
        "bare beep": partial(bench.moving, "-c", bare.BEEP),
        "playing a card": bench.playing,
        "arrow, speechd": partial(bench.moving, *GAME, "sheephead"),
        "arrow, speechd, Expert thinking": bench.moving_while_expert_thinks,
        "arrow, espeak": partial(bench.moving, *GAME, "sheephead", *espeak),
        "arrow, espeak, Expert thinking": partial(bench.moving_while_expert_thinks, *espeak),
    }
    return compare("Key press to first sound, in ms", trials, rounds, 1.6, (50, 95))


def speech(bench: Trials, rounds: int) -> bool:
    """With cues off, the first sound is the first word."""
    menu = (*GAME, "--no-sounds")
    table = (*menu, "sheephead", "--seed", "walnut")
    places = {
        "an arrow in the hand": (table, IN_THE_HAND),
        "an arrow in a menu": (menu, IN_A_MENU),
        "H": (table, READING_THE_HAND),
    }
    own: dict[str, Trial] = {"bare beep": partial(bench.moving, "-c", bare.BEEP)}
    for name, (game, keys) in places.items():
        own[name] = partial(bench.moving, *game, "--voice", "espeak", keys=keys)
    held = [compare("Key press to speech by espeak, in ms", own, rounds, 1.3, (50,))]
    for name, (game, keys) in places.items():
        twin = Player(SHEEPHEAD if game is table else None, level="steady")
        words = [for_synthesiser(twin.press(key.lower())) for key in keys]
        trials: dict[str, Trial] = {
            "bare program": partial(bench.moving, "-c", bare.SAME_WORDS, *words, keys=keys),
            name: partial(bench.moving, *game, keys=keys),
        }
        held.append(compare("Key press to speech by speechd, in ms", trials, rounds, 1, (50,)))
    return all(held)


def launch(bench: Trials, rounds: int) -> bool:
    trials: dict[str, Trial] = {
        "bare word": partial(bench.launching, "-c", bare.ONE_WORD),
        "bare word, no OpenGL": partial(bench.launching, "-c", bare.ONE_WORD_TUNED),
        "main menu": partial(bench.launching, *GAME),
        "main menu, in Russian": partial(bench.launching, *GAME, "--language", "ru"),
        "main menu, espeak": partial(bench.launching, *GAME, "--voice", "espeak"),
        "main menu, espeak, in Russian": partial(
            bench.launching, *GAME, "--voice", "espeak", "--language", "ru"
        ),
        "straight to Hearts": partial(bench.launching, *GAME, "hearts", "--no-sounds"),
    }
    for trial in trials.values():
        trial()  # So that each has its bytecode, and the disk's cache.
    return compare("Launch to first word, in ms", trials, rounds * LAUNCHES, 1.4, (50,))


def idle(bench: Trials, rounds: int) -> bool:
    trials: dict[str, Trial] = {
        "bare loop": partial(bench.idling, "-c", bare.LOOP),
        "main menu": partial(bench.idling, *GAME),
        "at Expert's table": partial(bench.idling, *GAME, "hearts", "--level", "expert"),
    }
    return compare("Idle, in percent of one core", trials, rounds, 1, (50,))


def main() -> int:
    parts = {part.__name__: part for part in (keys, speech, launch, idle)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}; all unless given")
    parser.add_argument("--rounds", type=int, default=4)
    flags = parser.parse_args()
    if flags.rounds < 1 or not set(flags.parts) <= set(parts):
        parser.error("no such part, or no rounds")
    with on_the_rig() as given:
        bench = Trials(given.rig, given.finger, given.ear)
        held = [parts[name](bench, flags.rounds) for name in flags.parts or parts]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
