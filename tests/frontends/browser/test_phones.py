"""A seat on a phone: who gets it, what it reaches, and how it lasts. No browser is needed."""

import random
import re
import socket
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pygame
import pytest

from audiogame import arguments
from audiogame.cli import GAMES, HEARTS, SHEEPHEAD, SPADES
from audiogame.frontends.browser import addresses, phones
from audiogame.frontends.browser.server import Closing
from audiogame.frontends.qr import squares
from audiogame.frontends.window.display.faces import Face
from audiogame.frontends.window.display.guests import Code
from audiogame.history.review import HandReview
from audiogame.storage.erasing import erase
from audiogame.table.remote.protocol import Presence
from audiogame.table.remote.saved import PhoneAddress
from audiogame.ui.friends.door import DoorError
from tests.frontends.browser.phones import PhoneParty
from tests.frontends.browser.served import LOOPBACK, some_input
from tests.frontends.scenes import Window, arts
from tests.table.remote.parties import heard


@pytest.fixture
def party():
    with ExitStack() as stack:
        yield lambda *game, **flags: stack.enter_context(closing(PhoneParty(*game, **flags)))


def test_phones_a_friend_by_code_and_a_bot_share_a_table(party):
    table = party(SHEEPHEAD, phones=2, friends=1, players=5)
    bo, cy = table.sit("Bo"), table.sit("Cy")
    assert all(f"{name} " in heard(table.host) for name in ("Bo", "Cy"))
    table.play([bo, cy], lambda: "summary" in bo.ids and "summary" in cy.ids)
    table.settle()
    first, other = table.records()
    assert len(first) == len(other) == 1
    table.host.choose("deal")
    table.settle()
    bo.tap("deal"), cy.tap("deal")
    assert len(bo.update["view"]["hand"]) == len(cy.update["view"]["hand"]) == 6
    assert [friend.name for friend in table.host.archive.friends.all()] == ["Raj"]


def test_a_guest_is_shown_the_seating_once_and_which_plate_is_theirs(party):
    table = party(phones=2)
    bo = table.sit("Bo")
    company = " ".join(bo.update["view"]["items"][0]["lines"])
    assert "You have sat down" in company
    assert (company + bo.update["caption"]).count("From your left") == 1
    table.sit("Cy")
    assert [
        seat["name"] for seat in bo.update["view"]["seats"] if "You" in seat.get("tags", ())
    ] == ["Bo"]


def test_a_guests_review_speaks_of_neither_practice_nor_teaching(party, monkeypatch):
    table = party(SHEEPHEAD)
    bo = table.sit("Bo")
    table.play([bo], lambda: "summary" in bo.ids)
    monkeypatch.setattr(HandReview, "done", True)
    monkeypatch.setattr(HandReview, "verdict", lambda _self: ("One choice cost you.", []))
    monkeypatch.setattr(HandReview, "mistakes", lambda _self: ["a costly choice"])
    bo.tap("review")
    table.settle(3)
    assert bo.ids == ["page", "steps", "back"]
    assert bo.update["view"]["items"][0]["lines"] == ["One choice cost you."]


def test_a_table_of_phones_never_starts_the_relay_even_at_a_resume(party):
    table = party()
    table.sit("Bo")
    table.restart()
    assert table.exchange.ends == []
    assert "relay" not in heard(table.host)


def test_the_firewall_and_headphones_are_mentioned_once_and_text_mode_prints_each_link(party):
    table = party(phones=2, typed=True)
    lines = [message.speech for message in table.host.heard if message.speech.startswith("Link: ")]
    assert len(set(lines)) == 2
    assert re.search(
        r"listens for phones at 127\.0\.0\.1:\d+\..*firewall.*headphones", heard(table.host)
    )
    table.sit("Bo")
    table.host.type("where")
    table.restart()
    assert "headphones" not in heard(table.host)
    assert lines[0] == f"Link: {table.phones.link}"


def test_a_link_seats_one_browser_and_is_useless_after_that_even_at_a_resume(party):
    table = party(phones=2)
    link = table.phones.link
    assert table.visit("stranger").visit is table.visit("stranger", f"{link}0").visit is None
    first = table.visit("first", link)
    assert first.update["view"]["title"] == "You are invited to play cards"
    assert "A phone has opened its link." in heard(table.host)
    assert table.visit("second", link).visit is None
    assert table.visit("first", link).visit is first.visit
    assert first.closed == Closing.ELSEWHERE
    table.sit("Bo")
    table.restart()
    assert table.visit("second", link).visit is None


def test_a_withdrawn_link_opens_nothing_and_frees_its_seat(party):
    table = party(phones=3)
    opened, link = table.visit("Bo", table.phones.link), table.phones.link
    table.host.choose("withdraw_links")
    assert table.visit("Cy", link).visit is None
    assert (opened.closed, table.room.free_seats) == (Closing.UNSEATED, 3)


def test_a_new_link_moves_a_seat_to_another_browser(party):
    table = party()
    old = table.sit("Bo")
    hand = old.update["view"]["hand"]
    table.host.choose("menu invite")
    table.host.click(next(c.id for c in table.host.screen.controls() if c.id.startswith("relink")))
    assert (old.closed, table.visit("Bo").visit) == (Closing.UNSEATED, None)
    new = table.visit("other", table.phones.link)
    assert new.update["view"]["hand"] == hand
    assert "A browser has opened the new link for Bo." in heard(table.host)


def test_a_locked_phone_is_away_after_a_while_and_comes_back_to_what_it_missed(party):
    table = party(SPADES)
    bo = table.sit("Bo")
    table.play([bo], lambda: bo.view.board.taken and bo.prompt)
    table.settle(1)
    bo.move()
    bo.visit.detach()
    table.settle(1)
    table.play([], lambda: table.room.dealer.is_asked(table.room.friends[0]))
    table.settle(2, seconds=phones.AWAY)
    table.settle(2)
    assert table.host.app.stack.lobby.guest.roster.places[2].presence is Presence.AWAY
    back = table.visit("Bo")
    assert back.prompt
    assert len(back.view.hand) == len(back.update["view"]["hand"]) == 11
    assert re.search(r"takes? it.*Your (turn|lead)", back.heard)


def test_the_hosts_restart_keeps_the_address_the_seat_the_marks_and_the_settings(party):
    table = party()
    bo, url = table.sit("Bo"), table.phones.door.url
    bo.tap(card := bo.view.hand[2]).visit.app.listener.settings.mono = True
    bo.tap("menu", "back")
    table.restart()
    assert (bo.closed, table.phones.door.url) == (Closing.ENDED, url)
    back = table.visit("Bo")
    assert [each["id"] for each in back.update["view"]["hand"] if each["marked"]] == [card]
    assert back.visit.app.listener.settings.mono


def test_a_guest_is_remembered_at_the_next_table_until_a_reset(party):
    table = party()
    bo = table.sit("Bo")
    table.host.choose("menu close yes")
    assert (bo.closed, "closed the table" in bo.heard) == (Closing.UNSEATED, True)
    table.host.choose("friends phones spades start")
    table.settle(1)
    assert table.visit("Bo").visit is None
    again = table.visit("Bo", table.phones.link)
    table.host.choose("deal")
    table.settle()
    assert again.update["view"]["title"].startswith("Spades")
    assert table.room.friends[0].name == "Bo"
    table.host.app.close()
    erase(table.host.home)
    assert list(table.host.home.data.iterdir()) == []


def test_a_latecomer_is_invited_from_the_game_menu(party):
    table = party()
    table.sit("Bo")
    table.host.choose("menu phone")
    assert table.host.screen.invitation == table.phones.link == table.host.desk.copied[-1]
    assert "At the next deal" in table.sit("Cy").heard


def knock(table, browser, number):
    return table.visit(browser).write("Di", "name").write(number, "number").tap("join")


def test_the_right_number_seats_a_guest_only_once_the_host_lets_them_in(party):
    table = party()
    number = "".join(
        re.search(r"number (\d), (\d), (\d), (\d)", table.host.choose("number")).groups()
    )
    assert "127 dot 0 dot 0 dot 1 colon" in table.host.said
    caller = knock(table, "Di", number)
    assert "Somebody else has used" in knock(table, "other", number).heard
    assert "Di has typed the number" in heard(table.host)
    assert not re.search(b"Ann|Hearts", b"".join(caller.sent))
    assert table.room.friends == []
    table.host.choose("let_in")
    table.settle(1)
    assert (caller.closed, table.visit("other").visit) == (Closing.AGAIN, None)
    table.visit("Di")
    assert table.room.friends[0].name == "Di"


@pytest.mark.parametrize("is_right", [True, False])
def test_three_wrong_numbers_or_the_hosts_no_withdraw_the_number_but_not_the_link(party, is_right):
    table = party()
    table.host.choose("number")
    if is_right:
        knock(table, "Di", table.phones.links.number)
        table.host.choose("turn_away")
    else:
        assert all("is wrong" in knock(table, name, "12345").heard for name in "abc")
    assert table.visit("Di").visit is None
    assert "number is withdrawn" in heard(table.host)
    assert table.sit("Bo").view


def test_whatever_a_phone_presses_it_reaches_nothing_of_the_hosts(party):
    table = party(SHEEPHEAD, mode="match")
    bo, host, luck, screens = table.sit("Bo"), table.host, random.Random(2), set()
    table.room.allow_hints(True)
    host.press("h")
    before = host.home.settings.read_bytes(), [*host.desk.copied], [*host.desk.opened]
    for _ in range(1500):
        if getattr(event := some_input(bo, luck), "id", "") != "end":
            bo.take(event)
        screens.add(type(bo.visit.app.screen).__name__)
        if luck.random() < 0.2:
            table.step(host), table.settle(1)
        if bo.closed:
            break
    assert {"TableScreen", "FriendsMenu", "SettingsMenu", "ChatField"} <= screens
    assert not screens & {"MainMenu", "Export", "BugReport", "RecordPage", "ChooseRelay"}
    assert (host.home.settings.read_bytes(), host.desk.copied, host.desk.opened) == before
    assert str(host.home.data).encode() not in b"".join(bo.sent)
    assert not list(host.home.data.rglob("*.txt"))


def picture(window):
    return pygame.image.tobytes(window.draw(caption=window.player.said).surface, "RGB")


def test_the_window_shows_the_qr_code_and_then_nothing_that_depends_on_the_hosts_cards(party):
    windows = []
    for seed in ("walnut", "acorn"):
        table = party(seed=seed)
        window = Window(table.host).draw()
        (code,) = arts(window.page().above, Code)
        assert code.rows == squares(table.phones.link)
        table.sit("Bo")
        windows.append(window)
    for keys in ("h", "1 right", "g", "escape escape"):
        assert len({each.player.press(keys) and picture(each) for each in windows}) == 1
    window.player.choose("show_cards")
    assert {each.box.art.card for each in window.draw().in_sight(Face)} == {
        *window.player.view.hand
    }


def adapters(monkeypatch, **ips):
    found = [SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in ips.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    monkeypatch.delenv("AUDIOGAME_LISTEN", raising=False)


def test_only_a_private_address_is_chosen_unless_one_is_named(monkeypatch):
    """Nothing listens in this test."""
    adapters(
        monkeypatch, lo="127.0.0.1", eth0="203.0.113.9", docker0="172.17.0.1", utun1="10.8.0.2"
    )
    with pytest.raises(DoorError, match="no private address"):
        addresses.wanted(None, "", None)
    assert addresses.wanted(("203.0.113.9", 0), "", None).host == "203.0.113.9"
    assert addresses.wanted(None, "https://cards.test", None).host == "127.0.0.1"
    adapters(monkeypatch, eth0="10.0.0.4", wlan0="192.168.1.7")
    assert addresses.url_of(addresses.wanted(None, "", None)) == "http://192.168.1.7:8484"
    assert addresses.url_of(PhoneAddress("0.0.0.0", 80)) == "http://192.168.1.7"
    assert addresses.wanted(None, "", PhoneAddress("192.168.0.2", 9)) == PhoneAddress(
        "192.168.1.7", 9
    )


def test_a_port_that_is_taken_is_named_and_the_table_stays_open(party):
    with socket.create_server(LOOPBACK) as taken:
        table = party(listen=taken.getsockname())
        assert f"port {taken.getsockname()[1]}: " in heard(table.host)
    assert table.room.free_seats == 3
    assert "scan the QR code" in table.host.choose("phone")


@pytest.mark.parametrize(
    "flags",
    ["--phones 3 --friends 1", "--public-url http://a.test", "--public-url https://a.test/x"],
)
def test_flags_that_cannot_work_are_a_usage_error(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        arguments.parse(["host", HEARTS.name, *flags.split()], GAMES)
    assert flags.split()[0] in capsys.readouterr().err
