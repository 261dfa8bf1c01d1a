"""From a key in one window to the first sound in a friend's, at internet distance."""

import argparse
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from typing import Any

from dev.benchmarks.speed import GAME, Trials
from dev.benchmarks.speed_probes import Ear, Finger, launched
from tests.rig import Rig, end, wait_for
from tests.table.remote.relays import Relay, Tap

BARE_END = """
import sys, time, threading, wormhole
from twisted.internet import reactor
hole = wormhole.create("bare", sys.argv[1], reactor)
hole.set_code("1-bare")
hole.get_verifier().addCallback(lambda _: print(0, flush=True))
def listen(sent=None):
    if sent: print(1000 * (time.monotonic() - float(sent)), flush=True)
    hole.get_message().addCallback(listen)
def send():
    hole.send_message(str(time.monotonic()).ljust(400).encode())
def obey():
    for _line in sys.stdin: reactor.callFromThread(send)
listen()
threading.Thread(target=obey, daemon=True).start()
reactor.run()
"""
BARE, SOLO = "bare message", "solo play"
WAYS = ("host to guest", "guest to host")


def seat(stack: ExitStack) -> Trials:
    """A display, a sound server and a voice of its own."""
    rig = Rig()
    stack.callback(rig.stop)
    rig.start()
    finger = stack.enter_context(closing(Finger(rig.env["DISPLAY"])))
    return Trials(rig, finger, stack.enter_context(closing(Ear(rig.env))))


def bare_ends(stack: ExitStack, relay: str) -> list[Any]:
    ends: list[Any] = []
    for _end in range(2):
        command = [sys.executable, "-c", BARE_END, relay]
        ends.append(subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        stack.callback(end, ends[-1])
    for each in ends:
        each.stdout.readline()
    return ends


def latest(bench: Trials) -> str:
    return "".join(bench.rig.said()[-1:])


def is_between_hands(bench: Trials) -> bool:
    return bool(re.search(r"(deals the next hand|next hand has been dealt)\.$", latest(bench)))


def is_wanted(bench: Trials) -> bool:
    return is_between_hands(bench) or bool(re.search(r"On [^.]+ of [a-z]+\.$", latest(bench)))


def among_friends(benches: list[Trials], relay: str, bare: list[Any], plays: int) -> dict[str, Any]:
    samples = defaultdict[str, list[float]](list)
    host, guest = benches
    with ExitStack() as stack:
        named = "--relay", relay, "--name"
        stack.enter_context(launched(host.rig, *GAME, "host", "hearts", *named, "Ann"))
        said = wait_for(lambda: re.search("Code: (.*)", "\n".join(host.rig.said())), "a code", 60)
        stack.enter_context(launched(guest.rig, *GAME, "join", said[1], *named, "Raj"))
        wait_for(lambda: all("Pass three" in latest(each) for each in benches), "the deal", 60)
        while min(len(samples[way]) for way in WAYS) < plays:
            mover = wait_for(lambda: next(filter(is_wanted, benches), None), "a turn")
            time.sleep(0.6)  # Past the guards against accidents and held keys.
            words = latest(mover)
            friend = guest if mover is host else host
            if between := [each for each in benches if is_between_hands(each)]:
                mover, words = between[0], latest(between[0])
                mover.finger.press("n")
            elif "Pass three" in words:
                for key in "123n":
                    mover.finger.press(key)
            else:
                mover.finger.press("Control_L")
                friend.hush()
                time.sleep(random.uniform(0, 0.05))
                pressed = mover.finger.press("Return")
                samples[WAYS[mover is guest]].append(1000 * (friend.ear.first_sound() - pressed))
                time.sleep(0.1)
                os.write(bare[0].stdin.fileno(), b"\n")
                samples[BARE].append(float(bare[1].stdout.readline()))
            wait_for(lambda m=mover, w=words: latest(m) != w, "an answer")
    return samples


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plays", type=int, default=24, help="each way")
    parser.add_argument("--ping", type=float, default=30, help="ms to the relay and back")
    flags = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        near = stack.enter_context(closing(Relay(folder)))
        relay = stack.enter_context(closing(Tap(near, flags.ping / 2000))).url
        benches = [seat(stack), seat(stack)]
        solo = benches[0].playing()
        samples = among_friends(benches, relay, bare_ends(stack, relay), flags.plays)
        samples[SOLO] = solo + benches[1].playing()
    medians = {name: median(times) for name, times in samples.items()}
    limit = 1.5 * medians[BARE] + medians[SOLO]
    for name in (BARE, SOLO, *WAYS):
        ratio = f", {medians[name] / limit:.2f} times the limit" if name in WAYS else ""
        print(f"{name}: median {medians[name]:.1f} ms of {len(samples[name])}{ratio}")
    print(f"The limit, 1.5 times the first plus the second, is {limit:.1f} ms.")
    return 0 if all(medians[way] <= limit for way in WAYS) else 1


if __name__ == "__main__":
    sys.exit(main())
