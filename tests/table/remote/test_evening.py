"""A table that outlives its games: playing again, latecomers, names, and a friend who walks off."""

from random import Random

import pytest

from audiogame import cli
from audiogame.ai.search import Evaluation
from audiogame.narration.message import Sound
from audiogame.table.beat import WARM_UP
from audiogame.table.remote.meeting import QUIET, WARNING
from audiogame.table.setup import AMONG_FRIENDS
from audiogame.tools.record_fields import check_fields
from tests.conformance.tiny import TINY
from tests.players import NeverReady
from tests.table.remote.parties import Party, by_the_menus, heard, record_page, shared_part


@pytest.fixture
def finished(monkeypatch):
    monkeypatch.setattr(cli, "GAMES", (*cli.GAMES, TINY))
    party = Party(TINY, mode="match", seed=None)
    party.play_until(lambda: all(player.table.standing.winners for player in party), Random(1))
    party.settle()
    return party


def test_n_at_a_matchs_end_closes_nothing_and_closing_asks_first(finished):
    host, guest = finished
    assert "Your table." in host.press("n")
    finished.settle(100)
    assert "Ann is choosing what comes next." in heard(guest)
    assert "Waiting for Ann to deal." in guest.press("w")
    assert host.choose("back").startswith("Close the table, for everyone? Stay")
    host.choose("yes"), finished.settle()
    assert "The host has closed the table." in heard(guest)


@pytest.mark.parametrize("typed", [False, True])
def test_play_again_deals_new_cards_to_the_same_people_from_no_score(finished, typed):
    host, guest = finished
    hands = len(finished.records()[0])
    host.type("again") if typed else host.choose("again")
    guest.type("again") if typed else finished.settle(100)
    finished.settle()
    assert [player.table.standing.totals for player in finished] == [(0, 0, 0, 0)] * 2
    finished.finish_hand()
    ours, theirs = ([*map(shared_part, records)] for records in finished.records())
    assert (len(ours), ours) == (hands + 1, theirs)
    assert ours[0]["deal"] != ours[-1]["deal"]
    for player in finished:
        assert len(player.archive.unfinished.all()) == 1
        assert player.archive.store.tallies("tiny")["friends"]["matches"] == 1


def test_a_guest_in_a_menu_is_not_taken_to_the_next_game_until_they_leave_it(finished):
    host, guest = finished
    guest.press("escape"), host.choose("again"), finished.settle(100)
    assert guest.screen.title == "Game menu"
    guest.press("escape"), finished.settle(100)
    assert guest.table.standing.hands_scored == 0


def test_again_is_refused_in_the_middle_of_a_game():
    assert [player.type("again") for player in Party()] == ["This game is not over."] * 2


def test_a_tables_level_and_rules_never_change_the_hosts_own():
    party = Party(None)
    host = party.launch()
    usual = host.settings.level, host.settings.of_game(cli.HEARTS)
    host.choose("friends open hearts level jack_of_diamonds start"), party.settle()
    assert party.room.saved.offer.rules["jack_of_diamonds"]
    assert party.room.saved.offer.level != usual[0]
    assert (host.settings.level, host.settings.of_game(cli.HEARTS)) == usual
    party = Party(level="casual", rule=["target=50"])
    assert (party.room.saved.offer.level, party.room.saved.offer.rules["target"]) == ("casual", 50)
    assert (party.host.settings.level, party.host.settings.of_game(cli.HEARTS)) == usual


def test_a_game_that_cannot_seat_everyone_says_so():
    host = Party(cli.SHEEPHEAD, 4).host
    host.choose("menu end yes change")
    assert host.choose("hearts") == "Hearts, unavailable: Hearts seats only 4"


def test_a_guest_with_no_name_is_asked_and_the_answer_is_heard_at_once():
    host, guest = party = Party(names=("Ann", ""))
    assert guest.screen.title == "What is your name?"
    guest.write("Bo"), guest.press("enter"), party.settle()
    assert "Friend is now called Bo." in heard(host)
    assert [friend.name for friend in host.archive.friends.all()] == ["Bo"]
    assert guest.view.prompt


@pytest.mark.parametrize(("lines", "name"), [(["Bo"], "Bo"), (["hand", "Bo"], "Friend")])
def test_in_text_mode_only_the_next_line_is_taken_for_a_name(lines, name):
    host, guest = party = Party(names=("Ann", ""), guests={"typed": True})
    assert "What is your name?" in heard(guest)
    guest.type(*lines), party.settle()
    assert host.table.transport.names[1] == name
    assert "one line of 1 to 40" in guest.type("name " + "x" * 41)
    guest.type("name Mary Jo"), party.settle()
    assert heard(host).endswith(f"{name} is now called Mary Jo.")


def test_a_nudge_has_a_sound_and_reaches_only_whoever_is_waited_for():
    host, guest, third = party = Party(friends=2)
    party.until_asked(guest), party.settle()
    assert guest.type("nudge") == "Nobody else who is here has a move to make."
    assert third.choose("menu nudge") == "You nudge Raj."
    assert third.type("nudge") == "Wait a few seconds before another nudge."
    party.settle()
    assert guest.heard[-1].speech == "Zoë nudges you: it is your turn."
    assert [cue.sound for cue in guest.heard[-1].cues] == [Sound.YOUR_TURN]
    assert "nudges" not in heard(host)


def walked_off(**flags):
    """The guest has been quiet on their turn, and the host has had them warned."""
    host, guest = party = Party(**flags)
    party.until_asked(guest), party.settle(1, QUIET / 2)
    host.press("escape")
    assert "it takes 30 seconds" in host.click("hold 1")
    party.settle(1, QUIET / 2 + 1)
    assert "Raj has pressed no key for 30 seconds." in heard(host)
    host.click("hold 1"), party.settle()
    assert "a bot will play for you" in heard(guest)
    return party


def test_a_key_after_the_warning_keeps_the_seat():
    host, guest = party = walked_off()
    guest.press("h"), party.settle(2), party.settle(2, WARNING)
    assert "You keep your seat." in heard(guest)
    assert ("A bot plays" in heard(host), bool(guest.view.prompt)) == (False, True)


def test_a_bot_plays_for_one_who_has_walked_off_and_that_hand_is_not_theirs():
    host, guest = party = walked_off(seed=None, mode="match")
    party.settle(2, WARNING)
    since = len(guest.heard)
    party.play_until(lambda: len(host.view.board.taken) == 2, among=[host])
    assert "A bot is playing for you." in heard(guest)
    assert "Your turn" not in heard(guest, since)
    guest.press("h"), party.settle()
    assert ("You have your seat back." in heard(guest), "Raj is back." in heard(host)) == (1, 1)
    party.finish_hand()
    (record,) = party.records()[1]
    check_fields(cli.HEARTS, record)
    assert record["bots"] == [1, 2, 3]
    hands = [player.archive.store.tallies("hearts")["friends"]["hands"] for player in party]
    assert hands == [1, 0]
    assert [len(player.archive.costs.unjudged(cli.HEARTS)) for player in party] == [1, 0]
    assert not any("You and" in line for player in party for line in record_page(player))
    assert "a bot played for you" in guest.choose("review")


def test_four_copies_play_three_games_with_a_latecomer_and_meet_again_with_no_code():
    host, raj, _zoe = party = Party(friends=2, seed=None, mode="match")
    host.choose("menu invite invite"), party.settle(1)
    kim = party.join(*party.codes)
    party.settle(), host.choose("back back")
    assert "you take the seat and score of Ben." in heard(kim)
    party.play_until(lambda: kim.app.stack.table)
    assert "Kim takes the seat of Ben." in heard(raj)
    party.finish_hand()
    for game in ("spades", "sheephead"):
        host.choose(f"menu end yes change {game} start"), party.settle(200)
        host.choose("deal"), party.settle()
        assert {player.table.setup.game.name for player in party} == {game}
        party.finish_hand()
    assert [len(records) for records in party.records()] == [4, 4, 4, 3]
    host.choose("menu close yes"), party.settle()
    codes = heard(host).count("Code: ")
    for place, player in enumerate(party):
        player.app.close()
        if place:
            party.launch(place=place, command="join", friend="ann")
    host = party.launch(cli.SPADES, place=0, command="host", invite=["Raj", "Zoë", "Kim"])
    party.settle(), party.finish_hand()
    assert (codes, heard(host).count("Code: "), party.errors()) == (3, 0, "")
    lines = record_page(party.players[2])
    assert [line for line in lines if line.startswith("You and")] == [
        f"You and {name}" for name in ("Ann", "Kim", "Raj")
    ]


@pytest.mark.parametrize("game", cli.GAMES, ids=lambda game: game.name)
def test_the_record_says_how_each_has_done_with_and_against_the_other(game):
    party = Party(game, seed=None)
    party.finish_hand(Random(2))
    record = party.records()[0][0]
    seat = party.players[1].table.seat
    score = [-each for each in record["score"]] if game is cli.HEARTS else record["score"]
    if game is cli.SPADES:
        told = f"with Raj, your side scored better in {int(score[0] > score[1])} of 1 hand."
    elif record.get("picker") is not None and score[0] * score[seat] > 0:
        told = f"with Raj, your side scored better in {int(score[0] > 0)} of 1 hand."
    else:
        told = f"against Raj, you scored better in {int(score[0] > score[seat])} of 1 hand."
    assert f"At {game.title} {told}" in record_page(party.host)


def test_seats_can_be_taken_back_and_the_friend_invited_again():
    host, guest = party = by_the_menus()
    party.room.send_away(party.room.friends[0]), party.settle()
    (friend,) = host.archive.friends.all()
    host.click(f"invite {friend.id}")
    guest.choose("back"), guest.click(f"join {guest.archive.friends.all()[0].id}"), party.settle()
    assert heard(host).count("Raj has sat down.") == 2


class Slow(NeverReady):
    """A search that takes so many seconds of the party's time."""

    ready, party, seconds = True, None, 0.0

    def ask(self, view, _seed, _standing):
        self._choice = view.prompt.legal[: view.prompt.count]
        self._done_at = (self.party.now if self.party else 0) + self.seconds

    def answer(self):
        is_done = self.party and self.party.now >= self._done_at
        return {self._choice: Evaluation(0)} if is_done else None


def with_a_slow_expert(monkeypatch, seconds):
    monkeypatch.setattr(Slow, "seconds", seconds)
    party = Party(level="expert", worker_for=Slow, mode="match")
    monkeypatch.setattr(Slow, "party", party)
    return party


def test_a_stand_in_is_told_once_at_the_hands_end_and_the_next_hand_gives_expert_longer(
    monkeypatch,
):
    party = with_a_slow_expert(monkeypatch, AMONG_FRIENDS.experts_beat + 1)
    party.play_until(lambda: len(party.host.view.board.taken) == 12)
    assert not any("Sharp" in heard(player) for player in party)
    party.finish_hand(), party.settle()
    party.play_until(lambda: len(party.records()[1]) == 2), party.settle()
    assert [heard(player).count("so Sharp made some of its moves") for player in party] == [1, 1]
    for first, second in party.records():
        assert ("stand_ins" in first, "stand_ins" in second) == (True, False)
        check_fields(cli.HEARTS, first)


def test_expert_thinks_ahead_while_a_person_does(monkeypatch):
    _host, guest = party = with_a_slow_expert(monkeypatch, AMONG_FRIENDS.experts_beat + 1)
    party.until_asked(guest), party.settle(400)
    before = party.game.stand_ins, len(party.game.view_of(0).board.plays)
    party.step(guest), party.settle(10)
    assert len(party.game.view_of(0).board.plays) >= before[1] + 2
    assert party.game.stand_ins == before[0]


def test_a_table_waits_a_minute_for_expert_to_start_and_says_so():
    party = Party(cli.SPADES, level="expert", mode="match")
    for _round in range(10):
        [party.step(player) for player in party], party.settle(1)
    assert all("Waiting for Expert to get ready." in heard(player) for player in party)
    assert party.game.stand_ins == ()
    party.settle(1, WARM_UP), party.settle()
    assert party.game.stand_ins
