"""A game that is served from this process, and a bare client that speaks as its page does."""

import json
import tempfile
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from audiogame import cli, playing
from audiogame.frontends.browser import inputs
from audiogame.frontends.browser.front_end import InAPage
from audiogame.frontends.browser.loop import Browser
from audiogame.storage.files import Home
from tests.players import IN_MEMORY, Desk, NeverReady
from tests.table.remote.exchange import Exchange

LOOPBACK = ("127.0.0.1", 0)


class Served:
    """One launch of `--browser`. Keywords are its flags."""

    def __init__(self, game=None, home=None, **flags):
        self._folder = tempfile.TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True)
        folder = Path(home or self._folder.name)
        flags = {"seed": "walnut", "mode": "quick", "level": "sharp", **flags}
        flags = {name: value for name, value in (flags | {"game": game}).items() if value}
        self.home, self.desk = Home(folder, folder), Desk()
        self.app = playing.make_app(flags, self.home, cli.GAMES, self.desk, InAPage())
        self.app.starter.worker_for, self.app.starter.connect = NeverReady, Exchange().connect
        self.app.starter.open_door = partial(
            playing.open_door, self.app, {"listen": LOOPBACK, **flags}
        )
        self.settings = self.app.listener.settings
        self.browser = Browser(self.app, partial(playing.sit_down, flags, self.app.listener))
        self.address, self.url = self.browser.address, self.browser.server.url
        self.secret = self.address.partition("#")[2]
        self._is_open = True

    def close(self):
        if self._is_open:
            self._is_open = False
            self.browser.close()
            self.app.close()
            errors = self.home.errors.read_text() if self.home.errors.exists() else ""
            self._folder.cleanup()
            assert errors == ""

    @property
    def screen(self):
        return self.app.screen

    @property
    def view(self):
        return self.app.stack.table.table.view

    @property
    def updates(self):
        return self.browser.session.updates

    def until(self, done, what="the page"):
        """Serve the game until `done` gives a true answer, and return that."""
        deadline = time.monotonic() + 20
        while not (answer := done()):
            if time.monotonic() > deadline:
                pytest.fail(f"waited 20 s for {what}")
            self.browser.turn(0.01)
        return answer


class Seated:
    """A served host's newest link for a phone, in the shape of a `Served` for that phone."""

    def __init__(self, host):
        if not host.browser.session.has_started:
            host.browser.session.attach(Kept(), inputs.Hello(""))
        self.browser, self.until = host.browser, host.until
        self.phones = host.app.stack.lobby.hosting.phones
        self.address = host.until(lambda: self.phones.link)
        self._link = [*self.phones.links.unused][-1]

    @property
    def _session(self):
        guest = self.phones.door._guests.get(self._link)
        return guest and guest.session

    @property
    def updates(self):
        return self._session.updates if self._session else -1

    @property
    def screen(self):
        return self._session.app.screen

    @property
    def view(self):
        table = self._session.app.stack.table
        return table and table.table.view


def socket_to(url, **options):
    options = {"origin": url, "proxy": None, "close_timeout": 1, **options}
    return connect(f"{url.replace('http', 'ws')}/socket", **options).__enter__()


class Client:
    """A WebSocket to a served game. `updates` has all that it has been sent, but for heartbeats."""

    def __init__(self, game, **hello):
        self.game, self.socket, self.updates = game, socket_to(game.url), []
        self.send("hello", **{"secret": game.secret, **hello})

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def _read(self):
        with suppress(TimeoutError):
            if update := json.loads(self.socket.recv(0.002)):
                self.updates.append(update)
            return update
        return None

    def next(self):
        return self.game.until(self._read, "an update")

    def ask(self, kind, **fields):
        if "id" in fields:
            fields = {"screen": self.updates[-1]["screen"], **fields}
        self.send(kind, **fields)
        return self.next()

    def closing(self):
        """The code and reason with which the game ends the connection."""
        with pytest.raises(ConnectionClosed) as end:
            self.game.until(lambda: self._read() and False, "the connection to end")
        return end.value.rcvd.code, end.value.rcvd.reason


class Kept:
    """Stands in for a connection, and keeps every byte that it is sent."""

    def __init__(self):
        self.sent, self.closed = [], None

    def send(self, update):
        self.sent.append(msgspec.json.encode(update, enc_hook=str))

    def close(self, why):
        self.closed = why

    @property
    def update(self):
        return json.loads(self.sent[-1])

    @property
    def ids(self):
        view, parts = self.update["view"], ("items", "tools", "hand", "actions", "log")
        return [item["id"] for part in parts for item in view.get(part, ())]

    @property
    def heard(self):
        told = (each for update in self.sent for each in json.loads(update).get("told", ()))
        return " ".join(each["speech"] for each in told)


def some_input(page, luck):
    """A random input, once it is seen that the focus is on a control that the page has."""
    update, ids = page.update, page.ids
    view, screen = update["view"], update["screen"]
    assert update["focus"] in (*ids, view.get("seats") and view["players"])
    assert len(set(ids)) == len(ids)
    keys = [key for key in json.loads(page.sent[0])["preferences"]["keys"] if key != "f12"]
    control = luck.choice([*ids, "open log", "close log", "unknown"])
    events = (
        inputs.KeyPressed(luck.choice(keys)),
        inputs.Pressed(screen, control, luck.random() < 0.5),
        inputs.Focused(screen, control, luck.random() < 0.5),
        inputs.Selected(screen, control, luck.randrange(12)),
        inputs.Typed(screen, control, "<b>\x07" * luck.randrange(30)),
    )
    return luck.choices(events, (2, 5, 1, 1, 1))[0]
