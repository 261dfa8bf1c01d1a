"""The real game, as the soak runs it. After each key it prints one line of JSON about itself."""

import faulthandler
import gc
import json
import os
import sys
import time
from collections.abc import Callable
from contextlib import closing, redirect_stdout
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any
from unittest import mock

from msgspec.structs import replace

from audiogame import cli, playing
from audiogame.ai.search import Level
from audiogame.engine.cards import Card
from audiogame.engine.standing import Mode
from audiogame.frontends import pulse
from audiogame.frontends.window.display import Display
from audiogame.games.sheephead.model import PICK
from audiogame.narration.cards import card_name
from audiogame.narration.message import Line, Message, Sound, news, sound
from audiogame.storage.settings import Pace, Settings
from audiogame.storage.store import Store
from audiogame.table.client import Table
from audiogame.table.host import Host
from audiogame.table.saving import Saver
from audiogame.table.transport import Direct
from audiogame.ui.app import App
from audiogame.ui.inputs import Input, Key
from audiogame.ui.requests import StartGame
from audiogame.ui.table.layout import Id
from audiogame.ui.table.screen import TableScreen

NEXT_GAME, CUE_ALONE, WEIGH = "f11", "f5", "f4"
"""Keys that the game does not use."""
SECONDS_PER_KEY = 0.5
"""Added to the game's clock. The guard against accidents would otherwise set the soak's pace."""
LEVELS = [Level.EXPERT, *[Level.CASUAL, Level.STEADY, Level.SHARP] * 6]


class Watched(App):
    keys = frames = hands = entries = lost = 0
    _rng = Random("soak")
    _log: tuple[Line, ...] = ()
    _scored = 0

    def handle(self, event: Input) -> list[Message]:
        if not isinstance(event, Key):
            return super().handle(event)
        Watched.keys += 1
        event = Key(event.name)  # Its keys come at any rhythm, and none of them is held.
        self._audit()  # A tick may have ended the hand that this key is about to leave.
        messages, weights = [], {}
        if event == Key(NEXT_GAME):
            messages = self._next_game()
        elif event == Key(CUE_ALONE):
            self.listener.settings.sound_volume = Settings.sound_volume
            messages = [news(sound(Sound.TRICK_YOURS))]
        elif event == Key(WEIGH):
            weights = self._weigh()
        else:
            messages = super().handle(event)
        self._audit()
        print(json.dumps(self._state() | weights), file=sys.__stdout__, flush=True)
        return messages

    def _state(self) -> dict[str, Any]:
        table = self.stack.table
        playing = table is self.screen and self.screen.focus != Id.LOG
        return {
            "place": "table" if playing else "away" if table else "nowhere",
            "onward": _onward(table) if table else "",
            "thinking": self.thinking,
            "voice": self.listener.devices.voice,
            "hands_here": self._scored,
            "hands": self.hands,
            "frames": self.frames,
            "entries": self.entries,
            "lost": self.lost,
            "errors": self.archive.home.errors.exists(),
        }

    def _next_game(self) -> list[Message]:
        self._leave()
        settings, game = self.listener.settings, self._rng.choice(cli.GAMES)
        settings.level, settings.pace = self._rng.choice(LEVELS), Pace.INSTANT
        players = self._rng.choice(game.table_sizes)
        return self.act(lambda: [StartGame(game, Mode.MATCH, players)])

    def _leave(self) -> None:
        if self.stack.table:
            self.stack.table.table.transport.end()
        self.stack.clear()
        self._log, self._scored = (), 0

    def _weigh(self) -> dict[str, float]:
        """With no table open. The log that a table keeps is weighed by itself."""
        hands = self._scored
        log_bytes = sum(
            sys.getsizeof(part) for line in self._log for part in (line, line.speech, line.braille)
        )
        self._leave()
        gc.collect()
        status = Path("/proc/self/status").read_text()
        return {
            "megabytes": int(status.partition("VmRSS:")[2].split()[0]) / 1024,
            "objects": len(gc.get_objects()),
            "threads": int(status.partition("Threads:")[2].split()[0]),
            "files": len(list(Path("/proc/self/fd").iterdir())),
            "log_per_hand": log_bytes / max(1, hands),
        }

    def _audit(self) -> None:
        if not self.stack.table:
            return
        table = self.stack.table.table
        # The newest entry may still gain its "Your turn".
        settled = self._log[:-1]
        self.lost += tuple(table.log[: len(settled)]) != settled
        self._log = tuple(table.log)
        if table.standing.hands_scored > self._scored:
            self._scored, self.hands = self._scored + 1, self.hands + 1
            self.entries += len(table.logbook.of_hand)
            self.lost += not (self._names_every_play(table) and self._retold(table))

    def _names_every_play(self, table: Table) -> bool:
        entries = (line.speech.lower() for line in table.logbook.of_hand)
        names = (card_name(Card(card)) for _seat, card in table.transport.record()["plays"])
        return all(any(name in entry for entry in entries) for name in names)

    def _retold(self, table: Table) -> bool:
        """Whether a new table, given only the saved moves, writes the same log."""
        (left,) = (e for e in self.archive.unfinished.all() if e.saved.id == table.setup.id)
        assert left.saved.host
        setup = replace(table.setup, level=Level.SHARP)  # So that no worker starts.
        search = self.starter.search_for(setup.game)
        with closing(Store(self.archive.home.data / "unused.sqlite", lambda: None)) as store:
            saver = Saver(store, setup, lambda: self.listener.today, table.transport.saver.recorder)
            host = Host.resumed(setup, search, left.saved.host)
            twin = Table(Direct(host, saver, {}), self.listener, search)
            twin.resume(0, 0)
        return [line.speech for line in twin.log] == [line.speech for line in table.logbook.of_hand]


def _onward(screen: TableScreen) -> str:
    """Keys that bring the next move nearer, whichever move that turns out to be."""
    prompt = screen.table.view.prompt
    if prompt is None or len(screen.marks) == prompt.count:
        return "n"
    if prompt.phase == PICK:
        return "x x x y"
    if screen.focus in prompt.legal and screen.focus not in screen.marks:
        return "Return Return Return Shift_L+Right"
    return "Shift_L+Right Shift_L+Left"


def main() -> None:
    def counted_draw(*how: Any, draw: Callable[..., None] = Display.draw) -> None:
        Watched.frames += 1
        draw(*how)

    faulthandler.enable()
    clock = SimpleNamespace(monotonic=lambda: time.monotonic() + Watched.keys * SECONDS_PER_KEY)
    with (
        mock.patch.object(playing, "App", Watched),
        mock.patch.object(pulse, "time", clock),
        mock.patch.object(Display, "draw", counted_draw),
        Path(os.devnull).open("w") as nowhere,
        redirect_stdout(nowhere),  # With no voice left, the game prints.
    ):
        cli.main([])


if __name__ == "__main__":
    main()
