"""A player at the keyboard, with no window: presses keys and keeps what was heard."""

import os
import tempfile
import weakref
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path

from msgspec.structs import replace

from audiogame import cli, playing
from audiogame.ai.search import Level, WorkerLostError
from audiogame.engine.cards import cards, without
from audiogame.engine.deals import Deal
from audiogame.engine.prompts import PLAY
from audiogame.frontends.terminal.commands import obey
from audiogame.frontends.terminal.front_end import ByTyping
from audiogame.frontends.window.front_end import ByKeys
from audiogame.games.sheephead.model import PICK
from audiogame.storage.files import Home
from audiogame.ui.inputs import Click, Foreground, Held, Key, Text
from audiogame.ui.menus.main import MainMenu
from audiogame.ui.table.tools import COACHING, QUESTIONS
from tests.table.remote.exchange import Exchange

TABLES = [(game, size) for game in cli.GAMES for size in game.table_sizes]
TABLE_IDS = [f"{game.name}-{size}" for game, size in TABLES]
REVIEW_KEYS = "h t l s p c v o w r"
MENUS = {"questions": (*QUESTIONS, "suit"), "coach": COACHING}
TODAY = date(2026, 12, 25)


class Desk:
    """Stands in for the clipboard and the browser."""

    copy_trouble = ""

    def __init__(self):
        self.copied, self.opened = [], []

    def copy(self, text):
        self.copied.append(text)
        return True

    def paste(self):
        return "".join(self.copied[-1:])

    def browse(self, url):
        self.opened.append(url)
        return lambda: False


class NeverReady:
    """Stands in for Expert's worker, where a test has no use for a real one."""

    ready = False

    def __init__(self, _search):
        pass

    def start(self):
        pass

    close = replace = start

    def ask(self, _view, _seed, _standing):
        pass

    def answer(self):
        return None


class Broken(NeverReady):
    """A worker that cannot run."""

    def answer(self):
        raise WorkerLostError


IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
"""Thousands of moves are saved, and each would wait for the disk."""


class Player:
    """One launch of the game. Keywords are its flags. `home` outlasts it."""

    expects_errors = False

    def __init__(
        self,
        game=None,
        *,
        home=None,
        today=TODAY,
        typed=False,
        house=(),
        worker_for=NeverReady,
        seat=0,
        connect=None,
        flags=(),
        keys=None,
        first=MainMenu,
        **more,
    ):
        flags = {**dict(flags), **more}
        if home is None:
            self._folder = tempfile.TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True)
            home = Path(self._folder.name)
            flags = {"level": "sharp", **flags}
        flags = {"seed": "walnut", "mode": "quick", **flags, **({"game": game} if game else {})}
        flags = {name: value for name, value in flags.items() if value is not None}
        self.home, self.desk = Home(home, home), Desk()
        self.typed = typed
        front_end = ByTyping() if typed else ByKeys()
        self.app = playing.make_app(flags, self.home, cli.GAMES, self.desk, front_end, first=first)
        self.listener, self.archive, starter = self.app.listener, self.app.archive, self.app.starter
        self.archive.store.database.patience = None  # However busy the machine is.
        self.listener.today, self.listener.now = today, 0.0
        starter.seat, starter.worker_for = seat, worker_for
        starter.connect = connect or Exchange().connect
        if "listen" in flags:
            starter.open_door = partial(playing.open_door, self.app, flags)
        starter.fresh_keys = keys or starter.fresh_keys
        if hasattr(self, "_folder"):
            starter.fresh_keys = map("key {}".format, count())
            weakref.finalize(self, self.archive.store.close)  # Windows cannot remove an open file.
        self.settings = self.listener.settings
        if house:
            self.settings.games[game.name] = dict(house)
        self.now, self.presses = 0.0, 0
        self.transcript = []
        self.heard = []
        self._hear("", self.app.start(partial(playing.sit_down, flags, self.listener)))

    @property
    def screen(self):
        return self.app.screen

    @property
    def table(self):
        return self.screen.table

    @property
    def view(self):
        return self.table.view

    @property
    def focus(self):
        return self.screen.focused.id

    @property
    def said(self):
        return " ".join(message.speech for message in self.last if message.speech)

    @property
    def sounds(self):
        return [cue.sound for message in self.last for cue in message.cues]

    @property
    def log(self):
        return [line.speech for line in self.table.log]

    def idle(self):
        """Let every long job finish."""
        while self.archive.jobs:
            self._hear("", self.app.work())
        return self.said

    def wait(self, seconds):
        self.now += seconds
        return self._hear("", self.app.tick(self.now))

    def press(self, keys, after=0.5, held=Held.NO):
        """Press each key in turn. Returns what the last one said."""
        for key in keys.split():
            self.wait(after)
            self.presses += 1
            self._hear(key, self.app.handle(Key(key, held)))
        return self.said

    def write(self, characters):
        return self._hear("", self.app.handle(Text(characters)))

    def click(self, control):
        self.wait(0.5)
        return self._hear("", self.app.handle(Click(control)))

    def type(self, *lines):
        for line in lines:
            self._hear(line, self.app.act(partial(obey, self.app, line)))
        return self.said

    def foreground(self, has_keyboard):
        return self._hear("", self.app.handle(Foreground(has_keyboard)))

    def go_to(self, control):
        """Tab to a control by the shorter way. At a table, open the menu that has it first."""
        screen = self.screen
        ids = [each.id for each in screen.tab_order()]
        if control not in ids and screen is self.app.stack.table:
            having = (menu for menu, held in MENUS.items() if control in held and menu in ids)
            self.choose(next(having, "menu"))
            return self.go_to(control)
        here, there = ids.index(self.focus), ids.index(control)
        after_tab = ids.index(screen.next_stop.id) if hasattr(screen, "next_stop") else here + 1
        onward, back = (there - after_tab) % len(ids), (after_tab - there) % len(ids)
        ways = ["shift+tab"] * ((here - there) % len(ids)), ["tab"] * (1 + onward)
        return self.press(" ".join(min(*ways, ["tab", *["shift+tab"] * back], key=len)), after=0)

    def choose(self, choices):
        """Press Enter on each of these cards or buttons."""
        for choice in choices.split():
            self.go_to(choice)
            self.press("enter")
            if getattr(self.screen, "moves", None) and self.screen.guard.offering:
                self.press("enter")
        return self.said

    def move(self, pick=False):
        """Make the most obvious move, or go on."""
        prompt = self.view.prompt
        if prompt is None:
            return self.press("n")
        if not prompt.of_cards:
            phase = self.table.narrator.phase
            entry = prompt.legal[0] if pick else phase.starts_on(prompt.legal)
            key = phase.alternative(entry).key
            return self.press(f"{key} {key}") if key else self.choose(entry)
        if prompt.phase == PLAY:
            if self.focus not in prompt.legal:
                self.go_to(prompt.legal[0])
            return self.press("enter")
        return self.press(" ".join(["end enter", *["left enter"] * (prompt.count - 1), "n"]))

    def play_until(self, done, pick=False):
        for _ in range(2000):
            if done():
                return self
            self.move(pick)
        raise AssertionError("the game never got there")

    def finish_hand(self, pick=False):
        return self.play_until(lambda: self.focus == "summary", pick)

    def _hear(self, key, messages):
        self.last = messages
        self.heard += messages
        for message in messages:
            self.transcript.append((key, message))
            key = ""
        # The game catches an unexpected error, but a test must not miss one.
        assert self.expects_errors or "hit an error" not in self.said, self.home.errors.read_text()
        return self.said


def staged(game, *hands, blind="", plays="", number=1):
    """The game with its cards stacked, and with bots that follow a script while it lasts.

    Hands are filled up with the cards that nobody was given. The bots take the first entry of
    `plays` that is legal, and otherwise pass, or choose the first legal cards.
    """
    script = plays.split()

    def deal(terms, key):
        fair = game.rules.deal(terms, key)
        given = [cards(text) for text in (*hands, *[""] * (len(fair.hands) - len(hands)), blind)]
        spare = iter(without(sum(fair.hands, fair.blind), sum(given, ())))
        *dealt, rest = (
            (*chosen, *(next(spare) for _ in range(len(usual) - len(chosen))))
            for chosen, usual in zip(given, (*fair.hands, fair.blind), strict=True)
        )
        return Deal(tuple(dealt), rest)

    def bot(view, _rng):
        prompt = view.prompt
        if script and script[0] in prompt.legal:
            return tuple(script.pop(0) for _ in range(prompt.count))
        return ("pass",) if prompt.phase == PICK else prompt.legal[: prompt.count]

    def terms(house, deals, before):
        return game.rules.terms(house, deals + number - 1, before)

    rules = replace(game.rules, deal=deal, terms=terms)
    return replace(game, rules=rules, bots=dict.fromkeys(Level, bot))
