"""Whatever state the file or the disk is in, the game starts, says so once, and loses nothing."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import threading
from contextlib import closing, contextmanager
from datetime import date
from itertools import product
from pathlib import Path

import pytest

from audiogame import cli
from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.history.dailies import todays_result
from audiogame.storage import files
from audiogame.storage.files import Home
from audiogame.storage.games_file import VERSION, UnusableError, connect
from audiogame.storage.salvage import PAGE, rows_in
from audiogame.storage.store import every_hand
from tests.players import Player
from tests.storage.faults import change, full_disk, locked, posix, zero_page

SAMPLES = Path(__file__).parents[1] / "samples"


def times_said(player, words):
    return sum(words in message.speech for message in player.heard)


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(SAMPLES / "games-1.sqlite", tmp_path / "games.sqlite"))


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        query = "SELECT name FROM sqlite_master WHERE type = 'table'"
        tables = [name for (name,) in connection.execute(query)]
        return {name: set(connection.execute(f"SELECT * FROM {name}")) for name in tables}


@pytest.fixture
def long_history(file):
    """Enough hands for inner pages, deleted ones for free pages, and a row that overflows."""
    for _ in range(4):
        change(file, "INSERT INTO hands SELECT NULL, game_id, listed, record FROM hands")
    change(file, "DELETE FROM hands WHERE id BETWEEN 40 AND 60")
    Player(HEARTS, home=file.parent, seed="long " * 2000).app.close()
    return file


def test_the_pages_of_a_whole_file_give_exactly_its_rows(long_history):
    rows = {(n, *row[1:]) if row[0] is None else row for n, row in rows_in(long_history)}
    assert rows == set().union(*contents(long_history).values())


def test_whichever_page_is_lost_all_else_is_kept_and_the_loss_is_told(
    long_history, tmp_path_factory
):
    whole, data, mended = contents(long_history), long_history.read_bytes(), 0
    for page in range(len(data) // PAGE):
        home = tmp_path_factory.mktemp("page")
        (file := home / "games.sqlite").write_bytes(data)
        zero_page(file, page)
        spoiled, notes = file.read_bytes(), []
        exported = [hand for hand in every_hand(file, notes.append) if hand]
        assert file.read_bytes() == spoiled
        player = Player(home=home)
        player.choose("record export jsonl")
        player.idle()
        heard = " ".join([*(message.speech for message in player.heard), player.app.close()])
        if not (copy := home / "games.sqlite.damaged-1").exists():
            assert len(exported) == len(whole["hands"])  # Nothing that was read lay on that page.
            continue
        mended += 1
        kept = contents(file)
        lost = {name: len(rows - kept[name]) for name, rows in whole.items()}
        assert sum(map(bool, lost.values())) <= 1
        assert lost["hands"] <= 7
        assert len(exported) == len(kept["hands"]) == len(whole["hands"]) - lost["hands"]
        assert next(home.glob("hands-*")).read_text().count("\n") == len(exported)
        assert heard.count("has been rebuilt") == 1
        assert not (any(lost.values()) and "Nothing was lost" in heard)
        assert not lost["hands"] or f"lost {lost['hands']} finished hand" in heard
        assert not lost["hands"] or f"lost {lost['hands']} finished hand" in notes[0]
        assert copy.read_bytes() == spoiled
    assert mended > 15


@pytest.mark.parametrize("row", ["'{'", "x'ff00'", "7", "'[]'", "'{\"format\": 1}'"])
def test_one_bad_row_costs_only_itself(file, row, monkeypatch, capsys):
    today = date(2027, 1, 1)
    player = Player(HEARTS, home=file.parent, mode="daily", today=today).finish_hand()
    player.app.close()
    change(file, f"UPDATE hands SET record = {row} WHERE id IN (2, 8)")
    player = Player(home=file.parent, command="resume")
    player.play_until(lambda: player.table.standing.winners).press("e")
    player.choose("copy")
    player.idle()
    assert player.desk.copied[0].startswith("Hearts, hand 1\nThis hand is damaged.")
    assert "Hands: unknown, " in todays_result(player.archive.store, HEARTS, today)
    monkeypatch.setenv("AUDIOGAME_HOME", str(file.parent))
    for words, sign in (["export"], "as it should"), (["export", "--json"], "\n"):
        assert cli.main(words) == 0
        out, note = capsys.readouterr()
        assert (out.count(sign), note) == (9, "audiogame: 2 damaged hands are left out.\n")


def another_programs(path):
    change(path, "CREATE TABLE games (a TEXT, b INTEGER, c TEXT)")
    change(path, "INSERT INTO games VALUES ('chess', 1, 'won')")


@pytest.mark.parametrize("make", [another_programs, lambda path: path.write_text("mine" * 2000)])
def test_a_file_that_is_not_the_games_is_never_changed_even_by_reset(tmp_path, make):
    make(tmp_path / "games.sqlite")
    for name in ("games.sqlite.damaged-1", "settings.json.new", "settings.json.damaged-1 copy"):
        (tmp_path / name).write_text("mine")
    (tmp_path / "settings.json").write_text('{"name": "vi"}')
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    player = Player(SHEEPHEAD, home=tmp_path).finish_hand()
    assert times_said(player, "games.sqlite is not this game's file") == 1
    assert "did not write: settings.json and games.sqlite." in player.choose(
        "menu leave record reset yes"
    )
    player.app.close()
    after = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert b'"name": "vi"' in after.pop(tmp_path / "settings.json")
    assert after.items() < before.items()
    assert len(after) == 4


KILLED = """
import os, sqlite3, sys
file = sqlite3.connect(sys.argv[1])
file.execute("PRAGMA journal_mode = " + sys.argv[2])
file.execute("PRAGMA cache_size = 1")
for _ in range(5):
    file.execute("INSERT INTO hands SELECT NULL, game_id, listed, record FROM hands")
file.execute("UPDATE games SET touched = touched + 1")
if sys.argv[2] == "WAL":
    file.commit()
os._exit(0)
"""


@pytest.mark.parametrize(("mode", "restored"), [*product(["WAL", "DELETE"], [False, True])])
def test_a_killed_games_journal_goes_to_its_own_file_and_to_no_backup(file, mode, restored):
    backup = file.read_bytes()
    Player(HEARTS, home=file.parent).finish_hand().app.close()
    subprocess.run([sys.executable, "-c", KILLED, file, mode], check=True)
    if restored:
        file.write_bytes(backup)
    hands = 7 if restored else 8 * 32 if mode == "WAL" else 8
    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    assert (len(list(every_hand(file))), len(before) > 1) == (hands, True)
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == before
    player = Player(home=file.parent, command="resume")
    assert player.said.startswith("Resumed.")
    assert not times_said(player, "damaged")
    assert len(contents(shutil.copy(file, file.with_name("copy")))["hands"]) == hands


def test_every_commit_is_made_to_last_and_no_key_waits_for_a_slow_disk(tmp_path):
    with closing(connect(tmp_path / "other.sqlite")) as connection:
        assert connection.execute("PRAGMA synchronous").fetchone() == (3,)
    player, gate = Player(HEARTS, home=tmp_path), threading.Event()
    database = player.archive.store.database
    database.patience, database._claim = 0, gate.wait
    player.finish_hand().press("n")
    assert list(every_hand(player.home.games)) == []
    gate.set()
    assert player.app.close() == ""
    assert len(list(every_hand(player.home.games))) == 1


def test_a_locked_file_is_never_taken_for_empty(file):
    today = date(2026, 12, 25)
    whole = contents(file)
    with locked(file):
        player = Player(HEARTS, home=file.parent, mode="daily", today=today)
        assert not player.app.stack.table
        assert times_said(player, "cannot be opened: another program has the file locked") == 1
        assert player.choose("record").startswith("Saved games cannot be read just now")
    player.archive.store.database.write()
    assert "Saving works again" in player.wait(0)
    assert player.choose("hearts mode mode mode start").startswith("Only your first finish")
    player.play_until(lambda: player.table.standing.winners).press("n")
    assert len(player.archive.unfinished.all()) == 2
    assert all(contents(file)[name] >= whole[name] for name in whole)
    assert len(list(every_hand(file))) == 7


@posix
@pytest.mark.parametrize("then", ["plays on", "quits"])
def test_a_folder_that_is_removed_during_play_is_put_back(file, then):
    player = Player(HEARTS, home=file.parent, mode="match")
    player.press("f3")
    shutil.rmtree(file.parent)
    if then == "plays on":
        player.finish_hand()
        assert times_said(player, "was removed. It has been put back") == 1
    view = player.view
    assert ("put back" in player.app.close()) == (then == "quits")
    later = Player(home=file.parent, command="resume")
    assert (later.view, later.settings.verbosity) == (view, "full")
    assert len(list(every_hand(file))) == 7 + (then == "plays on")


def test_on_a_mac_the_games_are_found_whatever_xdg_says(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.delenv("AUDIOGAME_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    usual = tmp_path / "Library/Application Support/audiogame"
    assert Home.find().data == usual
    for folder in (tmp_path / "xdg/audiogame", usual):
        folder.mkdir(parents=True)
        (folder / "games.sqlite").touch()
        assert Home.find().data == folder


def test_a_full_error_log_is_kept_beside_the_new_one(tmp_path):
    home = Home(tmp_path, tmp_path)
    home.errors.write_text("x" * files.ERROR_LOG_LIMIT)
    files.log_error(home, ValueError("100%s"))
    assert home.errors.read_text().endswith("ValueError: 100%s\n")
    assert (tmp_path / "audiogame-errors.log.1").stat().st_size == files.ERROR_LOG_LIMIT


@pytest.mark.parametrize(
    "spoiled", ["'{'", 'replace(saved, \'"moves": [\', \'"moves": [["ZZ"], \')']
)
def test_one_damaged_game_spoils_no_other(file, spoiled):
    change(file, f"UPDATE games SET saved = {spoiled} WHERE saved LIKE '%sheephead%'")
    player = Player(home=file.parent, command="resume")
    assert times_said(player, "damaged, and cannot be resumed") == 1
    if not player.app.stack.table:
        player.choose("resume")
    assert player.table.setup.game is HEARTS


@pytest.mark.parametrize(
    ("spoiled", "name"),
    [
        ("substr(saved, 1, 120)", "Sheephead, running game"),
        ('replace(saved, \'"moves": [\', \'"moves": [["ZZ"], \')', "Sheephead, running game"),
        ('replace(saved, \'"seeded"\', \'"people": [9], "seeded"\')', "Sheephead, running game"),
        (
            'replace(saved, \'"seeded"\', \'"rules": {"crack": 7}, "seeded"\')',
            "Sheephead, running game",
        ),
        ("x'ff00'", ""),
    ],
)
def test_a_damaged_game_is_named_and_can_be_removed_alone(file, spoiled, name):
    change(file, f"UPDATE games SET saved = {spoiled} WHERE saved LIKE '%sheephead%'")
    player = Player(home=file.parent)
    assert (f"cannot be resumed: {name}." if name else "cannot be resumed.") in player.said
    (game_id,) = player.archive.unfinished.damaged
    label = f"{name}, damaged" if name else "A damaged game"
    assert player.choose(f"unfinished {game_id}").startswith(f"Remove {label}, for good?")
    player.choose("yes")
    later = Player(home=file.parent)
    assert "damaged" not in later.said
    assert [left.game for left in later.archive.unfinished.all()] == [HEARTS]


def test_a_file_that_has_lost_a_table_is_mended_and_the_game_at_the_table_goes_on(file):
    change(file, "DROP TABLE hands")
    player = Player(home=file.parent, command="resume").finish_hand()
    assert times_said(player, "kept as games.sqlite.damaged-1") == 1
    assert Player(home=file.parent, command="resume").view == player.view


def test_a_file_from_a_later_version_is_left_untouched(file):
    change(file, f"PRAGMA user_version = {VERSION + 1}")
    before = file.read_bytes()
    player = Player(SHEEPHEAD, home=file.parent).finish_hand()
    player.app.close()
    assert times_said(player, "later version") == 1
    assert file.read_bytes() == before
    with pytest.raises(UnusableError, match="later version"):
        list(every_hand(file))


@contextmanager
def as_a_plain_user():
    """Permissions do not bind root."""
    if os.geteuid():
        yield
        return
    os.seteuid(65534)
    try:
        yield
    finally:
        os.seteuid(0)


@posix
@pytest.mark.parametrize("has_file", [True, False])
def test_a_read_only_disk_is_announced_once_and_play_goes_on(file, has_file):
    Player(SHEEPHEAD).finish_hand().press("e")  # Whatever is imported late is imported now.
    with tempfile.TemporaryDirectory() as name:
        home = Path(name)
        if has_file:
            Path(shutil.copy(file, home)).chmod(0o444)
        home.chmod(0o555)
        with as_a_plain_user():
            player = Player(SHEEPHEAD, home=home).finish_hand()
            assert "Sheephead, hand 1, heading" in player.press("e")
            assert player.choose("save").startswith("It could not be saved")
        cause = "the file or its folder is read-only" if has_file else "Permission denied"
        assert times_said(player, f"Games cannot be saved: {cause}") == 1
        assert len(player.archive.unfinished.all()) == 1 + 2 * has_file


@posix
def test_each_failure_of_the_disk_is_announced_and_nothing_is_lost_when_room_returns(tmp_path):
    player = Player(SHEEPHEAD, home=tmp_path, mode="match")
    for n in (1, 2):
        with full_disk():
            player.finish_hand().press("e")
            assert player.choose("save").startswith("It could not be saved")
            player.press("escape f3")
        assert [path.name for path in tmp_path.glob("*.t*")] == []
        assert times_said(player, "Games cannot be saved") == n
        assert times_said(player, "Settings cannot be saved") == n
        assert len(list(every_hand(player.home.games))) == n - 1
        player.press("n f3")
        assert times_said(player, "Saving works again") == n
        assert len(list(every_hand(player.home.games))) == n
    assert Player(home=tmp_path, command="resume").view == player.view


@posix
@pytest.mark.parametrize("room_returns", [False, True])
def test_quitting_with_moves_unsaved_asks_first(tmp_path, room_returns):
    player = Player(HEARTS, home=tmp_path, typed=True)
    with full_disk():
        player.type("pass 1 2 3")
        assert player.type("quit").startswith("Your latest moves are not saved:")
        assert player.app.running
        player.type("stay")
        player.type("quit", "quit")
        assert not player.app.running
        assert room_returns or player.app.close().startswith("Your latest moves are not saved:")
    assert "not saved" not in player.app.close()
    assert (Player(home=tmp_path, command="resume").view.prompt.phase == "play") == room_returns


@posix
def test_a_daily_that_waits_for_the_disk_is_not_recorded_twice(tmp_path):
    with full_disk():
        player = Player(SHEEPHEAD, home=tmp_path, mode="daily")
        player.play_until(lambda: player.table.standing.winners).press("n")
        assert "Streak: 1 day." in player.choose("record") + player.press("enter enter enter")
        player.press("escape")
        assert player.choose("sheephead mode mode start").startswith("Only your first finish")
