"""A real match, with faults at random moments. A test runs a few, and a benchmark many."""

import json
import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from itertools import pairwise

import pytest

from audiogame.games.replay import replayed
from audiogame.storage.store import every_hand
from tests.processes import ROOT, children
from tests.rig import wait_for
from tests.table.remote.parties import shared_part
from tests.table.remote.relays import Relay, Tap

PULSE = 0.5
"""A sixth of the game's own, and so are all its limits."""
OUTAGE = 40 * PULSE
"""Two minutes, to the game."""
WHY = re.compile("dropped out|cut off|out of reach|paused|Reconnecting|on its way|is kept")
PATIENCE = 120


class Copy:
    """One player's game, through any number of deaths."""

    def __init__(self, home, relay):
        self.home, self.tap = home, Tap(relay)
        self.file = home / "games.sqlite"
        self.lines, self.notes, self.told_why, self.process = [], [], [], None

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
                    self.told_why += [time.monotonic()] if WHY.search(line) else []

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
    def states(self):
        return [note for note in self.notes if "heard" in note]

    @property
    def is_over(self):
        return self.states[-1]["over"]

    @property
    def progress(self):
        return len({(tuple(state["dealt"]), state["moves"]) for state in self.states})

    @property
    def longest_untold_wait(self):
        """The most seconds that the table stood still, before this player was told of a cause."""
        times = [state["at"] for state in self.states]
        return max(
            min([end, *(max(at, start) for at in self.told_why if at > start - PULSE)]) - start
            for start, end in pairwise(times)
        )


class Trouble:
    """The faults, each a method."""

    def __init__(self, copies, relay, rng):
        self.copies, self.host, self.relay, self.rng = copies, copies[0], relay, rng

    def _pause(self, pulses):
        time.sleep(self.rng.uniform(0, pulses * PULSE))

    def _restart(self, victim, meanwhile=lambda: None):
        victim.kill()
        meanwhile()
        self._pause(1)
        victim.start("resume")

    def guest_killed(self):
        self._restart(self.rng.choice(self.copies[1:]))

    def host_killed(self):
        self._restart(self.host)

    def relay_restarted(self):
        self.relay.stop(), self._pause(1), self.relay.start()

    def relay_down_for_minutes(self):
        self.relay.stop(), time.sleep(OUTAGE), self.relay.start()

    def connection_cut(self):
        self.rng.choice(self.copies).tap.cut()

    def connection_stalled(self):
        flowing = self.rng.choice(self.copies).tap.flowing
        flowing.clear(), self._pause(12), flowing.set()

    def backup_restored(self):
        victim = self.rng.choice((self.host, *self.copies))
        backup = victim.home / "kept.sqlite"
        with connected(victim.file) as file, connected(backup) as copy:
            file.backup(copy)
        await_play(self.copies), self._pause(6)

        def restore():
            victim.file.with_name("games.sqlite-journal").unlink(missing_ok=True)
            shutil.move(backup, victim.file)

        if not any(copy.is_over for copy in self.copies):
            self._restart(victim, restore)

    def disk_full(self):
        import resource

        pid = self.rng.choice((self.host, *self.copies)).process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        self._pause(6)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)

    def file_locked(self):
        with connected(self.rng.choice((self.host, *self.copies)).file) as file:
            file.execute("BEGIN EXCLUSIVE")
            self._pause(6)

    def hand_damaged(self):
        with connected(self.host.file) as file, file:
            file.execute("UPDATE hands SET record = '{' WHERE id = (SELECT max(id) FROM hands)")
        self.guest_killed()


KINDS = tuple(name for name in vars(Trouble) if not name.startswith("_"))


def connected(path):
    return closing(sqlite3.connect(path, timeout=PATIENCE))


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
        wait_for(lambda: all(copy.states for copy in copies), "the deal", PATIENCE)
        struck, trouble = Counter(), Trouble(copies, relay, rng)
        for kind in kinds:
            getattr(trouble, kind)()
            struck[kind] += 1
            # One fault in four is followed by the next before the table has come together again.
            if rng.random() < 0.75:
                await_play(copies)
            time.sleep(rng.uniform(0, 2 * PULSE))
            if any(copy.is_over for copy in copies):
                break
        await_play(copies)
        enough = max(copy.states[-1]["hand"] for copy in copies) + (hands or sys.maxsize)
        while not all(copy.is_over or copy.states[-1]["hand"] >= enough for copy in copies):
            await_play(copies)
    check_records(game, copies, struck)
    check_what_was_heard(copies, struck)
    return struck, copies


def await_play(copies):
    before = [copy.progress for copy in copies]
    try:
        wait_for(
            lambda: all(c.is_over or c.progress > n for c, n in zip(copies, before, strict=True)),
            "play to go on",
            PATIENCE,
        )
    except pytest.fail.Exception as failure:
        for copy in copies:
            ended = f"{copy.home.name} has the status {copy.process.poll()}, and last said:"
            failure.add_note("\n".join((ended, *copy.lines[-12:])))
        raise


def check_records(game, copies, struck):
    """Every copy has the same hands, but for those that were damaged, and the same score."""
    kept = [{r["hand"]: shared_part(r) for r in every_hand(copy.file) if r} for copy in copies]
    records = {hand: record for each in kept for hand, record in each.items()}
    for copy, own in zip(copies, kept, strict=True):
        last = copy.states[-1]
        hands = {*range(1, last["hand"] + last["over"] + 1)}
        assert all(records[hand] == record for hand, record in own.items()), "the records differ"
        assert len(hands - own.keys()) <= struck["hand_damaged"], "a hand is missing"
        assert len(own) == len([*filter(None, every_hand(copy.file))]), "a hand is there twice"
        assert own.keys() <= hands | {len(hands) + 1}, "a lost hand is still there"
        errors = copy.home / "audiogame-errors.log"
        assert not errors.exists(), errors.read_text()
    assert len({tuple(copy.states[-1]["totals"]) for copy in copies}) == 1, "the scores differ"
    for record in records.values():
        replayed(game, record)
    assert len(copies[0].codes) == len(copies) - 1, "a new code was needed"


def check_what_was_heard(copies, struck):
    """No guest has heard a card that the host had not saved, and no move has been lost."""
    held = [note for note in copies[0].notes if "holds" in note]
    for state in (state for guest in copies[1:] for state in guest.states):
        lines = (each["holds"] for each in held if state["dealt"] in each["deal"])
        assert any(line[: len(state["heard"])] == state["heard"] for line in lines), state
    if struck["backup_restored"]:
        return  # Moves are then lost by design, and their hand is thrown in.
    dealt = {tuple(sorted(h)): r for r in every_hand(copies[0].file) for h in r.get("deal", ())}
    for copy in copies:
        made = [note for note in copy.notes if "made" in note]
        asked = {(tuple(note["dealt"]), note["number"]) for note in made}
        assert len(made) == len(asked) > 0, "a move was asked for twice"
        for note in made:
            if record := dealt.get(tuple(note["dealt"])):
                entry = record["moves"][note["number"]][2]
                entries = entry if isinstance(entry, list) else [str(entry)]
                assert sorted(entries) == sorted(note["made"]), "a move was lost"
