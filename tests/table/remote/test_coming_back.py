"""Dropping out of a shared table, and coming back to it."""

import json
import re

import pytest

from audiogame import cli
from audiogame.engine.events import Played
from audiogame.table.remote.links import Failed, Fault
from audiogame.table.remote.protocol import FromHost, NewsItem, read
from tests.table.remote.parties import Party, by_the_menus, heard, shared_part

YOUR_TURN = "Your turn|Your lead|You play last"


def test_a_host_who_comes_back_blames_nobody_and_a_guest_hears_that_a_bot_has_played():
    host, guest = party = Party(mode="match")
    party.kill(host)
    host = party.resume(host)
    party.settle()
    assert "Reconnecting to Raj. Raj is back." in heard(host)
    assert "dropped out" not in heard(host)
    party.kill(guest), party.settle()
    party.room.hold(party.room.friends[0], True), party.settle()
    guest = party.resume(guest)
    party.settle()
    assert "Reconnecting to Ann." in heard(guest)
    assert heard(guest).count("A bot has played for you while you were away.") == 1


def test_a_player_who_resumes_at_a_friends_turn_is_not_told_to_continue():
    host, guest = party = Party()
    party.until_asked(guest)
    party.kill(host)
    assert "continue" not in heard(party.resume(host)).lower()


def test_each_loss_of_the_relay_is_named_first_and_no_friend_is_blamed():
    host, guest = party = Party()
    for _outage in range(2):
        since = [len(player.heard) for player in party]
        host.end.inbox.append(Failed(1, Fault.NO_RELAY, "R"))
        guest.end.inbox.append(Failed(0, Fault.NO_RELAY, "R"))
        guest.end.cut(), party.settle()
        for player, start, other in zip(party, since, ("Raj", "Ann"), strict=True):
            assert heard(player, start).startswith("The relay at R is out of reach.")
            assert f"to another relay. You are cut off from {other}. " in heard(player, start)
    party.kill(guest), party.settle()
    assert heard(host).count("Raj has dropped out.") == 1


def test_a_guest_who_catches_up_is_asked_only_what_is_open_and_hears_the_hand_first():
    host, guest = party = Party()
    party.until_asked(guest)
    party.kill(guest), party.settle()
    party.room.hold(party.room.friends[0], True)
    party.play_until(lambda: len(host.view.board.taken) == 3 and host.view.prompt)
    guest = party.resume(guest)
    party.settle(), party.until_asked(guest)
    since = heard(guest).partition("while you were away.")[2]
    assert len(re.findall(YOUR_TURN, since)) == 1
    assert guest.table.narrator.hand().speech in since


@pytest.mark.parametrize(
    ("game", "phase", "leads"),
    [
        (cli.HEARTS, "pass", False),
        (cli.HEARTS, "play", False),
        (cli.HEARTS, "play", True),
        (cli.SPADES, "bid", False),
    ],
)
def test_a_guest_whose_move_is_on_its_way_is_not_asked_for_it_again(game, phase, leads):
    host, guest = party = Party(game, mode="match")
    party.until_asked(guest, phase)
    while leads and guest.view.board.trick.plays:
        party.step(guest), party.until_asked(guest)
    question = guest.table.narrator.prompt().speech
    party.kill(host), party.settle(), party.step(guest), party.kill(guest)
    guest = party.resume(guest)
    guest.press("t p")
    assert question not in heard(guest)
    assert not re.search(YOUR_TURN, heard(guest))
    assert "Your move is kept" in heard(guest)


@pytest.mark.parametrize("why", ["a bot has played", "the table is closed"])
def test_the_trick_names_no_turn_that_can_no_longer_be_taken(why):
    host, guest = party = Party()
    party.until_asked(guest)
    assert re.search(YOUR_TURN, guest.press("t"))
    if why == "the table is closed":
        host.app.stack.lobby.guest.leave()
    else:
        party.kill(guest), party.settle()
        party.room.hold(party.room.friends[0], True), party.settle()
        guest = party.launch(place=1, command="resume", pace="manual")
    party.settle()
    assert guest.press("t").endswith("is winning, no points.")


def test_a_move_that_the_host_is_slow_to_answer_is_said_to_be_on_its_way():
    _host, guest = party = Party()
    party.until_asked(guest), party.step(guest)
    guest.wait(1), guest.wait(1), guest.wait(5)
    assert heard(guest).count("Your move is on its way.") == 1
    party.finish_hand()
    assert heard(guest).count("on its way") == 1


def test_the_game_menu_moves_a_table_to_another_relay():
    party, used = Party(relay="ws://127.0.0.1:1/v1"), []
    host = party.host
    host.app.starter.connect = lambda relay, wake: (
        used.append(relay) or party.exchange.connect(relay, wake)
    )
    host.press("escape"), host.choose("relay"), host.write("ws://127.0.0.1:2/v1")
    assert "Choose Resume." in host.press("enter")
    host.press("enter"), party.settle()
    assert (used, "Raj is back." in heard(host)) == (["ws://127.0.0.1:2/v1"], True)


def test_a_drop_is_heard_once_and_a_bot_can_hold_the_seat_until_they_return():
    host, guest, third = party = Party(friends=2, mode="match")
    party.until_asked(guest)
    party.kill(guest)
    party.settle(100)
    assert [heard(player).count("Raj has dropped out.") for player in (host, third)] == [1, 1]
    assert "Waiting for Raj. " in third.press("w")
    assert "Raj (away)" in third.said
    host.press("escape")
    assert "Waiting for the bot that plays for Raj." in host.click("hold 1")
    party.play_until(lambda: len(list(host.archive.store.hands())) == 2 and host.view.prompt)
    assert "A bot plays for Raj, until they are back." in heard(third)
    guest = party.resume(guest)
    party.play_until(lambda: all(len(records) == 3 for records in party.records()))
    assert "Raj is back." in heard(third)
    assert heard(guest).count("Your turn") > 5
    first, *others = ([*map(shared_part, records)] for records in party.records())
    assert (others, party.errors()) == ([first, first], "")


def test_a_move_made_while_the_host_is_away_outlives_both_games():
    host, guest = party = Party()
    card = party.until_asked(guest).legal[-1]
    party.kill(host), party.settle()
    assert heard(guest).count("You are cut off from Ann.") == 1
    assert "Your move is kept" in guest.type(card)
    party.kill(guest)
    assert "Resume Hearts with friends" in party.launch(place=1).said
    guest = party.resume(party.players[1])
    assert (guest.view.prompt, "Reconnecting to Ann." in heard(guest)) == (None, True)
    host = party.resume(host)
    party.settle()
    assert [play for play in host.view.board.plays if play.seat == 1] == [(1, card)]


def test_no_friend_hears_of_a_move_before_the_host_has_saved_it(monkeypatch):
    host, guest = party = Party()
    party.until_asked(host)
    database, before = host.archive.store.database, len(guest.end.got)
    with monkeypatch.context() as slow_disk:
        slow_disk.setattr(database, "write", lambda: False)
        party.step(host), party.settle()
        assert guest.end.got[before:] == []
    database.write(), party.settle(1)
    assert isinstance(read(guest.end.got[before], FromHost), NewsItem)
    assert any(isinstance(e, Played) and e.seat == 0 for e in guest.view.events)


def test_friends_who_sat_down_before_the_host_was_killed_need_no_new_code():
    host, guest = party = by_the_menus()
    host.end = party.exchange.ends[0]
    party.kill(host)
    host = party.resume(host)
    party.settle()
    assert "Any code that was not used has lapsed." in heard(host)
    host.choose("deal"), party.settle()
    assert guest.view.prompt


def test_a_guest_who_comes_back_to_moved_seats_hears_them():
    _host, guest = party = by_the_menus()
    guest.end = party.exchange.ends[-1]
    party.kill(guest), party.settle()
    party.room.move_round(party.room.friends[0])
    guest = party.resume(guest)
    party.settle()
    assert heard(guest).endswith("back at the table. From your left: Cleo (bot), Ann, Ben (bot).")


def test_a_damaged_seat_is_refused_and_an_error_lets_go_of_the_network():
    host, guest = party = Party()
    host.expects_errors = True
    host.app.failed(ZeroDivisionError())
    party.settle()
    assert (host.app.stack.lobby, "cut off" in heard(guest)) == (None, True)
    ((game_id, text),) = guest.archive.store.unfinished().items()
    saved = json.loads(text)
    saved["friends"]["news"][0] = "{}"
    guest.archive.store.save(game_id, json.dumps(saved))
    guest.archive.store.commit()
    party.kill(guest)
    assert "cannot be resumed: Hearts with friends." in heard(party.resume(guest))


def test_a_relay_lost_before_the_deal_points_to_no_game_menu():
    _host, guest = party = by_the_menus()
    party.exchange.ends[-1].inbox.append(Failed(0, Fault.NO_RELAY, "R"))
    guest.wait(0)
    assert heard(guest).endswith("or start the game with --relay.")


def test_a_question_is_not_put_while_the_news_that_answers_it_is_on_its_way():
    host, guest = party = Party()
    party.until_asked(guest), party.kill(guest), party.settle()
    party.room.hold(party.room.friends[0], True)
    party.play_until(lambda: len(host.view.board.taken) == 3 and host.view.prompt)
    guest = party.resume(guest)
    host.wait(0), guest.wait(0)
    since = len(guest.heard)
    host.wait(0)
    coming, guest.end.inbox = guest.end.inbox, type(guest.end.inbox)()
    assert len(coming) > 5
    for report in coming:
        guest.end.inbox.append(report), guest.wait(0)
    assert not re.search(YOUR_TURN, heard(guest, since))


def test_news_that_a_restored_host_never_finishes_sending_holds_nobody_up():
    host, guest = party = Party()
    party.until_asked(guest)
    seat = guest.table.transport
    seat._is_behind = True  # As when the connection breaks between two items.
    party.kill(host), party.resume(host), party.settle()
    assert (seat.is_waiting, bool(guest.view.prompt)) == (False, True)


def test_nobody_who_is_here_is_said_to_hold_up_the_deal():
    _host, guest = party = Party(mode="match")
    party.finish_hand()
    assert guest.press("n") == "Dealing."
