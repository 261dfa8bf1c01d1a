"""Remembered friends: meeting with no code, and who can pass for whom."""

import pytest

from audiogame import cli
from audiogame.table.remote.guest import GIVE_UP
from tests.table.remote.parties import Party, heard, record_page


def friends_of(player):
    return [friend.name for friend in player.archive.friends.all()]


def parted(friends=1, **flags):
    """They have met by codes, closed the table, and quit."""
    party = Party(friends=friends, **flags)
    party.host.choose("menu close yes"), party.settle()
    for player in party:
        player.app.close()
        player.app.running = False
    return party


def host_again(party, *names, **flags):
    return party.launch(cli.HEARTS, place=0, command="host", invite=names, **flags)


@pytest.mark.parametrize("first", ["host", "guest"])
def test_whoever_is_first_waits(first):
    party = parted()
    arrivals = [
        lambda: host_again(party, "raj"),
        lambda: party.launch(place=1, command="join", friend="ANN"),
    ]
    for arrive in arrivals[:: 1 if first == "host" else -1]:
        assert "Waiting for " in arrive().said
        party.settle(50)
    assert all(player.view.prompt for player in party)
    assert "Code" not in heard(party.host)


def test_either_friend_can_host():
    party = parted()
    party.launch(cli.SPADES, place=1, command="host", invite=["Ann"])
    party.launch(place=0, command="join", friend="Raj"), party.settle()
    assert "You have sat down at the table of Raj." in heard(party.players[0])


def test_invitations_and_codes_mix():
    party = parted()
    host_again(party, "Raj", friends=1), party.settle(1)
    party.launch(place=1, command="join", friend="Ann"), party.settle()
    assert not party.room.begun
    party.join(*party.codes), party.settle()
    assert party.host.table.transport.names[:3] == ("Ann", "Raj", "Zoë")


def test_an_unknown_name_is_refused_with_the_list_and_no_network_is_started():
    party = parted()
    ends = len(party.exchange.ends)
    said = host_again(party, "Bo").said
    assert said.startswith(
        "You have no friend called Bo. Meet them by a code first. Your friends: Raj."
    )
    assert "no friend called Bo" in party.launch(place=1, command="join", friend="Bo").said
    assert len(party.exchange.ends) == ends


def test_a_guest_shares_a_secret_with_the_host_alone():
    host, raj, zoe = Party(friends=2)
    assert [*map(friends_of, (host, raj, zoe))] == [["Raj", "Zoë"], ["Ann"], ["Ann"]]
    secret = raj.archive.friends.all()[0].secret
    assert secret.encode() not in b"".join(zoe.end.got)


def test_one_friend_cannot_pass_for_another():
    party = parted(2)
    host = host_again(party, "Raj")
    party.launch(place=2, command="join", friend="Ann", name="Raj"), party.settle()
    assert party.room.friends == []
    party.room.saved.deals_at = 0
    party.room.invite(host.archive.friends.named("Zoë")), party.settle()
    assert "Raj B is your friend Zoë." in heard(host)
    assert friends_of(host) == ["Raj", "Zoë"]


def test_a_stranger_with_a_friends_name_is_another_friend():
    party = parted(names=("Ann", "Raj", "Raj"))
    host = party.launch(cli.HEARTS, place=0, command="host")
    party.settle(1), party.join(*party.codes), party.settle()
    assert friends_of(host) == ["Raj", "Raj B"]


def test_a_friend_who_comes_by_a_new_code_is_still_one_friend():
    party = parted()
    party.exchange.numbers = iter([7])
    party.launch(cli.HEARTS, place=0, command="host"), party.settle(1)
    party.launch(place=1, command="join", code=party.codes), party.settle()
    assert [*map(friends_of, party)] == [["Raj"], ["Ann"]]


def test_only_you_can_change_the_name_that_a_friend_is_listed_under():
    host, guest = party = Party()
    guest.type("name Rajesh"), party.settle()
    assert friends_of(host) == ["Raj"]
    host.choose("menu leave friends remembered"), host.press("enter")
    host.write("Uncle"), host.press("enter"), host.app.close()
    assert friends_of(party.launch(place=0)) == ["Uncle"]


def test_a_forgotten_friend_cannot_come_back_and_no_file_keeps_their_secret():
    host, guest = party = Party(seed=None)
    party.finish_hand()
    secret = host.archive.friends.all()[0].secret
    host.app.close()  # So that the backup has the friend too.
    host = party.launch(place=0)
    host.choose("friends remembered"), host.press("tab enter")
    assert host.choose("yes").startswith("Forgotten.")
    host.choose("back")
    assert "You and Raj" in record_page(host)
    host.app.close()
    assert not any(secret.encode() in path.read_bytes() for path in party.home(0).iterdir())
    host = party.resume(host)
    party.settle()
    assert "Raj is not among your friends now, so has no seat." in heard(host)
    assert not guest.app.stack.lobby.guest.connected


def test_the_table_of_a_forgotten_host_is_not_joined():
    _host, guest = party = Party()
    guest.choose("menu leave friends remembered"), guest.press("tab enter"), guest.choose("yes")
    guest.app.close()
    assert "not among your friends now" in party.resume(guest).said


def missed_the_close():
    host, guest = party = Party(seed=None, mode="match")
    party.finish_hand(), party.kill(guest), party.settle()
    party.room.hold(party.room.friends[0], True)
    party.play_until(lambda: len(party.records()[0]) == 4, among=[host])
    host.choose("menu close yes"), host.app.close()
    host.app.running = False
    return party


def test_nobody_reconnects_for_ever():
    party = missed_the_close()
    guest = party.resume(party.players[1])
    party.settle(50)
    assert "They may have quit, closed it" in heard(guest)
    party.settle(2, GIVE_UP)
    assert heard(guest).count("the game has stopped looking") == 1
    assert ("Reconnecting" in guest.press("w"), party.exchange.waiting) == (False, {})
    assert "Main menu." in guest.press("n")


@pytest.mark.parametrize("hosts", [0, 1])
def test_missed_hands_come_at_the_next_meeting_whoever_hosts_it(hosts):
    party = missed_the_close()
    party.launch(cli.SPADES, place=hosts, command="host", invite=[("Raj", "Ann")[hosts]])
    party.launch(place=1 - hosts, command="join", friend=("Ann", "Raj")[hosts]), party.settle(40)
    ours, theirs = ([record["plays"] for record in records] for records in party.records())
    guest = party.players[1]
    assert (len(ours), ours, party.errors()) == (4, theirs, "")
    assert heard(guest).count("Hands that you missed") == 1
    assert guest.archive.store.tallies("hearts")["friends"]["hands"] == 1
    assert "Your last table with Ann has closed." in heard(guest)
    assert [left.saved.game for left in guest.archive.unfinished.all()] == ["spades"]


def test_a_friend_who_comes_with_no_name_has_the_one_that_they_gave_last():
    party = parted()
    host = host_again(party, "Raj")
    party.launch(place=1, command="join", friend="Ann", name=None), party.settle()
    assert "Raj has sat down." in heard(host)


def test_a_twins_letter_does_not_stay_in_the_list_once_they_give_another_name():
    host, _first, twin = party = Party(friends=2, names=("Ann", "Bo", "Bo"))
    twin.type("name Di"), party.settle()
    assert friends_of(host) == ["Bo", "Di"]
