"""What three phones add to the host's key-to-cue time, and to its memory, against solo play.

The phones are bare WebSocket clients, since real ones have processors of their own.
"""

import argparse
import json
import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import islice
from statistics import median
from threading import Thread
from typing import Any

from websockets import ConnectionClosed

from dev.benchmarks.friends import is_between_hands, is_wanted, latest, seat
from dev.benchmarks.memory import peak_mb
from dev.benchmarks.speed import GAME, Trials
from dev.benchmarks.speed_probes import launched
from tests.frontends.browser.served import socket_to
from tests.rig import wait_for

HEARTS = ("hearts", "--mode", "match", "--rule", "passing=none")
PHONES = ("host", *HEARTS, "--phones", "3", "--listen", "127.0.0.1:0")
PLAYS = 26
"""In each round."""


def play_as_a_phone(link: str, name: str) -> None:
    """Sit down, and play the first legal card at each turn, until the table closes."""
    url, _hash, secret = link.partition("/#")
    socket = socket_to(url)

    def send(kind: str, **fields: Any) -> None:
        socket.send(json.dumps({"type": kind, **fields}))

    send("hello", secret=secret, key=secrets.token_hex(16), touch=True)
    send("type", screen=1, id="field", text=name)
    send("press", screen=1, id="join")
    with suppress(ConnectionClosed):
        for update in filter(None, map(json.loads, socket)):
            view = update["view"]
            cards = [each["id"] for each in view.get("hand", ()) if not each.get("barred")]
            deal = [each["id"] for each in view.get("actions", ()) if each["id"] == "deal"]
            if update.get("moves_focus") and (choices := cards if view.get("your_turn") else deal):
                time.sleep(0.45)  # Past the guard against stray presses.
                send("press", screen=update["screen"], id=choices[0])


def plays(bench: Trials) -> Iterator[float]:
    while True:
        wait_for(lambda: is_wanted(bench), "a turn")
        time.sleep(0.6)
        words = latest(bench)
        if is_between_hands(bench):
            bench.finger.press("n")
        else:
            yield bench.timed("Return")
        wait_for(lambda words=words: latest(bench) != words, "an answer")


def measure(bench: Trials, words: tuple[str, ...]) -> tuple[list[float], float]:
    """The milliseconds from each key that plays a card to its cue, and the peak megabytes."""
    with launched(bench.rig, *GAME, *words, stdout=subprocess.PIPE, text=True) as (game, _started):
        assert game.stdout
        for name in ("Bo", "Cy", "Di") if words is PHONES else ():
            link = game.stdout.readline().removeprefix("Link: ").strip()
            Thread(target=play_as_a_phone, args=(link, name), daemon=True).start()
        bench.settle()
        bench.finger.press("w")
        return list(islice(plays(bench), PLAYS)), peak_mb(game.pid)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    rounds = parser.parse_args().rounds
    with ExitStack() as stack:
        bench = seat(stack)
        runs = [measure(bench, words) for _round in range(rounds) for words in (HEARTS, PHONES)]
    medians, peaks = [], []
    for name, own in (("Solo", runs[::2]), ("Three phones", runs[1::2])):
        medians.append(median(each for times, _peak in own for each in times))
        peaks.append(max(peak for _times, peak in own))
        by_round = ", ".join(f"{median(times):.1f}" for times, _peak in own)
        print(f"{name}: {medians[-1]:.1f} ms, by round {by_round}. {peaks[-1]:.0f} MB.")
    print(f"The ratio is {medians[1] / medians[0]:.2f}, with {peaks[1] - peaks[0]:.0f} MB more.")


if __name__ == "__main__":
    main()
