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
from audiogame.engine.events import Dealt, Scored
from audiogame.frontends import pulse
from audiogame.frontends.terminal.commands import obey
from audiogame.table import setup
from audiogame.table.remote.network import connection
from audiogame.table.remote.room import Room

THINKING = 0.05


class Robot:
    def __init__(self):
        self._tick, self._unsaved, self._last, self._moves_at = pulse.tick, [], None, 0.0
        self._publish, self._held = Room.publish, None

    def tick(self, app):
        told = self._tick(app)
        if screen := app.stack.table:
            told += self._play(app, screen.table)
        elif not app.stack.lobby and app.archive.unfinished.all():
            # The file was locked at the launch. A person would try again once told that it works.
            told += app.act(partial(obey, app, "resume"))
        if app.archive.store.database.is_saved:
            while self._unsaved:
                print(json.dumps(self._unsaved.pop(0)), flush=True)
        return told

    def publish(self, room):
        """Print what the host holds on its disk, before any friend can hear of it."""
        host, database = room.dealer.host, room._services.store.database
        if not database.is_settled:
            return
        if host and database.is_saved and not room.unsaved and host._position is not self._held:
            self._held = host._position
            deal = [sorted(hand) for hand in self._held.deal.hands]
            print(json.dumps({"deal": deal, "holds": plays(host.view_of(0))}), flush=True)
        self._publish(room)

    def _play(self, app, table):
        view, standing = table.view, table.standing
        state = {
            "hand": standing.hands_scored - isinstance(view.ended, Scored),
            "dealt": next(sorted(each.cards) for each in view.events if isinstance(each, Dealt)),
            "heard": plays(view),
            "moves": len(view.events),
            "totals": standing.totals,
            "over": bool(standing.winners),
        }
        if state != self._last:
            self._unsaved.append(state | {"at": time.monotonic()})
            self._last, self._moves_at = state, time.monotonic() + random.uniform(0, THINKING)
        if time.monotonic() < self._moves_at or table.paused or state["over"]:
            return []
        if not (prompt := view.prompt):
            return app.act(partial(obey, app, "next"))
        choice = [*map(str, random.sample(prompt.legal, prompt.count))]
        self._unsaved.append({"dealt": state["dealt"], "number": prompt.number, "made": choice})
        return app.act(partial(obey, app, " ".join((prompt.phase, *choice))))


def plays(view):
    return [[seat, str(card)] for seat, card in view.board.plays]


if __name__ == "__main__":
    robot = Robot()
    connection.PULSE, pulse.tick = float(sys.argv[1]), robot.tick
    Room.publish = lambda room: robot.publish(room)
    setup.AMONG_FRIENDS = setup.AMONG_FRIENDS._replace(beat=THINKING)
    sys.exit(cli.main(sys.argv[2:]))
