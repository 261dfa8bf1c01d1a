"""How a shared table feels: the company, each player's own pace, and hints."""

import re
from random import Random

import pytest

from audiogame import arguments, cli
from audiogame.history import account
from audiogame.narration.message import Sound
from audiogame.table.setup import AMONG_FRIENDS
from tests.coach.searches import Fixed, Prompt
from tests.conformance.tiny import TINY
from tests.games.calls import UNDER_HANDS
from tests.players import NeverReady, staged
from tests.table.remote.parties import Party, by_the_menus, heard


def test_a_table_is_opened_joined_arranged_and_dealt_by_tab_and_enter(monkeypatch):
    monkeypatch.setattr(cli, "GAMES", (*cli.GAMES, TINY))
    host, guest = party = by_the_menus("tiny")
    assert "Code: 1 guitarist revenge tunnel Copied. Raj has sat down." in heard(host)
    assert "From your left: Cleo (bot), Ann, Ben (bot). You play with Ann. Tiny" in heard(guest)
    assert "Waiting for Ann to deal." in guest.press("w")
    host.click("invite")
    party.settle(1)
    assert host.click("spell 2").startswith("2. guitarist: G, U, I, T, A, R, I, S, T. revenge: R")
    host.click("move 0")
    party.settle()
    assert heard(guest).endswith("From your left: Ann, Ben (bot), Cleo (bot). You play with Ben.")
    host.click("move 0"), host.click("move 0")
    party.settle()
    assert heard(guest).endswith("From your left: Cleo (bot), Ann, Ben (bot). You play with Ann.")
    host.choose("deal")
    party.settle()
    assert (party.codes, guest.table.seat) == ([], 2)
    assert "Ann is your partner." in guest.press("p")


def test_what_the_relay_sees_is_said_the_first_time_only():
    host, guest = party = by_the_menus()
    guest.choose("back yes friends join")
    guest.write("9")
    guest.press("enter")
    party.settle()
    assert [heard(p).count("It cannot see cards, names or chat.") for p in party] == [1, 1]
    assert "No table is waiting at that code." in heard(guest)
    assert heard(host).endswith("Raj has left the table.")


def test_all_hear_the_house_rules_and_a_later_change_of_settings_alters_none():
    name, rule = next((n, r) for n, r in cli.SHEEPHEAD.house_rules.items() if n != "players")
    value = next(value for value in rule.words if value != rule.default)
    party = Party(cli.SHEEPHEAD, house={name: value})
    assert all(f"{rule.label()}: {rule.word(value)}." in heard(player) for player in party)
    party.host.settings.games.clear()
    party.play_until(lambda: len(party.records()[1]) == 2)
    assert party.records()[1][0]["rules"] == party.records()[1][1]["rules"]


def test_a_match_runs_to_the_tables_target_and_is_kept_apart_by_its_scoring():
    party = Party(house={"target": 50, "jack_of_diamonds": True}, mode="match", seed=None)
    party.finish_hand()
    for player in party:
        assert "Hearts, match to 50." in heard(player)
        assert player.table.standing.goal.target == 50
        (heading,) = player.archive.store.tallies("hearts")
        assert heading.startswith("friends jack_of_diamonds=true")


@pytest.mark.parametrize("picker", [0, 1])
def test_a_card_goes_under_among_friends_and_only_its_taker_is_sent_its_face(picker):
    hands = UNDER_HANDS[-picker:] + UNDER_HANDS[:-picker]
    game = staged(cli.SHEEPHEAD, *hands, blind="TH TS", number=1 + picker)
    party = Party(game, 4, guests={"typed": True}, typed=True, house={"partner": "called_ace"})
    moves = ["pick", "bury TH TS", "call AC", "under KD", "KD", "AC", "9C", "KC", "TD"]
    for n, move in enumerate(moves):
        party.players[(picker + max(n - 4, 0)) % 5].type(move)
        party.settle()
    knows = [b'"KD"' in b"".join(player.end.got) for player in party.players[1:]]
    assert knows == [seat in (picker, (picker + 4) % 5) for seat in range(1, 5)]
    party.finish_hand()
    assert party.errors() == ""
    assert all("The card under was" in heard(player) for player in party)


def test_the_coachs_keys_and_a_replay_never_take_a_player_from_their_friends():
    _host, guest = party = Party(guests={"typed": True, "worker_for": Prompt})
    party.room.allow_hints(True)
    card = party.until_asked(guest).legal[0]
    assert "only the review can keep" in guest.type("keep")
    assert "Why not which move" not in guest.type(f"why not {card}")
    party.finish_hand()
    dealt = party.records()[1][0]["deal"][1]
    assert "take you from your friends" in guest.type("review", "replay")
    guest.type("back", "menu", "main menu", "record", "review", "1", "replay")
    assert (guest.table.setup.mode, set(guest.view.hand)) == ("teaching", set(dealt))


def test_a_player_at_the_score_hears_once_that_a_friend_has_dealt():
    host, guest = party = Party(mode="match")
    party.finish_hand()
    host.press("n"), party.settle()
    assert heard(guest).count("The next hand has been dealt.") == 1
    assert guest.press("w").endswith("The next hand has been dealt.")


def test_a_player_who_has_passed_is_not_asked_again_while_a_friend_chooses():
    _host, guest = party = Party()
    party.step(guest), party.settle(1)
    assert guest.press("p").startswith("You passed Ben the ")


def test_a_slow_listener_holds_nobody_up_until_it_is_their_turn():
    host, guest = party = Party(pace="manual")
    party.until_asked(guest), party.step(guest), party.settle(1)
    party.step(host), party.step(host), party.settle()
    party.until_asked(host), party.step(host), party.settle(1)
    party.step(guest), party.settle(8)
    assert len(guest.view.board.plays) >= len(host.view.board.plays) + 2
    assert host.table.transport.untold
    assert "Waiting for Ann." in guest.press("w") or guest.view.prompt


def test_anyone_deals_the_next_hand_and_the_other_still_has_the_summary_and_its_review():
    host, guest = party = Party(mode="match", worker_for=Prompt)
    party.finish_hand()
    guest.press("n")
    party.settle()
    assert "Hand 2." in heard(guest)
    assert (host.focus, host.table.transport.record()["hand"]) == ("summary", 1)
    host.press("i")
    assert host.screen.title == "Review"
    host.press("escape")
    assert host.press("n").startswith("Hand 2.")


@pytest.mark.parametrize("away", ["background", "menu", "log"])
def test_your_turn_has_its_cue_once_while_you_are_elsewhere(away):
    host, guest = party = Party()
    party.step(guest), party.settle(1)
    guest.foreground(False) if away == "background" else guest.press(
        "escape" if away == "menu" else "g"
    )
    before = len(guest.heard)
    for _round in range(12):
        party.step(host), party.settle(1)
    told = [(m.speech, [cue.sound for cue in m.cues]) for m in guest.heard[before:]]
    assert told == [("", [Sound.YOUR_TURN])]


def test_nothing_answers_for_a_person():
    party = Party()
    for player in party:
        player.settings.play_forced = player.settings.play_out = True
    asked = set()

    def note_the_questions():
        asked.update(p.view.prompt.number for p in party if p.view.prompt)
        return all(party.records())

    while not note_the_questions():
        party.settle(1)
        note_the_questions()
        for player in party:
            party.step(player, deals=False)
    assert len(asked) == 2 * 14


@pytest.mark.parametrize(
    ("level", "worker", "beat"),
    [
        ("sharp", NeverReady, AMONG_FRIENDS.beat),
        ("expert", Fixed(), AMONG_FRIENDS.experts_beat),
    ],
)
def test_every_move_of_a_bot_takes_the_same_time_forced_or_hard(level, worker, beat):
    party = Party(cli.SHEEPHEAD, players=3, level=level, worker_for=worker)
    host, waits, last, kinds = party.game, [], None, set()
    while not host.ended:
        view, count = host._asked_bot(host._position), len(host._position.moves)
        party.settle(1, seconds=beat / 4 + 0.001)
        if view and len(host._position.moves) > count and last is not None:
            waits.append(round((party.now - last) / beat, 1))
            kinds.add(view.prompt.forced)
        for player in party:
            if prompt := player.view.prompt:
                player.table.answer(prompt.legal[: prompt.count], party.now)
        if host._opponents._beat:
            last = host._opponents._beat.ends_at - beat
    assert (set(waits), kinds) == ({1.0}, {True, False})
    assert "stands in" not in heard(party.host)


@pytest.mark.parametrize(("seconds", "plays"), [(1, False), (4, True)])
def test_enter_while_a_friend_thinks_guards_only_against_tapping(seconds, plays):
    host, guest = party = Party()
    party.until_asked(host)
    assert "Waiting for Ann." in guest.press("enter")
    party.step(host), party.settle(2, seconds / 2)
    assert ("Press another key first." not in guest.press("enter", after=0.5)) == plays


def test_a_closed_table_waits_for_nobody_and_offers_no_next_hand():
    host, guest = party = Party(mode="match")
    party.finish_hand()
    host.press("escape")
    assert host.choose("close yes").startswith("You have closed the table.")
    party.settle()
    assert "Waiting" not in guest.press("w")
    assert "The host has closed the table. Game score" in heard(guest)
    assert guest.choose("leave").startswith("Main menu")


def test_a_guest_whose_seat_is_taken_back_is_told_so():
    _host, guest = party = by_the_menus()
    party.room.send_away(party.room.friends[0]), party.settle()
    assert "The host has taken back your seat." in heard(guest)


def test_hints_are_off_until_the_host_turns_them_on_for_all_and_undo_stays_off():
    host, guest = party = Party(worker_for=Prompt, guests={"worker_for": Prompt})
    assert all(player.press("i").startswith("Hints are off") for player in party)
    guest.press("escape")
    assert "allow_hints" not in [control.id for control in guest.screen.controls()]
    host.press("escape"), host.choose("allow_hints"), party.settle()
    assert all("Hints are on, for everyone." in heard(player) for player in party)
    guest.press("escape")
    assert guest.choose("hint").startswith("Pass the ")
    assert "cannot be taken back" in guest.press("u")
    guest.press("ctrl+enter"), party.settle()
    assert "You pass the " in heard(guest)


def test_no_bot_thinks_before_the_last_move_has_gone_out(monkeypatch):
    party = Party()
    opponents, unsent = party.game._opponents, []
    think = opponents._bot

    def watched(view, rng):
        unsent.append(party.room._is_stale)
        return think(view, rng)

    monkeypatch.setattr(opponents, "_bot", watched)
    party.finish_hand()
    assert (len(unsent) >= 2 * 13, any(unsent)) == (True, False)


def test_a_guest_who_leaves_gives_the_seat_to_a_bot_and_the_host_can_close_the_table():
    host, guest, third = party = Party(cli.SHEEPHEAD, 2, mode="match")
    guest.press("escape"), guest.choose("end yes"), party.settle()
    assert "Raj has left the table. A bot plays that seat." in heard(third)
    party.play_until(lambda: host.table.standing.hands_scored, deals=False)
    party.settle(), host.press("n"), party.settle()
    host.press("escape"), host.choose("close yes"), party.settle()
    closing = heard(third).partition("The host has closed the table.")[2]
    assert re.search("(wins?|shares?) the game.* Game score: ", closing)
    third.press("n")
    assert [player.archive.unfinished.all() for player in party] == [[], [], []]


def test_the_record_keeps_friends_apart_and_exports_name_them_but_a_bug_report_does_not():
    _host, guest = party = Party(seed=None)
    party.finish_hand(Random(0))
    (record,) = party.records()[1]
    assert (record["seat"], record["level"], record["names"][:2]) == (1, "friends", ["Ann", "Raj"])
    told = "".join(account.export([record], cli.GAMES, guest.settings.style, False))
    assert "Order of play: Ann, Raj, Ben, Cleo." in told
    guest.settings.relay = "ws://127.0.0.1:1/private"
    guest.press("b"), guest.choose("send")
    assert not any(word in guest.desk.copied[-1] for word in ("Ann", "Raj", "private"))
    guest.press("escape escape"), guest.choose("leave record")
    lines = [line.speech for line in guest.screen.controls()[0].lines]
    assert "Hearts with friends" in lines
    assert not any("Hearts against Sharp" in line for line in lines)


def test_players_with_one_name_are_told_apart():
    party = Party(friends=3, names=("Ben", "ben", "you", ""))
    assert party.host.app.stack.lobby.guest.roster.names == ("Ben", "ben B", "Friend", "Friend B")
    told = [re.findall("Your friends hear you as (.*?)[.]", heard(player)) for player in party]
    assert told == [[], ["ben B"], ["Friend"], ["Friend B"]]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("host", "GAME"),
        ("host hearts --friends 4", "--friends"),
        ("host hearts --mode teaching", "--mode"),
        ("host sheephead --players 3 --friends 3", "fill every seat, and you need one too"),
        ("host hearts --friends 3 --invite Bo", "fill every seat, and you need one too"),
        ("join", "CODE"),
        ("join 1-a --friend Ann", "either a CODE or --friend"),
        ("join 1-a --relay http://127.0.0.1", "starts with ws://"),
        ("join 1-a --name " + "x" * 41, "1 to 40 characters"),
        ("relay --listen 4000", "an address and a port"),
    ],
)
def test_a_wrong_command_names_its_cause(words, cause, capsys):
    with pytest.raises(SystemExit):
        arguments.parse(words.split(), cli.GAMES)
    assert cause in capsys.readouterr().err


def test_a_table_grows_to_seat_the_friends_and_the_relay_is_the_flags_or_else_the_settings():
    assert len(Party(cli.SHEEPHEAD, 5).host.app.stack.lobby.guest.roster.names) == 6
    party, used = Party(None), []
    connect = party.exchange.connect
    party.exchange.connect = lambda relay, wake: used.append(relay) or connect(relay, wake)
    player = party.launch()
    player.choose("friends relay"), player.write("elsewhere")
    assert "starts with ws://" in player.press("enter")
    player.press("ctrl+a"), player.write("ws://127.0.0.1:1/v1"), player.press("enter")
    player.choose("open hearts start"), player.app.close()
    party.launch(cli.HEARTS, place=0, command="host", relay="ws://127.0.0.1:2/v1")
    assert used == ["ws://127.0.0.1:1/v1", "ws://127.0.0.1:2/v1"]
