"""The real library, in its real process, through a real relay on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from random import Random

import pytest

from audiogame import cli, playing
from audiogame.table.remote.links import (
    Code,
    Failed,
    Fault,
    Got,
    Invite,
    Join,
    Lost,
    Meet,
    Met,
    Send,
)
from audiogame.table.remote.network import codes, connection
from audiogame.table.remote.network.codes import meeting_code, read_code
from audiogame.table.remote.network.line import DEAD
from audiogame.table.remote.network.services import REACH, SILENCE
from audiogame.tools.doctor.relay import check_relay
from tests.players import Player
from tests.processes import children, on_linux
from tests.rig import wait_for
from tests.table.remote import faults
from tests.table.remote.parties import Party, heard
from tests.table.remote.relays import THIS_CHECKOUT, Listening, Relay, Tap, frames

CODE = "7-guitarist-revenge-hydraulic"


@pytest.fixture(scope="module")
def relay(tmp_path_factory):
    with closing(Relay(tmp_path_factory.mktemp("relay"))) as relay:
        yield relay


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    relay = Relay(tmp_path_factory.mktemp("stopped"))
    relay.stop()
    return relay


class RealParty(Party):
    """Its clock runs ahead, so that no bot is waited for."""

    def __init__(self, url):
        super().__init__(None)
        self.exchange.connect, self._url = playing.connect, url

    def launch(self, *given, **flags):
        return super().launch(*given, relay=self._url, **flags)

    def settle(self, rounds=1, seconds=0.5):
        time.sleep(0.01)
        super().settle(rounds, seconds)

    def hear(self, player, words):
        wait_for(lambda: self.settle() or words in heard(player), words, 60)

    def close(self):
        for player in self:
            player.app.close()


@pytest.mark.slow
def test_a_wrong_code_gets_no_seat_and_the_relay_sees_no_card_name_or_chat(relay):
    with closing(Tap(relay)) as tap, closing(RealParty(tap.url)) as party:
        party.names = ("Annabel", "Rajendra", "Stranger")
        host = party.launch(cli.SHEEPHEAD, command="host", players=3)
        party.hear(host, "Code: ")
        (first,) = party.codes
        number, *words = first.split("-")
        wrong = "-".join((number, *words[:2], "yucatan" if words[2] != "yucatan" else "wyoming"))
        guest = party.join(wrong)
        party.hear(guest, "That code is wrong, and is now used up. Ask the host for the new one.")
        party.hear(host, "Here is a new one. Code: ")
        assert (party.room.friends, guest.screen.editor.text) == ([], wrong)
        guest.screen.editor.replace(party.codes[0].upper().replace("-", " "))
        guest.press("enter")
        party.hear(guest, "You have sat down at the table of Annabel.")
        guest.type("say marmalade for tea")
        party.hear(host, "Rajendra says: marmalade for tea")
        party.finish_hand()
        pack = guest.view.pack
        assert party.errors() == ""
        recording = [json.loads(f) for s in tap.streams for f in frames(s) if f.startswith(b"{")]
    bodies = [bytes.fromhex(message.pop("body")) for message in recording if "body" in message]
    seen = json.dumps(recording).encode() + b"".join(bodies)
    assert len(bodies) > 60
    assert b"pake_v1" in seen, "the recording cannot be read"
    cards = [f'"{card}"{after}' for card in pack.cards for after in ",]}"]
    for secret in (*party.names, "marmalade", "Played", "sheephead", *words, *cards):
        assert secret.encode() not in seen


@pytest.mark.slow
def test_a_relay_out_of_reach_is_told_with_the_way_to_another_and_solo_play_goes_on(stopped):
    with closing(RealParty(stopped.url)) as party:
        host = party.launch(cli.HEARTS, command="host")
        party.hear(host, f"The relay at {stopped.url} is out of reach.")
        assert "--relay" in heard(host)
        assert (host.screen.title, host.archive.unfinished.all()) == ("Main menu", [])
        host.choose("hearts start")
        assert host.finish_hand().table.standing.hands_scored == 1


@pytest.mark.slow
def test_a_relay_that_dies_is_named_before_the_meeting_is_lost(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "PULSE", 0.5)
    with closing(Relay(tmp_path)) as relay, closing(Listening(relay.url)) as network:
        for link in (1, 2):
            network.order(Meet(link, "secret", hosts=link == 1))
        network.expect(Met, 1), network.expect(Met, 2)
        relay.stop()
        network.expect(Lost, 1)
        assert Failed(1, Fault.NO_RELAY, relay.url) in network.heard


def test_every_limit_leaves_time_to_say_so_within_30_seconds():
    assert connection.PULSE * (DEAD + 1 + REACH) < 30, "a pulse is for the library to dial again"
    assert connection.PULSE * SILENCE < 30


@pytest.mark.slow
def test_a_relay_that_never_answers_is_out_of_reach(relay, monkeypatch):
    monkeypatch.setattr(connection, "PULSE", 0.2)
    with closing(Tap(relay)) as tap, closing(Listening(tap.url)) as network:
        tap.flowing.clear()
        network.order(Join(1, CODE))
        assert network.expect(Failed, 1).fault is Fault.NO_RELAY


@on_linux
@pytest.mark.slow
def test_no_key_waits_for_a_network_process_that_has_hung_and_its_death_is_told(relay):
    before = set(children(os.getpid(), "network"))
    with closing(RealParty(relay.url)) as party:
        host = party.launch(cli.HEARTS, command="host")
        (child,) = wait_for(lambda: set(children(os.getpid(), "network")) - before, "a process")
        os.kill(child, signal.SIGSTOP)
        for _more_than_a_pipe_holds in range(20):
            party.room._network.order(Send(1, b" " * 60_000))
        assert "Waiting for friends." in host.press("w")
        os.kill(child, signal.SIGKILL)
        party.hear(host, "uses the network has stopped")


@pytest.mark.slow
def test_ends_meet_again_past_codes_that_others_died_at(relay, monkeypatch):
    monkeypatch.setattr(connection, "PULSE", 0.7)
    with closing(Tap(relay)) as tap, closing(Listening(relay.url)) as network:
        with closing(Listening(tap.url)) as doomed:
            doomed.order(Meet(1, "secret"))
            wait_for(lambda: any(b'"pake"' in s for s in tap.streams), "its claim", 60)
            tap.close()
        for link in (1, 2):
            network.order(Meet(link, "secret", hosts=link == 1))
        assert {network.expect(Met, link).secret for link in (1, 2)} == {"secret"}
        network.order(Send(1, b"x" * 70_000))
        assert len(network.expect(Got, 2).data) == 64_001, "enough to see that it is too long"
        network.order(Join(3, "999999" + CODE[1:]))
        assert network.expect(Failed, 3).fault is Fault.NO_TABLE
        network.order(Invite(4))
        assert read_code(4, code := network.expect(Code, 4).code) == code
        assert not any(isinstance(report, Lost) for report in network.heard)


@pytest.mark.slow
def test_the_doctor_tests_a_relay_only_when_asked(relay, stopped, monkeypatch):
    for url in (relay.url, relay.url.removesuffix("/v1")):
        assert check_relay(url).words.startswith("The relay works. A message took ")
    finding = check_relay(stopped.url)
    assert finding.needs_mending
    assert "out of reach" in finding.words
    asked = []
    monkeypatch.setattr("audiogame.tools.doctor.command.run", lambda *given: asked.append(given[3]))
    for words in ([], ["--relay"], ["--relay", relay.url]):
        cli.main(["doctor", *words])
    assert asked == [None, "", relay.url]


def test_no_test_can_reach_the_public_relay():
    """With none named, the variable decides, and here it is no address."""
    assert os.environ["AUDIOGAME_RELAY"] == "none"
    with closing(Listening("")) as network:
        network.order(Join(1, "no code, so that nothing is tried even if this test fails"))
        assert network.expect(Failed, 1) == Failed(1, Fault.BAD_RELAY, "none")


@pytest.mark.slow
def test_a_relay_prints_its_url_and_says_why_it_cannot_start(relay, tmp_path):
    assert relay.line == f"Relay: ws://127.0.0.1:{relay.port}/v1\n"
    command = [*THIS_CHECKOUT, "relay", "--listen", f"127.0.0.1:{relay.port}"]
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith("audiogame: the relay cannot start: ")


@pytest.mark.parametrize(
    "typed",
    [
        "7 GUITARIST Revenge hydraulic",
        "7guitaristrevengehydraulic",
        " Code: 07 - guitar ist, revenge \N{EN DASH} hydraulic.\n",
        "\N{FULLWIDTH DIGIT SEVEN}-guitarist-revenge-hydraulic",
        "Seven guitarist revenge hydraulic",
        "sevenguitaristrevengehydraulic",
        "seven dash guitarist hyphen revenge dash hydraulic full stop",
        'Hi Bo, the code for table 2: "7-guitarist-revenge-hydraulic". See you at 8!',
        "audiogame join 7-guitarist-revenge-hydraulic --text",
        "7. guitarist: G, U, I, T, A, R, I, S, T. revenge: R, E, V, E, N, G, E. hydraulic",
        "7\N{ZERO WIDTH SPACE}-guitarist-rev\N{SOFT HYPHEN}eng\xe9-hydraulic",
        "\N{ARABIC-INDIC DIGIT SEVEN} guitarist revenge hydraulic",
    ],
)
def test_a_code_is_accepted_however_it_was_dictated_or_pasted(typed):
    assert read_code(0, typed) == CODE


@pytest.mark.parametrize(
    ("said", "number"),
    [
        ("seventeen", 17),
        ("Twenty-three", 23),
        ("sixtyfour", 64),
        ("the code for forty", 40),
        ("for", 4),
        ("twenty to", 22),
        ("one oh five", 105),
        ("one twenty three", 123),
        ("a hundred and twelve", 112),
        ("nine hundred ninety-nine", 999),
        ("two thousand three hundred and one", 2301),
        ("1 2", 12),
    ],
)
def test_the_number_of_a_code_may_be_in_words(said, number):
    assert read_code(0, f"{said} guitarist revenge hydraulic") == f"{number}{CODE[1:]}"


def test_every_word_of_the_lists_is_read_as_itself():
    for words in zip(*codes._LISTS, strict=True):
        assert read_code(0, " ".join(("eight", *words))) == "-".join(("8", *words))


def test_a_code_is_checked_against_the_word_list_before_it_is_tried():
    assert read_code(0, "seven gitarist revenge hydraulic").words() == (
        "No code has gitarist there. Is it guitarist?"
    )
    assert "Check the order" in read_code(0, "7 revenge guitarist hydraulic").words()
    for typed in ("", "guitarist revenge hydraulic", "7", "7 guitarist revenge", "7" * 5000):
        assert read_code(0, typed).words() == "A code is a number and three words."


def test_the_codes_for_meeting_again_are_a_stored_format():
    assert meeting_code("secret", 1) == (
        "6837823117186475042-07e508edd3ee62c7fc7fd1562a42da569c57f14764b47a8c"
    )


def test_solo_play_loads_nothing_of_the_network(tmp_path):
    program = (
        "import sys; from audiogame import cli; cli.main(['hearts', '--text'])\n"
        "late = 'twisted', 'wormhole', 'websockets', 'audiogame.table.remote.network'\n"
        "sys.exit(str([m for m in sys.modules if m.startswith(late)] or ''))"
    )
    env = os.environ | {"AUDIOGAME_HOME": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", program], env=env, input=b"", capture_output=True)
    assert (b"Pass three" in done.stdout, done.stderr.strip()) == (True, b"")


def test_the_menus_of_friends_touch_no_network_until_a_table_is_opened():
    opened = []
    player = Player(connect=lambda *given: opened.append(given))
    player.choose("friends join back relay back open hearts mode")
    assert (player.screen.title, opened) == ("Hearts with friends", [])


@on_linux
@pytest.mark.timeout(300)
@pytest.mark.slow
def test_a_real_match_survives_one_fault_of_each_kind(tmp_path):
    kinds = [kind for kind in faults.KINDS if kind != "relay_down_for_minutes"]
    struck, _copies = faults.play(tmp_path, cli.HEARTS, 2, kinds, Random(1), hands=1)
    assert set(struck) == set(kinds)
