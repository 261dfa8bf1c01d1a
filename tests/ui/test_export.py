"""Exporting from inside the game. However long the history, a key does only a little work."""

import json

import pytest

from audiogame.cli import HEARTS, SHEEPHEAD
from audiogame.history import account
from audiogame.storage.store import every_hand
from audiogame.ui.inputs import Key
from tests.players import Player
from tests.storage.faults import locked


@pytest.fixture
def veteran(monkeypatch):
    """At hand 42 of a running game. `told` counts the hands that are put into words."""
    player = Player(SHEEPHEAD, mode="match").finish_hand()
    store, table = player.archive.store, player.table
    for _ in range(40):
        store.add_hand(table.setup.id, table.transport.record(), listed=True)
    player.press("n")
    player.told, real = [], account.account_of
    monkeypatch.setattr(account, "account_of", lambda *a: player.told.append(1) or real(*a))
    return player


def test_no_key_tells_more_than_a_few_hands(veteran):
    for act in ("b", "escape", "e", "tab", "enter", "tab", "tab", "enter"):
        veteran.told.clear()
        veteran.press(act)
        assert len(veteran.told) <= 4
    assert veteran.said.endswith("Sheephead, hand 34, heading.")


def test_the_whole_game_is_saved_while_play_goes_on(veteran):
    veteran.press("e")
    assert veteran.choose("save").startswith("Exporting. You can play on")
    veteran.press("escape")
    veteran.finish_hand()
    assert veteran.idle().startswith("Saved as sheephead-2026-12-25-1.txt")
    text = (veteran.home.data / "sheephead-2026-12-25-1.txt").read_text()
    assert (text.count("as it should"), text.count("hand 42, so far")) == (41, 1)


def test_quitting_asks_and_leaves_no_half_of_an_export(veteran):
    veteran.press("e")
    veteran.choose("save")
    assert veteran.type("quit").startswith("An export is still under way. Quit anyway?")
    veteran.choose("yes")
    veteran.app.close()
    assert not list(veteran.home.data.glob("*.txt"))


def test_the_record_exports_the_hands_of_every_sitting(tmp_path):
    for game in (HEARTS, SHEEPHEAD):
        Player(game, home=tmp_path).finish_hand().app.close()
    player = Player(home=tmp_path)
    assert player.choose("record export jsonl").startswith("Saved as hands-2026-12-25-1.jsonl")
    lines = (tmp_path / "hands-2026-12-25-1.jsonl").read_text().splitlines()
    assert list(map(json.loads, lines)) == list(every_hand(player.home.games))
    player.choose("txt")
    assert (tmp_path / "hands-2026-12-25-1.txt").read_text().count("as it should") == 2


def test_while_the_file_is_locked_the_log_is_exported():
    player = Player(SHEEPHEAD, mode="match").finish_hand()
    player.press("n")
    log = player.log
    with locked(player.home.games):
        player.press("e")
        assert player.press("down").endswith("another program has the file locked.")
        assert player.choose("copy") == "Copied."
        player.press("escape b")
        player.choose("send")
    export, report = player.desk.copied
    assert export.splitlines()[2:] == log
    assert "another program has the file locked" in report
    assert log[-1] in " ".join(report.splitlines())


def test_a_bug_report_opens_at_once_and_holds_every_hand(veteran):
    veteran.app.handle(Key("b"))
    assert len(veteran.told) <= 2
    veteran.choose("send")
    (report,) = veteran.desk.copied
    assert all(f"Sheephead, hand {n}\n" in report for n in range(1, 42))
    assert "Sheephead, hand 42, so far" in report
