"""Several launches of the game at one table, each with a home of its own."""

import tempfile
import weakref
from itertools import count
from pathlib import Path

from audiogame import cli
from audiogame.engine.events import Scored
from audiogame.ui.friends.doorstep import Doorstep
from tests.players import IN_MEMORY, Player
from tests.table.remote.exchange import Exchange

NAMES = ("Ann", "Raj", "Zoë", "Kim", "Lee", "Max")


def shared_part(record):
    return {name: value for name, value in record.items() if name != "seat"}


def say_move(player, phase, choice):
    """As if typed. In a window, a number waits to be confirmed."""
    player.type(" ".join((phase, *choice)))
    if player.app.stack.table and player.app.stack.table.guard.offering:
        player.press("enter", after=0)


class Party:
    """The first player is the host. With `friends`, they have joined, and the cards are dealt."""

    def __init__(self, game=cli.HEARTS, friends=1, names=NAMES, guests=(), **flags):
        self._folder = tempfile.TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True)
        self.exchange, self.players, self.names, self.now = Exchange(), [], names, 0.0
        self._launches = count()
        if game:
            flags = {"level": "sharp", "friends": friends, **flags}
            self.launch(game, command="host", **flags)
            self.settle(1)
            for code in self.codes[:friends]:
                self.join(code, **dict(guests))
            self.settle()

    def __iter__(self):
        return iter(self.players)

    @property
    def host(self):
        return self.players[0]

    @property
    def room(self):
        return self.host.app.stack.lobby.guest.room

    @property
    def game(self):
        """The `Host` of the game on the table."""
        return self.room.dealer.host

    @property
    def codes(self):
        return list(self.room.codes.values())

    def home(self, place):
        return Path(self._folder.name, str(place))

    def launch(self, game=None, place=None, **flags):
        n = len(self.players) if place is None else place
        home, connect = self.home(n), self.exchange.connect
        flags = {"name": self.names[n], "keys": self._keys(), **flags}
        player = Player(game, home=home, connect=connect, **flags)
        weakref.finalize(player, player.archive.store.close)
        player.now, player.end = self.now, (self.exchange.ends or [None])[-1]
        self.players[n : n + 1] = [player]
        return player

    def _keys(self):
        """Each launch has keys of its own, and they are the same in every run."""
        return map(f"launch {next(self._launches)} key {{}}".format, count())

    def join(self, code, **flags):
        return self.launch(command="join", code=[code], **flags)

    def kill(self, player):
        """Nothing more is saved, and no goodbye is said."""
        player.end.close()
        player.archive.store.database.close(saving=False)
        player.app.running = False

    def resume(self, player):
        return self.launch(place=self.players.index(player), command="resume", name=None)

    def settle(self, rounds=6, seconds=0.5):
        for _round in range(rounds):
            self.now = max(self.now, *(player.now for player in self)) + seconds
            for player in self:
                if player.app.running:
                    player.wait(self.now - player.now)

    def step(self, player, rng=None, deals=True):
        """Type whatever move is due from that player."""
        if not (player.app.running and (screen := player.app.stack.table)):
            return
        table = screen.table
        if prompt := table.view.prompt:
            legal = rng.sample(prompt.legal, prompt.count) if rng else prompt.legal[: prompt.count]
            say_move(player, prompt.phase, legal)
        elif table.transport.untold if table.paused else deals and not table.standing.winners:
            player.type("next")

    def play_until(self, done, rng=None, deals=True, among=None):
        for _round in range(1000):
            if done():
                return
            for player in among or self:
                self.step(player, rng, deals)
            self.settle(1)
        raise AssertionError("the game never got there")

    def finish_hand(self, rng=None):
        def is_scored(player):
            table = player.app.stack.table
            return table and isinstance(table.table.view.ended, Scored) and not table.table.paused

        self.play_until(lambda: all(map(is_scored, self)), rng, deals=False)

    def until_asked(self, player, phase="play"):
        def is_asked():
            return (prompt := player.view.prompt) and prompt.phase == phase

        for _round in range(500):
            if is_asked():
                return player.view.prompt
            for each in self:
                self.step(each)
            self.settle(1)
        raise AssertionError("the turn never came")

    def records(self):
        return [list(player.archive.store.hands()) for player in self]

    def errors(self):
        return "".join(p.home.errors.read_text() for p in self if p.home.errors.exists())


def heard(player, since=0):
    return " ".join(message.speech for message in player.heard[since:] if message.speech)


def by_the_menus(game="hearts"):
    party = Party(None)
    party.launch().choose(f"friends open {game} start")
    party.settle(1)
    guest = party.launch()
    guest.choose("friends join")
    guest.write(party.host.desk.paste())
    guest.press("enter")
    party.settle()
    return party


def friends_screens(party):
    """Yield a player on each screen that only a host or a guest can reach."""
    host = party.host
    host.app.stack.close_above(host.app.stack.table)
    (friend,) = host.archive.friends.all()
    for path in ("", "menu", "invite", "back leave friends remembered"):
        host.choose(path)
        yield host
    host.go_to(f"rename {friend.id}"), host.press("enter")
    yield host
    yield Player(first=Doorstep)


def record_page(player):
    """The lines of a player's Record. They leave any table to read it."""
    player.app.stack.clear()
    player.choose("record")
    return [line.speech for line in player.screen.controls()[0].lines]
