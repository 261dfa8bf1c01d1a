"""The memory of a table of friends, and the cost of a reconnection, as its hands go by."""

import argparse
import gc
import os
from pathlib import Path

from tests.table.remote.parties import Party


def megabytes() -> float:
    """The memory that this process holds now. It needs Linux."""
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200)
    hands = parser.parse_args().hands
    party = Party(seed=None, level="casual")
    host, guest = party
    for hand in range(1, hands + 1):
        party.play_until(lambda: not party.game.ended)
        party.finish_hand()
        party.settle()
        for player in party:  # What the test's own parts have kept.
            for kept in (player.heard, player.transcript, player.end.got, player.end.sent):
                kept.clear()
        if hand in (10, hands // 2, hands):
            guest.end.cut()
            party.settle()
            size = sum(map(len, guest.end.got + guest.end.sent))
            stored = host.archive.store.count_hands()
            print(f"{stored} hands: {megabytes():.1f} MB for both ends, {size} bytes to reconnect.")


if __name__ == "__main__":
    main()
