"""A real match, with faults at random moments. A test runs a few, and a benchmark many."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress

from audiogame.games.replay import replayed
from audiogame.storage.store import every_hand
from tests.processes import ROOT, children
from tests.rig import wait_for
from tests.table.remote.parties import shared_part
from tests.table.remote.relays import Relay, Tap

PULSE = 0.5
"""A sixth of the game's own, and so are all its limits."""
KINDS = ("guest killed", "host killed", "relay restarted", "connection cut", "connection stalled")
PATIENCE = 120


class Copy:
    """One player's game, through any number of deaths."""

    def __init__(self, home, relay):
        self.home, self.tap = home, Tap(relay)
        self.lines, self.notes, self.process = [], [], None

    def start(self, *words):
        command = [sys.executable, "-m", "tests.table.remote.robot", str(PULSE), *words, "--text"]
        env = os.environ | {"AUDIOGAME_HOME": str(self.home)}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self.process = subprocess.Popen(
            [*command, "--relay", self.tap.url], env=env, cwd=ROOT, text=True, **pipes
        )
        self._reader = threading.Thread(target=self._read, args=[self.process.stdout], daemon=True)
        self._reader.start()

    def _read(self, pipe):
        with pipe:
            for line in pipe:
                if line.startswith("{") and line.endswith("\n"):
                    self.notes.append(json.loads(line))
                else:
                    self.lines.append(line.strip())

    def kill(self):
        """With its network process, which would otherwise say goodbye."""
        with suppress(OSError):
            for child in children(self.process.pid, "network"):
                os.kill(child, signal.SIGKILL)
        self.process.kill()
        self.process.wait()
        self.process.stdin.close()
        self._reader.join()

    def close(self):
        if self.process:
            self.kill()
        self.tap.close()

    @property
    def codes(self):
        return [line.removeprefix("Code: ") for line in self.lines if line.startswith("Code: ")]

    @property
    def is_over(self):
        return any(note.get("over") for note in self.notes[-3:])

    @property
    def progress(self):
        return max(((n["hand"], len(n["heard"])) for n in self.notes if "heard" in n), default=())


def strike(kind, copies, relay, rng):
    victim = copies[0] if kind == "host killed" else rng.choice(copies[kind == "guest killed" :])
    if kind.endswith("killed"):
        victim.kill()
        time.sleep(rng.uniform(0, PULSE))
        victim.start("resume")
    elif kind == "relay restarted":
        relay.stop()
        time.sleep(rng.uniform(0, PULSE))
        relay.start()
    elif kind == "connection cut":
        victim.tap.cut()
    else:
        victim.tap.flowing.clear()
        time.sleep(rng.uniform(0, 5 * PULSE))
        victim.tap.flowing.set()


def play(folder, game, friends, kinds, rng, hands=None):
    """A match, to its end or for so many `hands` after the last fault.

    Returns the faults that it had time for, and the copies.
    """
    with ExitStack() as stack:
        relay = stack.enter_context(closing(Relay(folder / "relay")))
        homes = (folder / str(n) for n in range(friends + 1))
        host, *guests = copies = [stack.enter_context(closing(Copy(h, relay))) for h in homes]
        host.start("host", game.name, "--mode", "match", "--friends", str(friends))
        wait_for(lambda: len(host.codes) == friends, "the codes", PATIENCE)
        for guest, code in zip(guests, host.codes, strict=True):
            guest.start("join", code)
        wait_for(lambda: all(copy.notes for copy in copies), "the deal", PATIENCE)
        struck = Counter()
        for kind in kinds:
            strike(kind, copies, relay, rng)
            struck[kind] += 1
            # One fault in four is followed by the next before the table has come together again.
            if rng.random() < 0.75:
                await_play(copies)
            time.sleep(rng.uniform(0, 2 * PULSE))
            if any(copy.is_over for copy in copies):
                break
        enough = (host.progress[0] + hands,) if hands else (sys.maxsize,)
        while not all(copy.is_over or copy.progress > enough for copy in copies):
            await_play(copies)
    check(game, copies)
    return struck, copies


def await_play(copies):
    before = [copy.progress for copy in copies]
    wait_for(
        lambda: all(c.is_over or c.progress > was for c, was in zip(copies, before, strict=True)),
        f"play to go on from {before}",
        PATIENCE,
    )


def check(game, copies):
    kept = [[*map(shared_part, every_hand(copy.home / "games.sqlite"))] for copy in copies]
    records = kept[0]
    assert all(each == records for each in kept), "the players' records differ"
    assert [record["hand"] for record in records] == [*range(1, len(records) + 1)]
    for record in records:
        replayed(game, record)
    for copy in copies:
        made = [(note["hand"], note["number"]) for note in copy.notes if "made" in note]
        assert len(made) == len(set(made)) > 0, "a move was asked for twice"
        for note in (note for note in copy.notes if note["hand"] < len(records) or copy.is_over):
            record = records[note["hand"]]
            if "made" in note:
                entry = record["moves"][note["number"]][2]
                entries = entry if isinstance(entry, list) else [str(entry)]
                assert sorted(entries) == sorted(note["made"]), "a move was lost"
            else:
                assert record["plays"][: len(note["heard"])] == note["heard"], "a card was unplayed"
        errors = copy.home / "audiogame-errors.log"
        assert not errors.exists(), errors.read_text()
    assert len(copies[0].codes) == len(copies) - 1, "a new code was needed"
