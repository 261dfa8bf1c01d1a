"""Random keys for hand after hand, while the speech and sound servers die.

See docs/developing/speed.md.

python -m dev.benchmarks.soak [--hands N]
"""

import argparse
import json
import select
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from itertools import cycle
from random import Random
from statistics import mean
from typing import Any

from dev.benchmarks.soak_game import CUE_ALONE, NEXT_GAME, WEIGH
from dev.benchmarks.speed_probes import Ear, Finger, await_window, launched
from tests.rig import Rig

ANY_KEY = (
    "Return space n x y 1 2 3 4 Left Right Up Down Home End Shift_L+Left Shift_L+Right Tab "
    "Shift_L+Tab F6 h t l s p c v o w r comma period g e b i u F1 Shift_L+F1 F3 F7 F8 F9 F10 "
    "Escape Control_L"
)
ASTRAY = 0.2
"""The share of keys that are any of those. The rest are any that would move the game on."""
AWAY = ["Escape", "Escape", "Escape", "Escape", "Tab", "Down", "Up", "End"]
"""No Enter, which could quit, abandon the game or open a browser."""
HANDS_AT_A_TABLE, HANDS_BETWEEN_OUTAGES = 10, 55
PATIENCE = 30
"""Seconds for a key to be taken, and for sound to come back."""
GROWTH_LIMIT_MB = 2


class Soak:
    def __init__(self, rig: Any, finger: Finger, game: "subprocess.Popen[bytes]") -> None:
        self._rig, self._finger, self._game = rig, finger, game
        self._rng = Random("soak")
        self.voices: Counter[str] = Counter()
        self.weights: list[dict[str, Any]] = []
        self.state: dict[str, Any] = {}

    def press(self, key: str) -> None:
        assert self._game.stdout
        self._finger.press(key)
        if not select.select([self._game.stdout], [], [], PATIENCE)[0]:
            self._game.send_signal(signal.SIGABRT)  # It prints where each thread is.
            self._game.wait()
            sys.exit(f"The game did not take {key}, after {self.state}.")
        if not (line := self._game.stdout.readline()):
            sys.exit(f"The game died at {key}, after {self.state}.")
        self.state = json.loads(line)
        self.voices[self.state["voice"]] += 1

    def press_any(self) -> None:
        if self.state["place"] == "nowhere" or self.state["hands_here"] >= HANDS_AT_A_TABLE:
            self.press(WEIGH.upper())
            self.weights.append(self.state)
            self.press(NEXT_GAME.upper())
        elif self.state["thinking"]:
            time.sleep(0.1)
            self.press("t")
        else:
            # The window is drawn only in a gap between keys.
            time.sleep(0.04 if self._rng.random() < 0.03 else 0)
            keys = ANY_KEY if self._rng.random() < ASTRAY else self.state["onward"]
            self.press(self._rng.choice(keys.split() if self.state["place"] == "table" else AWAY))

    def outage(self, names: tuple[str, ...]) -> bool:
        """Kills the servers in the middle of a hand, plays on, and starts them again."""
        servers = [getattr(self._rig, name) for name in names]
        for server in servers:
            server.process.kill()
            server.stop()
        for _key in range(self._rng.randrange(50, 300)):
            self.press_any()
        for server in servers:
            server.start()
        while self.state["place"] != "table":
            self.press_any()
        # A Speech Dispatcher that has lost its sound server may hang, and then any voice will do.
        wanted = "speechd" if "speech" in names else ""
        with closing(Ear(self._rig.env)) as ear:
            speech, cue = self._returns(ear, "w", wanted), self._returns(ear, CUE_ALONE.upper(), "")
        print(
            f"{time.strftime('%H:%M')}, hand {self.state['hands']}, {' and '.join(names)} killed: "
            f"{self.state['voice']} {speech or 'NEVER back'}, cues {cue or 'NEVER back'}.",
            flush=True,
        )
        return bool(speech and cue)

    def _returns(self, ear: Ear, key: str, voice: str) -> str:
        """Whether the key sounds at the sink again."""
        began = time.monotonic()
        while time.monotonic() < began + PATIENCE:
            self.press("Control_L")
            ear.await_silence()
            self.press(key)
            try:
                heard = ear.first_sound(3)
            except TimeoutError:
                continue
            self.press("Control_L")
            if voice in ("", self.state["voice"]):
                return f"back in {heard - began:.1f} s"
        return ""


def report(soak: Soak, recovered: list[bool]) -> bool:
    state, weights = soak.state, soak.weights
    print(f"{state['hands']} hands, {soak.voices.total()} keys, {state['frames']} frames drawn.")
    print(f"Keys by voice: {dict(soak.voices)}.")
    print(f"{state['entries']} log entries. Faults found in the log: {state['lost']}.")
    print(f"Errors logged: {'some' if state['errors'] else 'none'}.")
    print(f"Sound came back after {sum(recovered)} outages of {len(recovered)}.")
    # Caches fill in the first quarter, so growth is from the second to the last.
    quarters = [weights[len(weights) * n // 4 : len(weights) * (n + 1) // 4] for n in range(4)]
    means = {}
    for name in ("megabytes", "objects", "threads", "files"):
        means[name] = [mean(weight[name] for weight in quarter) for quarter in quarters]
        print(f"Mean {name}, by quarter: {', '.join(f'{each:.1f}' for each in means[name])}.")
    per_hand = max(weight["log_per_hand"] for weight in weights)
    print(f"An open table's log takes up to {per_hand / 1000:.0f} kB a hand.")
    grew = means["megabytes"][3] - means["megabytes"][1] > GROWTH_LIMIT_MB
    return all(recovered) and not (state["lost"] or state["errors"] or grew)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    if (hands := parser.parse_args().hands) < (fewest := 5 * HANDS_AT_A_TABLE):
        parser.error(f"it takes at least {fewest} hands to see a trend")
    outages = max(3, hands // HANDS_BETWEEN_OUTAGES)
    kinds, recovered = cycle([("speech",), ("sound",), ("sound", "speech")]), list[bool]()
    with ExitStack() as stack:
        rig = Rig()
        stack.callback(rig.stop)
        # The tests' full log would take more of the processor than the game does.
        settings = rig.speech.folder / "speechd.conf"
        settings.write_text(settings.read_text().replace("LogLevel 5", "LogLevel 2"))
        rig.start()
        finger = stack.enter_context(closing(Finger(rig.env["DISPLAY"])))
        program = launched(rig, "-m", "dev.benchmarks.soak_game", stdout=subprocess.PIPE)
        soak = Soak(rig, finger, stack.enter_context(program)[0])
        await_window(rig)
        soak.press(NEXT_GAME.upper())
        while soak.state["hands"] < hands:
            soak.press_any()
            if len(recovered) < min(outages, soak.state["hands"] * (outages + 1) // hands):
                for _key in range(40):
                    soak.press_any()
                recovered.append(soak.outage(next(kinds)))
    holds = report(soak, recovered)
    print("The soak holds." if holds else "The soak FAILED.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
