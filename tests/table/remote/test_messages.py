"""Each end checks what it is sent. A bad message changes nothing, and is logged."""

import json
from copy import deepcopy
from pathlib import Path
from random import Random

import pygame
import pytest

from audiogame import cli
from audiogame.engine import wire
from audiogame.engine.prompts import Answer
from audiogame.frontends.window.display import Display
from audiogame.history import account
from audiogame.narration.words import for_terminal
from audiogame.table.remote.links import Got, Met
from audiogame.table.remote.protocol import (
    PROTOCOL,
    DealRequest,
    FromGuest,
    FromHost,
    Hello,
    MoveRequest,
    RefusedError,
    digest,
    read,
)
from tests.players import REVIEW_KEYS
from tests.table.remote.parties import Party, heard

SAMPLE = Path(__file__).parents[2] / "samples" / f"protocol-{PROTOCOL}.jsonl"
"""All that passed between a host and a guest in one hand of each game. It is never rewritten.

The messages that those hands had no use for are under the game "none".
"""


def sample(direction, game=None):
    rows = map(json.loads, SAMPLE.read_text("utf-8").splitlines())
    wanted = (row for row in rows if row["to"] == direction and game in (None, row["game"]))
    return [json.dumps(row["message"], separators=(",", ":")).encode() for row in wanted]


def state_of(player):
    guest = player.app.stack.lobby.guest
    return deepcopy(guest.saved), guest.seat.view, guest.room and guest.room.dealer.host.saved()


def refusals(player):
    return (
        player.home.errors.read_text().count("RefusedError: ") if player.home.errors.exists() else 0
    )


def assert_refused(party, player, data):
    """It arrives from the other end."""
    before, logged = state_of(player), refusals(player)
    player.end.inbox.append(Got(int(player is party.host), data))
    player.wait(0)
    assert (state_of(player), refusals(player)) == (before, logged + 1)


def chat(text, name=""):
    line_id = digest(text.encode(errors="replace"))
    return json.dumps({"type": "Chat", "id": line_id, "text": text, "name": name}).encode()


MALFORMED = (
    *(b"", b"\xff", b"null", b"[" * 60_000, b'{"type":"Run"}', b"\x80\x04K\x01."),
    chat("hello") + b" " * 64_000,
    *map(chat, ("x" * 501, "", " ", "a\nb", "\x1b[2J", "a\0", "\u202eabc", "\ud800", "a\u2028b")),
    wire.encode(Hello(PROTOCOL)),
)


def test_the_host_refuses_what_is_out_of_turn_illegal_malformed_or_too_long():
    host, guest = party = Party()
    prompt, epoch = party.until_asked(guest), party.room.saved.epoch
    number, card, hosts_card = prompt.number, prompt.legal[0], host.view.hand[0]
    wrong = (
        MoveRequest(1, Answer(number + 1, (card,)), epoch),
        MoveRequest(2, Answer(number, (card,)), epoch),
        MoveRequest(1, Answer(number, (hosts_card,)), epoch),
        MoveRequest(1, Answer(number, (card, card)), epoch),
        MoveRequest(1, Answer(number, ()), epoch),
        DealRequest(1, epoch),
    )
    for data in (*MALFORMED, *map(wire.encode, wrong), guest.end.got[-1]):
        assert_refused(party, host, data)
    assert not any(card in host.home.errors.read_text().split() for card in guest.view.hand)
    party.until_asked(host)
    prompt = host.view.prompt
    assert_refused(
        party, host, wire.encode(MoveRequest(1, Answer(prompt.number, prompt.legal[:1]), epoch))
    )


def test_a_move_that_comes_twice_is_made_once():
    host, guest = party = Party()
    party.until_asked(guest), party.step(guest)
    move = next(data for data in reversed(guest.end.sent) if b"MoveRequest" in data[:24])
    party.until_asked(host)
    before = party.game.saved()
    host.end.inbox.append(Got(1, move)), party.settle()
    assert (party.game.saved(), party.errors()) == (before, "")


def test_a_guest_whose_move_is_refused_is_told_and_asked_again():
    host, guest = party = Party()
    card = party.until_asked(guest).legal[0]
    party.step(guest)
    host.end.inbox[-1] = Got(1, host.end.inbox[-1].data.replace(card.encode(), b"XX"))
    since = len(guest.heard)
    party.settle()
    assert "The host did not take that move." in heard(guest, since)
    assert guest.table.narrator.prompt().speech in heard(guest, since)
    party.finish_hand()


def test_a_guest_checks_the_host_likewise_and_says_so_and_asks_again():
    host, guest = party = Party()
    party.until_asked(host), party.settle()
    earlier, before = list(guest.end.got), len(host.end.sent)
    party.step(host)
    (true,) = host.end.sent[before:]
    guest.end.inbox.clear()
    card = json.loads(true)["news"]["events"][0]["card"].encode()
    roster = next(data for data in reversed(earlier) if b'"Roster"' in data)
    wrong = (
        true.replace(card, guest.view.hand[0].encode()),
        true.replace(card, guest.view.outstanding[0].encode() if card != b"2C" else b"3C"),
        true.replace(card, b"XX"),
        true.replace(b'"everyone"', b"3", 1),
        true.replace(b'"count":', b'"count":9', 1),
        true.replace(b'"totals":[', b'"totals":[0,'),
        roster.replace(b'"Ann"', b'"Raj"'),
        roster.replace(b'"seat":1', b'"seat":4'),
        roster.replace(b'"sharp"', b'"casual"'),
        roster.replace(b'"waiting":[]', b'"waiting":[7]'),
        chat("from nobody", "a\nb"),
    )
    for data in (*MALFORMED, *wrong):
        assert_refused(party, guest, data)
    assert heard(guest).count("A message from Ann could not be used.") == 1
    party.finish_hand()


def test_chat_has_a_limit_at_each_end():
    host, guest = party = Party()
    answers = [guest.type(f"say {n}") for n in range(6)]
    assert answers[4:] == ["Sent.", "That is too many lines at once."]
    host.end.inbox += [Got(1, chat(f"more {n}")) for n in range(5)]
    host.wait(0)
    assert_refused(party, host, chat("eleventh"))
    party.settle(4)
    assert "The limit is 500 characters." in guest.type("say " + "x" * 501)
    guest.type("say " + "x" * 500), party.settle(1)
    assert heard(host).endswith("x" * 500)


def test_a_guest_cannot_speak_under_another_name():
    host, _guest = party = Party()
    host.end.inbox.append(Got(1, chat("Hello", "Ann"))), party.settle()
    assert heard(host).endswith("Raj says: Hello")


def test_names_and_chat_stay_text_everywhere():
    name, words = "{0} %s <b>../x</b> &amp; [[h]] \\n 😀", "{name} %n <speak>$(id)</speak> \\x1b 😀"
    host, guest = party = Party(names=("Ann", name))
    guest.type(f"say {words}")
    party.settle(1)
    (line,) = (message for message in host.heard if "says" in message.speech)
    assert line.speech == line.braille == for_terminal(line.speech) == f"{name} says: {words}"
    pygame.init()
    Display(1).draw(pygame.Surface((1280, 720)), host.app, line.speech, "")
    party.finish_hand()
    exported = account.export(party.records()[0], cli.GAMES, host.settings.style, False)
    assert f"Dealt to {name}." in "".join(exported)
    own = {"games.sqlite", "games-backup.sqlite", "settings.json"}
    assert {path.name for path in host.home.data.iterdir()} == own


@pytest.mark.parametrize("name", ["x" * 41, "a\nb", "\x1b[2J", "\u202eAnn"])
def test_a_name_that_is_not_plain_text_gets_no_seat(name):
    party = Party(friends=0)
    party.host.end.inbox += [
        Met(1, "secret"),
        Got(1, json.dumps({"type": "Hello", "protocol": PROTOCOL, "name": name}).encode()),
    ]
    party.settle(1)
    assert (party.room.friends, refusals(party.host)) == ([], 1)


@pytest.mark.parametrize(
    ("step", "host_hears", "guest_hears"),
    [
        (1, "Raj has a newer version of the game. You must update yours.", "The host has an older"),
        (-1, "Raj has an older version of the game, and must update it.", "You must update yours."),
    ],
)
def test_a_mismatch_names_who_must_update(step, host_hears, guest_hears):
    party = Party(friends=0)
    party.host.end.inbox += [Met(1, "s"), Got(1, wire.encode(Hello(PROTOCOL + step, "Raj")))]
    party.settle(2)
    assert (host_hears in heard(party.host), party.room.friends) == (True, [])
    guest = party.join(*party.codes)
    guest.end.inbox.append(Got(0, wire.encode(Hello(PROTOCOL - step))))
    guest.wait(0)
    assert (guest_hears in heard(guest), guest.app.stack.lobby) == (True, None)


def listening_guest():
    """It has met a host, and heard nothing yet."""
    party = Party(friends=0)
    guest = party.join(*party.codes)
    party.players[:] = [guest]
    guest.party = party
    return guest


def hear(guest, messages):
    guest.end.inbox += [Got(0, data) for data in messages]
    guest.wait(1), guest.wait(1)


@pytest.mark.parametrize("new", [(b"sheephead", b"bridge"), (b'"rules":{', b'"rules":{"x":1,')])
def test_a_game_or_a_rule_that_the_guest_lacks_tells_them_to_update(new):
    hello, _holding, roster = sample("guest", "sheephead")[:3]
    hear(guest := listening_guest(), [hello, roster.replace(*new)])
    assert "The host has a newer version of the game. You must update yours." in heard(guest)


@pytest.mark.parametrize("game", [game.name for game in cli.GAMES])
def test_the_stored_sample_of_the_protocol_still_plays(game):
    hear(guest := listening_guest(), sample("guest", game))
    assert (guest.table.standing.hands_scored, guest.archive.store.count_hands()) == (1, 1)
    assert (refusals(guest), "Ann says: Good luck" in heard(guest)) == (0, True)


def test_the_sample_has_every_kind_of_message():
    kinds = {type(read(data, FromGuest)) for data in sample("host")}
    kinds |= {type(read(data, FromHost)) for data in sample("guest")}
    assert kinds == {*FromGuest.__args__, *FromHost.__args__}


HANDS = 4
ODD = (None, True, -1, 0, 1, 3, 7, 10**30, 1.5, "", "QS", "2C", "play", "{x}", "\x1b", [], {}, [[]])


def mutated(data, rng):
    if rng.random() < 0.25:
        at = rng.randrange(len(data))
        return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.randrange(4) :]
    root = json.loads(data)

    def places(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key]) if isinstance(node[key], dict | list) else ()

    every = list(places(root))
    (node, key), (other, its_key) = rng.choice(every), rng.choice(every)
    if rng.random() < 0.2:
        del node[key]
    else:
        node[key] = deepcopy(rng.choice((rng.choice(ODD), other[its_key])))
    return json.dumps(root, separators=(",", ":")).encode()


def test_the_decoder_only_ever_refuses_random_and_mutated_input():
    rng, refused = Random(0), 0
    for kind, messages in ((FromGuest, sample("host")), (FromHost, sample("guest"))):
        for _trial in range(1500):
            data = mutated(rng.choice(messages), rng) if rng.random() < 0.8 else rng.randbytes(40)
            try:
                assert isinstance(read(data, kind), kind)
            except RefusedError:
                refused += 1
    assert 1000 < refused < 2900


def test_a_guest_survives_a_hand_of_mutated_messages(monkeypatch):
    logged = []
    monkeypatch.setattr("audiogame.ui.starting.log_error", lambda *e: logged.append(e))
    for seed in range(HANDS):
        rng, guest = Random(seed), listening_guest()
        for data in sample("guest", ("hearts", "sheephead")[seed % 2])[:-1]:
            hear(
                guest, [*(mutated(data, rng) for _ in range(2 * bool(guest.app.stack.table))), data]
            )
            if guest.app.stack.table and rng.random() < 0.2:
                guest.press(REVIEW_KEYS)
    assert len(logged) > 40 * HANDS


def test_the_host_survives_mutated_messages_and_the_hand_is_still_a_true_one(monkeypatch):
    logged, rng, messages = [], Random(0), sample("host", "hearts")[:-1]
    monkeypatch.setattr("audiogame.ui.starting.log_error", lambda *e: logged.append(e))
    host, _guest = party = Party()
    for _round in range(300):
        host.end.inbox += [Got(1, mutated(rng.choice(messages), rng)) for _ in range(3)]
        party.step(rng.choice(party.players), deals=False)
        party.settle(1)
    assert (len(logged) > 500, len(party.records()[0]) > 0) == (True, True)
