"""The game in text mode, with a player inside it who types legal moves at random.

Its first word is the network's pulse, and the rest are the game's. Once a move or some news is on
the disk, it prints a line of JSON about it, so that whoever kills it knows what must survive.
"""

import json
import random
import sys
import time
from functools import partial

from audiogame import cli
from audiogame.frontends import pulse
from audiogame.frontends.terminal.commands import obey
from audiogame.table import setup
from audiogame.table.remote.network import connection

THINKING = 0.05


class Robot:
    def __init__(self):
        self._tick, self._unsaved, self._last, self._moves_at = pulse.tick, [], None, 0.0

    def tick(self, app):
        told = self._tick(app)
        if screen := app.stack.table:
            told += self._play(app, screen.table)
        if app.archive.store.database.is_settled:
            while self._unsaved:
                print(json.dumps(self._unsaved.pop(0)), flush=True)
        return told

    def _play(self, app, table):
        view, hand = table.view, table.standing.hands_scored
        state = {
            "hand": hand - bool(view.ended),
            "heard": [[seat, str(card)] for seat, card in view.board.plays],
            "connected": table.transport.connected,
            "over": bool(table.standing.winners),
        }
        if state != self._last:
            self._unsaved.append(state)
            self._last, self._moves_at = state, time.monotonic() + random.uniform(0, THINKING)
        if time.monotonic() < self._moves_at or table.paused or state["over"]:
            return []
        if not (prompt := view.prompt):
            return app.act(partial(obey, app, "next"))
        choice = [*map(str, random.sample(prompt.legal, prompt.count))]
        self._unsaved.append({"hand": hand, "number": prompt.number, "made": choice})
        return app.act(partial(obey, app, " ".join((prompt.phase, *choice))))


if __name__ == "__main__":
    connection.PULSE, pulse.tick = float(sys.argv[1]), Robot().tick
    setup.AMONG_FRIENDS = setup.AMONG_FRIENDS._replace(beat=THINKING)
    sys.exit(cli.main(sys.argv[2:]))
