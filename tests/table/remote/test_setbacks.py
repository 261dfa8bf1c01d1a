"""The ends never disagree, whatever happens to the file at either of them."""

import shutil
from random import Random

import pytest
from msgspec.structs import replace

from audiogame import cli
from audiogame.engine import wire
from audiogame.table.remote.links import Got
from audiogame.table.remote.protocol import Have
from tests.conformance.tiny import TINY
from tests.storage.faults import change, full_disk, locked, posix
from tests.table.remote.parties import Party, heard, record_page, shared_part

GONE_BACK = "has gone back to an earlier moment"


def backup_of(party, player):
    """Returns what restores it, and resumes."""
    place = party.players.index(player)
    kept = shutil.copy(player.home.games, party.home(place) / "kept")

    def restore():
        party.kill(party.players[place]), party.settle()
        shutil.copy(kept, player.home.games)
        return party.resume(party.players[place])

    return restore


def assert_agreed(party):
    party.finish_hand(Random(3)), party.settle()
    first, *others = ([*map(shared_part, records)] for records in party.records())
    assert all(records == first for records in others)
    assert len({player.table.standing.totals for player in party}) == 1
    assert len({player.archive.unfinished.all()[0].saved.totals for player in party}) == 1
    counted = {p.archive.store.tallies(first[0]["game"])["friends"]["hands"] for p in party}
    assert (counted, party.errors()) == ({len(first)}, "")


def test_a_card_that_the_restored_host_plays_otherwise_throws_the_hand_in():
    host, guest = party = Party(seed=None, mode="match")
    while len(party.until_asked(host).legal) < 2:
        party.step(host)
    one, other, *_rest = host.view.prompt.legal
    restore, seen = backup_of(party, host), party.game.script().deal
    host.type(one), party.settle(2)
    host = restore()
    host.type(other), party.settle()
    assert [heard(player).count(GONE_BACK) for player in party] == [1, 1]
    assert (party.game.script().deal != seen, guest.view.board.plays) == (True, ())
    assert guest.view.terms == host.view.terms == party.game.script().terms
    assert_agreed(party)


@pytest.mark.parametrize("at_the_score", [False, True])
def test_hands_that_the_restored_host_has_lost_leave_every_record_and_never_come_again(
    at_the_score,
):
    host, _raj, _zoe = party = Party(friends=2, seed=None, mode="match")
    party.finish_hand(Random(1))
    if not at_the_score:
        party.play_until(lambda: host.view.board.trick.plays and not host.view.ended)
    restore = backup_of(party, host)
    party.play_until(lambda: all(len(records) == 3 for records in party.records()), Random(2))
    seen = [record["deal"] for record in party.records()[0][1:]]
    restore(), party.settle(10)
    assert [heard(player).count(GONE_BACK) for player in party] == [1, 1, 1]
    assert len({player.table.standing.totals for player in party}) == 1
    assert all("Game score" in heard(player).partition(GONE_BACK)[2] for player in party)
    assert "Ann no longer has 2 hands that you played" in heard(party.players[1])
    party.play_until(lambda: len(party.records()[0]) == 2 and not party.game.ended)
    assert_agreed(party)
    assert not any(record["deal"] in seen for record in party.records()[0])
    assert any(line.endswith("of 3 hands.") for line in record_page(party.players[1]))


@pytest.mark.parametrize("match_was_over", [False, True])
def test_a_host_who_is_restored_to_an_earlier_game_takes_everyone_back(match_was_over, monkeypatch):
    monkeypatch.setattr(cli, "GAMES", (*cli.GAMES, TINY))
    host, _guest = party = Party(TINY, seed=None, mode="match")
    restore = backup_of(party, host)
    party.play_until(lambda: all(player.table.standing.winners for player in party), Random(1))
    restore = backup_of(party, host) if match_was_over else restore
    host.choose("again"), party.settle(100), party.finish_hand()
    restore(), party.settle(200)
    assert [heard(player).count(GONE_BACK) for player in party] == [1, 1]
    if match_was_over:
        party.room.deal(), party.settle()
    assert_agreed(party)
    matches = {p.archive.store.tallies("tiny")["friends"]["matches"] for p in party}
    assert matches == {int(match_was_over)}


def test_a_guest_who_has_gone_back_only_catches_up():
    _host, guest = party = Party(seed=None, mode="match")
    party.until_asked(guest)
    restore = backup_of(party, guest)
    party.play_until(lambda: len(party.records()[1]) == 2 and party.game.view_of(0).board.taken)
    deal = party.game.script().deal
    restore(), party.settle(10)
    assert party.game.script().deal == deal
    assert not any(GONE_BACK in heard(player) for player in party)
    assert_agreed(party)


def test_a_guest_cannot_have_a_hand_thrown_in_by_a_mark_of_their_own_or_an_old_one():
    host, guest = party = Party(mode="match")
    old = guest.table.transport.mark
    party.finish_hand(), party.until_asked(guest)
    mark, deal = guest.table.transport.mark, party.game.script().deal
    changes = {"count": mark.count + 1, "deal": 9, "digest": "0", "epoch": "1", "seat": 0}
    for claim in (old, *(replace(mark, **{name: value}) for name, value in changes.items())):
        host.end.inbox.append(Got(1, wire.encode(Have(claim, go_on_from_here=True))))
        party.settle(2)
    assert (party.game.script().deal, GONE_BACK in heard(host)) == (deal, False)


@pytest.mark.parametrize("fault", [locked, pytest.param(lambda _path: full_disk(), marks=posix)])
def test_a_host_that_cannot_save_pauses_the_table_and_everyone_hears_why(fault):
    host, guest = party = Party(seed=None, mode="match")
    party.until_asked(host), party.settle()
    plays = guest.view.board.plays
    with fault(host.home.games):
        party.step(host), party.settle(4)
        assert guest.view.board.plays == plays
        for player in party:
            assert (
                host.archive.store.database.trouble
                in heard(player).partition("The table is paused")[2]
            )
            assert "The table is paused" in player.press("w")
        assert host.archive.store.database.trouble
        assert "You can still play" not in heard(host)
    host.archive.store.database.write(), party.settle()
    assert all("The table goes on." in heard(player) for player in party)
    assert_agreed(party)


def test_a_host_who_is_killed_while_unable_to_save_has_sent_nothing_to_take_back():
    host, guest = party = Party(seed=None, mode="match")
    party.until_asked(guest), party.settle()
    with locked(host.home.games):
        party.step(guest), party.settle(2), party.kill(host)
    party.resume(host), party.settle()
    assert GONE_BACK not in heard(guest)
    assert_agreed(party)


def test_a_damaged_hand_costs_only_itself():
    host, guest = party = Party(seed=None, mode="match")
    party.kill(guest), party.settle()
    party.room.hold(party.room.friends[0], True)
    party.play_until(lambda: len(party.records()[0]) == 3, among=[host])
    change(host.home.games, "UPDATE hands SET record = '{' WHERE id = 2")
    guest = party.resume(guest)
    party.settle(10)
    assert [record["hand"] for record in party.records()[1]] == [1, 3]
    assert heard(guest).count("one hand is damaged") == 1
    assert guest.table.transport.standing.totals == party.game.standing.totals


def test_a_reconnection_costs_the_same_and_nothing_piles_up_however_long_the_table_has_run(
    monkeypatch,
):
    monkeypatch.setattr(cli, "GAMES", (*cli.GAMES, TINY))
    monkeypatch.setattr("audiogame.table.log.HANDS_KEPT_AMONG_FRIENDS", 3)
    host, guest = party = Party(TINY, 1)

    def after(hands):
        party.play_until(lambda: host.archive.store.count_hands() >= hands)
        party.finish_hand(), party.settle()
        guest.end.got.clear(), guest.end.sent.clear(), guest.end.cut(), party.settle()
        saved = (len(text) for p in party for text in p.archive.store.unfinished().values())
        return sum(map(len, guest.end.got + guest.end.sent)), sum(saved), len(guest.log)

    early, late = after(4), after(20)
    assert all(0 < later < 1.2 * earlier for earlier, later in zip(early, late, strict=True))
