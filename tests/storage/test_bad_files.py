"""Whatever state the file or the disk is in, the game starts, says so once, and loses nothing."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.storage.database import UnusableError
from audiogame.storage.store import every_hand
from tests.players import Player

SAMPLES = Path(__file__).parents[1] / "samples"


def times_said(player, words):
    return sum(words in message.speech for message in player.heard)


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def file(tmp_path):
    return Path(shutil.copy(SAMPLES / "games-1.sqlite", tmp_path / "games.sqlite"))


def test_a_file_of_format_1_opens_whole(file):
    player = Player(home=file.parent, today=date(2026, 12, 26))
    assert [record["game"] for record in every_hand(file)] == ["hearts"] * 5 + ["sheephead"] * 2
    player.choose("record")
    record = [line.speech for line in player.screen.focused.lines]
    assert "Streak: 1 day." in record
    assert any(line.startswith("Hands won:") and line.endswith("of 4.") for line in record)
    player.press("escape")
    assert "Sheephead, hand 3. Trick 2 of 7." in player.choose("resume")
    assert player.view.terms.doublers == ("black_queens",)
    assert player.finish_hand().table.standing.hands_scored == 3
    player.press("escape")
    player.choose("leave unfinished")
    assert "Hearts, hand 2." in player.press("down enter")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"not a database" * 99,
        lambda data: data[:5000],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:68] + b"else" + data[72:],
    ],
    ids=["text", "cut short", "overwritten", "another program's"],
)
def test_a_damaged_file_is_set_aside_never_overwritten(file, spoil):
    spoiled = spoil(file.read_bytes())
    for n in (1, 2):
        file.write_bytes(spoiled)
        player = Player(SHEEPHEAD, home=file.parent).finish_hand()
        player.app.close()
        assert times_said(player, f"kept as games.sqlite.damaged-{n}") == 1
        assert len(list(every_hand(file))) == 1
    assert [path.read_bytes() for path in file.parent.glob("*.damaged-*")] == [spoiled] * 2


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


def test_a_file_that_has_lost_a_table_is_set_aside_and_the_game_at_the_table_goes_on(file):
    change(file, "DROP TABLE hands")
    player = Player(home=file.parent, command="resume").finish_hand()
    assert times_said(player, "kept as games.sqlite.damaged-1") == 1
    assert Player(home=file.parent, command="resume").view == player.view


def test_a_file_from_a_later_version_is_left_untouched(file):
    change(file, "PRAGMA user_version = 2")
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


posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions and limits")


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
        assert times_said(player, "Games cannot be saved: the file or its folder is read-only") == 1
        assert len(player.context.store.unfinished()) == 1 + 2 * has_file


@posix
def test_a_full_disk_is_announced_once_and_nothing_is_lost_when_room_returns(tmp_path):
    import resource

    player = Player(SHEEPHEAD, home=tmp_path, mode="match")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        player.finish_hand()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert times_said(player, "Games cannot be saved") == 1
    assert list(every_hand(player.home.games)) == []
    player.press("n")
    assert len(list(every_hand(player.home.games))) == 1
    assert Player(home=tmp_path, command="resume").view == player.view
