"""Every game can be played by friends, with any house rules, and tells a guest nothing hidden."""

from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from audiogame import cli
from audiogame.ai.search import Level
from audiogame.frontends.browser.inputs import KeyPressed
from audiogame.games.replay import replayed
from audiogame.table.remote.attendance import Attendance
from audiogame.table.remote.protocol import Chat, FromHost, NewsItem, Recorded, read
from tests.conformance.leaks import redealt
from tests.conformance.tables import each_table, some_house
from tests.conformance.tiny import TINY
from tests.frontends.browser.phones import PhoneParty
from tests.hands import random_hand
from tests.players import REVIEW_KEYS
from tests.table.remote.parties import Party, say_move, shared_part


def assert_one_record(party, game):
    first, *others = party.records()
    assert first
    for record in first:
        replayed(game, record)
    for player, records in zip(party.players[1:], others, strict=True):
        assert [*map(shared_part, records)] == [*map(shared_part, first)]
        assert {record["seat"] for record in records} == {player.app.stack.table.table.seat}
    assert party.errors() == ""


@each_table
def test_friends_play_a_hand_through_cuts_and_kills_and_keep_one_record(game, players):
    rng, house = Random(players), some_house(game, players, 2)
    party = Party(game, rng.randrange(1, players), house=house, players=players, mode="match")
    for _fault in range(6):
        for _move in range(rng.randrange(8)):
            party.step(rng.choice(party.players), rng, deals=False)
            party.settle(rng.randrange(2))
        victim = rng.choice(party.players)
        if victim is not party.host and victim.end.peers and rng.random() < 0.4:
            victim.end.cut()
        else:
            party.kill(victim)
            party.settle(rng.randrange(3))
            party.resume(victim)
    party.finish_hand(rng)
    assert_one_record(party, game)


def test_a_table_of_people_alone_plays_a_whole_match_and_closes_with_nothing_left_to_resume():
    party = Party(TINY, 3, mode="match", seed=None)
    party.play_until(lambda: all(player.table.standing.winners for player in party), Random(1))
    party.settle()
    assert_one_record(party, TINY)
    party.host.choose("leave yes"), party.settle()
    for player in party:
        assert player.archive.unfinished.all() == []
        assert player.archive.store.tallies(TINY.name).keys() == {"friends"}
        assert player.archive.store.tallies(TINY.name)["friends"]["matches"] == 1


def with_a_script(game, terms, deal, moves):
    """The game with this deal and bots that make these moves, and the bot itself."""

    def scripted(view, _rng=None):
        prompt = view.prompt
        return moves[prompt.number][1] if moves[prompt.number :] else prompt.legal[: prompt.count]

    rules = replace(game.rules, terms=lambda *_: terms, deal=lambda *_: deal)
    return replace(game, rules=rules, bots=dict.fromkeys(Level, scripted)), scripted


def all_a_guest_gets(game, house, seat, terms, deal, moves):
    """Every byte, and the tick at which it came."""
    game, scripted = with_a_script(game, terms, deal, moves)
    party = Party(game, 0, house=house, players=house["players"])
    guest, got = party.join(*party.codes), []
    party.settle(3)
    while party.room.friends[0].seat != seat:
        party.room.move_round(party.room.friends[0])
    party.room.deal()
    while len(party.game._position.moves) < len(moves):
        assert len(got) < 300
        party.settle(1)
        got.append(len(guest.end.got))
        for player in party:
            prompt = player.app.stack.table and player.view.prompt
            if prompt and prompt.number < len(moves):
                say_move(player, prompt.phase, scripted(player.view))
    party.settle(2, seconds=0)
    assert any(isinstance(read(data, FromHost), NewsItem) for data in guest.end.got)
    return got, guest.end.got


def all_a_phone_gets(game, house, seat, terms, deal, moves):
    """The same for a phone's page. At the end, it asks every question and opens the log."""
    game, scripted = with_a_script(game, terms, deal, moves)
    with closing(PhoneParty(game, house=house, players=house["players"], phones=2)) as party:
        phone, got = party.sit("Bo"), []
        while party.room.friends[0].seat != seat:
            party.room.move_round(party.room.friends[0])
        party.room.deal()
        while len(party.game._position.moves) < len(moves):
            assert len(got) < 300
            party.settle(1)
            got.append(len(phone.sent))
            if (prompt := phone.prompt) and prompt.number < len(moves):
                phone.move(scripted(phone.view))
            host = party.host
            if (prompt := host.app.stack.table and host.view.prompt) and prompt.number < len(moves):
                say_move(host, prompt.phase, scripted(host.view))
        party.settle(3, seconds=0)
        for key in (*REVIEW_KEYS.split(), "m", "g"):
            phone.take(KeyPressed(key))
        assert phone.update["view"]["log"]
        return got, phone.sent


def assert_no_leak(game, players, seed, gets=all_a_guest_gets):
    rng, seat, house = Random(seed), 1 + seed % (players - 1), some_house(game, players, seed)
    positions = [p for p in random_hand(game, seed, **house)[1:-1] if len(p.turns) == 1]
    position = positions[int(rng.random() ** 1.5 * len(positions))]
    real, twin = (position.deal, position.moves), redealt(position, seat, rng)
    one, other = (gets(game, house, seat, position.terms, *h) for h in (real, twin))
    assert one == other, "a message leaks"
    return twin != real


@each_table
def test_nothing_that_a_guest_is_sent_depends_on_a_card_that_it_has_not_seen(game, players):
    assert sum(assert_no_leak(game, players, seed) for seed in (1, 2))


@each_table
def test_nothing_that_a_phone_is_sent_depends_on_a_card_that_it_has_not_seen(game, players):
    assert any(assert_no_leak(game, players, seed, all_a_phone_gets) for seed in (1, 2))


@pytest.mark.parametrize("gets", [all_a_guest_gets, all_a_phone_gets])
def test_the_proof_catches_a_host_that_tells_too_much(monkeypatch, gets):
    honest = Attendance.send

    def careless(sender, link, message):
        """Its chat has a card of the host's."""
        honest(sender, link, message)
        if link and isinstance(message, NewsItem) and message.mark.count == 1:
            hand = sender._dealer.host._position.deal.hands[0]
            honest(sender, link, Chat("1", " ".join(hand), "Ann"))

    monkeypatch.setattr(Attendance, "send", careless)
    with pytest.raises(AssertionError, match="a message leaks"):
        [assert_no_leak(cli.HEARTS, 4, seed, gets) for seed in range(3)]


@each_table
def test_a_record_is_sent_only_once_the_hand_is_scored_and_never_with_the_key(game, players):
    party = Party(game, players=players, seed=None)
    party.finish_hand()
    got = party.players[1].end.got
    messages = [read(data, FromHost) for data in got]
    assert [type(m) for m in messages if isinstance(m, NewsItem | Recorded)][-2:] == [
        Recorded,
        NewsItem,
    ]
    assert sum(isinstance(message, Recorded) for message in messages) == 1
    assert party.host.table.setup.key.encode() not in b"".join(got)
