"""Chat among friends: it is spoken, logged, and outlasts a cut."""

import re

import pytest

from tests.table.remote.parties import Party, heard


def test_help_before_the_deal_tells_of_chat():
    assert "say and some words" in Party(friends=0, typed=True).host.type("help")


def test_chat_is_spoken_and_logged_and_can_be_muted():
    host, guest, third = party = Party(friends=2)
    third.settings.hear_chat = False
    guest.press("f4"), guest.write("Good luck"), guest.press("enter")
    party.settle()
    assert heard(host).endswith("Raj says: Good luck")
    assert "Good luck" not in heard(third)
    assert [p.log[-1] for p in party] == [
        f"{who}: Good luck" for who in ("Raj says", "You say", "Raj says")
    ]
    party.kill(host)
    assert "Raj says: Good luck" in party.resume(host).log


@pytest.mark.parametrize("fault", ["cut", "guest killed", "host killed"])
def test_chat_that_was_on_its_way_arrives_once_after_a_fault(fault):
    host, guest, third = party = Party(friends=2)
    third.type("say Before"), party.settle()
    host.type("say From Ann"), host.wait(0), guest.type("say From Raj")
    if fault == "cut":
        guest.end.cut()
    else:
        victim = host if fault == "host killed" else guest
        party.kill(victim), party.settle(), party.resume(victim)
    party.settle()
    party.players[1].end.cut(), party.settle()
    lines = [[line for line in player.log if " says: " in line] for player in party]
    assert lines == [
        ["Zoë says: Before", "Raj says: From Raj"],
        ["Zoë says: Before", "Ann says: From Ann"],
        ["Ann says: From Ann", "Raj says: From Raj"],
    ]
    assert party.errors() == ""


def test_a_late_line_keeps_its_speaker_when_the_seats_have_moved():
    party = Party(friends=0)
    party.room.invite(), party.room.invite(), party.settle(1)
    raj, zoe, away = map(party.join, party.codes)
    party.settle(), party.kill(away), party.settle()
    raj.type("say One"), party.settle(), zoe.type("say Two"), party.settle()
    for _move in range(2):
        party.room.move_round(party.room.friends[0])
    away = party.resume(away)
    party.settle()
    assert re.findall(r"\w+ says: \w+", heard(away)) == ["Raj says: One", "Zoë says: Two"]
    assert party.errors() == ""


def test_a_late_line_keeps_its_speaker_who_has_left():
    party = Party(friends=0)
    party.room.invite(), party.settle(1)
    speaker, away = map(party.join, party.codes)
    party.settle(), party.kill(away), party.settle()
    speaker.type("say Bye"), party.settle(), party.host.type("say Pity"), party.settle()
    party.room.send_away(party.room.friends[0])
    away = party.resume(away)
    party.settle(), away.end.cut(), party.settle()
    assert (re.findall(r"\w+ says: \w+", heard(away)), party.errors()) == (
        ["Raj says: Bye", "Ann says: Pity"],
        "",
    )


def test_a_friend_who_was_away_gets_every_line():
    host, guest = party = Party()
    party.kill(guest)
    for n in range(8):
        host.type(f"say {n}"), party.settle(1)
    guest = party.resume(guest)
    party.settle(), guest.end.cut(), party.settle()
    assert (re.findall("Ann says: (.)", heard(guest)), party.errors()) == ([*"01234567"], "")


def test_leaving_chat_names_no_turn_that_has_gone_by():
    host, guest = party = Party()
    party.step(host), party.settle()
    host.press("f4"), host.write("Hello")
    party.step(guest), party.settle()
    assert host.press("enter") == "Sent."


def test_text_mode_prints_each_code_on_its_own_line_and_say_chats():
    host, guest, _third = party = Party(friends=2, typed=True, guests={"typed": True})
    codes = [m.speech for m in host.heard if "Code: " in m.speech]
    assert codes == [f"Code: {n}-guitarist-revenge-tunnel" for n in (1, 2)]
    assert host.type("say Hello THERE") == "Sent."
    party.settle()
    assert heard(guest).endswith("Ann says: Hello THERE")
    assert "say and some words" in guest.type("help")


def test_the_history_has_every_line_by_keys_and_by_typing_and_outlasts_a_game():
    host, guest = party = Party(guests={"typed": True})
    assert guest.type("history") == "Nobody has said anything yet."
    guest.type("say One"), party.settle(), host.type("say Two"), party.settle()
    host.press("escape"), host.choose("end yes"), party.settle(40)
    assert guest.type("history") == "You say: One\nAnn says: Two"
    host.choose("chat_history")
    lines = [line.speech for line in host.screen.focused.lines]
    assert lines == ["Newest first", "You say: Two", "Raj says: One"]


def test_a_line_that_is_typed_during_a_cut_is_sent_afterwards():
    host, guest = party = Party()
    party.kill(host), party.settle()
    assert guest.type("say Still there?") == "It will be sent when you are back."
    party.kill(guest), party.resume(guest)
    host = party.resume(host)
    party.settle()
    assert heard(host).count("Raj says: Still there?") == 1
