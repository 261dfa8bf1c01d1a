"""Whether a long history slows the game: 50,000 stored hands against none, in one run.

python -m dev.benchmarks.stored_hands
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

from audiogame import cli
from audiogame.ai.search import Level
from audiogame.frontends.desktop import SystemDesktop
from audiogame.frontends.terminal.commands import obey
from audiogame.frontends.terminal.front_end import ByTyping
from audiogame.games.hearts.game import HEARTS
from audiogame.storage.files import Home
from audiogame.storage.store import Store, every_hand
from audiogame.ui.app import App

HANDS = 50_000
LIMIT = 1.5


def launch(home: Home, **flags: object) -> App:
    app = cli.make_app(flags, home, SystemDesktop(), ByTyping())
    app.start(partial(cli.sit_down, flags, app.listener))
    return app


def seconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def actions(home: Home) -> float:
    """The mean over one hand of Hearts, the last card and its recording included."""
    with closing(launch(home, game=HEARTS, seed="bench")) as app:
        assert app.stack.table
        table, times = app.stack.table.table, []
        while prompt := table.view.prompt:
            line = " ".join(prompt.legal[: prompt.count])
            times.append(seconds(partial(app.act, partial(obey, app, line))))
    return sum(times) / len(times)


def record(home: Home) -> float:
    with closing(launch(home)) as app:
        return seconds(partial(app.act, partial(obey, app, "record")))


def longest_key(folder: Path, hands: int) -> float:
    """E, Save, one step of the export and B, in a running game of this many hands."""
    home = Home(folder, folder)
    with closing(launch(home, game=HEARTS, mode="match", seed="bench")) as app:
        assert app.stack.table
        table, store = app.stack.table.table, app.archive.store
        while prompt := table.view.prompt:
            app.act(partial(obey, app, " ".join(prompt.legal[: prompt.count])))
        record = table.transport.record()
        for _ in range(hands - 1):
            store.add_hand(table.setup.id, record, listed=True)
        store.commit()
        store.database.write()
        keys = [seconds(partial(app.act, partial(obey, app, line))) for line in ("e", "save", "b")]
        return max(*keys, seconds(app.work))


def run(home: Home, *words: str) -> int:
    """Run the real program. Returns its peak memory, in the system's unit."""
    command, nowhere = [sys.executable, "-m", "audiogame", *words], subprocess.DEVNULL
    env = {**os.environ, "AUDIOGAME_HOME": str(home.data)}
    with subprocess.Popen(command, env=env, stdin=nowhere, stdout=nowhere) as process:
        _pid, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_maxrss


def start_up(home: Home) -> float:
    return seconds(partial(run, home, "--text"))


def filled(folder: Path, hands: int) -> Home:
    """Copies of one real hand, with their tallies, and a daily deal for every 40 of them."""
    home = Home(folder, folder)
    actions(home)
    (hand,) = every_hand(home.games)
    with closing(Store(home.games, lambda: None)) as store:
        for n in range(hands):
            store.add_hand(f"game {n // 10}", hand, listed=True)
            store.add_tallies("hearts", Level.STEADY, {"hands": 1, "hands of 4": 1})
        for n in range(hands // 40):
            store.add_daily("hearts", str(date.today() - timedelta(n + n // 30)), "A result.")
        store.commit()
    return home


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        # Writing happens in a child, so that this process stays small for the children it measures.
        homes = [Home(Path(name, str(n)), Path(name, str(n))) for n in (0, 1, 2_000, HANDS)]
        for home in homes:
            subprocess.run([sys.executable, "-m", __spec__.name, str(home.data)], check=True)
        empty, one, some, full = homes
        ratios = {
            "JSON export's peak memory, against 1 hand": run(full, "export", "--json")
            / run(one, "export", "--json"),
            "Prose export's peak memory, 2,000 hands against 1": run(some, "export")
            / run(one, "export"),
        }
        for label, measure in {
            "Start-up": start_up,
            "An action": actions,
            "Record": record,
        }.items():
            pairs = [(measure(empty), measure(full)) for _ in range(15)]
            few, many = (median(column) for column in zip(*pairs, strict=True))
            ratios[f"{label}, {many * 1000:.2f} against {few * 1000:.2f} ms"] = many / few
        keys = [[longest_key(Path(name, f"{n} {i}"), n) for i in range(5)] for n in (10, 10_000)]
        few, many = map(median, keys)
        label = f"E or B at 10,000 hands and at 10, {many * 1000:.0f} against {few * 1000:.0f} ms"
        ratios[label] = many / few
    for label, ratio in ratios.items():
        print(f"{label}: {ratio:.2f} times.")
    return max(ratios.values()) > LIMIT


if __name__ == "__main__":
    if sys.argv[1:]:
        filled(Path(sys.argv[1]), int(Path(sys.argv[1]).name))
    else:
        sys.exit(main())
