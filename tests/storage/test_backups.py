"""The backups: kept current, used when the file is beyond mending, and erased with the rest."""

import os
import shutil
import sqlite3
import stat
import threading
from contextlib import closing
from pathlib import PureWindowsPath
from random import Random

import pytest

from audiogame import cli
from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.storage import backups, games_file
from audiogame.storage.salvage import PAGE
from audiogame.storage.store import Store, every_hand
from tests.players import Player
from tests.processes import until
from tests.storage.faults import change, full_disk, posix, zero_page
from tests.storage.test_bad_files import SAMPLES, another_programs, contents
from tests.ui.scenes import restoring

SECRET = "rosebud"
"""The seed of one game, which nothing but that game holds."""


@pytest.fixture
def file(tmp_path):
    """Seven hands and three unfinished games, after a quit."""
    path = tmp_path / "games.sqlite"
    shutil.copyfile(SAMPLES / "games-2.sqlite", path)
    assert Player(home=tmp_path).app.close() == ""
    return path


def kept(path):
    """All but the note of when a backup was made."""
    rows = contents(path)
    return rows | {"notes": {row for row in rows["notes"] if row[1] != "backup"}}


def heard(player):
    return " ".join(message.speech for message in player.heard)


def holders(folder):
    return {path.name for path in folder.iterdir() if SECRET.encode() in path.read_bytes()}


def test_the_backup_is_current_at_each_quit(file):
    for game in HEARTS, SHEEPHEAD:
        Player(game, home=file.parent).finish_hand().app.close()
        assert kept(backups.automatic(file)) == kept(file)


def test_a_game_that_is_killed_has_a_backup_of_its_last_minute(tmp_path):
    player = Player(HEARTS, home=tmp_path)
    player.wait(2)
    assert len(kept(backups.automatic(player.home.games))["games"]) == 1
    player.finish_hand().wait(61)
    assert kept(backups.automatic(player.home.games)) == kept(player.home.games)


WRECKS = {
    "zeros": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "noise": lambda path: path.write_bytes(Random(1).randbytes(path.stat().st_size)),
    "no length": lambda path: path.write_bytes(b""),
    "half a header": lambda path: os.truncate(path, 50),
    "one page": lambda path: os.truncate(path, PAGE),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // 2 + 100),
    "missing": lambda path: path.unlink(),
}


@pytest.mark.parametrize("wreck", WRECKS)
def test_a_file_beyond_mending_is_restored_and_the_damaged_one_is_kept(file, wreck):
    whole, hands = kept(file), list(every_hand(file))
    WRECKS[wreck](file)
    wrecked, notes = file.read_bytes() if file.exists() else b"", []
    assert list(every_hand(file, notes.append)) == hands
    assert "recovered 7 finished hands and 3 unfinished games" in notes[0]
    player = Player(home=file.parent)
    assert heard(player).count("recovered 7 finished hands and 3 unfinished games") == 1
    assert kept(file) == whole
    damaged = [path.read_bytes() for path in file.parent.glob("*.damaged-*")]
    assert damaged == ([wrecked] if wrecked else [])
    player.choose("resume")
    player.finish_hand()
    assert player.app.close() == ""
    assert len(list(every_hand(file))) == 8


@pytest.mark.parametrize("wreck", ["zeros", "no length"])
def test_a_file_that_is_wrecked_during_play_loses_no_move_of_the_hand(file, wreck):
    player = Player(HEARTS, home=file.parent)
    player.move()
    WRECKS[wreck](file)
    player.move()
    assert "recovered 7 finished hands" in heard(player)
    assert Player(home=file.parent, command="resume").view == player.view


@pytest.mark.parametrize("wreck", ["zeros", "no length"])
def test_with_no_backup_the_loss_is_told_and_saving_goes_on(file, wreck):
    backups.automatic(file).unlink()
    WRECKS[wreck](file)
    player = Player(HEARTS, home=file.parent).finish_hand()
    assert heard(player).count("Nothing could be recovered") == 1
    assert len(list(every_hand(file))) == 1


def test_whichever_page_is_lost_the_backup_makes_it_good_and_is_never_spoiled(file):
    whole, data = kept(file), file.read_bytes()
    backup = backups.automatic(file).read_bytes()
    for page in range(len(data) // PAGE):
        file.write_bytes(data)
        backups.automatic(file).write_bytes(backup)
        zero_page(file, page)
        player = Player(home=file.parent)
        player.archive.store.keeper.back_up()
        player.app.close()
        for path in file, backups.automatic(file):
            assert all(kept(path)[table] >= rows for table, rows in whole.items()), page
        for path in file.parent.glob("*-[0-9]*"):
            path.unlink()


def test_hands_since_the_backup_are_kept_and_counted_when_the_totals_are_lost(file):
    player = Player(HEARTS, home=file.parent, seed=None, level="sharp").finish_hand()
    hands = player.archive.store.tallies("hearts")["sharp"]["hands"]
    player.archive.store.database.close()  # With no new backup. Windows replaces no open file.
    with closing(sqlite3.connect(file)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'tallies'"
        zero_page(file, connection.execute(query).fetchone()[0] - 1)
    later = Player(home=file.parent)
    assert len(list(every_hand(file))) == 8
    assert later.archive.store.tallies("hearts")["sharp"]["hands"] >= hands > 0


@pytest.mark.parametrize("make", [another_programs, lambda path: path.write_text("mine" * 2000)])
@pytest.mark.parametrize("name", ["games.sqlite", "games-backup.sqlite"])
def test_another_programs_file_is_never_replaced(file, name, make):
    (theirs := file.with_name(name)).unlink()
    make(theirs)
    before = theirs.read_bytes()
    player = Player(HEARTS, home=file.parent).finish_hand()
    player.wait(61)
    assert f"{name} is not this game's file" in heard(player)
    player.choose("menu leave record reset yes")
    player.app.close()
    assert theirs.read_bytes() == before


def test_back_up_and_restore_by_tab_and_enter(file):
    whole, player = kept(file), Player(home=file.parent)
    assert "Backed up as games-backup-1.sqlite" in player.choose("backups back_up")
    player.choose("back resume")
    player.finish_hand()
    later = kept(file)
    question = player.choose("menu leave backups restore games-backup-1.sqlite")
    assert question.startswith("It has 7 finished hands and 3 unfinished games.")
    assert "What you had before is kept as games-backup-2" in player.choose("yes")
    assert kept(file) == whole
    assert kept(file.with_name("games-backup-2.sqlite")) == later
    player.choose("resume")
    assert player.view.prompt


def test_a_long_restore_answers_at_once_tells_its_progress_and_holds_the_player():
    player, may_go_on = restoring()
    assert player.said.startswith("Restoring")
    assert "Please wait." in player.press("escape")
    assert player.wait(3) == "Still checking the backup."
    assert player.wait(1) == ""
    may_go_on.set()
    assert until(lambda: player.wait(0)).startswith("Restored. What you had before is kept")
    assert player.choose("resume")


def test_quitting_amid_a_restore_sees_it_through():
    player, may_go_on = restoring()
    may_go_on.set()
    player.app.close()
    assert player.home.games.with_name("games-backup-2.sqlite").exists()
    assert not list(player.home.data.glob("*.new-*"))


def test_back_up_and_restore_by_typing(file):
    player = Player(home=file.parent, typed=True)
    assert "Backed up as" in player.type("back up", "back up")
    assert player.type("restore", "1", "yes").startswith("Restored.")


def test_a_backup_that_is_damaged_or_later_restores_nothing(file):
    whole = kept(file)
    for n in 1, 2:
        shutil.copyfile(file, file.with_name(f"games-backup-{n}.sqlite"))
    zero_page(file.with_name("games-backup-1.sqlite"), file.stat().st_size // PAGE - 1)
    change(file.with_name("games-backup-2.sqlite"), "PRAGMA user_version = 99")
    player = Player(home=file.parent)
    assert "later version" in player.choose("backups restore games-backup-2.sqlite")
    if "damaged" not in player.choose("games-backup-1.sqlite"):
        assert player.choose("yes") == "Nothing was restored: that backup is damaged."
    assert kept(file) == whole


@posix
def test_a_full_disk_spoils_no_backup(file):
    before, player = backups.automatic(file).read_bytes(), Player(home=file.parent)
    with full_disk():
        assert "The backup could not be made" in player.choose("backups back_up")
    assert backups.paths(file) == [backups.automatic(file)]
    assert backups.automatic(file).read_bytes() == before
    assert not list(file.parent.glob("*.new-*"))


def test_moves_are_saved_while_a_backup_is_copied_and_are_in_it(file, monkeypatch):
    """The copy is held between two steps, where a slow disk would have it."""
    store, paused, go_on = Store(file, lambda: None), threading.Event(), threading.Event()

    class Pause:
        def wait(self, _seconds):
            paused.set()
            go_on.wait(30)

    monkeypatch.setattr("audiogame.storage.database.PAGES_AT_A_TIME", 1)
    monkeypatch.setattr("audiogame.storage.database.Event", Pause)
    store.keeper.back_up()
    assert paused.wait(30)
    store.notes.keep("meanwhile", 1, "a move")
    store.commit()
    assert store.database.write()
    go_on.set()
    store.close()
    assert (1, "meanwhile", "a move") in kept(file.with_name("games-backup-1.sqlite"))["notes"]


def with_a_secret_in_every_copy(file):
    player = Player(HEARTS, home=file.parent, seed=SECRET, mode="teaching")
    player.move()
    player.choose("menu leave backups back_up")
    player.app.close()
    zero_page(file, 0)
    player = Player(home=file.parent)
    assert len(holders(file.parent)) == 4
    return player


@pytest.mark.parametrize(
    "way",
    [
        "unfinished clear yes",
        "unfinished remove {id} yes",
        "resume menu end yes",
        "hearts mode mode start replace",
        "record reset yes",
    ],
)
def test_what_the_player_erases_goes_from_every_copy(file, way):
    player = with_a_secret_in_every_copy(file)
    player.choose(way.format(id=player.archive.unfinished.all()[0].saved.id))
    assert holders(file.parent) == set()
    hands = [len(list(every_hand(path))) for path in file.parent.glob("games*")]
    assert hands == ([] if "reset" in way else [7] * 4)


def test_an_erasure_that_a_crash_cut_short_is_finished_by_the_next_run(file):
    player = with_a_secret_in_every_copy(file)
    player.archive.store.keeper.catch_up = lambda: None
    player.choose("unfinished clear yes")
    assert len(holders(file.parent)) == 3
    Player(home=file.parent).app.close()
    assert holders(file.parent) == set()


def test_nothing_comes_back_after_the_reset_command(file, monkeypatch):
    monkeypatch.setenv("AUDIOGAME_HOME", str(file.parent))
    assert cli.main(["reset", "--yes"]) == 0
    assert list(file.parent.iterdir()) == []


def open_to_others(folder):
    paths = (folder, *folder.iterdir())
    return {path.name for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077}


@posix
def test_new_files_are_private(tmp_path):
    before = os.umask(0o022)
    try:
        player = Player(HEARTS, home=tmp_path / "home").finish_hand()
        player.press("f3 e")
        player.choose("save")
        player.expects_errors = True
        player.app.failed(ValueError())
        player.app.close()
    finally:
        os.umask(before)
    assert len(list(player.home.data.iterdir())) >= 5
    assert open_to_others(player.home.data) == set()


@posix
@pytest.mark.parametrize("others", [[], ["notes.txt"]])
def test_old_files_become_private_but_a_shared_folder_stays_shared(file, others):
    old = ["games.sqlite.damaged-1", "audiogame-errors.log", "hearts-2026-12-25-1.txt"]
    for name in (*old, *others, "bug-report-2.txt", "audiogame-relay.sqlite"):
        file.with_name(name).touch()
    for path in file.parent.iterdir():
        path.chmod(0o644)
    file.parent.chmod(0o755)
    Player(home=file.parent)
    assert open_to_others(file.parent) == ({file.parent.name, *others} if others else set())


@posix
def test_sqlite_takes_the_address_of_a_file_on_a_network_share(tmp_path):
    """POSIX reads two leading slashes as one, so such a share can really be opened here."""
    path = shutil.copy(SAMPLES / "games-2.sqlite", tmp_path / "50% #1?.sqlite")
    share = PureWindowsPath(f"/{path}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(games_file.address(share, "mode=ro"), uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM games").fetchone() == (3,)
    drive = games_file.address(PureWindowsPath(r"C:\Zoë\games.sqlite"), "mode=rw")
    assert drive == "file:///C%3A/Zo%C3%AB/games.sqlite?mode=rw"


@pytest.mark.parametrize("wreck", ["zeros", "no length", "cut in half", "missing"])
def test_wrecked_settings_are_restored_from_the_last_quit(tmp_path, wreck):
    player = Player(home=tmp_path)
    player.settings.name = "Zoë"
    player.press("f3")
    player.app.close()
    WRECKS[wreck](player.home.settings)
    for is_told in True, False:
        player = Player(home=tmp_path)
        assert (player.settings.name, player.settings.verbosity) == ("Zoë", "full")
        assert ("Your earlier settings have been restored." in player.said) == is_told
        player.app.close()
    player.home.settings.write_text("{}")
    assert Player(home=tmp_path).settings.name == ""


def test_moves_are_saved_even_when_the_system_refuses_a_thread(tmp_path, monkeypatch):
    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert Player(HEARTS, home=tmp_path).finish_hand().app.close() == ""
    assert len(list(every_hand(tmp_path / "games-backup.sqlite"))) == 1


def test_an_automatic_backup_writes_what_is_waiting_once(file, monkeypatch):
    with closing(Store(file, lambda: None)) as store:
        database, writes = store.database, []
        store.add_daily("hearts", "2026-01-01", "won")
        database.patience = None
        store.commit()
        write = database.write_or_raise
        monkeypatch.setattr(database, "write_or_raise", lambda: writes.append(write()))
        store.keeper.catch_up()
        assert len(writes) == 1
        assert kept(backups.automatic(file)) == kept(file)


def test_the_store_and_its_database_share_one_list_of_notices(file):
    with closing(Store(file, lambda: None)) as store:
        store.tell("First.")
        store.database.tell("Second.")
        assert (store.notices(), store.notices()) == (["First.", "Second."], [])
