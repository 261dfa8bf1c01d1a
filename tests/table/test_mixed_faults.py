"""Play, mixed with every fault. After each, every spoken move and finished hand is there once."""

import shutil
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from audiogame import cli, playing
from audiogame.ai.search import Level
from audiogame.storage.store import every_hand
from tests.players import Player
from tests.storage.faults import change, full_disk, locked, posix, zero_page
from tests.storage.test_bad_files import KILLED


class Evening:
    """Keeps its own account of what the player has heard, apart from the game's."""

    def __init__(self, folder, seed):
        self.rng, self.folder, self.home = Random(seed), folder, folder / "home"
        self.file = self.home / "games.sqlite"
        self.hands, self.games, self.counted = [], {}, Counter()
        self.new_game()

    def play(self, moves=None):
        for _ in range(moves or self.rng.randrange(1, 12)):
            player = self.player
            if player.table.standing.winners:
                return
            player.move(pick=self.rng.random() < 0.3)
            table = player.table
            self.games[table.setup.id] = (table.view, table.standing)
            if player.focus == "summary":
                self.hands.append(table.transport.record())
                self.counted[table.setup.game.name] += 1

    def relaunch(self, **flags):
        self.player = Player(home=self.home, seed=None, **flags or {"command": "resume"})
        self.player.app.starter.fresh_keys = iter(lambda: str(self.rng.random()), None)

    def new_game(self):
        self.relaunch(command="")
        game = self.rng.choice(cli.GAMES)
        flags = {"game": game, "mode": "match", "players": self.rng.choice(game.table_sizes)}
        self.player.app.act(lambda: playing.sit_down(flags, self.player.listener))
        self.play()

    def killed(self):
        self.relaunch()

    def killed_amid_a_commit(self):
        subprocess.run([sys.executable, "-c", KILLED, self.file, "DELETE"], check=True)
        self.relaunch()

    def moved_by_its_one_file(self):
        data = self.file.read_bytes()
        shutil.rmtree(self.home)
        self.home.mkdir()
        self.file.write_bytes(data)
        self.relaunch()

    def restored_under_a_stale_journal(self):
        backup = self.file.read_bytes()
        self.player.finish_hand()
        for _ in range(2):
            change(self.file, "UPDATE games SET touched = touched + 1")
        subprocess.run([sys.executable, "-c", KILLED, self.file, "DELETE"], check=True)
        self.file.write_bytes(backup)
        self.relaunch()

    def disk_full(self):
        with full_disk():
            self.play()
        self.player.archive.store.database.write()

    def locked_by_another_program(self):
        with locked(self.file):
            self.play(2)
        self.player.archive.store.database.write()

    def folder_removed(self):
        shutil.rmtree(self.home)
        self.player.wait(2)
        self.play()

    def page_damaged(self):
        """One that holds no row, so that nothing need be lost."""
        with closing(sqlite3.connect(self.file)) as connection:
            indexes = connection.execute("SELECT rootpage FROM sqlite_master WHERE type = 'index'")
            page = self.rng.choice([1, *(row[0] for row in indexes)])
        zero_page(self.file, page - 1)
        self.relaunch()
        self.play()

    def check(self):
        copy = self.folder / "copy"
        shutil.rmtree(copy, ignore_errors=True)
        copy.mkdir()
        shutil.copy(self.file, copy)
        assert list(every_hand(copy / "games.sqlite", lambda _note: None)) == self.hands
        for game_id, heard in self.games.items():
            player = Player(home=copy)
            player.choose("unfinished")
            player.go_to(game_id)
            player.press("enter")
            assert (player.view, player.table.standing) == heard
        for game in cli.GAMES:
            counts = player.archive.store.tallies(game.name)[Level.STEADY]
            assert counts["hands"] == self.counted[game.name]


FAULTS = [
    Evening.new_game,
    Evening.killed,
    Evening.killed_amid_a_commit,
    Evening.moved_by_its_one_file,
    Evening.restored_under_a_stale_journal,
    Evening.disk_full,
    Evening.locked_by_another_program,
    Evening.folder_removed,
    Evening.page_damaged,
]


@posix
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_every_spoken_move_and_finished_hand_is_there_exactly_once(tmp_path, seed):
    evening = Evening(tmp_path, seed)
    for fault in evening.rng.sample(FAULTS * 3, 3 * len(FAULTS)):
        evening.play()
        fault(evening)
        evening.check()
    assert len(evening.hands) > 10
