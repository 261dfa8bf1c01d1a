"""A file of each version, made by the game of its day. Every later game must open it whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from audiogame.cli import GAMES, HEARTS
from audiogame.engine.cards import cards
from audiogame.engine.standing import Mode
from audiogame.games.replay import game_of, replayed
from audiogame.storage.games_file import VERSION
from audiogame.storage.store import every_hand
from tests.coach.searches import Fixed
from tests.players import Player
from tests.table.remote.parties import Party, heard

SAMPLES = Path(__file__).parents[1] / "samples"
UNFINISHED = {1: 2, 2: 3, 3: 3}
each_version = pytest.mark.parametrize("version", range(1, VERSION + 1))


@pytest.fixture
def file(version, tmp_path):
    return Path(shutil.copy(SAMPLES / f"games-{version}.sqlite", tmp_path / "games.sqlite"))


def rows(file, query):
    with closing(sqlite3.connect(file)) as connection:
        return [value for (value,) in connection.execute(query)]


def resumed(file, game_id):
    player = Player(home=file.parent, worker_for=Fixed())
    player.choose(f"unfinished {game_id}")
    assert player.said.startswith("Resumed.")
    return player


@each_version
def test_a_file_opens_whole(file):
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
    player.press("n")
    assert player.view.terms.house.double_black_queens  # The settings do not have it.
    player.press("escape")
    player.choose("leave unfinished")
    (match,) = player.archive.unfinished.of(HEARTS, Mode.MATCH)
    assert "Hearts, hand 2." in player.choose(match.saved.id)
    assert player.table.standing.totals == (17, 0, 9, 0)


@each_version
def test_every_unfinished_game_is_played_on_and_every_hand_replays(file, version):
    games, before = rows(file, "SELECT id FROM games"), list(every_hand(file))
    assert len(games) == UNFINISHED[version]
    for game_id in games:
        resumed(file, game_id).finish_hand().app.close()
    hands = list(every_hand(file))
    assert (hands[: len(before)], len(hands)) == (before, len(before) + len(games))
    for hand in hands:
        replayed(game_of(hand, GAMES), hand)


@each_version
def test_a_file_takes_the_latest_version_at_its_first_write_and_no_sooner(file, version):
    assert list(every_hand(file))
    assert rows(file, "PRAGMA user_version") == [version]
    player = Player(home=file.parent, command="resume")
    player.move()
    left = player.view
    player.app.close()
    assert rows(file, "PRAGMA user_version") == [VERSION]
    assert "listed_hands" in rows(file, "SELECT name FROM sqlite_master")
    later = Player(home=file.parent, command="resume")
    assert later.view == left
    assert len(later.archive.unfinished.all()) == UNFINISHED[version]


@pytest.mark.parametrize("version", [2])
def test_a_game_that_was_left_in_the_middle_of_the_pass_goes_on_from_there(file):
    saved = map(json.loads, rows(file, "SELECT saved FROM games"))
    player = resumed(file, next(each["id"] for each in saved if each["key"] == "birch"))
    assert (player.view.passed, player.view.received) == (cards("5S 9S AS"), ())
    assert "Otto gives you" in player.wait(0)
    assert len(player.view.hand) == 13


@pytest.mark.parametrize("version", [2])
def test_a_stored_log_comes_back(file):
    (page,) = map(json.loads, rows(file, "SELECT note FROM notes"))
    assert Player(home=file.parent, command="resume").log == [
        line for line, _cells in page["lines"]
    ]


def test_a_table_of_friends_from_version_2_is_played_on_at_both_ends():
    party = Party(None, names=("Ann", "Bob"))
    for place, end in enumerate(("host", "guest")):
        party.home(place).mkdir()
        shutil.copy(SAMPLES / f"games-2-{end}.sqlite", party.home(place) / "games.sqlite")
        player = party.launch(command="resume")
        assert player.heard[0].speech.startswith("Resumed.")
        assert any("see you tomorrow" in line for line in player.log)
    assert player.press("h") == (
        "Diamonds: 3, 4. Hearts: 2, 5, 8, jack, queen, king, ace. Spades: king, ace."
    )
    heard_so_far = [list(play) for play in player.view.board.plays]
    party.finish_hand()
    assert party.records()[0][1]["plays"][: len(heard_so_far)] == heard_so_far != []
    ours, theirs = ([record["plays"] for record in records] for records in party.records())
    assert (len(ours), ours) == (2, theirs)
    assert [[each.name for each in p.archive.friends.all()] for p in party] == [["Raj"], ["Ann"]]
    assert "gone back" not in heard(player)
    assert party.errors() == ""


@pytest.mark.parametrize("version", [1, 2])
def test_a_daily_result_that_was_stored_as_a_sentence_reads_the_same(file):
    (sentence,) = rows(file, "SELECT result FROM dailies")
    player = Player(home=file.parent)
    player.choose("record")
    assert sentence in [line.speech for line in player.screen.focused.lines]
